package hud

import (
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// menuButton does what its action's key does. That of "window.bag" is named "bag".
type menuButton struct {
	action      keymap.Action
	icon, label string
	// count is shown in a badge unless it is 0.
	count int
}

func drawMenuButtons(c kit.Canvas, size gmath.Vec, v *View) {
	buttons := []menuButton{
		{keymap.Pets, "icons/pets.svg", "Pets", 0},
		{keymap.Bag, "icons/bag.svg", "Bag and equipment", petItems(v)},
		{keymap.Mail, "icons/mail.svg", "Mail", len(v.Mail)},
		{keymap.Quests, "icons/quests.svg", "Quests", questsReady(v)},
		{keymap.Skills, "icons/skills.svg", "Skills", 0},
		{keymap.Social, "icons/social.svg", "Party and friends", 0},
		{keymap.Layout, "icons/layout.svg", "Edit the HUD layout", 0},
		{keymap.Help, "icons/help.svg", "Help", 0},
		{keymap.Menu, "icons/settings.svg", "Menu", 0},
	}
	panel, slots := strip(size, len(buttons), 5)
	c.Panel("panel", panel)
	for i, b := range buttons {
		c, slot := inSlot(c, slots[i])
		if key := v.Keys.Label(b.action); key != "" {
			b.label += " [" + key + "]"
		}
		if c.IconButton(strings.TrimPrefix(string(b.action), "window."), b.icon, b.label, slot) {
			v.Do.Perform(b.action)
		}
		if b.count > 0 {
			text, style := strconv.Itoa(b.count), kit.Style{Size: 11, Bold: true, Color: kit.Night, Align: kit.Centre}
			width := max(16, c.Measure(text, style)+7)
			badge := kit.Box(slot.Max.X+4-width, slot.Min.Y-4, width, 16)
			c.Fill(badge, 8, kit.Gold)
			c.Label(text, badge, style)
		}
	}
}

// petItems counts the pets that wait in the bag.
func petItems(v *View) (n int) {
	for _, stack := range v.Bag {
		if stack.Pet.ID != "" {
			n++
		}
	}
	return n
}
