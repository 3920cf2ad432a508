//go:build !js

package prefs

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestOptionsThatAFileLacksHaveTheirDefaults(t *testing.T) {
	freshDevice(t)
	testutil.Must(t, write([]byte(`{"version":1,"muted":true}`)))
	if p, err := Load(); err != nil || p.Options != (Options{UIScale: 1, Volume: 1, MusicVolume: 0.7, AmbienceVolume: 0.7, Muted: true}) {
		t.Errorf("loaded %+v, %v", p.Options, err)
	}
	testutil.Must(t, Update(func(p *Prefs) { p.Volume = 0 }))
	p, _ := Load()
	testutil.Equal(t, p.Volume, 0)
}

func TestTheUIScaleLeavesRoomForTheSettings(t *testing.T) {
	for _, c := range []struct{ set, width, height, want float64 }{
		{2, 2560, 1440, 2}, {2, 1280, 720, 1.5}, {2, 800, 600, 1.25}, {2, 400, 300, 1},
		{0.75, 800, 600, 0.75}, {-3, 800, 600, 0.75}, {99, 3840, 2160, 2},
	} {
		testutil.Equal(t, (Options{UIScale: c.set}).UIScaleIn(c.width, c.height), c.want, c)
	}
}
