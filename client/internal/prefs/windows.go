package prefs

import (
	"bytes"
	"time"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

// A device may have several windows or tabs open. Each stores only what the
// player has changed in it, and watches for what the others store.

const pollInterval = time.Second

// ChangeOptions sets the options that differ between was and now, and leaves the others.
func (p *Prefs) ChangeOptions(was, now Options) {
	setIfChanged(&p.UIScale, was.UIScale, now.UIScale)
	setIfChanged(&p.Volume, was.Volume, now.Volume)
	setIfChanged(&p.MusicVolume, was.MusicVolume, now.MusicVolume)
	setIfChanged(&p.AmbienceVolume, was.AmbienceVolume, now.AmbienceVolume)
	setIfChanged(&p.Muted, was.Muted, now.Muted)
	setIfChanged(&p.FullScreen, was.FullScreen, now.FullScreen)
	setIfChanged(&p.ReducedMotion, was.ReducedMotion, now.ReducedMotion)
	setIfChanged(&p.SavesBattery, was.SavesBattery, now.SavesBattery)
	setIfChanged(&p.BrightNights, was.BrightNights, now.BrightNights)
}

func setIfChanged[T comparable](stored *T, was, now T) {
	if now != was {
		*stored = now
	}
}

// ChangeKeys sets the actions whose keys or buttons differ between was and now, and leaves the others.
func (p *Prefs) ChangeKeys(was, now keymap.Map) {
	if now.ForPad() {
		p.Pad = now.SaveChanges(was, p.Pad)
	} else {
		p.Keys = now.SaveChanges(was, p.Keys)
	}
}

// Watcher notices when the stored preferences change. Its zero value is ready to use.
type Watcher struct {
	seen []byte
	next time.Time
}

// Poll returns the stored preferences if they have changed and can be read. It
// looks once a second, however often it is called.
func (w *Watcher) Poll(now time.Time) (p Prefs, changed bool) {
	if now.Before(w.next) {
		return p, false
	}
	w.next = now.Add(pollInterval)
	doc, _, err := read()
	if err != nil || bytes.Equal(doc, w.seen) {
		return p, false
	}
	w.seen = doc
	p, err = parse(doc)
	return p, err == nil
}
