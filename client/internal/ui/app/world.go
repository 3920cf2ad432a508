package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/layoutui"
	"github.com/wildbond/wildbond/client/internal/ui/playermenu"
	"github.com/wildbond/wildbond/client/internal/ui/scene"
	"github.com/wildbond/wildbond/client/internal/ui/window"
	"github.com/wildbond/wildbond/client/internal/ui/window/looks"
	"github.com/wildbond/wildbond/client/internal/ui/window/settings"
	"github.com/wildbond/wildbond/client/internal/ui/window/social"
	"github.com/wildbond/wildbond/client/internal/ui/window/worldmap"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/words"
)

// world is the screen on which the game is played.
type world struct {
	*app
	client   *replica.Client
	server   replica.Address
	snapshot replica.Snapshot
	keyTexts lead.KeyTexts
	hud      *hud.HUD
	windows  *desk.Desk
	layouts  *layoutui.View
	controls controls
	players  playermenu.Menu
	// dialogScroll is that of the menu, or of why the session ended.
	dialogScroll kit.Scroll
	menuOpen     bool
	hintOpen     bool
	// hudFocused is set while keys or a gamepad move the focus through the HUD.
	hudFocused bool
	// answering is set while they have it on an invitation or the card of a death.
	answering bool
	editing   bool
	// windowCount is how many windows were open in the last frame.
	windowCount int
}

func newWorld(a *app, client *replica.Client, server replica.Address) *world {
	w := &world{app: a, client: client, server: server, hud: hud.New(a.layout), hintOpen: !a.prefs.HintSeen}
	w.layouts = w.newLayoutEditor()
	w.furnish(byHand{client, &w.snapshot})
	client.Snapshot(a.frame.Now, &w.snapshot)
	return w
}

// furnish makes the controls and the windows, and joins them to each other.
func (w *world) furnish(played game) {
	w.windows, w.hud.Guard = window.NewDesk(), w.guard
	w.windows.Add(settings.Window(device{w}))
	w.controls = controls{show: w.show, game: played, snapshot: &w.snapshot, keys: w.keys, pad: w.pad}
	w.windows.Add(looks.AppearanceWindow())
	w.windows.Add(looks.InspectWindow())
	w.windows.Add(worldmap.Window(func(hash content.Hash) ([]byte, error) { return w.server.Fetch(context.Background(), hash) }))
	w.players.ChangeAppearance = func() { w.windows.Open(looks.Appearance) }
	w.players.Write = func(name string) { w.windows.OpenFor(keymap.Mail, name) }
	w.players.Whisper = func(name string) { w.hud.Chat.Open(w.ui.Root(), "/w "+name+" ") }
	w.players.Unfriend = func(name string, v *gameview.View) { social.AskToEnd(name, &desk.View{View: v, Desk: w.windows}) }
	w.players.Ask = w.windows.Ask
	w.windows.Add(social.Window(w.players.Whisper))
}

func (w *world) update(c kit.Canvas) screen {
	w.handleInput(c)
	defer w.followThumbs(c)
	if hasWoken() {
		w.client.Wake()
	}
	w.client.Advance(c.Now)
	w.client.Snapshot(c.Now, &w.snapshot)
	w.keyTexts.Fill(&w.snapshot, w.prompts())
	w.controls.noteArrival()
	w.controls.noteFarewell(c.Input.Device)
	w.takeNews()
	w.followToken()
	if w.snapshot.Session.Phase == replica.Ended {
		c.Blur()
		w.layouts.Remember()
		return w.end()
	}
	if !w.hasWorld() {
		return w
	}
	w.brand.follow(w.snapshot.Catalog, w.snapshot.Session.Name)

	w.layouts.Update(c)
	w.noteEditing()
	return w.describe(c)
}

// describe lays out the interface over the world, and returns the screen for the next frame.
func (w *world) describe(c kit.Canvas) screen {
	view := &gameview.View{Snapshot: &w.snapshot, Keys: w.prompts(), Do: &w.controls, FPS: ebiten.ActualFPS(), ReducedMotion: w.prefs.ReducedMotion}
	view.PlayerMenu, view.Focused = w.players.Open, w.hudFocused
	if w.layouts.IsOpen() && !w.windows.Asking() { // the editor has a chat too
		w.players.Close()
		w.layouts.Draw(c, view)
	} else {
		w.hud.Draw(c, view)
		w.drawHint(c)
		w.holdHUD(c)
		w.windows.Draw(c, view)
		w.drawSheets(c, view)
		w.hud.DrawDragged(c, view)
		w.hud.DrawTriumph(c, view)
		w.hud.DrawDeath(c, view)
		w.hud.DrawInvitations(c, view)
		w.holdQuestion(c)
		w.players.Draw(c, view)
		w.sound.CountWindows(w.windows.OpenCount())
		w.hud.Hover(c, w.hovered(c), view)
	}
	w.hud.DrawAlerts(c, view)
	if w.menuOpen {
		return w.drawMenu(c)
	}
	return w
}

