package app

import (
	"maps"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/input"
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
		a.prefs.Options, a.prefs.Keys, a.prefs.Pad, a.prefs.Layouts = stored.Options, stored.Keys, stored.Pad, stored.Layouts
		maps.Copy(a.pad, keymap.LoadPad(stored.Pad))
		maps.Copy(a.keys, keymap.Load(stored.Keys))
		a.applyOptions()
	}
}

// prompts returns the bindings that hints name: those of the device that was used last. A touchscreen has none.
func (a *app) prompts() keymap.Map {
	switch a.ui.Input.Device {
	case input.Keyboard:
		return a.keys
	case input.Gamepad:
		return a.pad
	default:
		return nil
	}
}

// windowSize returns the window's size in the system's logical pixels, before the UI scale.
func (a *app) windowSize() gmath.Vec { return a.frame.Size.Divf(a.frame.Scale) }

// uiScale returns how many device pixels make one of the interface's logical pixels.
func (a *app) uiScale() float64 {
	window := a.windowSize()
	scale := a.prefs.UIScaleIn(window.X, window.Y)
	if a.ui.Input.Fingers {
		scale = max(scale, prefs.MinTouchUIScale)
	}
	return a.frame.Scale * scale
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

func (d device) Bindings() (keys, pad keymap.Map) { return d.keys, d.pad }

func (d device) SaveKeys() {
	keys, pad := keymap.Load(d.prefs.Keys), keymap.LoadPad(d.prefs.Pad)
	d.complain(d.remember(func(p *prefs.Prefs) {
		p.ChangeKeys(keys, d.keys)
		p.ChangeKeys(pad, d.pad)
	}))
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
