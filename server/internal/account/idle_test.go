package account

import (
	"context"
	"runtime"
	"sync"
	"testing"
	"time"
)

func TestAHashStandsBackForBusyCoresButNotForEver(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ctx, stop := context.WithCancel(t.Context())
	var busy sync.WaitGroup
	defer busy.Wait()
	defer stop()
	busy.Go(func() {
		for ctx.Err() == nil {
			continue
		}
	})
	began := time.Now()
	if _, err := newHasher().derive(t.Context(), "pw", []byte("saltsalt"), cost{memoryKiB: 8, passes: 1, lanes: 1}); err != nil {
		t.Fatal(err)
	}
	if took := time.Since(began); took < longestYield {
		t.Errorf("the hash was done after %v, while other work waited for the core", took)
	}
}
