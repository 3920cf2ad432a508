// Package oggtest holds sine tones at half of full scale, encoded by oggenc, for tests.
package oggtest

import _ "embed"

var (
	// Low is 1 s of 440 Hz, in mono at 22,050 samples a second.
	//go:embed low.ogg
	Low string
	// High is 1 s of 1,000 Hz on the left and 1,500 Hz on the right, at 48,000 samples a second.
	//go:embed high.ogg
	High string
	// Long is 11 s of 200 Hz, in mono at 8,000 samples a second.
	//go:embed long.ogg
	Long string
)
