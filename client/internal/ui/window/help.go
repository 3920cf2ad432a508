package window

import (
	"cmp"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/protocol"
)

const helpPitch = 23

// helpRow is a key, and what it does.
type helpRow struct{ how, what string }

func helpWindow() desk.Window {
	var scroll kit.Scroll
	draw := func(c kit.Canvas, size gmath.Vec, v *desk.View) { drawHelp(c, size, &scroll, v) }
	return desk.Window{Action: keymap.Help, Title: "Help", Icon: "icons/help.svg", Size: gmath.Vec{X: 660, Y: 435}, Draw: draw}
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

func drawHelp(c kit.Canvas, size gmath.Vec, scroll *kit.Scroll, v *desk.View) {
	const split = 290
	desk.DrawCaption(c, "Keys", kit.Box(0, 0, split, 18))
	rows := keyRows(v.Keys)
	pitch := min(helpPitch, (size.Y-helpPitch)/float64(len(rows)))
	for i, row := range rows {
		chip := kit.Box(0, helpPitch+float64(i)*pitch, 96, pitch-2)
		c.Fill(chip, 5, kit.Night)
		c.Label(row.how, chip, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Centre})
		c.Label(row.what, kit.Box(chip.Max.X+8, chip.Min.Y, split-chip.Max.X-16, chip.Height()), kit.Style{})
	}
	desk.DrawCaption(c, "Commands · click a raised one to run it", kit.Box(split, 0, size.X-split, 18))
	drawCommands(c, kit.Box(split, helpPitch, size.X-split, size.Y-helpPitch), scroll, v)
}

func drawCommands(c kit.Canvas, r gmath.Rect, scroll *kit.Scroll, v *desk.View) {
	const pitch, chipWidth = 37, 74
	commands := command.For(v.Session.Role)
	c = c.ScrollArea("commands", r, float64(len(commands))*pitch, scroll)
	for i, known := range commands {
		name, chip := known.Name, kit.Box(0, float64(i)*pitch, chipWidth, pitch-5)
		if needsWords := known.Usage != "" && known.Usage[0] != '['; needsWords || known.Runs == command.InClient {
			c.Fill(chip, 5, kit.Night)
		} else if c.ButtonFace(name, chip, kit.Ordinary).Clicked {
			v.Do.Send(&protocol.Say{Text: name})
		}
		c.Label(name, chip, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Teal, Align: kit.Centre})
		note, line := known.Usage, kit.Box(chipWidth+8, chip.Min.Y, r.Width()-chipWidth-8-kit.ScrollbarWidth, chip.Height())
		if known.Alias != "" {
			note += " · also " + known.Alias
		}
		if note != "" {
			c.Label(note, line.Add(gmath.Vec{Y: 8}), kit.Style{Size: 10.5, Color: kit.Muted})
			line = line.Add(gmath.Vec{Y: -7})
		}
		c.Label(strings.ToUpper(known.Help[:1])+known.Help[1:], line, kit.Style{})
	}
}
