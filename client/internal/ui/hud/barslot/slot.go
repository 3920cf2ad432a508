// Package barslot draws the buttons of abilities and items, for the bars and for windows alike.
package barslot

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Draw draws a slot of a bar with what it holds, which can be used, dragged away or replaced.
func Draw(c kit.Canvas, s Socket, slot int, shortcut game.Shortcut, v *gameview.View) {
	key := v.Keys.Label(keymap.Ability(slot))
	var response kit.Response
	switch {
	case shortcut.Ability != "":
		response = abilityButton(c.Named("cast"), s, v.CooldownOf(shortcut), key, v)
	case shortcut.Item != "":
		response = itemButton(c.Named("use"), s, shortcut.Item, key, v)
	default:
		response = c.Spot(fmt.Sprint("slot.", slot+1), s.Rect)
		c.Fill(s.Disc(), s.Radius(), kit.Night)
		c.Outline(s.Disc(), s.Radius(), 1, kit.Edge)
		DrawMarks(c.Faded(0.6), s, kit.Response{}, key)
	}
	v.OfferToBar(c, s.Rect, response, shortcut, gameview.FromBar)
	if v.Drag.Catch(c, response, slot, v) {
		s.DrawGlow(c, 2.5)
	}
}

// Use sends the order that a slot's key gives. It spends no second item before the first is answered for.
func Use(shortcut game.Shortcut, s *replica.Snapshot, send func(protocol.Message)) {
	awaited := slices.ContainsFunc(s.Unanswered, func(m protocol.Message) bool {
		sent, ok := m.(*game.Consume)
		return ok && sent.Item == shortcut.Item
	})
	if shortcut.Ability != "" {
		send(&protocol.Cast{Ability: shortcut.Ability})
	} else if !awaited {
		send(&game.Consume{Item: shortcut.Item})
	}
}

// KeyOf names the key of the slot that holds a shortcut, or is empty.
func KeyOf(shortcut game.Shortcut, v *gameview.View) string {
	slots := v.Slots()
	return v.Keys.Label(keymap.Ability(slices.Index(slots[:], shortcut)))
}
