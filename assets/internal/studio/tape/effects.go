package tape

import (
	"math"
	"slices"
)

// LowPass returns a filter that falls by 6 dB an octave above a frequency.
func LowPass(hertz float64) func(float64) float64 {
	share, held := 1-math.Exp(-2*math.Pi*hertz/Rate), 0.0
	return func(in float64) float64 {
		held += share * (in - held)
		return held
	}
}

// Band is a resonant band-pass filter whose centre may move. Its zero value is ready to use.
type Band struct{ low, band float64 }

// Next takes a centre below a sixth of Rate. A higher q is narrower.
func (b *Band) Next(in, hertz, q float64) float64 {
	f := 2 * math.Sin(math.Pi*hertz/Rate)
	b.low += f * b.band
	b.band += f * (in - b.low - b.band/q)
	return b.band / q
}

// Reverb is a room.
type Reverb struct {
	// Seconds is how long an echo takes to fall by 60 dB.
	Seconds float64 `yaml:"seconds"`
	// Level is that of the echoes against the sound itself, in dB.
	Level float64 `yaml:"level"`
}

// Apply adds the echoes of a network of delays that feed each other. The zero Reverb adds none.
func (r Reverb) Apply(l Loop) {
	if r.Seconds <= 0 {
		return
	}
	const dampingHertz = 4500
	// The lengths are primes, so that no two delays ring together.
	lengths := []int{601, 743, 887, 1013, 1187, 1327, 1499, 1657, 1823, 2011, 2237, 2441}
	type delay struct {
		line []float64
		keep float64
		damp func(float64) float64
	}
	var delays []delay
	for _, n := range lengths {
		delays = append(delays, delay{make([]float64, n), Gain(-60 * float64(n) / Rate / r.Seconds), LowPass(dampingHertz)})
	}
	now := 0
	echoes := slices.Clone(l).Filter(func(in float64) (out float64) {
		var sum float64
		for i, d := range delays {
			slot := &d.line[now%len(d.line)]
			*slot = d.keep * d.damp(*slot)
			sum += *slot
			out += *slot * float64(1-i%2*2)
		}
		for _, d := range delays {
			d.line[now%len(d.line)] += in - 2*sum/float64(len(delays)) // a Householder reflection, which keeps the energy
		}
		now++
		return out
	})
	l.Add(0, echoes, Gain(r.Level)*l.RMS()/echoes.RMS())
}
