//go:build !js

package prefs

import (
	"fmt"
	"os"
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/internal/testutil"
)

// Each file in testdata/frozen is a released format. Later ones are added beside it.
func TestFrozenSettingsOpenWhole(t *testing.T) {
	doc, err := os.ReadFile("testdata/frozen/v1.json")
	testutil.Must(t, err)
	p, err := parse(doc)
	keys := keymap.Load(p.Keys)
	if p.MusicVolume != defaultOptions.MusicVolume {
		t.Errorf("the music's volume is %g", p.MusicVolume)
	}
	got := fmt.Sprintln(p.Logins[p.Server], p.UIScale, p.Volume, p.Muted, p.HintSeen, p.Layouts["Ash@"+p.Server].Using, keys["combat.tame"], keys["move.fly"])
	if want := "{Ash remembered} 1.25 0.5 true true Mine [G Alt+G] []\n"; got != want || err != nil {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}
