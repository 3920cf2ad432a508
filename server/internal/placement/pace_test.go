package placement

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/shared/motion"
)

// paceFor runs in simulated time, with each tick taking as long as work says.
func paceFor(t *testing.T, length time.Duration, work func(tick int) time.Duration) (ticks int, lost time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), length-time.Millisecond)
		defer cancel()
		pace(ctx, func(time.Time) {
			ticks++
			time.Sleep(work(ticks))
		}, func(d time.Duration) { lost += d })
	})
	return ticks, lost
}

func TestSlowTicksDoNotDrift(t *testing.T) {
	ticks, lost := paceFor(t, time.Minute, func(tick int) time.Duration {
		if tick%10 == 1 {
			return 3 * motion.Tick
		}
		return 13 * time.Millisecond
	})
	if ticks != 1200 || lost != 0 {
		t.Errorf("%d ticks in a minute with %v given up, want 1200 and none", ticks, lost)
	}
}

func TestALongStallIsNotMadeUp(t *testing.T) {
	ticks, lost := paceFor(t, 11*time.Second, func(tick int) time.Duration {
		if tick == 1 {
			return 10 * time.Second
		}
		return 0
	})
	if want := 1 + 5 + 20; ticks != want || lost < 9*time.Second {
		t.Errorf("%d ticks with %v given up, want %d", ticks, lost, want)
	}
}
