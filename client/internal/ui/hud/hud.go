// Package hud draws the widgets over the world, where a layout puts them.
//
// A widget is a file in this package, a line in New and a line in each preset.
package hud

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/alert"
	"github.com/wildbond/wildbond/client/internal/ui/hud/chat"
	"github.com/wildbond/wildbond/client/internal/ui/hud/invitation"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

const stickID, actButtonID hudlayout.WidgetID = "stick", "actButton"

// widget has a form for the desktop's layouts, and may have another for handheld ones.
type widget struct {
	id                hudlayout.WidgetID
	desktop, handheld form
}

// A form draws a widget from the canvas's origin, within size. With nothing to
// show it draws nothing.
type form struct {
	draw func(c kit.Canvas, size gmath.Vec, v *gameview.View)
	// These are the smallest size that holds what it shows.
	leastWidth, leastHeight float64
}

// fill draws a widget in a box of any size. In one that is too small, all of it shrinks.
func (h *HUD) fill(c kit.Canvas, w widget, size gmath.Vec, v *gameview.View) {
	f := w.desktop
	if w.handheld.draw != nil && h.Layout.Handheld() {
		f = w.handheld
	}
	c, size = atLeast(c, gmath.Rect{Max: size}, gmath.Vec{X: f.leastWidth, Y: f.leastHeight})
	f.draw(c.Named(string(w.id)), size, v)
}

// HUD is the widgets and their state.
type HUD struct {
	alert.Notices
	Layout hudlayout.Layout
	Chat   *chat.Chat
	// Guard, if set, sees each typed line that is about to go to the server, and reports whether it has dealt with it.
	Guard func(line string, v *gameview.View) bool

	widgets []widget
	hint    hintPlace
	hover   hover
	drag    gameview.Drag
	cards   invitation.Cards
	// prompted is the creature that the taming prompt is open for.
	prompted protocol.ID
	// invited is set if the invitations were drawn in the last frame.
	invited bool
	// posing is set in a Showcase, whose widgets show whatever the device.
	posing bool

	holds []hold
	// stick is nil while no thumb is on it.
	stick *ring
	// pages are those that the action bar and the extra bar show on a handheld layout.
	pages                   [2]int
	gridOpen, trackerFolded bool
	sheetScroll             kit.Scroll
}

// New returns a HUD whose widgets lie as layout says.
func New(layout hudlayout.Layout) *HUD {
	h := &HUD{Layout: layout, Chat: chat.New()}
	chart := new(minimap)
	h.widgets = []widget{
		{stickID, form{h.drawStick, 110, 110}, form{}},
		{"player", form{drawPlayer, 240, 72}, form{drawSlimPlayer, 150, 48}},
		{"pet", form{drawPets, 215, 72}, form{drawSlimPet, 150, 48}},
		{"petBar", form{drawPetBar, 120, 58}, form{drawThumbPetBar, 150, 56}},
		{"party", form{h.drawParty, leastMemberWidth, leastMemberHeight}, form{drawSlimParty, 46, 50}},
		{"target", form{h.drawTarget, 340, 72}, form{h.drawSlimTarget, 250, 56}},
		{"progressBar", form{drawProgress, 200, 44}, form{drawSlimProgress, 160, 18}},
		{"xpBar", form{drawXP, 40, 4}, form{}},
		{"minimap", form{chart.draw, 130, 100}, form{chart.drawSlim, 72, 72}},
		{"questTracker", form{drawQuestTracker, 240, 68}, form{h.drawSlimTracker, 190, 56}},
		{"altimeter", form{drawAltimeter, 100, 94}, form{drawSlimAltimeter, 44, 18}},
		{"performance", form{drawPerformance, 120, 15}, form{}},
		{"events", form{drawEvents, 160, eventLine}, form{}},
		{"actionBar", form{h.drawActionBar, 32, 32}, form{h.drawThumbBar, 47, 47}},
		{"extraBar", form{drawExtraBar, 32, 32}, form{h.drawExtraThumbBar, 47, 47}},
		{"targeting", form{h.drawTargeting, 47, 47}, form{}},
		{"flight", form{h.drawFlight, 47, 47}, form{}},
		{actButtonID, form{h.drawActButton, 64, 64}, form{}},
		{"menuButtons", form{drawMenuButtons, 24, 24}, form{h.drawMenuOpener, 44, 44}},
		{tamingPromptID, form{h.drawTamingPrompt, 252, 100}, form{h.drawTamingMark, 100, 20}},
		{invitation.ID, form{h.drawInvitations, invitation.Least.X, invitation.Least.Y}, form{h.drawInvitations, invitation.LeastTall.X, invitation.LeastTall.Y}},
		{chat.ID, form{h.drawChat, 260, 90}, form{h.drawBriefChat, 160, 48}},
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
		h.Warn(line.Text)
	}
}