// drawSheets closes them for a window that has just opened, perhaps by a command in the chat.
func (w *world) drawSheets(c kit.Canvas, view *gameview.View) {
	if w.windows.OpenCount() > w.windowCount || w.windows.Asking() {
		w.hud.CloseSheets(c.UI)
	}
	w.windowCount = w.windows.OpenCount()
	w.hud.DrawSheets(c, view)
}

// guard reports whether a typed line has been dealt with in the client.
func (w *world) guard(line string, v *gameview.View) bool {
	word, args := words.Cut(line)
	if !strings.EqualFold(word, command.WorldMap) {
		return window.Guard(w.windows, line, v)
	}
	if name := words.Join(args); !worldmap.Open(name, &desk.View{View: v, Desk: w.windows}) {
		w.complain(fmt.Errorf("no map is called “%s”; %s alone shows them all", typeset.Isolate(name), command.WorldMap))
	}
	return true
}

// hovered returns the entity under the cursor, unless the interface is in the way.
func (w *world) hovered(c kit.Canvas) protocol.ID {
	if c.HasMouse() || !c.Hovering() {
		return 0
	}
	if c.Peeking() {
		return w.scene.EntityNear(c.Input.Cursor)
	}
	return w.scene.EntityAt(c.Input.Cursor)
}

// show toggles the part of the interface that an action names, if it names one.
func (w *world) show(action keymap.Action) {
	switch action {
	case keymap.Layout:
		w.layouts.Open()
	case keymap.Menu:
		w.menuOpen = true
	default:
		w.windows.Toggle(action)
	}
}

func (w *world) takeNews() {
	news := w.client.TakeNews()
	if news.Death != nil {
		w.hud.ShowDeath(*news.Death)
	}
	news.Lines = slices.DeleteFunc(news.Lines, func(line protocol.Line) bool { return line.Paged })
	w.keyTexts.FillLines(news.Lines)
	for _, line := range news.Lines {
		w.hud.Hear(line)
	}
	reportLost(w.hud, news.Lost)
	if w.hasWorld() {
		w.scene.Notice(news, w.sceneFrame())
		w.sound.Notice(news, &w.snapshot)
	}
}

// complain puts an error, if there is one, in the chat.
func (w *world) complain(err error) {
	if err != nil {
		w.hud.Hear(protocol.Line{Voice: protocol.VoiceRefusal, Text: sentence(err)})
	}
}

func (w *world) hasWorld() bool { return w.snapshot.Catalog != nil && w.snapshot.Map != nil }

func (w *world) played() *replica.Snapshot {
	if !w.hasWorld() || w.snapshot.Session.Phase == replica.Ended {
		return nil
	}
	return &w.snapshot
}

func (w *world) sceneFrame() scene.Frame {
	frame := w.frame
	frame.Snapshot = &w.snapshot
	if frame.Cursor = w.ui.Input.Cursor; !w.ui.Hovering() {
		frame.Cursor = gmath.Vec{X: -1, Y: -1}
	}
	frame.ClickWord, frame.Handheld = w.ui.ClickWord(), w.hud.Layout.Handheld()
	frame.InteractKey = cmp.Or(w.prompts().Label(keymap.Interact), w.prompts().Label(keymap.Act))
	return frame
}

func (w *world) drawScene(dst *ebiten.Image) {
	if w.hasWorld() {
		w.scene.Draw(dst, w.sceneFrame())
	} else {
		w.drawBackdrop(dst)
	}
}

// leave returns to the log-in screen, which then waits for the player.
func (w *world) leave(forget bool) screen {
	var err error
	if forget {
		err = w.forgetToken(w.server)
	}
	return newLogIn(w.app, w.server.String(), false, err)
}

func (w *world) report(s *probe.State) {
	now := &w.snapshot
	s.Screen, s.Phase, s.Cause, s.Role = probe.World, now.Session.Phase, now.Session.Cause, now.Session.Role
	s.Target, s.Status, s.Roster, s.Channel, s.Settled = now.Target, now.Status, now.Roster, now.Channel, now.Settled
	s.Sheet, s.Quests = now.Sheet, now.Quests
	s.Chat, s.Typed = w.hud.Chat.Lines(), w.hud.Chat.Typed()
	for _, e := range now.Entities {
		seen := probe.Entity{Entity: e}
		if bounds, ok := w.scene.BoundsOf(e.ID); ok {
			seen.Bounds = bounds
		}
		if s.Entities = append(s.Entities, seen); e.ID == now.You.ID {
			s.You = seen
		}
	}
}
