package desk

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// FertilityOf words how often a pet can still breed. It is empty if the server has not said.
func FertilityOf(pet protocol.Pet) string {
	switch {
	case pet.Line == "":
		return ""
	case pet.Fertility == 0:
		return "Cannot breed"
	case pet.Fertility == 1:
		return "Can breed once"
	default:
		return fmt.Sprintf("Can breed %d times", pet.Fertility)
	}
}

// FertilityWidth is that of what DrawFertility draws.
const FertilityWidth = 30

// DrawFertility draws an egg and a pet's fertility, on a line 18 high. It does not take the mouse.
func DrawFertility(c kit.Canvas, at gmath.Vec, pet protocol.Pet) {
	if pet.Line == "" {
		return
	}
	if pet.Fertility == 0 {
		c = c.Faded(0.45)
	}
	c.Icon("icons/egg.svg", kit.Box(at.X, at.Y+1, 15, 15), kit.Rose)
	c.Label(fmt.Sprint(pet.Fertility), kit.Box(at.X+16, at.Y, FertilityWidth-14, 18), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Rose})
}

// LineageTip returns the lines of a tooltip that tell of a pet's fertility and parents.
func LineageTip(pet protocol.Pet) (lines []kit.TipLine) {
	if text := FertilityOf(pet); text != "" {
		lines = append(lines, kit.TipLine{Text: text, Style: kit.Style{Color: kit.Rose}})
	}
	if l := pet.Lineage; l.Generation > 0 {
		text := fmt.Sprintf("Generation %d, bred by %s from %s and %s", l.Generation, l.Breeder, typeset.Isolate(l.Parent), typeset.Isolate(l.OtherParent))
		lines = append(lines, kit.TipLine{Text: text, Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
	}
	return lines
}
