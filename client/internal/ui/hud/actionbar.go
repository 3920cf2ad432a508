package hud

import (
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// tile is a button of the action bar that is not an ability.
type tile struct {
	name, icon, key, tip string
	color                color.NRGBA
	// on marks what is under way.
	on   bool
	wait replica.Cooldown
	use  func()
}

func (h *HUD) drawActionBar(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	shortcuts, tiles := v.Slots(), h.tiles(c, v)
	shown := inUse(shortcuts[:game.MainBarSlots])
	if v.Drag.UnderWay() {
		shown = min(shown+1, game.MainBarSlots)
	}
	panel, slots := strip(size, shown+len(tiles), 8)
	c.Panel("panel", panel)
	v.Drag.Shelter(c, panel)
	for slot := range shown {
		drawSlot(c, slots[slot], slot, shortcuts[slot], v)
	}
	for i, t := range tiles {
		t.draw(inSlot(c, slots[shown+i]))
	}
}

// drawExtraBar draws the slots after the action bar's, while they hold something or could be given it.
func drawExtraBar(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	all := v.Slots()
	shortcuts := all[game.MainBarSlots:]
	if inUse(shortcuts) == 0 && !v.Drag.UnderWay() {
		return
	}
	panel, slots := block(size, len(shortcuts))
	c.Panel("panel", panel)
	v.Drag.Shelter(c, panel)
	for i, shortcut := range shortcuts {
		drawSlot(c, slots[i], game.MainBarSlots+i, shortcut, v)
	}
}

// block is strip with as many full rows as make the squares largest.
func block(size gmath.Vec, n int) (panel gmath.Rect, slots []gmath.Rect) {
	const margin, gap = 4, 2
	columns, pitch := n, 0.0
	for across := n; across > 0; across-- {
		if fits := min((size.X-2*margin+gap)/float64(across), (size.Y-2*margin+gap)/float64(n/across)); n%across == 0 && fits > pitch {
			columns, pitch = across, fits
		}
	}
	whole := gmath.Vec{X: pitch*float64(columns) + 2*margin - gap, Y: pitch*float64(n/columns) + 2*margin - gap}
	panel = kit.Box((size.X-whole.X)/2, size.Y-whole.Y, whole.X, whole.Y)
	col := kit.NewColumn(kit.Inset(panel, margin), gap)
	for len(slots) < n {
		slots = append(slots, col.Row(pitch-gap, gap).Even(columns)...)
	}
	return panel, slots
}

// inUse counts the slots up to the last that holds something.
func inUse(shortcuts []game.Shortcut) int {
	n := len(shortcuts)
	for n > 0 && shortcuts[n-1].Empty() {
		n--
	}
	return n
}

func drawSlot(c kit.Canvas, place gmath.Rect, slot int, shortcut game.Shortcut, v *gameview.View) {
	c, s := inSlot(c, place)
	barslot.Draw(c, s, slot, shortcut, v)
}

// strip lays n squares along the longer side of size, as large as they fit, and
// returns them with a panel that hugs them.
func strip(size gmath.Vec, n int, margin float64) (panel gmath.Rect, slots []gmath.Rect) {
	const gap = 4
	margin = min(margin, min(size.X, size.Y)/7)
	along := gmath.Vec{X: 1}
	if size.Y > size.X {
		along = gmath.Vec{Y: 1}
	}
	pitch := max(gap+1, min(min(size.X, size.Y)-2*margin+gap, (size.Dot(along)-2*margin+gap)/float64(n)))
	side := pitch - gap
	whole := gmath.Vec{X: side + 2*margin, Y: side + 2*margin}.Add(along.Mulf(pitch * float64(n-1)))
	panel = kit.Box((size.X-whole.X)/2, size.Y-whole.Y, whole.X, whole.Y)
	for i := range n {
		slots = append(slots, kit.Box(panel.Min.X+margin, panel.Min.Y+margin, side, side).Add(along.Mulf(pitch*float64(i))))
	}
	return panel, slots
}

// inSlot returns a canvas and a square to draw a strip's button in, with room for its key and its badge.
func inSlot(c kit.Canvas, slot gmath.Rect) (kit.Canvas, barslot.Socket) {
	const side = 26
	c, size := atLeast(c, slot, gmath.Vec{X: side, Y: side})
	return c, barslot.Socket{Rect: gmath.Rect{Max: size}}
}

func (h *HUD) tiles(c kit.Canvas, v *gameview.View) []tile {
	attack := tile{name: "attack", icon: "icons/attack.svg", tip: "Attack your target, or a selected friend's foe", color: kit.Edge, use: func() {
		foe := v.Target.ID
		if friend, ok := v.Entity(foe); ok && v.Ally(&friend) {
			foe = friend.Foe
		}
		if foe == 0 {
			h.Hear(protocol.Line{Voice: protocol.VoiceRefusal, Text: "There is nothing to attack. Select a creature first."})
		} else {
			v.Do.Send(&protocol.Attack{Target: foe})
		}
	}}
	if v.Status.Attacking != 0 {
		attack.icon, attack.key, attack.tip, attack.on = "icons/close.svg", v.Keys.Label(keymap.Stop), "Stop your attack and your pet's", true
		attack.color, attack.use = kit.Brick, func() { v.Do.Perform(keymap.Stop) }
	}
	if !v.Catalog.Rules.Pets {
		return []tile{attack, flyTile(v)}
	}
	return []tile{attack, h.tameTile(c, v), flyTile(v)}
}

func (h *HUD) tameTile(c kit.Canvas, v *gameview.View) tile {
	return tile{
		name: "tame", icon: "icons/tame.svg", key: v.Keys.Label(keymap.Tame), tip: "Tame your target", color: kit.Jade,
		on: isTaming(v), wait: v.TameCooldown, use: func() { h.offerTaming(c, v) },
	}
}

func flyTile(v *gameview.View) tile {
	fly := tile{
		name: "fly", icon: "icons/fly.svg", key: v.Keys.Label(keymap.Fly), tip: "Take off", color: kit.Violet,
		on: v.You.Altitude > 0, use: func() { v.Do.Perform(keymap.Fly) },
	}
	if fly.on {
		fly.tip = "Land"
	} else if v.Grounded {
		fly.tip, fly.color = "Nobody can fly here", kit.Edge
	}
	return fly
}

func (t tile) draw(c kit.Canvas, s barslot.Socket) {
	response, r := c.Clickable(t.name, s.Rect), s.Face()
	s.DrawPlate(c, t.color)
	c.Icon(t.icon, kit.Inset(r, r.Height()*0.2), kit.White)
	c.Sweep(c.Art.Builtin("icons/tile.svg", c.Pixels(r.Height())), r, float64(t.wait.Left)/float64(max(1, t.wait.Total)), kit.Alpha(kit.Night, 0.75))
	if s.DrawRim(c); t.wait.Left > 0 {
		barslot.DrawWait(c, r, t.wait)
	}
	if t.on {
		s.DrawGlow(c, 2.5)
	}
	barslot.DrawMarks(c, s, response, t.key)
	if c.Tooltip(response, t.tip); response.Clicked {
		t.use()
	}
}

var bars = []hudlayout.WidgetID{"actionBar", "extraBar"}

// DrawDragged comes after the windows. It shows what is being dragged, and the bars, so that no window
// hides a slot.
func (h *HUD) DrawDragged(c kit.Canvas, v *gameview.View) {
	if !h.drag.UnderWay() {
		return
	}
	if h.Layout.Handheld() {
		drawSlotTray(c, v)
	} else {
		spots := h.Layout.Place(c.Size())
		for _, id := range bars {
			h.drawPlaced(c, h.widget(id), spots[id], v)
		}
	}
	h.drag.Draw(c, v)
}
