package trade

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	rowPitch = 50
	// rowText is where a row's text begins, after its picture.
	rowText = 50
	// fadeTicks is how long a changed part of an offer stands out.
	fadeTicks = 10 * motion.TicksPerSecond
)

// drawPlate draws what a part of an offer stands on. From the tick on which that changed
// it has a ring, which fades, so that the latest change is the brightest.
func drawPlate(c kit.Canvas, r gmath.Rect, changed uint32, v *desk.View) {
	c.Fill(r, 7, kit.Alpha(kit.Plum, 0.45))
	if changed > 0 {
		c = c.Faded(1 - (v.Tick-float64(changed))/fadeTicks)
		c.Fill(r, 7, kit.Alpha(kit.Amber, 0.14))
		c.Outline(r, 7, 2, kit.Amber)
	}
}

// drawRow shows one thing on offer, and leaves some room on its right. A pet's
// title is its level and species, which its owner cannot choose.
func drawRow(c kit.Canvas, width, room float64, goods game.TradeGoods, withNote bool, v *desk.View) {
	stack, r := goods.Stack, kit.Box(0, 0, width, rowPitch-4)
	drawPlate(c, r, goods.Changed, v)
	picture, title, tint := kit.Box(4, 3, 40, 40), desk.ItemName(stack, v), desk.QualityColor(desk.QualityOf(stack, v))
	if stack.Count > 1 {
		title = fmt.Sprint(stack.Count, " × ", title)
	}
	if stack.Pet.ID != "" {
		title, tint = kindOf(stack.Pet), kit.Paper
		c.StyledTooltip(c.Region("pet", r), func() []kit.TipLine { return petTip(goods, v) })
		desk.DrawPetPortrait(c, picture, stack.Pet, v)
		if stack.Item != "" {
			c.Picture(c.Art.Icon(desk.ItemOf(stack, v).Icon, c.Pixels(20)), kit.Box(28, 26, 20, 20), kit.White)
		}
	} else {
		desk.ItemSlot(c, "item", picture, stack, "", v)
	}
	line := kit.Box(rowText, 3, width-rowText-room-4, 20)
	heading := line
	if stack.Pet.Line != "" {
		heading.Max.X -= desk.FertilityWidth
		desk.DrawFertility(c, gmath.Vec{X: heading.Max.X, Y: 4}, stack.Pet)
	}
	c.Label(title, heading, kit.Style{Bold: true, Color: tint})
	if note, tint := noteOf(goods, v); withNote {
		c.Label(note, line.Add(gmath.Vec{Y: 19}), kit.Style{Size: kit.SmallSize, Color: tint})
	}
}

func kindOf(pet protocol.Pet) string {
	return fmt.Sprint("Level ", pet.Level, " ", cmp.Or(pet.SpeciesName, pet.Species))
}

func quotedName(pet protocol.Pet) string { return "“" + typeset.Isolate(pet.Name) + "”" }

// noteOf returns a row's second line. A warning comes first, where it cannot be cut off.
func noteOf(goods game.TradeGoods, v *desk.View) (string, color.NRGBA) {
	switch pet, gear := goods.Stack.Pet, goods.Stack.Gear; {
	case pet.Status == protocol.PetDead:
		return "Fallen · " + quotedName(pet), kit.Danger
	case pet.Status == protocol.PetDormant:
		return "Dormant · " + quotedName(pet), kit.Danger
	case goods.FightsAt > 0:
		return fmt.Sprint("Would fight at ", goods.FightsAt, " · ", quotedName(pet)), kit.Amber
	case pet.Quirks != "":
		return hud.QuirkNames(pet.Quirks, v.View) + " · " + quotedName(pet), kit.Lilac
	case pet.ID != "":
		return "Named " + quotedName(pet), kit.Muted
	case gear.Slot != "":
		return fmt.Sprintf("Level %d · %s · %s", gear.Level, hud.Capitalised(gear.Quality), hud.Capitalised(gear.Slot)), kit.Muted
	default:
		return desk.SummaryOf(goods.Stack, v), kit.Muted
	}
}

func petTip(goods game.TradeGoods, v *desk.View) []kit.TipLine {
	pet := goods.Stack.Pet
	lines := []kit.TipLine{
		{Text: kindOf(pet), Style: kit.Style{Size: kit.HeadingSize, Bold: true}},
		{Text: "Named " + quotedName(pet), Style: kit.Style{Color: kit.Muted}},
	}
	add := func(tint color.NRGBA, format string, args ...any) {
		lines = append(lines, kit.TipLine{Text: fmt.Sprintf(format, args...), Style: kit.Style{Color: tint}})
	}
	switch pet.Status {
	case protocol.PetDormant:
		add(kit.Danger, "Its kind has left this world. It cannot be summoned unless they return.")
	case protocol.PetDead:
		add(kit.Danger, "It has fallen, and must be revived. The wait is %s.", hud.Countdown(pet.ReviveIn))
	default:
		add(kit.Leaf, "%d / %d health", pet.HP, pet.MaxHP)
	}
	lines = append(lines, hud.PetTip(pet, v.View)...)
	if goods.FightsAt > 0 {
		add(kit.Amber, "It would fight at level %d until its new owner gains levels.", goods.FightsAt)
	}
	lines = append(lines, desk.LineageTip(pet)...)
	if goods.Stack.Item != "" {
		add(kit.Teal, "It comes in an item: %s.", desk.ItemName(goods.Stack, v))
	}
	return lines
}
