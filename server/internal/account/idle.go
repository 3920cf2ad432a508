package account

import (
	"context"
	"runtime/metrics"
	"time"
)

const (
	// longestYield is how long a hash stands back, so that log-ins still move on a server that is never idle.
	longestYield = 250 * time.Millisecond
	idlePoll     = 2 * time.Millisecond
)

// awaitIdleCore returns once no goroutine is waiting for a core. Go has no
// priorities, and hashes back to back would take half of a single core from the maps.
func awaitIdleCore(ctx context.Context) {
	runnable := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	for end := time.Now().Add(longestYield); ctx.Err() == nil && time.Now().Before(end); time.Sleep(idlePoll) {
		if metrics.Read(runnable); runnable[0].Value.Uint64() == 0 {
			return
		}
	}
}
