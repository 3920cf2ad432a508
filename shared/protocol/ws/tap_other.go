//go:build !linux && !js

package ws

// canPoll is false here, so every frame wakes its reader.
const canPoll = false

func readNow(uintptr, []byte) (n int, open bool) { return 0, false }

func setLowWater(uintptr, int) {}
