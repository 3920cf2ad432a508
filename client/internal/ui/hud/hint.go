package hud

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/hud/invitation"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/vacancy"
	"github.com/wildbond/wildbond/shared/hudlayout"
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
	if h.prompted != 0 || h.notices.herald.death != nil {
		return false
	}
	key := func(action keymap.Action) string { return cmp.Or(keys.Label(action), "–") }
	rows := [][2]string{
		{fmt.Sprint(key(keymap.MoveNorth), " ", key(keymap.MoveWest), " ", key(keymap.MoveSouth), " ", key(keymap.MoveEast)), "Walk"},
		{"Click", "Go, or select"},
		{"Right-click", "Talk, or attack"},
		{key(keymap.Stop), "Stop attacking"},
		{key(keymap.Tame), "Tame"},
		{key(keymap.Fly), "Fly, or land"},
	}
	const width, top, pitch, keyWidth = 204, 32, 21, 76
	size := gmath.Vec{X: width, Y: top + float64(len(rows))*pitch + 6}
	scale := hudlayout.Zoom(c.Size())
	if taken := h.takenAreas(c); !slices.Equal(taken, h.hint.taken) {
		lastCorner := c.Size().Sub(size.Mulf(scale)).Sub(gmath.Vec{X: hintGap, Y: hintGap})
		h.hint = hintPlace{taken, vacancy.Find(size.Mulf(scale), c.Size(), lastCorner, hintGap, taken)}
	}
	c = c.Named("hint").At(h.hint.corner, scale)
	c.Panel("panel", gmath.Rect{Max: size})
	c.Label("Controls", kit.Box(10, 6, width-48, 22), kit.Style{Bold: true, Color: kit.Teal})
	for i, row := range rows {
		chip := kit.Box(10, top+float64(i)*pitch, keyWidth, pitch-3)
		c.Fill(chip, 5, kit.Night)
		c.Label(row[0], chip, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Centre})
		c.Label(row[1], kit.Box(chip.Max.X+8, chip.Min.Y, width-chip.Max.X-12, chip.Height()), kit.Style{})
	}
	return c.IconButton("close", "icons/close.svg", "Close. The menu brings this back.", kit.Box(width-28, 6, 22, 22))
}

// takenAreas returns where the player, the banners and the widgets are. On a crowded screen
// the room of a widget with nothing to show is the first to be borrowed.
func (h *HUD) takenAreas(c kit.Canvas) []vacancy.Obstacle {
	const inSight = 100
	screen := c.Size()
	taken, spots := []vacancy.Obstacle{{Rect: kit.Box(screen.X/2-50, screen.Y/2-60, 100, 110), Weight: inSight}}, h.Layout.Place(screen)
	taken = append(taken, vacancy.Obstacle{Rect: kit.Inset(bannerArea(screen), -hintGap), Weight: inSight})
	for _, w := range h.widgets {
		if w.id != tamingPromptID && w.id != invitation.ID && !h.Layout.Widgets[w.id].Hidden {
			taken = append(taken, vacancy.Obstacle{Rect: kit.Inset(spots[w.id].Area, -hintGap), Weight: 1})
		}
	}
	for _, control := range c.Controls() {
		if strings.HasSuffix(control.Name, ".panel") {
			taken = append(taken, vacancy.Obstacle{Rect: kit.Inset(c.Logical(control.Area), -hintGap), Weight: inSight})
		}
	}
	return taken
}
