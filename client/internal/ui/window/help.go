package window

import (
	"cmp"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

const helpPitch = 23

// helpRow is a key or a command, and what it does.
type helpRow struct{ how, what string }

func helpWindow() Window {
	return Window{Action: keymap.Help, Title: "Help", Icon: "icons/help.svg", Size: gmath.Vec{X: 660, Y: 412}, Draw: drawHelp}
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
		{key(keymap.TargetNext), "Select the next creature"},
		{key(keymap.Ability(0)) + " to " + key(keymap.Ability(keymap.AbilitySlots-1)), "Use an ability"},
		{key(keymap.Stop), "Stop attacking"},
		{key(keymap.Tame), "Tame at once"},
		{key(keymap.PetDismiss), "Dismiss your pet"},
		{key(keymap.Fly), "Take off, or land"},
		{key(keymap.Up, keymap.Down), "Climb, sink"},
		{key(keymap.Pets), "Pets"},
		{key(keymap.Bag), "Bag and equipment"},
		{key(keymap.Mail), "Mail"},
		{key(keymap.Skills), "Skills"},
		{key(keymap.Quests), "Quests"},
		{key(keymap.Layout), "Edit the HUD's layout"},
		{key(keymap.Chat), "Chat"},
	}
}

var commandRows = []helpRow{
	{"/help", "List every command"},
	{"/look", "Describe the room"},
	{"/who", "Who is online"},
	{"/loot", "Pick up the loot in reach"},
	{"/tame", "Tame your target"},
	{"/ignore", "Whom you ignore"},
	{"/layout [NAME | reset]", "Edit or switch the HUD"},
	{"/pet list", "List your pets"},
	{"/pet dismiss", "Send your pet to rest"},
	{"/pet spawn NAME", "Summon a pet"},
	{"/pet resurrect NAME", "Bring a fallen pet back"},
	{"/pet rename OLD NEW", "Rename a pet"},
	{"/pet stance STANCE", "Say when it fights"},
	{"/pet release NAME", "Free a pet for good"},
	{"/target KEYWORD", "Select the nearest match"},
	{"/use ITEM", "Use an item in your bag"},
	{"/w NAME TEXT", "Whisper"},
	{"/world TEXT", "Speak to everybody"},
}

func drawHelp(c kit.Canvas, size gmath.Vec, v *View) {
	const split = 290
	drawCaption(c, "Keys", kit.Box(0, 0, split, 18))
	for i, row := range keyRows(v.Keys) {
		chip := kit.Box(0, float64(i+1)*helpPitch, 96, helpPitch-3)
		c.Fill(chip, 5, kit.Night)
		c.Label(row.how, chip, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Centre})
		c.Label(row.what, kit.Box(chip.Max.X+8, chip.Min.Y, split-chip.Max.X-16, chip.Height()), kit.Style{})
	}
	drawCaption(c, "Commands · click a raised one to run it", kit.Box(split, 0, size.X-split, 18))
	for i, row := range commandRows {
		chip := kit.Box(split, float64(i+1)*helpPitch, 164, helpPitch-3)
		if takesWords := row.how != strings.ToLower(row.how); takesWords {
			c.Fill(chip, 5, kit.Night)
		} else if c.ButtonFace(row.how, chip, kit.Ordinary).Clicked {
			v.Do.Send(&protocol.Say{Text: row.how})
		}
		c.Label(row.how, kit.Box(chip.Min.X+8, chip.Min.Y, chip.Width()-10, chip.Height()), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Teal})
		c.Label(row.what, kit.Box(chip.Max.X+8, chip.Min.Y, size.X-chip.Max.X-8, chip.Height()), kit.Style{})
	}
}
