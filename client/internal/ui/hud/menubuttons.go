package hud

import (
	"image/color"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// menuButton does what its action's key does. That of "window.bag" is named "bag".
type menuButton struct {
	action keymap.Action
	// word is a label short enough to lie under the icon.
	icon, word, label string
	// count is shown in a badge unless it is 0.
	count int
}

func (b menuButton) name() string { return strings.TrimPrefix(string(b.action), "window.") }

func menuButtons(v *gameview.View) []menuButton {
	waiting, _ := letters(v)
	return []menuButton{
		{keymap.Pets, "icons/pets.svg", "Pets", "Pets", 0},
		{keymap.Bag, "icons/bag.svg", "Bag", "Bag and equipment", petItems(v)},
		{keymap.Mail, "icons/mail.svg", "Mail", "Mail", waiting},
		{keymap.Quests, "icons/quests.svg", "Quests", "Quests", questsReady(v)},
		{keymap.WorldMap, "icons/map.svg", "Map", "World map", 0},
		{keymap.Skills, "icons/skills.svg", "Skills", "Skills", 0},
		{keymap.Social, "icons/social.svg", "Friends", "Party and friends", 0},
		{keymap.Layout, "icons/layout.svg", "Layout", "Edit the HUD layout", 0},
		{keymap.Help, "icons/help.svg", "Help", "Help", 0},
		{keymap.Menu, "icons/settings.svg", "Menu", "Menu", 0},
	}
}

func drawMenuButtons(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	_, unread := letters(v)
	buttons := menuButtons(v)
	panel, slots := strip(size, len(buttons), 5)
	c.Panel("panel", panel)
	for i, b := range buttons {
		c, slot := inSlot(c, slots[i])
		marked := b.action == keymap.Mail && unread > 0
		if marked {
			b.label += ": " + strconv.Itoa(unread) + " unread"
		}
		if key := v.Keys.Label(b.action); key != "" {
			b.label += " [" + key + "]"
		}
		if c.IconButton(b.name(), b.icon, b.label, slot.Rect) {
			v.Do.Perform(b.action)
		}
		tint := kit.Gold
		if marked {
			tint = kit.Teal
			c.Outline(slot.Rect, 7, 2, tint)
		}
		drawCount(c, slot.Rect, b.count, tint)
	}
}

// drawCount puts a badge on the top right corner of r, unless count is 0.
func drawCount(c kit.Canvas, r gmath.Rect, count int, tint color.NRGBA) {
	if count > 0 {
		text, style := strconv.Itoa(count), kit.Style{Size: 11, Bold: true, Color: kit.Night, Align: kit.Centre}
		width := max(16, c.Measure(text, style)+7)
		badge := kit.Box(r.Max.X+4-width, r.Min.Y-4, width, 16)
		c.Fill(badge, 8, tint)
		c.Label(text, badge, style)
	}
}

// letters counts those that are unread or hold something, and of them the unread.
func letters(v *gameview.View) (waiting, unread int) {
	for _, letter := range v.Mail {
		if letter.Unread {
			unread++
		}
		if letter.Unread || !letter.Empty() {
			waiting++
		}
	}
	return waiting, unread
}

// petItems counts the pets that wait in the bag.
func petItems(v *gameview.View) (n int) {
	for _, stack := range v.Bag {
		if stack.Pet.ID != "" {
			n++
		}
	}
	return n
}
