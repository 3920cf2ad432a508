package hud

import (
	"fmt"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// Hint draws the controls that a new player needs, and reports whether they closed it.
func Hint(c kit.Canvas, keys keymap.Map) (closed bool) {
	key := keys.Label
	rows := [][2]string{
		{fmt.Sprint(key(keymap.MoveNorth), " ", key(keymap.MoveWest), " ", key(keymap.MoveSouth), " ", key(keymap.MoveEast)), "Walk"},
		{"Click", "Go there, or select"},
		{"Right-click", "Attack"},
		{key(keymap.Stop), "Stop attacking"},
		{key(keymap.Tame), "Tame the selected"},
		{key(keymap.Fly), "Take off, or land"},
	}
	const width, top, pitch, keyWidth = 232, 36, 23, 78
	height := top + float64(len(rows))*pitch + 7
	// It keeps clear of the menu buttons, and on a narrow screen of the action bar.
	lift := 16.0
	if c.Size().X < 1000 {
		lift = 142
	}
	c = c.Named("hint").At(c.Size().Sub(kit.Box(0, 0, width+58, height+lift).Max), 1)
	c.Panel("panel", kit.Box(0, 0, width, height))
	c.Label("Wound it, then tame it", kit.Box(12, 8, width-48, 22), kit.Style{Bold: true, Color: kit.Teal})
	for i, row := range rows {
		chip := kit.Box(12, top+float64(i)*pitch, keyWidth, pitch-4)
		c.Fill(chip, 5, kit.Night)
		c.Label(row[0], chip, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Centre})
		c.Label(row[1], kit.Box(chip.Max.X+8, chip.Min.Y, width-chip.Max.X-16, chip.Height()), kit.Style{})
	}
	return c.IconButton("close", "icons/close.svg", "Close. The menu brings this back.", kit.Box(width-30, 8, 22, 22))
}
