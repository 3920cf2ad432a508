package hud

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/deed"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

// drawActButton shows the fitting deed, and does it.
func (h *HUD) drawActButton(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	side, act := min(size.X, size.Y), deed.Fitting(v.Snapshot)
	s := barslot.Socket{Rect: kit.Middle(gmath.Rect{Max: size}, side, side), Round: true}
	word, icon, tint := "Act", "icons/hand.svg", kit.Plum
	switch act.Kind {
	case deed.Attack:
		word, icon, tint = "Attack", "icons/attack.svg", kit.Brick
	case deed.Stop:
		word, icon, tint = "Stop", "icons/close.svg", kit.Edge
	case deed.Talk:
		word, icon, tint = "Talk", "icons/talk.svg", kit.Jade
	case deed.Loot:
		word, icon, tint = "Loot", "icons/bag.svg", kit.Violet
	case deed.Use:
		if word, tint = "Use", kit.Jade; act.To.Thing != "" {
			if verb, usable := lead.Verb(&act.To); usable {
				word = verb
			}
		}
	default:
		c = c.Faded(0.6)
	}
	response := c.Clickable("act", s.Rect)
	s.DrawPlate(c, tint)
	c.Outline(s.Disc(), side, 5, kit.Slate)
	c.Outline(s.Disc(), side, 2, kit.Gold)
	c.Icon(icon, around(s.Center().Sub(gmath.Vec{Y: side * 0.09}), side*0.42), kit.White)
	c.Label(word, kit.Middle(s.Rect, side, 16).Add(gmath.Vec{Y: side * 0.24}), kit.Style{Size: max(11, side*0.16), Bold: true, Align: kit.Centre})
	barslot.DrawMarks(c, s, response, v.Keys.Label(keymap.Act))
	if act.Kind == deed.None {
		if c.Tooltip(response, "Attacks, talks, loots or uses, whichever fits."); response.Clicked {
			h.Warn("There is nothing near to act on.")
		}
	} else if c.Tooltip(response, word+": "+typeset.Isolate(nameOf(act.To, v))); response.Clicked {
		v.Do.Perform(keymap.Act)
	}
}

// drawThumbBar shows the slots that hold something, a page at a time. It has the extra bar's too, while that is hidden.
func (h *HUD) drawThumbBar(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	end := game.MainBarSlots
	if h.placement("extraBar", c).Hidden {
		end = game.BarSlots
	}
	drawPagedSlots(c, size, 0, end, &h.pages[0], v)
}

func (h *HUD) drawExtraThumbBar(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	drawPagedSlots(c, size, game.MainBarSlots, game.BarSlots, &h.pages[1], v)
}

func drawPagedSlots(c kit.Canvas, size gmath.Vec, from, to int, page *int, v *gameview.View) {
	shortcuts, sockets := v.Slots(), barslot.ThumbSockets(size, 2)
	var filled []int
	for slot := from; slot < to; slot++ {
		if !shortcuts[slot].Empty() {
			filled = append(filled, slot)
		}
	}
	if len(filled) > len(sockets) {
		pages := slices.Collect(slices.Chunk(filled, len(sockets)-1))
		*page %= len(pages)
		filled = pages[*page]
		s := sockets[len(sockets)-1]
		response := c.Clickable("page", s.Rect)
		s.DrawPlate(c, kit.Alpha(kit.Night, 0.6))
		c.Icon("icons/redo.svg", around(s.Center().Sub(gmath.Vec{Y: 7}), 18), kit.Muted)
		c.Label(fmt.Sprint(*page+1, "/", len(pages)), kit.Pad(s.Rect, 2, 16).Add(gmath.Vec{Y: 10}), kit.Style{Size: 11, Bold: true, Align: kit.Centre})
		barslot.DrawMarks(c, s, response, "")
		if c.Tooltip(response, "Show the next slots"); response.Clicked {
			*page++
		}
	}
	for i, slot := range filled {
		barslot.Draw(c, sockets[i], slot, shortcuts[slot], v)
	}
}

// drawSlotTray shows every slot at once along the bottom of the screen, for a drag.
func drawSlotTray(c kit.Canvas, v *gameview.View) {
	const across, margin = game.BarSlots / 2, 4
	side := min(52, (c.Size().X-2*margin)/across)
	tray := kit.Middle(kit.NewColumn(gmath.Rect{Max: c.Size()}, 0).Last(2*side+4*margin), across*side, 2*side)
	c = c.Named("actionBar")
	c.Panel("panel", kit.Inset(tray, -margin))
	v.Drag.Shelter(c, tray)
	shortcuts := v.Slots()
	for slot, r := range kit.NewColumn(tray, 0).Grid(game.BarSlots, side-0.5, side, 0) {
		barslot.Draw(c, barslot.Socket{Rect: r, Round: true}, slot, shortcuts[slot], v)
	}
}

func drawThumbPetBar(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	const gauge, most = 16, 4
	if v.PetBar.Pet == 0 {
		return
	}
	sockets := barslot.ThumbSockets(size.Sub(gmath.Vec{Y: gauge + 1}), most)
	buttons, tiles, ability := c.At(gmath.Vec{Y: gauge + 1}, 1), petTiles(v), v.Catalog.Abilities[v.PetBar.Ability]
	if ability != nil {
		if v.PetBar.Foe != 0 || v.PetBar.RallyEnds != 0 || v.PetBar.Opens != 0 || v.PetBar.Open {
			drawTiming(c, kit.NewColumn(gmath.Rect{Max: size}, 0).Row(gauge, 0).Last(min(size.X, 3*sockets[0].Width())), ability, v)
		}
		drawSignature(buttons, sockets[0], ability, v)
		sockets = sockets[1:]
	}
	for i, t := range tiles {
		t.draw(buttons, sockets[i])
	}
}

// called gives a tile the word by which quests name it on a touchscreen, where it has no key to show.
func (t tile) called(word string, v *gameview.View) tile {
	if v.Keys == nil {
		t.key = word
	}
	return t
}

// drawTargeting has the buttons that choose the next target and tame it.
func (h *HUD) drawTargeting(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	sockets := barslot.ThumbSockets(size, 2)
	tile{
		name: "next", icon: "icons/aim.svg", key: v.Keys.Label(keymap.TargetNext), tip: "Select the next creature", color: kit.Plum,
		use: func() { v.Do.Perform(keymap.TargetNext) },
	}.draw(c, sockets[0])
	if v.Catalog.Rules.Pets {
		h.tameTile(c, v).called("Tame", v).draw(c, sockets[1])
	}
}

// drawFlight has the button that takes off and lands, and in the air two that climb and sink while they are held.
func (h *HUD) drawFlight(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	sockets := barslot.ThumbSockets(size, 3)
	flyTile(v).called("Fly", v).draw(c, sockets[0])
	if v.You.Altitude <= 0 || c.Input.Device == input.Gamepad && !h.posing { // it has a stick for this
		return
	}
	for i, b := range []struct {
		name, icon string
		climb      float64
	}{{"sink", "icons/unfold.svg", -1}, {"climb", "icons/fold.svg", 1}} {
		s := sockets[i+1]
		grips := c.Grips(b.name, s.Rect)
		held := len(grips) > 0 && grips[0].Down
		if held {
			h.hold(c, grips[0], Thumbs{Climb: b.climb})
		}
		s.DrawPlate(c, kit.Plum)
		c.Icon(b.icon, kit.Inset(s.Rect, s.Height()*0.27), kit.Sky)
		s.DrawRim(c)
		barslot.DrawMarks(c, s, kit.Response{Hovered: held}, "")
	}
}
