package kit

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
)

// clickAtRate plays clicks of 60 ms that begin at some times. As input.Source
// does, it deals one click a frame, in the first frame after it.
func clickAtRate(frameTime time.Duration, describe func(Canvas), clicks map[time.Duration]gmath.Vec) {
	type event struct {
		at   time.Duration
		down bool
		to   gmath.Vec
	}
	var queue []event
	for at, to := range clicks {
		queue = append(queue, event{at, true, to}, event{at + 60*time.Millisecond, false, to})
	}
	slices.SortFunc(queue, func(a, b event) int { return int(a.at - b.at) })
	u, in := New(nil, nil), input.Frame{}
	for now := -frameTime; len(queue) > 0; now += frameTime {
		in.Left.Pressed, in.Left.Released = false, false
		for ; len(queue) > 0 && queue[0].at <= now && !in.Left.Released; queue = queue[1:] {
			e := queue[0]
			in.Cursor, in.Left = e.to, input.Button{Pressed: in.Left.Pressed || e.down, Down: e.down, Released: !e.down}
		}
		describe(u.Begin(in, gmath.Vec{X: 800, Y: 600}, 1, time.Unix(1000, 0).Add(now)))
		u.End()
	}
}

func TestTheSecondClickOfADoubleClickReachesOnlyWhatTheFirstDid(t *testing.T) {
	const ms = time.Millisecond
	box, here := Box(0, 0, 100, 30), gmath.Vec{X: 20, Y: 15}
	// Each interface gets what has been used so far, and returns what is used now.
	interfaces := map[string]struct {
		describe     func(c Canvas, used int) bool
		doubleCounts int
	}{
		"a button that stays": {func(c Canvas, _ int) bool { return c.Button("buy", "Buy", box, Main) }, 2},
		"a row that slides up": {func(c Canvas, used int) bool {
			return c.About(strings.Repeat("x", used)).Button("sell", "Sell", box, Main)
		}, 1},
		"a button that asks": {func(c Canvas, used int) bool {
			return c.Button("reset", []string{"Reset", "Yes"}[used%2], box, Main)
		}, 1},
		"a question on top": {func(c Canvas, used int) bool {
			if opened := c.Button("delete", "OK", box, Main); used%2 == 0 {
				return opened
			}
			c.Modal()
			return c.Button("yes", "OK", box, Grave)
		}, 1},
		"the world behind a window": {func(c Canvas, used int) bool {
			return used == 0 && c.Button("close", "Close", box, Main) || !c.HasMouse() && c.Input.Left.Pressed
		}, 1},
	}
	for name, test := range interfaces {
		count := func(frameTime time.Duration, clicks map[time.Duration]gmath.Vec) (used int) {
			clickAtRate(frameTime, func(c Canvas) {
				if test.describe(c, used) {
					used++
				}
			}, clicks)
			return used
		}
		for _, frameTime := range []time.Duration{7 * ms, 16 * ms, 100 * ms, 400 * ms, 2000 * ms} {
			for _, gap := range []time.Duration{80 * ms, 200 * ms, 450 * ms} {
				if got := count(frameTime, map[time.Duration]gmath.Vec{ms: here, ms + gap: here.Add(gmath.Vec{X: 2})}); got != test.doubleCounts {
					t.Errorf("%s, in frames of %v: two clicks %v apart count as %d, want %d", name, frameTime, gap, got, test.doubleCounts)
				}
			}
			testutil.Equal(t, count(frameTime, map[time.Duration]gmath.Vec{ms: here, 600*ms + 3*frameTime: here}), 2, "separate clicks:", name, frameTime)
		}
		testutil.Equal(t, count(16*ms, map[time.Duration]gmath.Vec{ms: here, 200 * ms: here.Add(gmath.Vec{X: 30})}), 2, "a quick click elsewhere:", name)
	}
}
