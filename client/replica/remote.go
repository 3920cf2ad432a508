package replica

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/packed"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// keptWaypoints is more than the lag can reach back.
	keptWaypoints = 12
	// crowdLag is how many more ticks in the past a crowd is drawn, so that the next sample has come in time.
	crowdLag = packed.SampleTicks - 1
	// An entity takes on that lag by going slower, and sheds it by going faster, by these shares of its pace.
	fallBehind, catchUp = 0.5, 0.25
)

// remote is an entity as the server has described it.
type remote struct {
	look   protocol.Appear
	vitals protocol.Vitals
	slot   int32
	path   []waypoint // oldest first
	// lag is its share of crowdLag when it was last drawn, which was at the tick drawnAt.
	lag, drawnAt float64
}

// waypoint is where an entity was on a tick. It goes on by step each tick, or
// if it is sampled, waits and then goes straight to the next waypoint.
type waypoint struct {
	tick uint32
	motion.Body
	step    terrain.Point
	sampled bool
}

// mark adds a waypoint, in place of any other of its tick.
func (r *remote) mark(p waypoint) {
	if n := len(r.path); n > 0 && r.path[n-1].tick == p.tick {
		r.path = r.path[:n-1]
	}
	r.path = appendBounded(r.path, p, keptWaypoints)
}

func (r *remote) slowed() bool { return len(r.path) > 0 && r.path[len(r.path)-1].sampled }

// bodyAt returns where the entity was on a tick, or where it was first seen.
func (r *remote) bodyAt(tick uint32) motion.Body {
	if len(r.path) == 0 {
		return motion.Body{}
	}
	for i, p := range slices.Backward(r.path) {
		switch {
		case p.tick > tick:
		case p.sampled && i+1 < len(r.path):
			return p.towards(r.path[i+1], tick)
		default:
			return motion.Body{At: p.At.Add(scaled(p.step, tick-p.tick, 1)), Facing: p.Facing}
		}
	}
	return r.path[0].Body
}

// towards returns the body on a tick between two waypoints. One that moves is
// sampled at least every SampleTicks, so it stood still until then.
func (p waypoint) towards(next waypoint, tick uint32) motion.Body {
	span, left := min(next.tick-p.tick, packed.SampleTicks), next.tick-tick
	if left >= span || p.At.Distance(next.At) > 2*jumpBlocks {
		return p.Body
	}
	return motion.Body{At: next.At.Sub(scaled(next.At.Sub(p.At), left, span)), Facing: next.Facing}
}

func scaled(p terrain.Point, times, over uint32) terrain.Point {
	n, d := int32(times), int32(over)
	return terrain.Point{X: p.X * n / d, Y: p.Y * n / d, Z: p.Z * n / d}
}

func (r *remote) poseAt(tick float64) Pose {
	whole, part := math.Modf(tick)
	if part == 0 && whole > 0 {
		whole, part = whole-1, 1
	}
	return between(r.bodyAt(uint32(whole)), r.bodyAt(uint32(whole)+1), part)
}

// drawnTick returns the tick at which to draw the entity, when others are drawn at shown.
func (r *remote) drawnTick(shown float64, delayed bool) float64 {
	want := 0.0
	if delayed {
		want = crowdLag
	}
	if passed := max(shown-r.drawnAt, 0); r.drawnAt == 0 {
		r.lag = want
	} else {
		r.lag = gmath.Clamp(want, r.lag-passed*catchUp, r.lag+passed*fallBehind)
	}
	r.drawnAt = max(r.drawnAt, shown)
	return max(shown-r.lag, 0)
}
