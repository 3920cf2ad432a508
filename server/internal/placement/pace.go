package placement

import (
	"context"
	"time"

	"github.com/wildbond/wildbond/shared/motion"
)

// maxCatchUp is the most lost time that is made up by ticking back to back.
const maxCatchUp = 5 * motion.Tick

// pace calls tick 20 times a second until ctx ends. Each tick is due a fixed
// time after the last was due, so lateness does not add up. Time that is too
// far gone is given up, and reported to skipped.
func pace(ctx context.Context, tick func(now time.Time), skipped func(lost time.Duration)) {
	due := time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-timer.C:
		}
		tick(time.Now())
		due = due.Add(motion.Tick)
		if lost := time.Since(due) - maxCatchUp; lost > 0 {
			due = due.Add(lost)
			skipped(lost)
		}
		timer.Reset(time.Until(due))
	}
}
