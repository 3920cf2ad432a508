package evolve

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The light gathers on the old form, and then bursts from the new. Both are in seconds.
const gathering, bursting = 1.3, 1.2

// celebration is what the window shows once its pet has evolved.
type celebration struct {
	before protocol.Pet
	began  time.Time
}

func (p *celebration) draw(c kit.Canvas, size gmath.Vec, pet protocol.Pet, v *desk.View) {
	age := c.Now.Sub(p.began).Seconds()
	if v.ReducedMotion {
		age = gathering + bursting
	}
	// The stage takes what the news will leave, so that it keeps its size when that comes.
	const gap, fullStage = 8, 268
	title := kit.Style{Size: 19, Bold: true, Color: kit.Gold, Align: kit.Centre}
	news := func(c kit.Canvas, col *kit.Column) {
		c.Text(col, pet.Name+" has evolved into "+pet.SpeciesName+"!", title)
		c.Text(col, v.Catalog.Forms[pet.Entity].Note, kit.Style{Color: kit.Muted, Align: kit.Centre})
		p.drawButtons(c, col, pet, v)
	}
	col := kit.NewColumn(gmath.Rect{Max: size}, gap)
	below := kit.NewColumn(col.Last(c.HeightOf(size.X, gap, news)), gap)
	stage := col.Rest()
	c.Fill(stage, 10, kit.Night)
	s := spotlight{c.Clipped(kit.Inset(stage, 2)).At(stage.Center(), gmath.Clamp(stage.Height()/fullStage, 0.2, 1.25))}
	if age < gathering {
		s.gather(age/gathering, art.LookOfPet(v.Catalog, p.before))
		title.Color = kit.Muted
		c.Text(below, pet.Name+" is evolving…", title)
		return
	}
	s.reveal(min(1, (age-gathering)/bursting), age, art.LookOfPet(v.Catalog, pet))
	news(c, below)
}

func (p *celebration) drawButtons(c kit.Canvas, col *kit.Column, pet protocol.Pet, v *desk.View) {
	const maxName = 20
	ids := []protocol.PetID{pet.ID}
	taken := slices.ContainsFunc(v.Roster.Pets, func(other protocol.Pet) bool { return strings.EqualFold(other.Name, pet.SpeciesName) })
	// Each keeps its place when another has gone.
	unnamed := func(name string) bool { return strings.TrimRight(name, " 0123456789") == p.before.SpeciesName }
	rename, widths := "Call it "+pet.SpeciesName, []float64{2*c.ButtonWidth("Wonderful!") + 8}
	if unnamed(p.before.Name) {
		widths = slices.Insert(widths, 0, c.ButtonWidth(rename))
	}
	cells := col.Flow(c.Target(32), 8, widths...)
	last := kit.NewRow(cells[len(cells)-1], 8).Even(2)
	// A pet that was never named would go on being called after what it was.
	if unnamed(p.before.Name) && unnamed(pet.Name) && !taken && len([]rune(pet.SpeciesName)) <= maxName {
		desk.SendButton(c, "rename", rename, cells[0], kit.Ordinary,
			&protocol.PetOrder{Verb: protocol.PetRename, Pets: ids, Name: pet.SpeciesName}, v)
	}
	if pet.Status == protocol.PetResting {
		desk.SendButton(c, "summon", "Summon", last[0], kit.Ordinary,
			&protocol.PetOrder{Verb: protocol.PetSummon, Pets: ids}, v)
	}
	if c.Button("done", "Wonderful!", last[1], kit.Main) {
		v.Desk.Close(action)
	}
}

// spotlight draws around its origin, the middle of the stage. Its pictures only move and fade, since each new size would be drawn afresh.
type spotlight struct{ kit.Canvas }

func (s spotlight) square(angle, distance, side float64) gmath.Rect {
	at := gmath.RadToVec(gmath.Rad(angle)).Mulf(distance)
	return kit.Box(at.X-side/2, at.Y-side/2, side, side)
}

func (s spotlight) halo(tint color.NRGBA, strength float64) {
	for side := 250.0; side > 120; side -= 25 {
		s.Icon("marks/disc.svg", s.square(0, 0, side), kit.Alpha(tint, strength))
	}
}

// gather takes a share of its time, from 0 to 1.
func (s spotlight) gather(t float64, look art.Look) {
	s.halo(kit.Violet, 0.1+0.15*t)
	s.Picture(s.Art.Figure(look, s.Pixels(140)), s.square(0, 0, 140).Add(gmath.Vec{X: 4 * t * math.Sin(45*t)}), kit.White)
	for i := range 18 {
		_, along := math.Modf(1.6*t + float64(i)/18)
		s.Icon("marks/spark.svg", s.square(float64(i)*2.4+2*along, 210*(1-along), 14+float64(i%3)*6), kit.Alpha(kit.Gold, along*min(1, 4*t)))
	}
	s.halo(kit.White, 0.8*math.Pow(t, 4))
}

// reveal takes a share of its time, and the seconds that keep the sparks twinkling afterwards.
func (s spotlight) reveal(t, seconds float64, look art.Look) {
	s.halo(kit.Violet, 0.25)
	s.halo(kit.Gold, 0.07)
	s.Picture(s.Art.Figure(look, s.Pixels(190)), s.square(0, 0, 190), kit.White)
	s.halo(kit.White, 0.8*math.Pow(1-t, 5))
	spread := 1 - (1-t)*(1-t)*(1-t)
	tints := [...]color.NRGBA{kit.Gold, kit.Teal, kit.Rose, kit.Sky}
	for i := range 24 {
		angle, far := float64(i)*2.4, float64(i*7%12)
		s.Icon("marks/star.svg", s.square(angle, (120+14*far)*spread, 18+float64(i%3)*6), kit.Alpha(tints[i%4], min(1, 3*(1-t))))
		s.Icon("marks/spark.svg", s.square(angle+1, 118+11*far, 12+float64(i%3)*5), kit.Alpha(tints[i%4], t*(0.55+0.4*math.Sin(2*seconds+float64(i)))))
	}
}
