package app

import (
	"runtime"
	"runtime/debug"
	"time"
)

// usualHeap is in bytes. The bundled game holds about a fifth of it.
const usualHeap = 48 << 20

// limitHeap has garbage collected early in a burst of work, such as on entering a map, since WebAssembly
// never gives memory back. The limit makes room for a large world, or collecting would never end. It does not return.
func limitHeap() {
	var stats runtime.MemStats
	for ; ; time.Sleep(time.Second) {
		runtime.ReadMemStats(&stats)
		debug.SetMemoryLimit(max(usualHeap, 2*int64(stats.HeapAlloc)))
	}
}
