//go:build !js

package track

import (
	"encoding/binary"
	"io"
	"math"
	"math/cmplx"
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/sound/synth"
	"github.com/wildbond/wildbond/internal/oggfile/oggtest"
	"github.com/wildbond/wildbond/internal/testutil"
)

const left, right = 0, 1

func side(pcm []byte, which int) (samples []float64) {
	for i := 2 * which; i < len(pcm); i += FrameBytes {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(pcm[i:])))/math.MaxInt16)
	}
	return samples
}

// strength returns a pitch's amplitude as a share of the test tones', and its phase.
func strength(samples []float64, hertz float64) (share, phase float64) {
	var sum complex128
	for i, sample := range samples {
		sum += cmplx.Rect(sample, 2*math.Pi*hertz*float64(i)/synth.SampleRate)
	}
	return 4 * cmplx.Abs(sum) / float64(len(samples)), cmplx.Phase(sum)
}

func wantStrength(t *testing.T, samples []float64, hertz, want float64) {
	t.Helper()
	if got, _ := strength(samples, hertz); math.Abs(got-want) > 0.05 {
		t.Errorf("%g Hz is at %.3f, want %.3f", hertz, got, want)
	}
}

func read(t *testing.T, l *Loop, seconds float64) []byte {
	t.Helper()
	pcm := make([]byte, int(seconds*synth.SampleRate)*FrameBytes)
	_, err := io.ReadFull(l, pcm)
	testutil.Must(t, err)
	return pcm
}

func fadedIn(t *testing.T, file string) *Loop {
	t.Helper()
	l, err := Open([]byte(file))
	testutil.Must(t, err)
	l.Fade(1)
	read(t, l, 2)
	return l
}

func TestAnyRateKeepsItsPitchLengthAndSides(t *testing.T) {
	for file, pitches := range map[string][2]float64{oggtest.Low: {440, 440}, oggtest.High: {1000, 1500}} {
		pcm, err := Decode([]byte(file))
		testutil.Must(t, err)
		if frames := len(pcm) / FrameBytes; frames < synth.SampleRate || frames > synth.SampleRate+1 {
			t.Errorf("a second has %d frames", frames)
		}
		wantStrength(t, side(pcm, left), pitches[left], 1)
		wantStrength(t, side(pcm, right), pitches[right], 1)
		wantStrength(t, side(pcm, left), 1500, 0)
	}
}

// The tones hold whole waves, so a sample that is lost or added at a seam shifts their phase.
func TestALoopLosesAndAddsNoSample(t *testing.T) {
	for file, hertz := range map[string]float64{oggtest.Low: 440, oggtest.High: 1000, oggtest.Long: 200} {
		l := fadedIn(t, file)
		_, before := strength(side(read(t, l, 1), left), hertz)
		wantStrength(t, side(read(t, l, 10), left), hertz, 1)
		if _, after := strength(side(read(t, l, 1), left), hertz); math.Abs(after-before) > 0.01 {
			t.Errorf("the phase of %g Hz has moved by %.3f", hertz, after-before)
		}
	}
}

func TestACrossFadeKeepsItsPower(t *testing.T) {
	leaving := fadedIn(t, oggtest.Low)
	coming, err := Open([]byte(oggtest.High))
	testutil.Must(t, err)
	leaving.Fade(0)
	coming.Fade(1)
	for tenth := range 25 {
		mix := side(read(t, leaving, 0.1), left)
		for i, sample := range side(read(t, coming, 0.1), left) {
			mix[i] += sample
		}
		angle := min((float64(tenth)+0.5)/20, 1) * math.Pi / 2
		wantStrength(t, mix, 440, math.Cos(angle))
		wantStrength(t, mix, 1000, math.Sin(angle))
	}
}

func TestWhatIsNoRecordingIsAnError(t *testing.T) {
	for _, file := range []string{"", "ID3", oggtest.Low[:100], "OggS" + string(make([]byte, 40))} {
		if _, err := Open([]byte(file)); err == nil {
			t.Errorf("%.10q opens", file)
		}
	}
}
