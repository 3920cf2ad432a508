package score

import (
	"math"
	"math/cmplx"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/internal/studio/tape"
	"github.com/wildbond/wildbond/internal/testutil"
)

func oneBar(voice, notes string) []byte {
	return []byte("{tempo: 240, beats: 4, chords: {A: A3 C#5}, harmony: A, parts: [{voice: " + voice + ", bars: [[1, 1]], notes: '" + notes + "'}]}")
}

func strengthAt(loop tape.Loop, hertz float64) float64 {
	var sum complex128
	for i, sample := range loop {
		sum += cmplx.Rect(sample, 2*math.Pi*hertz*float64(i)/tape.Rate)
	}
	return cmplx.Abs(sum)
}

func TestEveryVoiceIsInTune(t *testing.T) {
	const cSharp5, fiveCents = 554.365, 1.0029
	for voice := range voices {
		loop, err := Render(oneBar(voice, "2:2 -:2"))
		testutil.Must(t, err)
		if on := strengthAt(loop, cSharp5); on <= strengthAt(loop, cSharp5*fiveCents) || on <= strengthAt(loop, cSharp5/fiveCents) {
			t.Errorf("the %s is out of tune", voice)
		}
	}
}

func TestAMistakeInAScoreIsNamed(t *testing.T) {
	for notes, want := range map[string]string{
		"A4:3": "bar 1: it has 3 beats, not 4", "H4:4": `"H4" is neither`, "3:4": `"3" is neither`, "A4:x": "no whole number", "A4:4 | A4:4": "do not fill",
	} {
		if _, err := Render(oneBar("harp", notes)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", notes, err, want)
		}
	}
}
