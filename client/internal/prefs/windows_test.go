//go:build !js

package prefs

import (
	"reflect"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

func update(t *testing.T, change func(*Prefs)) Prefs {
	t.Helper()
	if err := Update(change); err != nil {
		t.Fatal(err)
	}
	p, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnOlderWindowStoresOnlyWhatWasChangedInIt(t *testing.T) {
	freshDevice(t)
	rebind := func(action keymap.Action, key keymap.Key) Prefs {
		keys := keymap.Default()
		keys[action] = []keymap.Chord{{Key: key}}
		return update(t, func(p *Prefs) { p.ChangeKeys(keymap.Default(), keys) })
	}
	rebind(keymap.Fly, "G")
	if got := rebind(keymap.Bag, "I").Keys; !reflect.DeepEqual(got, keymap.Saved{keymap.Fly: {"G"}, keymap.Bag: {"I"}}) {
		t.Errorf("the keys are %v", got)
	}

	// Each option is changed in a window of its own, which still has the defaults.
	want, got := Options{UIScale: 1.5, Volume: 0.25, Muted: true, FullScreen: true, ReducedMotion: true}, Prefs{}
	for field, value := range reflect.ValueOf(want).Fields() {
		now := defaultOptions
		if reflect.ValueOf(&now).Elem().FieldByIndex(field.Index).Set(value); now == defaultOptions {
			t.Errorf("the test does not change %s", field.Name)
		}
		got = update(t, func(p *Prefs) { p.ChangeOptions(defaultOptions, now) })
	}
	if got.Options != want {
		t.Errorf("the options are %+v", got.Options)
	}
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
	if err := write([]byte(`{"version":1,"vol`)); err != nil {
		t.Fatal(err)
	}
	if _, changed := poll(); changed {
		t.Error("a broken file was taken up")
	}
}
