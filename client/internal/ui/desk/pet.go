package desk

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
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
	depict.Portrait(c, art.LookOfPet(v.Catalog, pet), r, ring)
	side := r.Height()/5 + 8
	depict.ElementBadge(c, kit.Box(r.Min.X-2, r.Max.Y+1-side, side, side), v.Catalog.Elements[pet.Element])
}

// StatusOf words a pet's status, and gives its colour.
func StatusOf(pet protocol.Pet) (string, color.NRGBA) {
	switch {
	case pet.Status == protocol.PetActive:
		return "With you", kit.Leaf
	case pet.ReviveIn > 0:
		return "Fallen · " + phrase.Countdown(pet.ReviveIn), kit.Danger
	case pet.Status == protocol.PetDead:
		return "Fallen", kit.Danger
	default:
		return phrase.Capitalised(pet.Status), kit.Muted
	}
}

// DrawPetNumbers takes a pet's portrait, name, health and XP from a column.
func DrawPetNumbers(c kit.Canvas, col *kit.Column, pet protocol.Pet, v *View) {
	const side = 80
	row := kit.NewRow(col.Rest(), 12)
	DrawPetPortrait(c, kit.NewColumn(kit.Pad(row.Next(side), 0, 4), 0).Next(side), pet, v)
	lines := kit.NewColumn(row.Rest(), 3)
	c.Text(lines, pet.Name, kit.Style{Size: 17, Bold: true})
	c.Text(lines, KindOf(pet, v), kit.Style{Size: 13, Color: kit.Muted})
	if pet.Status == protocol.PetDormant {
		c.Text(lines, "Its kind has left this world. It is safe, and wakes when they return.", kit.Style{Size: kit.SmallSize, Color: kit.Gold})
	} else {
		c.Bar(lines.Next(17), float64(pet.HP)/float64(max(1, pet.MaxHP)), kit.Health, fmt.Sprintf("%d / %d", pet.HP, pet.MaxHP))
		depict.XPBar(c, lines.Next(17), v.Catalog.LevelXP, int(pet.Level), int(pet.XP))
	}
	col.Next(max(side+6, lines.Used()))
}

// KindOf words a pet's level, species, element and colour.
func KindOf(pet protocol.Pet, v *View) string {
	kind := fmt.Sprint("Level ", pet.Level, " ", cmp.Or(pet.SpeciesName, pet.Species))
	if element := v.Catalog.Elements[pet.Element]; element != nil {
		kind += " · " + element.Name
	}
	if pet.Shimmering {
		kind += " · Shimmering"
	}
	return kind
}

// QuirksWithin lists as many quirks as fit a width, and counts the rest.
func QuirksWithin(c kit.Canvas, width float64, style kit.Style, pet protocol.Pet, v *View) (line string) {
	var names []string
	for _, id := range pet.Quirks.IDs() {
		names = append(names, depict.QuirkName(id, v.Catalog))
	}
	line = strings.Join(names, ", ")
	for n := len(names) - 1; n > 0 && c.Measure(line, style) > width; n-- {
		line = fmt.Sprint(strings.Join(names[:n], ", "), " +", len(names)-n)
	}
	return line
}