func (h *HUD) chatGame(v *gameview.View) chat.Game {
	return chat.Game{Snapshot: v.Snapshot, Keys: v.Keys, OpenMenu: v.OpenPlayerMenu, Say: func(line string) {
		if h.Guard == nil || !h.Guard(line, v) {
			v.Do.Send(&protocol.Say{Text: line})
		}
	}}
}

func (h *HUD) drawChat(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	h.Chat.Draw(c, size, h.chatGame(v))
}

func (h *HUD) drawBriefChat(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	h.Chat.DrawBrief(c, size, !h.posing, h.chatGame(v))
}

func (h *HUD) drawInvitations(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	h.cards.Tall, h.cards.HowToAnswer, h.invited = h.Layout.Handheld(), v.HowToAnswer(c), true
	h.cards.Draw(c, size, v.Snapshot, v.Do.Send)
}

// DrawInvitations comes after the windows, so that none can hide what will soon run out.
func (h *HUD) DrawInvitations(c kit.Canvas, v *gameview.View) {
	if h.invited = false; len(v.Invitations) > 0 {
		h.drawPlaced(c, h.widget(invitation.ID), h.Layout.Place(c.Size())[invitation.ID], v)
	}
}

// placement returns a widget's, for the way up that the screen is.
func (h *HUD) placement(id hudlayout.WidgetID, c kit.Canvas) hudlayout.Placement {
	return h.Layout.Widgets[h.Layout.Key(id, c.Size())]
}

// drawPlaced draws a widget where the layout has it, if it shows now.
func (h *HUD) drawPlaced(c kit.Canvas, w widget, spot hudlayout.Spot, v *gameview.View) {
	placement, situation := h.placement(w.id, c), hudlayout.Situation{InCombat: v.Status.InCombat, HasTarget: v.Target.ID != 0}
	if spot.Scale > 0 && (placement.Shows(situation) || h.needed(w.id, c)) {
		h.fill(c.At(spot.Area.Min, spot.Scale).Faded(placement.Opacity), w, gmath.Vec{X: placement.Width, Y: placement.Height}, v)
	}
}

// needed reports whether a widget shows whatever the layout says. An open chat does, so that no layout can
// lock the player out of commands. So do the stick and the act button, for a finger on a layout for a mouse.
func (h *HUD) needed(id hudlayout.WidgetID, c kit.Canvas) bool {
	switch id {
	case chat.ID:
		return h.Chat.IsOpen(c.UI)
	case stickID, actButtonID:
		return c.Input.Fingers && !h.Layout.Handheld()
	case "menuButtons": // a finger has no other way to the editor
		return c.Input.Fingers
	default:
		return false
	}
}

// Draw describes the HUD for this frame, but for the invitations and the sheets.
func (h *HUD) Draw(c kit.Canvas, v *gameview.View) {
	h.holds = h.holds[:0]
	h.drag.Follow(c, v)
	// On a small screen there is no room for the notices but over the widgets.
	handheld, banner := h.Layout.Handheld(), h.bannerArea(c.Size())
	if !handheld {
		h.DrawNews(c, banner, kit.Box(16, c.Size().Y*0.2, c.Size().X-32, 36), v)
	}
	spots := h.Layout.Place(c.Size())
	for _, w := range h.widgets {
		if w.id != invitation.ID && (!h.drag.UnderWay() || !slices.Contains(bars, w.id)) {
			h.drawPlaced(c, w, spots[w.id], v)
		}
	}
	if handheld {
		h.DrawNews(c, banner, kit.NewColumn(banner, 0).Next(36), v)
	}
	if !h.HasSheet() {
		h.drawCue(c, v)
	}
}

// bannerArea is where a banner with one line of detail lies.
func (h *HUD) bannerArea(screen gmath.Vec) gmath.Rect {
	top := 102.0
	if h.Layout.Handheld() { // below the target, and clear of the player
		top = max(66, screen.Y/2-150)
	}
	return kit.Box(screen.X/2-150, top, 300, 78)
}

// DrawTriumph shows the banner of a finished quest. It is drawn after the windows, in one of which that happens.
func (h *HUD) DrawTriumph(c kit.Canvas, v *gameview.View) {
	h.DrawFinished(c, h.bannerArea(c.Size()), v)
}
