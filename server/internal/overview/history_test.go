package overview

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/metrics"
)

func TestTheRingKeepsADayAndEachStepItsPeaks(t *testing.T) {
	var h history
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for i := range 2 * int(LongestSpan/sampleEvery) {
		took := time.Duration(1+i%3) * time.Millisecond
		h.add(sample{at: now.Unix(), players: i % 3, ticks: metrics.Timing{Count: 1, Sum: took, Worst: took}})
		now = now.Add(sampleEvery)
	}
	for _, r := range h.over(Span{now, time.Hour}, sample{}) {
		testutil.Equal(t, r, Reading{Known: true, Players: 2, Ticks: metrics.Timing{Count: 3, Sum: 6 * time.Millisecond, Worst: 3 * time.Millisecond}})
	}
	twoDays := h.over(Span{now, 2 * LongestSpan}, sample{})
	testutil.Equal(t, []bool{twoDays[Steps/2-1].Known, twoDays[Steps/2].Known}, []bool{false, true})
}
