package desk

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// DrawPetPortrait draws a pet in a ring that shows its status, with its element.
func DrawPetPortrait(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *View) {
	ring := kit.Edge
	switch pet.Status {
	case protocol.PetActive:
		ring = kit.Gold
	case protocol.PetDead, protocol.PetDormant:
		c = c.Faded(0.45)
	}
	hud.Portrait(c, art.LookOfPet(v.Catalog, pet), r, ring)
	side := r.Height()/5 + 8
	hud.DrawElementBadge(c, kit.Box(r.Min.X-2, r.Max.Y+1-side, side, side), v.Catalog.Elements[pet.Element])
}

// StatusOf words a pet's status, and gives its colour.
func StatusOf(pet protocol.Pet) (string, color.NRGBA) {
	switch {
	case pet.Status == protocol.PetActive:
		return "With you", kit.Leaf
	case pet.ReviveIn > 0:
		return "Fallen · " + hud.Countdown(pet.ReviveIn), kit.Danger
	case pet.Status == protocol.PetDead:
		return "Fallen", kit.Danger
	default:
		return hud.Capitalised(pet.Status), kit.Muted
	}
}

// DrawPetNumbers draws a pet's portrait, name, health and XP.
func DrawPetNumbers(c kit.Canvas, width float64, pet protocol.Pet, v *View) {
	DrawPetPortrait(c, kit.Box(0, 4, 80, 80), pet, v)
	line := func(y, height float64) gmath.Rect { return kit.Box(92, y, width-92, height) }
	name := line(0, 24)
	if pet.Shimmering {
		name.Max.X -= 6 + c.Label("Shimmering", name, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Rose, Align: kit.Right})
	}
	hud.DrawFitted(c, pet.Name, name, kit.Style{Size: 17, Bold: true})
	kind := line(24, 18)
	if element := v.Catalog.Elements[pet.Element]; element != nil {
		kind.Max.X -= 6 + c.Label(element.Name, kind, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted, Align: kit.Right})
	}
	hud.DrawFitted(c, fmt.Sprint("Level ", pet.Level, " ", cmp.Or(pet.SpeciesName, pet.Species)), kind, kit.Style{Color: kit.Muted})
	if pet.Status == protocol.PetDormant {
		c.Paragraph("Its kind has left this world. It is safe, and wakes when they return.", line(48, 0).Min, width-92, kit.Style{Size: kit.SmallSize, Color: kit.Gold})
		return
	}
	c.Bar(line(48, 17), float64(pet.HP)/float64(max(1, pet.MaxHP)), kit.Health, fmt.Sprintf("%d / %d", pet.HP, pet.MaxHP))
	hud.XPBar(c, line(69, 17), v.Catalog.LevelXP, int(pet.Level), int(pet.XP))
}
