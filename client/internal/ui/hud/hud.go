// Package hud draws the widgets over the world, where a layout puts them.
//
// A widget is a file in this package, a line in New and a line in each preset.
package hud

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/hud/chat"
	"github.com/wildbond/wildbond/client/internal/ui/hud/invitation"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// View is all that a widget reads. Its Snapshot has a Catalog and a Map.
type View struct {
	*replica.Snapshot
	Keys keymap.Map
	Do   Actions
	// FPS is the frames drawn in the last second.
	FPS           float64
	ReducedMotion bool
	// PlayerMenu, if set, is what OpenPlayerMenu calls.
	PlayerMenu func(name string)
	// drag is set by HUD.Draw. Without it nothing can be dragged.
	drag *drag
}

// OpenPlayerMenu opens, at the cursor, the menu of all that can be done with a player, who need not be near or online.
func (v *View) OpenPlayerMenu(name string) {
	if v.PlayerMenu != nil {
		v.PlayerMenu(name)
	}
}

// Actions is all that a widget can do to the game.
type Actions interface {
	Send(protocol.Message)
	// Approach goes to within reach blocks of an entity, and then sends an intent.
	Approach(target protocol.ID, reach float64, then protocol.Message)
	// WalkTo walks or flies to a place, in blocks.
	WalkTo(place gmath.Vec)
	// Perform does what an action's key does, such as toggling a window.
	Perform(keymap.Action)
}

// A widget draws itself from the canvas's origin, within size. With nothing to
// show it draws nothing.
type widget struct {
	id   hudlayout.WidgetID
	draw func(c kit.Canvas, size gmath.Vec, v *View)
	// least is the smallest size that holds what it shows.
	least gmath.Vec
}

// fill draws the widget in a box of any size. In one that is too small, all of it shrinks.
func (w widget) fill(c kit.Canvas, size gmath.Vec, v *View) {
	c, size = atLeast(c, gmath.Rect{Max: size}, w.least)
	w.draw(c.Named(string(w.id)), size, v)
}

// HUD is the widgets and their state.
type HUD struct {
	Layout hudlayout.Layout
	Chat   *chat.Chat
	// Guard, if set, sees each typed line that is about to go to the server, and reports whether it has dealt with it.
	Guard func(line string, v *View) bool

	widgets []widget
	notices notices
	hint    hintPlace
	hover   hover
	drag    drag
	cards   invitation.Cards
	// prompted is the creature that the taming prompt is open for.
	prompted protocol.ID
}

// New returns a HUD whose widgets lie as layout says.
func New(layout hudlayout.Layout) *HUD {
	h := &HUD{Layout: layout, Chat: chat.New()}
	h.widgets = []widget{
		{"player", drawPlayer, gmath.Vec{X: 240, Y: 72}},
		{"pet", drawPets, gmath.Vec{X: 215, Y: 72}},
		{"petBar", drawPetBar, gmath.Vec{X: 120, Y: 58}},
		{"party", h.drawParty, gmath.Vec{X: leastMemberWidth, Y: leastMemberHeight}},
		{"target", h.drawTarget, gmath.Vec{X: 340, Y: 72}},
		{"progressBar", drawProgress, gmath.Vec{X: 200, Y: 44}},
		{"xpBar", drawXP, gmath.Vec{X: 40, Y: 4}},
		{"minimap", new(minimap).draw, gmath.Vec{X: 130, Y: 100}},
		{"questTracker", drawQuestTracker, gmath.Vec{X: 240, Y: 68}},
		{"altimeter", drawAltimeter, gmath.Vec{X: 100, Y: 94}},
		{"performance", drawPerformance, gmath.Vec{X: 120, Y: 15}},
		{"events", drawEvents, gmath.Vec{X: 160, Y: eventLine}},
		{"actionBar", h.drawActionBar, gmath.Vec{X: 32, Y: 32}},
		{"extraBar", drawExtraBar, gmath.Vec{X: 32, Y: 32}},
		{"menuButtons", drawMenuButtons, gmath.Vec{X: 24, Y: 24}},
		{tamingPromptID, h.drawTamingPrompt, gmath.Vec{X: 252, Y: 100}},
		{invitation.ID, h.drawInvitations, invitation.Least},
		{chat.ID, h.drawChat, gmath.Vec{X: 260, Y: 90}},
	}
	return h
}

// DefaultLayout returns the preset that places every widget.
func DefaultLayout() (hudlayout.Layout, error) {
	const file = "default.yaml"
	doc, err := fs.ReadFile(layouts.FS, file)
	if err != nil {
		return hudlayout.Layout{}, fmt.Errorf("reading the default layout: %w", err)
	}
	return hudlayout.Parse(file, doc)
}

// Hear shows a line in the chat, and in the middle of the screen if it is a refusal.
func (h *HUD) Hear(line protocol.Line) {
	h.Chat.Add(line)
	if line.Voice == protocol.VoiceRefusal {
		h.notices.refusal.show(line.Text)
	}
}

func (h *HUD) drawChat(c kit.Canvas, size gmath.Vec, v *View) {
	h.Chat.Draw(c, size, chat.Game{Snapshot: v.Snapshot, Keys: v.Keys, OpenMenu: v.OpenPlayerMenu, Say: func(line string) {
		if h.Guard == nil || !h.Guard(line, v) {
			v.Do.Send(&protocol.Say{Text: line})
		}
	}})
}

func (h *HUD) drawInvitations(c kit.Canvas, size gmath.Vec, v *View) {
	h.cards.Draw(c, size, v.Snapshot, v.Do.Send)
}

// DrawInvitations comes after the windows, so that none can hide what will soon run out.
func (h *HUD) DrawInvitations(c kit.Canvas, v *View) {
	if len(v.Invitations) > 0 {
		h.drawPlaced(c, h.widget(invitation.ID), h.Layout.Place(c.Size())[invitation.ID], v)
	}
}

// drawPlaced draws a widget where the layout has it, if it shows now.
func (h *HUD) drawPlaced(c kit.Canvas, w widget, spot hudlayout.Spot, v *View) {
	placement, situation := h.Layout.Widgets[w.id], hudlayout.Situation{InCombat: v.Status.InCombat, HasTarget: v.Target.ID != 0}
	// An open chat always shows, so that no layout can lock the player out of commands.
	if spot.Scale > 0 && (placement.Shows(situation) || w.id == chat.ID && h.Chat.IsOpen(c.UI)) {
		w.fill(c.At(spot.Area.Min, spot.Scale).Faded(placement.Opacity), gmath.Vec{X: placement.Width, Y: placement.Height}, v)
	}
}

// Draw describes the HUD for this frame, but for the invitations.
func (h *HUD) Draw(c kit.Canvas, v *View) {
	h.drag.follow(c, v)
	h.notices.draw(c, v)
	spots := h.Layout.Place(c.Size())
	for _, w := range h.widgets {
		if w.id != invitation.ID && (!h.drag.moved || !slices.Contains(bars, w.id)) {
			h.drawPlaced(c, w, spots[w.id], v)
		}
	}
	h.drawCue(c, v)
}
