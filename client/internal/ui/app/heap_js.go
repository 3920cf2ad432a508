package app

import (
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Both are in bytes. The bundled game keeps less than half of usualHeap alive. overhead is what the runtime needs for itself.
const usualHeap, overhead = 44 << 20, 8 << 20

// limitHeap has garbage collected early in a burst of work, such as on entering a map, since WebAssembly
// never gives memory back. The limit makes room for a large world, or collecting would never end. It does not return.
func limitHeap() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for ; ; time.Sleep(time.Second) {
		metrics.Read(live)
		debug.SetMemoryLimit(max(usualHeap, overhead+int64(live[0].Value.Uint64())*3/2))
	}
}
