package hud

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/hud/invitation"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

const hintGap = 6

// hintPlace is where the hint lies, and what that was worked out from.
type hintPlace struct {
	taken  []obstacle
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
		h.hint = hintPlace{taken, freestCorner(size.Mulf(scale), c.Size(), taken)}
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

// obstacle is an area, and how bad it is to cover a pixel of it.
type obstacle struct {
	gmath.Rect
	weight float64
}

// takenAreas returns where the player, the banners and the widgets are. On a crowded screen
// the room of a widget with nothing to show is the first to be borrowed.
func (h *HUD) takenAreas(c kit.Canvas) []obstacle {
	const inSight = 100
	screen := c.Size()
	taken, spots := []obstacle{{kit.Box(screen.X/2-50, screen.Y/2-60, 100, 110), inSight}}, h.Layout.Place(screen)
	taken = append(taken, obstacle{kit.Inset(bannerArea(screen), -hintGap), inSight})
	for _, w := range h.widgets {
		if w.id != tamingPromptID && w.id != invitation.ID && !h.Layout.Widgets[w.id].Hidden {
			taken = append(taken, obstacle{kit.Inset(spots[w.id].Area, -hintGap), 1})
		}
	}
	for _, control := range c.Controls() {
		if strings.HasSuffix(control.Name, ".panel") {
			taken = append(taken, obstacle{kit.Inset(c.Logical(control.Area), -hintGap), inSight})
		}
	}
	return taken
}

// freestCorner returns where a box covers least of what is taken, and of such places the one nearest the bottom right.
func freestCorner(size, screen gmath.Vec, taken []obstacle) (best gmath.Vec) {
	last := screen.Sub(size).Sub(gmath.Vec{X: hintGap, Y: hintGap})
	xs, ys := []float64{hintGap, last.X}, []float64{hintGap, last.Y}
	for _, r := range taken {
		xs, ys = append(xs, r.Min.X-size.X, r.Max.X), append(ys, r.Min.Y-size.Y, r.Max.Y)
	}
	least := math.Inf(1)
	for _, x := range xs {
		for _, y := range ys {
			corner := gmath.Vec{X: max(0, min(x, last.X)), Y: max(0, min(y, last.Y))}
			cost := corner.DistanceTo(last) / screen.Len()
			for _, r := range taken {
				cost += r.weight * max(0, min(r.Max.X, corner.X+size.X)-max(r.Min.X, corner.X)) * max(0, min(r.Max.Y, corner.Y+size.Y)-max(r.Min.Y, corner.Y))
			}
			if cost < least {
				best, least = corner, cost
			}
		}
	}
	return best
}
