package window

import (
	"cmp"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/protocol"
)

// helpRow is a key, a button or a gesture, and what it does.
type helpRow struct{ how, what string }

// helpSection is rows under a caption.
type helpSection struct {
	caption string
	rows    []helpRow
}

// help is the window of the controls of the device in use, and of the chat's commands.
type help struct {
	tab                string
	controls, commands kit.Scroll
}

func helpWindow() desk.Window {
	h := &help{}
	return desk.Window{Action: keymap.Help, Title: "Help", Icon: "icons/help.svg", Size: gmath.Vec{X: 730, Y: 470}, Draw: h.draw}
}

func helpFor(device input.Device, keys keymap.Map) []helpSection {
	switch device {
	case input.Touchscreen:
		return []helpSection{{"Touch", []helpRow{
			{"Stick", "Put a thumb on it and push to walk"},
			{"Tap", "Select a creature or a person"},
			{"Big button", "Attack, talk or loot, whichever fits"},
			{"Other buttons", "Use abilities, order your pet, tame and fly. They work while you walk"},
			{"Long press", "Read what something is"},
		}}, {"In a window", []helpRow{
			{"Swipe", "Scroll up or down"},
			{"Tap an item", "See its card, to use, give or drop it, or to put it on the action bar"},
			{"Tap an ability", "See its card in Skills, to put it on the action bar"},
			{"Hold, then drag", "Move an item to another slot"},
		}}}
	case input.Gamepad:
		return []helpSection{{"Gamepad", padRows(keys)}, {"In a window", []helpRow{
			{"← ↑ ↓ →", "Move the focus"},
			{"A", "Use what has the focus"},
			{"B", "Close"},
			{"X", "Use an item or an ability at once"},
			{"Y", "Pick up, and put down"},
			{"LB RB", "Change tabs"},
			{"Right stick", "Scroll"},
		}}}
	default:
		return []helpSection{{"Keys", keyRows(keys)}, {"Without a mouse", []helpRow{
			{cmp.Or(keys.Label(keymap.Act), "–"), keymap.Act.Title()},
			{cmp.Or(keys.Label(keymap.Focus), "–"), "Move the focus into a window or the HUD, and back"},
			{"← ↑ ↓ → Tab", "Move the focus"},
			{"Enter", "Use what has the focus"},
			{"Menu key", "Right-click it"},
			{"Insert", "Pick up, and put down"},
			{"PgUp PgDn", "Scroll"},
			{"Esc", "Close"},
		}}}
	}
}

func padRows(buttons keymap.Map) []helpRow {
	rows := []helpRow{{"Left stick", "Walk"}, {"Right stick", "Climb, sink"}}
	for _, action := range slices.DeleteFunc(buttons.Listed(), func(a keymap.Action) bool { return len(buttons[a]) == 0 }) {
		rows = append(rows, helpRow{buttons.Label(action), action.Title()})
	}
	return rows
}

func keyRows(keys keymap.Map) []helpRow {
	key := func(actions ...keymap.Action) string {
		var labels []string
		for _, action := range actions {
			labels = append(labels, cmp.Or(keys.Label(action), "–"))
		}
		return strings.Join(labels, " ")
	}
	return []helpRow{
		{key(keymap.MoveNorth, keymap.MoveWest, keymap.MoveSouth, keymap.MoveEast), "Walk"},
		{"Click", "Go there, select or loot"},
		{"Right-click", "Attack or talk"},
		{key(keymap.Interact), "Open, pick or read"},
		{key(keymap.TargetNext), "Select the next creature"},
		{key(keymap.Ability(0)) + " to " + key(keymap.Ability(keymap.AbilitySlots-1)), "Use an ability or an item on the bar"},
		{key(keymap.Stop), "Stop attacking"},
		{key(keymap.Tame), "Tame at once"},
		{key(keymap.PetAbility), "Order your pet's ability"},
		{key(keymap.PetAttack, keymap.PetCome), "Send your pet, call it back"},
		{key(keymap.PetDismiss), "Dismiss your pet"},
		{key(keymap.Fly), "Take off, or land"},
		{key(keymap.Ride), "Ride a large pet, or get off"},
		{key(keymap.Up, keymap.Down), "Climb, sink"},
		{key(keymap.Pets), "Pets"},
		{key(keymap.Bag), "Bag and equipment"},
		{key(keymap.Mail), "Mail"},
		{key(keymap.Skills), "Skills"},
		{key(keymap.Quests), "Quests"},
		{key(keymap.Social), "Party and friends"},
		{key(keymap.Layout), "Edit the HUD's layout"},
		{key(keymap.Chat), "Chat"},
	}
}

