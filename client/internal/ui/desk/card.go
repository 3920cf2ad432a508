package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

// Card says what a tooltip would, and offers what can be done with the thing. It stands in for
// hovering, right-clicking and dragging. Its controls are "card.close" and one for each choice.
type Card struct {
	Picture func(c kit.Canvas, r gmath.Rect)
	// Lines begins with the title.
	Lines   []kit.TipLine
	Choices []Choice
	// Shortcut, unless empty, adds "card.bar", which leads to "card.slot.1" and so on, and to "card.remove".
	Shortcut game.Shortcut
	// Stands, if set, is asked in each frame, and the card closes once it says no.
	Stands func(v *View) bool
}

// Choice is a button of a Card. The card closes before Do runs.
type Choice struct {
	Name, Label string
	Emphasis    kit.Emphasis
	Do          func(v *View)
}

// shownCard is a Card on the desk.
type shownCard struct {
	Card
	// over is the window that it came from, and goes with.
	over   *frame
	scroll kit.Scroll
	// placing is set while it shows the action bar's slots.
	placing bool
	// seen is set from its first frame.
	seen bool
}

// WantsCard reports whether a click came from a finger, a gamepad or a key, and so should show a Card before it does anything.
func WantsCard(c kit.Canvas) bool { return len(c.Input.Touches) > 0 || c.Navigating() }

// Show lays a card over the top window.
func (d *Desk) Show(card Card) { d.card = &shownCard{Card: card, over: d.topFrame()} }

func (d *Desk) drawCard(c kit.Canvas, v *View) {
	const width, margin, gap = 380, 14, 8
	k := d.card
	if k == nil {
		return
	}
	if k.over != d.topFrame() || k.Stands != nil && !k.Stands(v) || c.TakeKey("Escape") > 0 {
		d.card = nil
		c.HoldFocus() // for this frame still, so that the window takes it back
		return
	}
	if !k.seen { // the focus begins on the main choice, wherever it was on the last card
		k.seen = true
		c.ForgetFocus()
		c.Blur()
	}
	backdrop := c.Root().Named("backdrop")
	backdrop.Modal()
	c.HoldFocus()
	leave := backdrop.Region("outside", gmath.Rect{Max: c.Size()}).Clicked
	choices, body := k.choices(v), k.drawLines
	if k.placing {
		body = func(c kit.Canvas, col *kit.Column) { leave = k.drawSlots(c, col, v) || leave }
	}
	var chosen *Choice
	head := func(c kit.Canvas, col *kit.Column) { leave = k.drawHead(c, col) || leave }
	buttons := func(c kit.Canvas, col *kit.Column) { chosen = drawChoices(c, col, choices) }

	room := kit.Inset(gmath.Rect{Max: c.Size()}, 6)
	inner := min(width, room.Width()) - 2*margin
	footer := c.HeightOf(inner, gap, buttons)
	height := c.HeightOf(inner, gap, head) + gap + c.HeightOf(inner, 3, body) + gap + footer + 2*margin
	panel := kit.Middle(room, inner+2*margin, min(height, room.Height()))
	c.Panel("panel", panel)
	col := kit.NewColumn(kit.Inset(panel, margin), gap)
	head(c, col)
	foot := col.Last(footer)
	c.Page("page", col.Rest(), 3, &k.scroll, body)
	buttons(c, kit.NewColumn(foot, gap))

	if leave || chosen != nil {
		d.card = nil
	}
	if chosen != nil {
		chosen.Do(v)
	}
}

func (k *shownCard) choices(v *View) []Choice {
	slots := v.Slots()
	onBar := slices.Contains(slots[:], k.Shortcut)
	switch {
	case k.Shortcut.Empty() || v.Bar == nil:
		return k.Choices
	case !k.placing:
		return slices.Insert(slices.Clone(k.Choices), min(1, len(k.Choices)), Choice{"bar", "Put on the bar", kit.Ordinary, func(v *View) {
			v.Desk.Show(k.Card)
			v.Desk.card.placing = true
		}})
	case onBar:
		return []Choice{{"remove", "Take off the bar", kit.Ordinary, func(v *View) {
			v.Do.Send(&game.ArrangeBar{Verb: game.BarRemove, Shortcut: k.Shortcut})
		}}}
	}
	return nil
}

// drawHead reports whether the player closed the card.
func (k *shownCard) drawHead(c kit.Canvas, col *kit.Column) bool {
	const side, gap = 44, 10
	title, cross := k.Lines[0], c.Target(24)
	height := c.ParagraphHeight(title.Text, col.Width()-side-cross-2*gap, title.Style)
	row := col.Row(max(side, height), gap)
	k.Picture(c, kit.Middle(row.Next(side), side, side))
	closer := kit.NewColumn(row.Last(cross), 0).Next(cross)
	c.Text(kit.NewColumn(kit.Middle(row.Rest(), row.Rest().Width(), height), 0), title.Text, title.Style)
	return c.IconButton("close", "icons/close.svg", "", closer)
}

func (k *shownCard) drawLines(c kit.Canvas, col *kit.Column) {
	for _, line := range k.Lines[1:] {
		c.Text(col, line.Text, line.Style)
	}
}

// drawSlots shows the action bar, and reports whether the player chose a slot.
func (k *shownCard) drawSlots(c kit.Canvas, col *kit.Column, v *View) (chosen bool) {
	slots := v.Slots()
	c.Text(col, "Choose a slot of the action bar.", kit.Style{Color: kit.Muted})
	col.Skip(3)
	for i, r := range col.Squares(len(slots), 50, 4) {
		if c.ButtonFace(fmt.Sprint("slot.", i+1), r, kit.Ordinary).Clicked {
			if chosen = true; slots[i] != k.Shortcut {
				v.Do.Send(&game.ArrangeBar{Verb: game.BarPlace, Shortcut: k.Shortcut, Slot: uint8(i)})
			}
		}
		if item := v.Catalog.Items[slots[i].Item]; item != nil {
			c.Picture(c.Art.Icon(item.Icon, c.Pixels(r.Height()-12)), r, kit.White)
		} else if ability := v.Catalog.Abilities[slots[i].Ability]; ability != nil {
			c.Picture(c.Art.Icon(ability.Icon, c.Pixels(r.Height()-12)), r, kit.White)
		}
		if slots[i] == k.Shortcut {
			c.Outline(r, 7, 2.5, kit.Teal)
		}
		label := cmp.Or(v.Keys.Label(keymap.Ability(i)), c.ByDevice("", strconv.Itoa(i+1), ""))
		c.Label(label, kit.NewColumn(kit.Inset(r, 4), 0).Next(13), kit.Style{Size: kit.SmallSize, Bold: true, Outlined: true})
	}
	col.Skip(4)
	return chosen
}

func drawChoices(c kit.Canvas, col *kit.Column, choices []Choice) (chosen *Choice) {
	widths := make([]float64, len(choices))
	for i, choice := range choices {
		widths[i] = c.ButtonWidth(choice.Label)
	}
	for i, r := range col.Flow(c.Target(32), 8, widths...) {
		if c.Button(choices[i].Name, choices[i].Label, r, choices[i].Emphasis) {
			chosen = &choices[i]
		}
	}
	return chosen
}
