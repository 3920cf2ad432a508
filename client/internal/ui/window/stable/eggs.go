package stable

import (
	"fmt"
	"image/color"
	"math"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func eggsCaption(v *desk.View) string {
	return fmt.Sprintf("Eggs · %d of %d", len(v.Stable.Eggs), v.Catalog.Rules.Eggs)
}

// shellOf returns a pale shade of a template's element.
func shellOf(entity content.EntityID, v *desk.View) color.NRGBA {
	element := depict.ElementOf(entity, v.Catalog)
	if element == nil {
		return kit.White
	}
	tint := picture.ColorOf(element.Color, color.RGBA(kit.White))
	return color.NRGBA{R: 128 + tint.R/2, G: 128 + tint.G/2, B: 128 + tint.B/2, A: 255}
}

// DrawEggs shows how far each egg has come.
func DrawEggs(c kit.Canvas, r gmath.Rect, scroll *kit.Scroll, v *desk.View) {
	if len(v.Stable.Eggs) == 0 {
		desk.DrawEmpty(c, r, "icons/egg.svg", "No eggs", "Breed two pets of one species at a keeper. Their egg hatches as you travel.")
		return
	}
	c.Page("list", r, 4, scroll, func(c kit.Canvas, col *kit.Column) {
		c.Text(col, eggsCaption(v)+" · they hatch as you walk, ride or fly", captionStyle)
		for _, egg := range v.Stable.Eggs {
			drawEgg(c, col.Next(rowHeight), egg, v)
		}
	})
}

func drawEgg(c kit.Canvas, r gmath.Rect, egg game.Egg, v *desk.View) {
	const cracksAt = 0.9
	desk.DrawWell(c, r)
	row := kit.NewRow(kit.Inset(r, 8), 8)
	share, shell := float64(egg.Travelled)/float64(max(1, egg.Needed)), row.Next(42)
	c.Icon("icons/egg.svg", shell, shellOf(egg.Entity, v))
	if share >= cracksAt {
		c.Icon("icons/crack.svg", shell, kit.White)
	}
	progress := fmt.Sprintf("%d / %d blocks", egg.Travelled, egg.Needed)
	if share >= 1 {
		progress = "Ready: it needs room in your roster or stable"
	}
	lines := kit.NewColumn(row.Rest(), 0)
	c.Label(egg.SpeciesName+" egg", lines.Next(20), kit.Style{Bold: true})
	c.Bar(lines.Last(17), share, kit.Jade, progress)
}

const (
	// hatchAction has no key: a hatching opens the window.
	hatchAction keymap.Action = "window.hatch"
	// The egg rocks for rocking, and its shell flies apart for bursting.
	rocking, bursting = 1400 * time.Millisecond, 600 * time.Millisecond
)

// hatching shows each egg that hatches, one after another.
type hatching struct {
	seen    *game.Hatched
	waiting []*game.Hatched
	// began is zero until the first of waiting is drawn.
	began  time.Time
	scroll kit.Scroll
}

// HatchWindow returns the window that opens when an egg hatches.
func HatchWindow() desk.Window {
	h := &hatching{}
	return desk.Window{
		Action: hatchAction, Title: "An egg hatches!", Icon: "icons/egg.svg", Home: gmath.Vec{X: 0.95, Y: 0},
		Sized: func(c kit.Canvas, room gmath.Vec, _ *desk.View) gmath.Vec {
			return gmath.Vec{X: desk.Roomy(c, gmath.Vec{X: 280}).X, Y: min(room.Y, 250+c.Target(30))}
		},
		Draw: h.draw, Watch: h.watch, Closed: func(*desk.View) { h.waiting, h.began = nil, time.Time{} },
	}
}

func (h *hatching) watch(v *desk.View) {
	for _, hatched := range v.Stable.HatchedSince(h.seen) {
		h.seen, h.waiting = hatched, append(h.waiting, hatched)
		v.Desk.Open(hatchAction)
	}
}

func (h *hatching) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if h.began.IsZero() {
		h.began = c.Now
	}
	hatched, age, col := h.waiting[0], c.Now.Sub(h.began), kit.NewColumn(gmath.Rect{Max: size}, 4)
	button := kit.Middle(col.Last(c.Target(30)), 140, c.Target(30))
	if v.ReducedMotion {
		age = rocking + bursting
	}
	c.Page("page", col.Rest(), 4, &h.scroll, func(c kit.Canvas, col *kit.Column) {
		stage := kit.Middle(col.Next(124), 112, 112)
		if shell := shellOf(hatched.Pet.Entity, v); age < rocking {
			drawRocking(c, stage, float64(age)/float64(rocking), shell)
		} else {
			burst := min(1, float64(age-rocking)/float64(bursting))
			drawHatchling(c.Faded(min(1, 3*burst)), stage, col, hatched, v)
			drawBurst(c.Faded(1-burst), stage.Center(), burst, shell)
		}
	})
	label := "Welcome!"
	if len(h.waiting) > 1 {
		label = "Next egg"
	}
	switch {
	case !c.Button("done", label, button, kit.Main):
	case age < rocking:
		h.began = c.Now.Add(-rocking)
	case len(h.waiting) > 1:
		h.waiting, h.began = h.waiting[1:], time.Time{}
	default:
		v.Desk.Close(hatchAction)
	}
}

