package resources

import (
	"io/fs"
	"math"
	"path"
	"testing"

	"github.com/wildbond/wildbond/assets/internal/studio/tape"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestEveryRecordingIsQuietUnclippedAndLoopsCleanly(t *testing.T) {
	const mostBytes = 2_500_000
	levels := map[string]float64{"music": -25, "ambience": -39}
	names, err := fs.Glob(FS, "*/*.ogg")
	testutil.Must(t, err)
	total := 0
	for _, name := range names {
		data, err := fs.ReadFile(FS, name)
		testutil.Must(t, err)
		total += len(data)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			loop, err := tape.Decode(data)
			testutil.Must(t, err)
			loudness, highest := tape.Decibels(loop.RMS()), tape.Decibels(loop.Peak())
			step, click := loop.Seam()
			t.Logf("%s: %d s, %d kB, level %.1f dB, peak %.1f dB; at the seam, level %+.1f dB and bend %+.1f dB",
				name, len(loop)/tape.Rate, len(data)/1000, loudness, highest, step, click)
			if want := levels[path.Dir(name)]; math.Abs(loudness-want) > 1 {
				t.Errorf("its level should be within 1 dB of %g", want)
			}
			if highest > -6 {
				t.Error("its peak should be under -6 dB")
			}
			if math.Abs(step) > 3 || click > 0 {
				t.Error("at the seam, its level should change by at most 3 dB, and it should bend no more than nearby")
			}
		})
	}
	if len(names) == 0 || total > mostBytes {
		t.Errorf("%d recordings take %d bytes, and may take %d", len(names), total, mostBytes)
	}
}
