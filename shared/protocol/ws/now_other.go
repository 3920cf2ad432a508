//go:build !unix && !js

package ws

// canWriteNow is false here, so every frame is written the ordinary way.
const canWriteNow = false

func writeNow(uintptr, []byte) int { return 0 }
