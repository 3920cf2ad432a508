package app

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestSavingTheBatteryMakesThirtyFramesASecondOnAnyDisplay(t *testing.T) {
	for _, hertz := range []time.Duration{60, 90, 144} {
		var p pace
		began, refresh := time.Unix(0, 0), time.Second/hertz
		now := began
		for range 301 {
			now = now.Add(p.rest(now))
			now = began.Add((now.Sub(began)/refresh + 1) * refresh) // it is shown at the next refresh
		}
		testutil.Equal(t, now.Sub(began).Round(100*time.Millisecond), 10*time.Second, hertz)

		now = now.Add(time.Second)
		testutil.Equal(t, p.rest(now), 0, "after a slow frame")
		testutil.Equal(t, p.rest(now), thriftyFrame, "no frames are made up for")
	}
}