// draw puts the controls beside the commands, or each on a tab.
func (h *help) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const leastForBoth = 570
	area := besideScrollbar(c, gmath.Rect{Max: size})
	controls := func(r gmath.Rect) {
		c.Page("controls", r, 2, &h.controls, func(c kit.Canvas, col *kit.Column) { drawControls(c, col, v) })
	}
	commands := func(r gmath.Rect) {
		c.Page("commands", r, 5, &h.commands, func(c kit.Canvas, col *kit.Column) { drawCommands(c.Named("commands"), col, v) })
	}
	if size.X >= leastForBoth {
		halves := kit.NewRow(area, 20).Even(2)
		controls(halves[0])
		commands(halves[1])
		return
	}
	col := kit.NewColumn(area, 8)
	if desk.DrawTabs(c, col, []string{"controls", "commands"}, &h.tab); h.tab == "controls" {
		controls(col.Rest())
	} else {
		commands(col.Rest())
	}
}

func drawControls(c kit.Canvas, col *kit.Column, v *desk.View) {
	const chipWidth, gap = 104, 8
	chipText := kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Centre}
	padding := 0.0
	if c.Input.Fingers {
		padding = 10
	}
	for _, section := range helpFor(c.Input.Device, v.Keys) {
		desk.DrawCaption(c, section.caption, col.Next(20))
		for _, r := range section.rows {
			how, what := c.ParagraphHeight(r.how, chipWidth, chipText), c.ParagraphHeight(r.what, col.Width()-chipWidth-gap, kit.Style{})
			row := col.Row(max(how, what)+padding, gap)
			chip := row.Next(chipWidth)
			c.Fill(chip, 5, kit.Night)
			c.Text(kit.NewColumn(kit.Middle(chip, chipWidth, how), 0), r.how, chipText)
			c.Text(kit.NewColumn(kit.Middle(row.Rest(), row.Rest().Width(), what), 0), r.what, kit.Style{})
		}
		col.Skip(8)
	}
}

func drawCommands(c kit.Canvas, col *kit.Column, v *desk.View) {
	const chipWidth, gap = 80, 8
	small := kit.Style{Size: 10.5, Color: kit.Muted}
	desk.DrawCaption(c, "Commands · "+strings.ToLower(c.ClickWord())+" a raised one to run it", col.Next(20))
	for _, known := range command.For(v.Session.Role) {
		name, about, note := known.Name, strings.ToUpper(known.Help[:1])+known.Help[1:], known.Usage
		if known.Alias != "" {
			note += " · also " + known.Alias
		}
		width := col.Width() - chipWidth - gap
		height := c.ParagraphHeight(about, width, kit.Style{}) + c.ParagraphHeight(note, width, small)
		row := col.Row(max(height, c.Target(32)), gap)
		chip := kit.NewColumn(row.Next(chipWidth), 0).Next(c.Target(32))
		if needsWords := known.Usage != "" && known.Usage[0] != '['; needsWords || known.Runs == command.InClient {
			c.Fill(chip, 5, kit.Night)
			c.Spot(name, chip)
		} else if c.ButtonFace(name, chip, kit.Ordinary).Clicked {
			v.Do.Send(&protocol.Say{Text: name})
		}
		c.Label(name, chip, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Teal, Align: kit.Centre})
		lines := kit.NewColumn(kit.Middle(row.Rest(), width, height), 0)
		c.Text(lines, about, kit.Style{})
		c.Text(lines, note, small)
	}
}
