package nature

import (
	"math"
	"math/rand/v2"

	"github.com/wildbond/wildbond/assets/internal/studio/tape"
)

// bed is a band of noise that never stops: wind, leaves or flames.
type bed struct {
	// Hertz is its centre. A higher Q is narrower, and whistles from about 8.
	Hertz float64 `yaml:"hertz"`
	Q     float64 `yaml:"q"`
	// Gusts is how far it rises and falls, from 0 to 1.
	Gusts float64 `yaml:"gusts"`
	// Level is its RMS in dB.
	Level float64 `yaml:"level"`
}

func (b bed) render(seconds float64, dice *rand.Rand) tape.Loop {
	noise := tape.New(seconds)
	for i := range noise {
		noise[i] = dice.NormFloat64()
	}
	// Each wave of the gusts fits the loop a whole number of times.
	turns, phases := []float64{2, 3, 5, 8}, []float64{dice.Float64(), dice.Float64(), dice.Float64(), dice.Float64()}
	var band tape.Band
	now := 0
	noise.Filter(func(in float64) float64 {
		var gust float64
		for i, n := range turns {
			gust += b.Gusts * math.Sin(2*math.Pi*(n*float64(now)/float64(len(noise))+phases[i])) / n
		}
		now++
		return band.Next(in, b.Hertz*math.Exp2(0.6*gust), b.Q) * math.Exp2(gust)
	}).Filter(tape.LowPass(2 * b.Hertz)).Filter(tape.LowPass(4 * b.Hertz))
	return noise.Scale(tape.Gain(b.Level) / noise.RMS())
}
