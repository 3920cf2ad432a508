//go:build !js

package prefs

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestOptionsThatAFileLacksHaveTheirDefaults(t *testing.T) {
	freshDevice(t)
	testutil.Must(t, write([]byte(`{"version":1,"muted":true}`)))
	if p, err := Load(); err != nil || p.Options != (Options{UIScale: 1, Volume: 1, Muted: true}) {
		t.Errorf("loaded %+v, %v", p.Options, err)
	}
	testutil.Must(t, Update(func(p *Prefs) { p.Volume = 0 }))
	if p, _ := Load(); p.Volume != 0 {
		t.Errorf("a volume of 0 came back as %g", p.Volume)
	}
}

func TestTheUIScaleLeavesRoomForTheSettings(t *testing.T) {
	for _, c := range []struct{ set, width, height, want float64 }{
		{2, 2560, 1440, 2}, {2, 1280, 720, 1.5}, {2, 800, 600, 1.25}, {2, 400, 300, 1},
		{0.75, 800, 600, 0.75}, {-3, 800, 600, 0.75}, {99, 3840, 2160, 2},
	} {
		if got := (Options{UIScale: c.set}).UIScaleIn(c.width, c.height); got != c.want {
			t.Errorf("%+v: got %g", c, got)
		}
	}
}
