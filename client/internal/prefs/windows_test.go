//go:build !js

package prefs

import (
	"reflect"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/internal/testutil"
)

func update(t *testing.T, change func(*Prefs)) Prefs {
	t.Helper()
	testutil.Must(t, Update(change))
	p, err := Load()
	testutil.Must(t, err)
	return p
}

func TestAnOlderWindowStoresOnlyWhatWasChangedInIt(t *testing.T) {
	freshDevice(t)
	rebind := func(action keymap.Action, key keymap.Key) Prefs {
		keys := keymap.Default()
		keys[action] = []keymap.Chord{{Key: key}}
		return update(t, func(p *Prefs) { p.ChangeKeys(keymap.Default(), keys) })
	}
	rebind(keymap.Fly, "Comma")
	testutil.Equal(t, rebind(keymap.Bag, "Minus").Keys, keymap.Saved{keymap.Fly: {"Comma"}, keymap.Bag: {"Minus"}})

	// Each option is changed in a window of its own, which still has the defaults.
	want, got := Options{UIScale: 1.5, Volume: 0.25, MusicVolume: 0.4, AmbienceVolume: 0.3, Muted: true, FullScreen: true, ReducedMotion: true, BrightNights: true, SavesBattery: true}, Prefs{}
	for field, value := range reflect.ValueOf(want).Fields() {
		now := defaultOptions
		if reflect.ValueOf(&now).Elem().FieldByIndex(field.Index).Set(value); now == defaultOptions {
			t.Errorf("the test does not change %s", field.Name)
		}
		got = update(t, func(p *Prefs) { p.ChangeOptions(defaultOptions, now) })
	}
	testutil.Equal(t, got.Options, want)
}

func TestAWatcherReportsEachReadableChangeOnce(t *testing.T) {
	freshDevice(t)
	var w Watcher
	now := time.Unix(0, 0)
	poll := func() (Prefs, bool) {
		now = now.Add(pollInterval)
		return w.Poll(now)
	}
	if _, changed := poll(); changed {
		t.Error("a device with no settings has changed")
	}
	update(t, func(p *Prefs) { p.Volume = 0.5 })
	if p, changed := poll(); !changed || p.Volume != 0.5 {
		t.Errorf("got %+v, %t", p, changed)
	}
	if _, changed := poll(); changed {
		t.Error("one change was reported twice")
	}
	testutil.Must(t, write([]byte(`{"version":1,"vol`)))
	if _, changed := poll(); changed {
		t.Error("a broken file was taken up")
	}
}
