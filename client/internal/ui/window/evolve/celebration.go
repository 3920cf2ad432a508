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
	"github.com/wildbond/wildbond/client/internal/ui/hud"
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
	stage := kit.Box(0, 0, size.X, 268)
	c.Fill(stage, 10, kit.Night)
	s := spotlight{c.Clipped(kit.Inset(stage, 2)), stage.Center()}
	title := kit.Box(0, stage.Max.Y+10, size.X, 28)
	if age < gathering {
		s.gather(age/gathering, art.LookOfPet(v.Catalog, p.before))
		c.Label(pet.Name+" is evolving…", title, kit.Style{Size: 19, Bold: true, Color: kit.Muted, Align: kit.Centre})
		return
	}
	s.reveal(min(1, (age-gathering)/bursting), age, art.LookOfPet(v.Catalog, pet))
	hud.DrawFitted(c, pet.Name+" has evolved into "+pet.SpeciesName+"!", title, kit.Style{Size: 19, Bold: true, Color: kit.Gold, Align: kit.Centre})
	c.Clipped(kit.Box(0, title.Max.Y, size.X, 44)).Paragraph(v.Catalog.Forms[pet.Entity].Note, gmath.Vec{X: 20, Y: title.Max.Y + 6}, size.X-40,
		kit.Style{Color: kit.Muted, Align: kit.Centre})
	p.drawButtons(c, kit.Box(0, size.Y-32, size.X, 32), pet, v)
}

func (p *celebration) drawButtons(c kit.Canvas, row gmath.Rect, pet protocol.Pet, v *desk.View) {
	const maxName = 20
	ids := []protocol.PetID{pet.ID}
	taken := slices.ContainsFunc(v.Roster.Pets, func(other protocol.Pet) bool { return strings.EqualFold(other.Name, pet.SpeciesName) })
	// A pet that was never named would go on being called after what it was.
	if strings.TrimRight(pet.Name, " 0123456789") == p.before.SpeciesName && !taken && len([]rune(pet.SpeciesName)) <= maxName {
		desk.SendButton(c, "rename", "Call it "+pet.SpeciesName, kit.Box(0, row.Min.Y, 210, row.Height()), kit.Ordinary,
			&protocol.PetOrder{Verb: protocol.PetRename, Pets: ids, Name: pet.SpeciesName}, v)
	}
	if pet.Status == protocol.PetResting {
		desk.SendButton(c, "summon", "Summon", kit.Box(row.Max.X-268, row.Min.Y, 130, row.Height()), kit.Ordinary,
			&protocol.PetOrder{Verb: protocol.PetSummon, Pets: ids}, v)
	}
	if c.Button("done", "Wonderful!", kit.Box(row.Max.X-130, row.Min.Y, 130, row.Height()), kit.Main) {
		v.Desk.Close(action)
	}
}

// spotlight draws around the middle of the stage. Its pictures only move and fade, since each new size would be drawn afresh.
type spotlight struct {
	kit.Canvas
	centre gmath.Vec
}

func (s spotlight) square(angle, distance, side float64) gmath.Rect {
	at := s.centre.Add(gmath.RadToVec(gmath.Rad(angle)).Mulf(distance))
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
