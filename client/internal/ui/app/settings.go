package app

import (
	"maps"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
)

// applyOptions puts the preferences into effect, apart from full screen.
func (a *app) applyOptions() {
	a.frame.ReducedMotion, a.frame.BrightNights = a.prefs.ReducedMotion, a.prefs.BrightNights
	volume := a.prefs.Volume
	if a.prefs.Muted {
		volume = 0
	}
	a.sound.SetVolume(volume, a.prefs.MusicVolume, a.prefs.AmbienceVolume)
}

// followPrefs takes up what another window of this device has changed. Log-ins stay this window's own.
func (a *app) followPrefs() {
	if stored, changed := a.watcher.Poll(a.frame.Now); changed {
		a.prefs.Options, a.prefs.Keys, a.prefs.Layouts = stored.Options, stored.Keys, stored.Layouts
		maps.Copy(a.keys, keymap.Load(stored.Keys))
		a.applyOptions()
	}
}

// windowSize returns the window's size in the system's logical pixels, before the UI scale.
func (a *app) windowSize() gmath.Vec { return a.frame.Size.Divf(a.frame.Scale) }

// uiScale returns how many device pixels make one of the interface's logical pixels.
func (a *app) uiScale() float64 {
	window := a.windowSize()
	return a.frame.Scale * a.prefs.UIScaleIn(window.X, window.Y)
}

// device is the settings window's hold on the client.
type device struct{ *world }

// Options asks the platform about full screen, which the player can leave by other means.
func (d device) Options() prefs.Options {
	options := d.prefs.Options
	options.FullScreen = isFullScreen()
	return options
}

func (d device) SetOptions(options prefs.Options) {
	was := d.Options()
	if options.FullScreen != was.FullScreen {
		setFullScreen(options.FullScreen)
	}
	d.complain(d.remember(func(p *prefs.Prefs) { p.ChangeOptions(was, options) }))
	d.applyOptions()
}

func (d device) LargestUIScale() float64 {
	window := d.windowSize()
	return prefs.LargestUIScale(window.X, window.Y)
}

func (d device) SaveKeys() {
	was := keymap.Load(d.prefs.Keys)
	d.complain(d.remember(func(p *prefs.Prefs) { p.ChangeKeys(was, d.keys) }))
}

func (d device) ChangePassword(old, wanted string) <-chan error {
	return d.client.ChangePassword(old, wanted)
}

// followToken keeps a remembered log-in good after a change of password.
func (w *world) followToken() {
	server, token := w.server.String(), w.snapshot.Session.Token
	if login := w.prefs.Logins[server]; login.Token != "" && login.Token != token && login.Name == w.snapshot.Session.Name {
		login.Token = token
		w.complain(w.remember(func(p *prefs.Prefs) { p.Logins[server] = login }))
	}
}
