package stable

import (
	"fmt"
	"image/color"
	"math"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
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
	element := hud.ElementOf(entity, v.View)
	if element == nil {
		return kit.White
	}
	tint := picture.ColorOf(element.Color, color.RGBA(kit.White))
	return color.NRGBA{R: 128 + tint.R/2, G: 128 + tint.G/2, B: 128 + tint.B/2, A: 255}
}

// DrawEggs shows how far each egg has come.
func DrawEggs(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const top, cracksAt = 22, 0.9
	if len(v.Stable.Eggs) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/egg.svg", "No eggs", "Breed two pets of one species at a keeper. Their egg hatches as you travel.")
		return
	}
	desk.DrawCaption(c, eggsCaption(v)+" · they hatch as you walk, ride or fly", kit.Box(0, 0, size.X, 18))
	for i, egg := range v.Stable.Eggs {
		c := c.At(gmath.Vec{Y: top + float64(i)*(rowPitch+4)}, 1)
		share, shell := float64(egg.Travelled)/float64(max(1, egg.Needed)), kit.Box(6, 5, 42, 42)
		desk.DrawWell(c, kit.Box(0, 0, size.X, rowPitch))
		c.Icon("icons/egg.svg", shell, shellOf(egg.Entity, v))
		if share >= cracksAt {
			c.Icon("icons/crack.svg", shell, kit.White)
		}
		progress := fmt.Sprintf("%d / %d blocks", egg.Travelled, egg.Needed)
		if share >= 1 {
			progress = "Ready: it needs room in your roster or your stable"
		}
		c.Label(egg.SpeciesName+" egg", kit.Box(58, 5, size.X-68, 20), kit.Style{Bold: true})
		c.Bar(kit.Box(58, 28, size.X-68, 17), share, kit.Jade, progress)
	}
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
	began time.Time
}

// HatchWindow returns the window that opens when an egg hatches.
func HatchWindow() desk.Window {
	h := &hatching{}
	return desk.Window{
		Action: hatchAction, Title: "An egg hatches!", Icon: "icons/egg.svg", Size: gmath.Vec{X: 270, Y: 262}, Home: gmath.Vec{X: 0.95, Y: 0},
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
	hatched, age, stage := h.waiting[0], c.Now.Sub(h.began), kit.Box(size.X/2-56, 6, 112, 112)
	if v.ReducedMotion {
		age = rocking + bursting
	}
	if shell := shellOf(hatched.Pet.Entity, v); age < rocking {
		drawRocking(c, stage, float64(age)/float64(rocking), shell)
	} else {
		burst := min(1, float64(age-rocking)/float64(bursting))
		drawHatchling(c.Faded(min(1, 3*burst)), stage, size.X, hatched, v)
		drawBurst(c.Faded(1-burst), stage.Center(), burst, shell)
	}
	label := "Welcome!"
	if len(h.waiting) > 1 {
		label = "Next egg"
	}
	switch {
	case !c.Button("done", label, kit.Box(size.X/2-70, size.Y-30, 140, 30), kit.Main):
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

func drawHatchling(c kit.Canvas, stage gmath.Rect, width float64, hatched *game.Hatched, v *desk.View) {
	pet, place := hatched.Pet, "It has joined your roster."
	if hatched.Stabled {
		place = "Your roster is full, so it is in your stable."
	}
	c.Outline(kit.Inset(stage, -4), stage.Height(), 3, kit.Gold)
	desk.DrawPetPortrait(c, stage, pet, v)
	kind := pet.SpeciesName
	if pet.Shimmering {
		kind = "Shimmering " + kind
		hud.DrawShimmerMark(c, kit.Box(stage.Max.X-26, stage.Min.Y-2, 32, 32))
	}
	line := func(y float64) gmath.Rect { return kit.Box(0, stage.Max.Y+y, width, 22) }
	c.Label(pet.Name, line(10), kit.Style{Size: 17, Bold: true, Color: kit.Gold, Align: kit.Centre})
	c.Label(kind+" · "+desk.FertilityOf(pet), line(32), kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Centre})
	c.Label(hud.QuirkNames(pet.Quirks, v.View), line(54), kit.Style{Bold: true, Color: kit.Lilac, Align: kit.Centre})
	c.StyledTooltip(c.Region("quirks", line(54)), func() (lines []kit.TipLine) {
		for _, id := range pet.Quirks.IDs() {
			lines = append(lines, hud.QuirkTip(id, v.View)...)
		}
		return lines
	})
	c.Label(place, line(80), kit.Style{Size: kit.SmallSize, Align: kit.Centre})
}
