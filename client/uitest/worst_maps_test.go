//go:build uitest && bench

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/internal/bigmap"
)

func TestABrowserPlaysOnMapsAtTheLimits(t *testing.T) {
	heap := bigmap.Country(2048)
	heap.Objects = bigmap.Heap(heap.Side, 450000)
	for label, shape := range map[string]bigmap.Shape{"crammed": bigmap.Crammed(), "warren": bigmap.Warren(), "heap": heap} {
		t.Run(label, func(t *testing.T) { visitLargeMap(t, label, shape) })
	}
}
