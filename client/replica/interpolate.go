package replica

import (
	"math"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// lagTicks is how far in the past others are shown, so that a late frame
	// does not make them stutter.
	lagTicks = 2.5
	// jumpBlocks is the move in one tick above which it is a teleport, and not smoothed.
	jumpBlocks = 3
)

// serverClock estimates which tick the server is on.
type serverClock struct {
	latest uint32
	// origin is when tick 0 would have arrived over the connection at its quickest.
	origin time.Time
}

func (c *serverClock) observe(tick uint32, now time.Time) {
	c.latest = tick
	origin := now.Add(-time.Duration(tick) * motion.Tick)
	if late := origin.Sub(c.origin); late < 0 || late > time.Second {
		c.origin = origin
	} else {
		c.origin = c.origin.Add(late / 32)
	}
}

// at returns the server's tick at now, with a fraction.
func (c *serverClock) at(now time.Time) float64 {
	return float64(now.Sub(c.origin)) / float64(motion.Tick)
}

// shown returns the tick at which others are drawn. It never runs past what is known.
func (c *serverClock) shown(now time.Time) float64 {
	return max(0, min(c.at(now)-lagTicks, float64(c.latest)))
}

// between returns the pose part of the way through one tick's move.
func between(from, to motion.Body, part float64) Pose {
	if from.At.Distance(to.At) > jumpBlocks {
		from = to
	}
	return Pose{
		Pos:      from.At.Vec().LinearInterpolate(to.At.Vec(), part),
		Altitude: gmath.Lerp(terrain.Blocks(from.At.Z), terrain.Blocks(to.At.Z), part),
		Facing:   to.Facing,
		Velocity: to.At.Sub(from.At).Vec().Mulf(motion.TicksPerSecond),
	}
}

// drift is a visual error that fades, so that a correction glides.
type drift struct {
	pos      gmath.Vec
	altitude float64
	since    time.Time
}

// driftFade is the time in which a drift shrinks to a third.
const driftFade = 90 * time.Millisecond

// add makes something that has jumped from was to is appear not to have.
func (d *drift) add(was, is Pose, now time.Time) {
	was = d.apply(was, now)
	*d = drift{pos: was.Pos.Sub(is.Pos), altitude: was.Altitude - is.Altitude, since: now}
	if d.pos.Len() > jumpBlocks {
		*d = drift{}
	}
}

func (d *drift) apply(p Pose, now time.Time) Pose {
	left := math.Exp(-float64(max(now.Sub(d.since), 0)) / float64(driftFade))
	p.Pos = p.Pos.Add(d.pos.Mulf(left))
	p.Altitude = max(0, p.Altitude+d.altitude*left)
	return p
}

// handover smooths the pet's switch between being predicted and being interpolated.
type handover struct {
	pet       protocol.ID
	predicted bool
	last      Pose
	drift     drift
}

func (h *handover) smooth(pet protocol.ID, predicted bool, p Pose, now time.Time) Pose {
	if pet != h.pet {
		h.drift = drift{}
	} else if predicted != h.predicted {
		h.drift.add(h.last, p, now)
	}
	h.pet, h.predicted, h.last = pet, predicted, p
	return h.drift.apply(p, now)
}
