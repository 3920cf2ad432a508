package trade

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// rowHeight is the least that a row has, and rowText where its text begins, after its picture.
	rowHeight, rowText = 46, 50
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

// row is one thing on offer.
type row struct {
	game.TradeGoods
	lines desk.Lines
	// own is set if it can be taken back, and count if more or fewer can be offered.
	own   bool
	count *amount
}

// newRow titles a pet with its level and species, which its owner cannot choose.
func newRow(goods game.TradeGoods, v *desk.View) row {
	stack := goods.Stack
	title, tint := desk.ItemName(stack, v), desk.QualityColor(desk.QualityOf(stack, v))
	if stack.Count > 1 {
		title = fmt.Sprint(stack.Count, " × ", title)
	}
	if stack.Pet.ID != "" {
		title, tint = kindOf(stack.Pet), kit.Paper
	}
	note, noteTint := noteOf(goods, v)
	return row{TradeGoods: goods, lines: desk.Lines{
		{Text: title, Style: kit.Style{Bold: true, Color: tint}}, {Text: note, Style: kit.Style{Size: kit.SmallSize, Color: noteTint}},
	}}
}

// rowParts is where the parts of a row lie. Those that it lacks are empty.
type rowParts struct{ face, text, fertility, remove, steps gmath.Rect }

func (r row) divide(c kit.Canvas, whole gmath.Rect) (p rowParts) {
	col := kit.NewColumn(whole, 0)
	if r.count != nil && c.Input.Fingers {
		p.steps = kit.Pad(col.Last(kit.TouchTarget+4), 4, 2)
	}
	across := kit.NewRow(col.Rest(), 2)
	if side := c.Target(22); r.own {
		p.remove = kit.Middle(across.Last(side+8), side, side)
	}
	p.face = across.Rest()
	if across.Next(rowText - 2); r.Stack.Pet.Line != "" {
		p.fertility = kit.Middle(across.Last(desk.FertilityWidth), desk.FertilityWidth, 18)
	}
	text := kit.NewColumn(kit.Pad(across.Rest(), 0, 3), 0)
	if r.count != nil && !c.Input.Fingers {
		p.steps = kit.NewRow(text.Last(20), 0).Next(143)
	}
	p.text = text.Rest()
	return p
}

func (r row) height(c kit.Canvas, width float64) float64 {
	p := r.divide(c, gmath.Rect{Max: gmath.Vec{X: width, Y: rowHeight}})
	height := rowHeight + r.lines.Height(c, p.text.Width()) - p.text.Height()
	return max(height, 2*rowHeight-p.face.Height())
}

// draw tells all about the goods in a tooltip, and on a card when they are chosen.
func (r row) draw(c kit.Canvas, whole gmath.Rect, v *desk.View) {
	stack, p := r.Stack, r.divide(c, whole)
	drawPlate(c, whole, r.Changed, v)
	name := "item"
	if stack.Pet.ID != "" {
		name = "pet"
	}
	r.drawPicture(c, kit.Middle(kit.NewRow(p.face, 0).Next(rowText-2), 40, 40), v)
	desk.DrawFertility(c, p.fertility.Min, stack.Pet)
	r.lines.Draw(c, p.text)
	response := c.Clickable(name, p.face)
	if c.StyledTooltip(response, func() []kit.TipLine { return r.tip(v) }); response.Clicked {
		seen := v.Trade.Revision
		v.Desk.Show(desk.Card{
			Lines: r.tip(v), Picture: func(c kit.Canvas, square gmath.Rect) { r.drawPicture(c, square, v) },
			Stands: func(v *desk.View) bool { return v.Trade.Revision == seen },
		})
	}
	if r.own && c.IconButton("remove", "icons/close.svg", "Take it back", p.remove) {
		offer(stack.GoodsID(), 0, v)
	}
	if r.count != nil {
		r.drawCount(c, kit.NewRow(p.steps, 3).Split(30, 46, 30, 36), v)
	}
}

func (r row) tip(v *desk.View) []kit.TipLine {
	if r.Stack.Pet.ID != "" {
		return petTip(r.TradeGoods, v)
	}
	return desk.ItemCard(r.Stack, "", v).Lines
}

func (r row) drawPicture(c kit.Canvas, square gmath.Rect, v *desk.View) {
	if r.Stack.Pet.ID == "" {
		c.Fill(square, 7, kit.Night)
		desk.DrawStack(c, square, r.Stack, v)
		return
	}
	if desk.DrawPetPortrait(c, square, r.Stack.Pet, v); r.Stack.Item != "" {
		c.Picture(c.Art.Icon(desk.ItemOf(r.Stack, v).Icon, c.Pixels(20)), kit.Box(square.Max.X-16, square.Max.Y-17, 20, 20), kit.White)
	}
}

func (r row) drawCount(c kit.Canvas, cells []gmath.Rect, v *desk.View) {
	id := r.Stack.GoodsID()
	owned := int64(held(id, v))
	if n, settled := r.count.draw(c, "count", cells[1], int64(r.Stack.Count), 1, owned, v); settled {
		offer(id, int32(min(n, owned+1)), v)
	}
	now := r.count.value()
	step := func(name, label string, cell gmath.Rect, to int64) {
		if c.Button(name, label, cell, desk.Enabled(to >= 1 && to <= owned && to != now, kit.Ordinary)) {
			r.count.set(to)
		}
	}
	step("fewer", "−", cells[0], now-1)
	step("more", "+", cells[2], now+1)
	step("all", "All", cells[3], owned)
}

func kindOf(pet protocol.Pet) string {
	return fmt.Sprint("Level ", pet.Level, " ", cmp.Or(pet.SpeciesName, pet.Species))
}

func quotedName(pet protocol.Pet) string { return "“" + typeset.Isolate(pet.Name) + "”" }

// noteOf returns a row's second line. A warning comes first.
func noteOf(goods game.TradeGoods, v *desk.View) (string, color.NRGBA) {
	switch pet, gear := goods.Stack.Pet, goods.Stack.Gear; {
	case pet.Status == protocol.PetDead:
		return "Fallen · " + quotedName(pet), kit.Danger
	case pet.Status == protocol.PetDormant:
		return "Dormant · " + quotedName(pet), kit.Danger
	case goods.FightsAt > 0:
		return fmt.Sprint("Would fight at ", goods.FightsAt, " · ", quotedName(pet)), kit.Amber
	case pet.Quirks != "":
		return depict.QuirkNames(pet.Quirks, v.Catalog) + " · " + quotedName(pet), kit.Lilac
	case pet.ID != "":
		return "Named " + quotedName(pet), kit.Muted
	case gear.Slot != "":
		return fmt.Sprintf("Level %d · %s · %s", gear.Level, phrase.Capitalised(gear.Quality), phrase.Capitalised(gear.Slot)), kit.Muted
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
		add(kit.Danger, "It has fallen, and must be revived. The wait is %s.", phrase.Countdown(pet.ReviveIn))
	default:
		add(kit.Leaf, "%d / %d health", pet.HP, pet.MaxHP)
	}
	lines = append(lines, depict.PetTip(pet, v.Catalog)...)
	if goods.FightsAt > 0 {
		add(kit.Amber, "It would fight at level %d until its new owner gains levels.", goods.FightsAt)
	}
	lines = append(lines, desk.LineageTip(pet)...)
	if goods.Stack.Item != "" {
		add(kit.Teal, "It comes in an item: %s.", desk.ItemName(goods.Stack, v))
	}
	return lines
}
