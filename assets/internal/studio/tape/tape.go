// Package tape holds mono sound on a loop: whatever runs past its end comes round to its start.
package tape

import (
	"encoding/binary"
	"fmt"
	"math"
)

// Rate is in samples a second.
const Rate = 24000

// Loop is samples, with full scale at 1.
type Loop []float64

// New returns silence.
func New(seconds float64) Loop { return make(Loop, int(math.Round(seconds*Rate))) }

// Gain turns decibels into a factor.
func Gain(decibels float64) float64 { return math.Pow(10, decibels/20) }

// Ease rises smoothly from 0 to 1 as x does, and is flat outside that.
func Ease(x float64) float64 {
	x = max(0, min(x, 1))
	return x * x * (3 - 2*x)
}

// Sample calls a wave for each moment in turn, in seconds. It fades the end, so that no sound stops with a click.
func Sample(seconds float64, wave func(t float64) float64) []float64 {
	const fadeSeconds = 0.005
	sound := New(seconds)
	for i := range sound {
		t := float64(i) / Rate
		sound[i] = wave(t) * Ease((seconds-t)/fadeSeconds)
	}
	return sound
}

// Add mixes a sound in from a time in seconds.
func (l Loop) Add(at float64, sound []float64, gain float64) {
	start := int(at*Rate)%len(l) + len(l)
	for i, sample := range sound {
		l[(start+i)%len(l)] += gain * sample
	}
}

// Filter runs the loop through a filter, in place. It goes round once beforehand, so that the start has the end's tail.
func (l Loop) Filter(next func(float64) float64) Loop {
	for _, sample := range l {
		next(sample)
	}
	for i, sample := range l {
		l[i] = next(sample)
	}
	return l
}

// Scale works in place.
func (l Loop) Scale(gain float64) Loop {
	for i := range l {
		l[i] *= gain
	}
	return l
}

// RMS is the root of the mean square.
func (l Loop) RMS() float64 {
	var sum float64
	for _, sample := range l {
		sum += sample * sample
	}
	return math.Sqrt(sum / float64(len(l)))
}

// PCM returns signed 16-bit, little-endian samples. It refuses to clip.
func (l Loop) PCM() (pcm []byte, err error) {
	for i, sample := range l {
		if math.IsNaN(sample) || math.Abs(sample) > 1 {
			return nil, fmt.Errorf("the sample at %.2f s is %g, which is not within full scale", float64(i)/Rate, sample)
		}
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(int16(math.Round(sample*math.MaxInt16))))
	}
	return pcm, nil
}
