package account

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func TestAHashesMemoryGoesBackToTheSystem(t *testing.T) {
	heldKiB := func() int {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int((stats.HeapSys - stats.HeapReleased) >> 10)
	}
	synctest.Test(t, func(t *testing.T) {
		if _, err := newHasher().hash(t.Context(), "pw"); err != nil {
			t.Fatal(err)
		}
		before := heldKiB()
		time.Sleep(tidyAfter)
		synctest.Wait()
		if after := heldKiB(); before-after < int(currentCost.memoryKiB)/2 {
			t.Errorf("the heap held %d KiB after a hash, and %d KiB after the pause", before, after)
		}
	})
}
