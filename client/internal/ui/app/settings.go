package app

import (
	"github.com/wildbond/wildbond/client/internal/prefs"
)

// applyOptions puts the preferences into effect, apart from full screen.
func (a *app) applyOptions() {
	a.frame.ReducedMotion = a.prefs.ReducedMotion
	volume := a.prefs.Volume
	if a.prefs.Muted {
		volume = 0
	}
	a.sound.SetVolume(volume)
}

// uiScale returns how many device pixels make one of the interface's logical pixels.
func (a *app) uiScale() float64 {
	window := a.frame.Size.Divf(a.frame.Scale)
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
	if options.FullScreen != isFullScreen() {
		setFullScreen(options.FullScreen)
	}
	d.complain(d.remember(func(p *prefs.Prefs) { p.Options = options }))
	d.applyOptions()
}

func (d device) LargestUIScale() float64 {
	window := d.frame.Size.Divf(d.frame.Scale)
	return prefs.LargestUIScale(window.X, window.Y)
}

func (d device) SaveKeys() {
	d.complain(d.remember(func(p *prefs.Prefs) { p.Keys = d.keys.SaveOver(p.Keys) }))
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
