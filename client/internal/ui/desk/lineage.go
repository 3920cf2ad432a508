package desk

import (
	"fmt"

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
