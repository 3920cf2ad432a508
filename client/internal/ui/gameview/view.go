// Package gameview is what widgets and windows see of the game, and can do to it.
package gameview

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// View is all that a widget or a window reads. Its Snapshot has a Catalog and a Map.
type View struct {
	*replica.Snapshot
	Keys keymap.Map
	Do   Actions
	// FPS is the frames drawn in the last second.
	FPS           float64
	ReducedMotion bool
	// PlayerMenu, if set, is what OpenPlayerMenu calls.
	PlayerMenu func(name string)
	// Focused is set while keys or a gamepad move the focus through the widgets.
	Focused bool
	// Drag is set by Drag.Follow. Without it nothing can be dragged.
	Drag *Drag
}

// OpenPlayerMenu opens, at the cursor, the menu of all that can be done with a player, who need not be near or online.
func (v *View) OpenPlayerMenu(name string) {
	if v.PlayerMenu != nil {
		v.PlayerMenu(name)
	}
}

// Actions is all that a widget or a window can do to the game.
type Actions interface {
	Send(protocol.Message)
	// Approach goes to within reach blocks of an entity, and then sends an intent.
	Approach(target protocol.ID, reach float64, then protocol.Message)
	// WalkTo walks or flies to a place, in blocks.
	WalkTo(place gmath.Vec)
	// Perform does what an action's key does, such as toggling a window.
	Perform(keymap.Action)
}

// HowToAnswer tells a gamepad's player how to reach the buttons under a canvas. It is "" for others, and while the cross can.
func (v *View) HowToAnswer(c kit.Canvas) string {
	if key := v.Keys.Label(keymap.Focus); key != "" && v.Keys.ForPad() && !v.Focused && !c.FocusedWithin() {
		return key + " to answer"
	}
	return ""
}
