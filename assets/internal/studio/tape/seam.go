package tape

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"github.com/jfreymuth/oggvorbis"
)

// Decode reads an Ogg Vorbis file as the desktop client does.
func Decode(ogg []byte) (Loop, error) {
	samples, format, err := oggvorbis.ReadAll(bytes.NewReader(ogg))
	if err != nil {
		return nil, err
	}
	if format.Channels != 1 || format.SampleRate != Rate {
		return nil, fmt.Errorf("it is not mono at %d Hz", Rate)
	}
	l := make(Loop, len(samples))
	for i, sample := range samples {
		l[i] = float64(sample)
	}
	return l, nil
}

// Peak is the largest size of a sample.
func (l Loop) Peak() float64 { return max(slices.Max(l), -slices.Min(l)) }

// Seam compares the tenths of a second on either side of the place where the loop comes round. step is
// the change of level. click is how much more sharply the wave bends there than anywhere in them.
func (l Loop) Seam() (step, click float64) {
	const tenth = Rate / 10
	across := slices.Concat(l[len(l)-tenth:], l[:tenth])
	bends := make(Loop, len(across)-2)
	for i := range bends {
		bends[i] = across[i] - 2*across[i+1] + across[i+2]
	}
	return Decibels(across[tenth:].RMS() / across[:tenth].RMS()),
		Decibels(bends[tenth-2:tenth].Peak() / max(bends[:tenth-2].Peak(), bends[tenth:].Peak()))
}

// Decibels is the inverse of Gain.
func Decibels(gain float64) float64 { return 20 * math.Log10(gain) }
