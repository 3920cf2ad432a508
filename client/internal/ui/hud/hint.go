package hud

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/hud/invitation"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/vacancy"
)

const hintGap = 6

// hintPlace is where the hint lies, and what that was worked out from.
type hintPlace struct {
	taken  []vacancy.Obstacle
	corner gmath.Vec
}

// DrawHint draws the controls that a new player needs, and reports whether they
// closed it. It lies over the widgets, so that it can always be closed.
func (h *HUD) DrawHint(c kit.Canvas, keys keymap.Map) (closed bool) {
	if h.prompted != 0 || h.ShowsDeath() || h.Layout.Handheld() && h.HasBanner() {
		return false
	}
	rows := hintRows(c, keys)
	const width, pitch, keyWidth = 204, 21, 76
	cross := c.Target(22)
	head := min(cross+4, kit.TouchTarget-2)
	size := gmath.Vec{X: width, Y: head + float64(len(rows))*pitch + 12}
	scale := h.Layout.Zoom(c.Size())
	if taken := h.takenAreas(c); !slices.Equal(taken, h.hint.taken) {
		lastCorner := c.Size().Sub(size.Mulf(scale)).Sub(gmath.Vec{X: hintGap, Y: hintGap})
		h.hint = hintPlace{taken, vacancy.Find(size.Mulf(scale), c.Size(), lastCorner, hintGap, taken)}
	}
	c = c.Named("hint").At(h.hint.corner, scale)
	c.Panel("panel", gmath.Rect{Max: size})
	col := kit.NewColumn(kit.Pad(gmath.Rect{Max: size}, 10, 6), 3)
	c.Label("Controls", col.Next(head-4), kit.Style{Bold: true, Color: kit.Teal})
	col.Skip(1)
	for _, words := range rows {
		row := col.Row(pitch-3, 8)
		chip := row.Next(keyWidth)
		c.Fill(chip, 5, kit.Night)
		c.Label(words[0], chip, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Centre})
		c.Label(words[1], row.Rest(), kit.Style{})
	}
	rim := head + 2 - cross
	return c.IconButton("close", "icons/close.svg", "Close. The menu brings this back.", kit.Box(width-rim-cross, rim, cross, cross))
}

// hintRows pairs what to press, on the device in use, with what it does.
func hintRows(c kit.Canvas, keys keymap.Map) [][2]string {
	key := func(action keymap.Action) string { return cmp.Or(keys.Label(action), "–") }
	switch c.Input.Device {
	case input.Touchscreen:
		return [][2]string{{"Left thumb", "Walk"}, {"Tap", "Go, or select"}, {"Tap again", "Talk, or attack"}, {"Hold", "Look closer"}}
	case input.Gamepad:
		return [][2]string{
			{"Left stick", "Walk"}, {key(keymap.Act), "Talk, or attack"}, {key(keymap.Tame), "Tame"}, {key(keymap.Fly), "Fly, or land"}, {key(keymap.Focus), "Use the HUD"},
		}
	default:
		return [][2]string{
			{fmt.Sprint(key(keymap.MoveNorth), " ", key(keymap.MoveWest), " ", key(keymap.MoveSouth), " ", key(keymap.MoveEast)), "Walk"},
			{"Click", "Go, or select"},
			{"Right-click", "Talk, or attack"},
			{key(keymap.Stop), "Stop attacking"},
			{key(keymap.Tame), "Tame"},
			{key(keymap.Fly), "Fly, or land"},
		}
	}
}

// takenAreas returns where the player, the banners and the widgets are. On a crowded screen
// the room of a widget with nothing to show is the first to be borrowed.
func (h *HUD) takenAreas(c kit.Canvas) []vacancy.Obstacle {
	const inSight = 100
	screen := c.Size()
	taken, spots := []vacancy.Obstacle{{Rect: kit.Box(screen.X/2-50, screen.Y/2-60, 100, 110), Weight: inSight}}, h.Layout.Place(screen)
	handheld := h.Layout.Handheld()
	if !handheld { // there the hint waits until a banner has gone
		taken = append(taken, vacancy.Obstacle{Rect: kit.Inset(h.bannerArea(screen), -hintGap), Weight: inSight})
	}
	for _, w := range h.widgets {
		if w.id != tamingPromptID && w.id != invitation.ID && !h.placement(w.id, c).Hidden {
			taken = append(taken, vacancy.Obstacle{Rect: kit.Inset(spots[w.id].Area, -hintGap), Weight: 1})
		}
	}
	for _, control := range c.Controls() {
		if handheld || strings.HasPrefix(control.Name, string(actButtonID)) { // these have no panel, and little room between them
			taken = append(taken, vacancy.Obstacle{Rect: c.Logical(control.Area), Weight: 10 * inSight})
		} else if strings.HasSuffix(control.Name, ".panel") {
			taken = append(taken, vacancy.Obstacle{Rect: kit.Inset(c.Logical(control.Area), -hintGap), Weight: inSight})
		}
	}
	return taken
}