// drawRocking shakes an egg harder as share goes from 0 to 1.
func drawRocking(c kit.Canvas, stage gmath.Rect, share float64, shell color.NRGBA) {
	swing := math.Sin(share * share * 40)
	stage = stage.Add(gmath.Vec{X: 7 * share * swing, Y: 30 - 5*share*math.Abs(swing)})
	c.Icon("icons/egg.svg", stage, shell)
	if share > 0.5 {
		c.Icon("icons/crack.svg", stage, kit.White)
	}
}

// drawBurst scatters bits of shell as share goes from 0 to 1.
func drawBurst(c kit.Canvas, centre gmath.Vec, share float64, shell color.NRGBA) {
	const bits = 14
	for i := range bits {
		side := 6 + 3*float64(i%3)
		at := centre.Add(gmath.RadToVec(gmath.Rad(i) * 2 * math.Pi / bits).Mulf(30 + math.Sqrt(share)*(28+2*side)))
		c.Fill(kit.Box(at.X-side/2, at.Y-side/2, side, side), 3, shell)
	}
}

func drawHatchling(c kit.Canvas, stage gmath.Rect, col *kit.Column, hatched *game.Hatched, v *desk.View) {
	pet, place := hatched.Pet, "It has joined your roster."
	if hatched.Stabled {
		place = "Your roster is full, so it is in your stable."
	}
	c.Outline(kit.Inset(stage, -4), stage.Height(), 3, kit.Gold)
	desk.DrawPetPortrait(c, stage, pet, v)
	kind := pet.SpeciesName
	if pet.Shimmering {
		kind = "Shimmering " + kind
		depict.ShimmerMark(c, kit.Box(stage.Max.X-26, stage.Min.Y-2, 32, 32))
	}
	c.Text(col, pet.Name, kit.Style{Size: 17, Bold: true, Color: kit.Gold, Align: kit.Centre})
	c.Text(col, kind+" · "+desk.FertilityOf(pet), kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Centre})
	quirks := col.Rest()
	c.Text(col, depict.QuirkNames(pet.Quirks, v.Catalog), kit.Style{Bold: true, Color: kit.Lilac, Align: kit.Centre})
	quirks.Max.Y = col.Rest().Min.Y
	c.Text(col, place, kit.Style{Size: kit.SmallSize, Align: kit.Centre})
	if pet.Quirks == "" {
		return
	}
	c.StyledTooltip(c.Region("quirks", quirks), func() (lines []kit.TipLine) {
		for _, id := range pet.Quirks.IDs() {
			lines = append(lines, depict.QuirkTip(id, v.Catalog)...)
		}
		return lines
	})
}
