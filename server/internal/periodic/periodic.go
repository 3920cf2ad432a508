// Package periodic repeats a job by the clock.
package periodic

import (
	"context"
	"time"
)

// Run calls do once an interval until ctx ends, starting after the first. Turns that a slow call has missed are dropped.
func Run(ctx context.Context, interval time.Duration, do func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			do()
		}
	}
}
