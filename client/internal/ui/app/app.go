// Package app is the client as a whole: the window, and which screen is in it.
package app

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/scene"
	"github.com/wildbond/wildbond/client/internal/ui/sound"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

// Options say how the client starts.
type Options struct {
	// Server is an address as a host would paste it, perhaps ending in
	// #admin=CODE. Empty means the last one used.
	Server string
	// Width and Height are the window's, in logical pixels.
	Width, Height int
}

// screen is what fills the window.
type screen interface {
	// update handles a frame and describes its interface. It returns the screen
	// for the next frame.
	update(c kit.Canvas) screen
	// drawScene paints what lies behind the interface.
	drawScene(dst *ebiten.Image)
	// played returns the game that is being played, or nil.
	played() *replica.Snapshot
	report(*probe.State)
}

type app struct {
	source    *input.Source
	ui        *kit.UI
	uiLayer   kit.Layer
	scene     *scene.Scene
	sound     *sound.Player
	brand     branding
	keys, pad keymap.Map
	layout    hudlayout.Layout
	prefs     prefs.Prefs
	// watcher sees the preferences that other windows store.
	watcher prefs.Watcher
	// logouts are those that their servers have yet to confirm.
	logouts []*logout
	// artServer is where pictures and audio are fetched from, in the background.
	artServer atomic.Pointer[replica.Address]

	// screen is the one that was last updated, and so the one to draw.
	screen, next screen
	frame        scene.Frame
	frames       int
	afterFrame   func()
	pace         pace
	// direct is set if the last frame could go straight onto the window, and
	// painted once this one has been painted off it.
	direct, painted bool
}

// Run opens the window and returns when it is closed.
func Run(options Options) error {
	layout, err := hud.DefaultLayout()
	if err != nil {
		return err
	}
	a := &app{source: input.NewSource(), layout: layout, direct: alwaysDirect}
	fetch := func(ctx context.Context, hash content.Hash) ([]byte, error) {
		return a.artServer.Load().Fetch(ctx, hash)
	}
	a.sound, a.brand = sound.New(fetch), branding{name: firstName(), fetch: fetch}
	library := art.NewLibrary(func(hash content.Hash) ([]byte, error) { return fetch(context.Background(), hash) })
	a.ui, a.scene = kit.New(library, a.source.Copy), scene.New(library)

	var prefsErr error
	a.prefs, prefsErr = prefs.Load()
	a.keys, a.pad = keymap.Load(a.prefs.Keys), keymap.LoadPad(a.prefs.Pad)
	a.applyOptions()
	a.resumeLogouts()
	if a.prefs.FullScreen && startsFullScreen {
		setFullScreen(true)
	}
	a.screen = newLogIn(a, options.Server, true, prefsErr)
	a.next, a.afterFrame = a.screen, probe.Publish(a.report, a.ui.Faults)

	// One Update for each Draw: the interface is described anew in each, and the
	// replica keeps its own time.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return runWindow(a, options)
}

func (a *app) Update() error {
	if a.prefs.SavesBattery {
		time.Sleep(a.pace.rest(time.Now()))
	}
	in := a.source.Next(a.keys)
	a.frame.Now, a.frame.Cursor = time.Now(), in.Cursor
	a.followPrefs()
	a.followLogouts()
	a.screen = a.next
	a.next = a.screen.update(a.ui.Begin(in, a.frame.Size, a.uiScale(), a.frame.Now))
	a.sound.Follow(a.screen.played(), a.frame.Now)
	typing, cursor := a.ui.End()
	a.source.SetTyping(typing)
	ebiten.SetCursorShape(cursor)
	if in.Left.Released && cursor == ebiten.CursorShapePointer {
		a.sound.Click()
	}
	return nil
}

// LayoutF makes the screen as many pixels as the display has. An offscreen image that is never painted gets one.
func (a *app) LayoutF(width, height float64) (float64, float64) {
	a.frame.Scale = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		a.frame.Scale = monitor.DeviceScaleFactor()
	}
	a.frame.Size = gmath.Vec{X: max(1, math.Ceil(width*a.frame.Scale)), Y: max(1, math.Ceil(height*a.frame.Scale))}
	if alwaysDirect {
		return 1, 1
	}
	return a.frame.Size.X, a.frame.Size.Y
}

// Layout is required by ebiten.Game, which calls LayoutF instead.
func (a *app) Layout(width, height int) (int, int) { return width, height }

// remember changes the preferences for this run, and for later ones if it can.
func (a *app) remember(change func(*prefs.Prefs)) error {
	change(&a.prefs)
	return prefs.Update(change)
}

func (a *app) forgetToken(server replica.Address) error {
	return a.remember(func(p *prefs.Prefs) {
		p.Logins[server.String()] = prefs.Login{Name: p.Logins[server.String()].Name}
	})
}

func (a *app) report() probe.State {
	s := probe.State{Frame: a.frames, Shows: a.frame.Now, Controls: map[string]gmath.Rect{}, Focus: a.ui.Focused(), Texts: a.ui.Texts()}
	s.Window.Max, s.Rasterised, s.Scrolled = a.frame.Size, art.Uploads(), map[string]probe.Scrolled{}
	s.Tunes, s.Ambience = a.sound.Loops()
	for _, control := range a.ui.Controls() {
		s.Controls[control.Name] = control.Area
		if whole, view, hidden := control.Scrolled(); hidden {
			s.Scrolled[control.Name] = probe.Scrolled{Whole: whole, View: view}
		}
	}
	a.screen.report(&s)
	return s
}

// sentence returns an error as a line for the player.
func sentence(err error) string {
	if err == nil {
		return ""
	}
	return phrase.Capitalised(err.Error()) + "."
}
