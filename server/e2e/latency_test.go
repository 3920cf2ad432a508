package e2e

import (
	"math"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	frameTime = time.Second / 60
	// swingFrames is the time that a pet has to get back to its station.
	swingFrames = 24
	stationGap  = 1.3
)

// stationWatch measures the pet's place in every frame that would be drawn.
type stationWatch struct {
	ground *terrain.Grid
	facing motion.Heading
	// calm counts the frames since a turn, or since an obstacle was in the way.
	calm int

	frames, walking, flying, sliding, blocked int
	// In blocks: the worst errors in calm frames, and the widest gap in any.
	offStation, offAltitude, widest float64
}

func (w *stationWatch) see(owner, pet replica.Entity) {
	ahead := owner.Facing.Vec()
	station := owner.Pos.Add(gmath.Vec{X: ahead.Y, Y: -ahead.X}.Mulf(stationGap))
	z := terrain.Units(owner.Altitude)
	free := w.ground.Passable(terrain.PointAt(owner.Pos).WithZ(z), terrain.PointAt(station).WithZ(z))
	if w.calm++; owner.Facing != w.facing || !free {
		w.facing, w.calm = owner.Facing, 0
	}

	w.frames++
	w.widest = max(w.widest, pet.Pos.DistanceTo(owner.Pos))
	moving := !owner.Velocity.IsZero()
	if moving && owner.Velocity.Normalized().Dot(ahead) < 0.9 {
		w.sliding++
	}
	if !free {
		w.blocked++
	}
	if w.calm < swingFrames {
		return
	}
	w.offStation = max(w.offStation, pet.Pos.DistanceTo(station))
	w.offAltitude = max(w.offAltitude, math.Abs(pet.Altitude-owner.Altitude))
	if moving && owner.Altitude > 0 {
		w.flying++
	} else if moving {
		w.walking++
	}
}

func TestASlowLineNeedsNoCorrectionAndThePetHoldsItsStation(t *testing.T) {
	const delay = 150 * time.Millisecond
	h := newYard(t).serve()
	near := join(t, h.address, logIn("Ash"))
	near.tame("lamb")
	near.client.Close()
	ash := join(t, testutil.NewProxy(t, h.address, delay).Address, logIn("Ash"))

	watch := stationWatch{ground: ash.Map.Grid()}
	at := &ash.You.Pose
	for i, leg := range []struct {
		x, y  float64
		climb int
		done  func() bool
	}{
		{1, 0, 0, func() bool { return at.Pos.X > 17 }},
		{1, 1, 0, func() bool { return at.Pos.X > 25 }},  // into the wall, and along it
		{-1, 1, 0, func() bool { return at.Pos.X < 21 }}, // back, with the wall in the pet's place
		{0, -1, 0, func() bool { return at.Pos.Y < 13 }},
		{0, -1, 1, func() bool { return at.Pos.Y < 5 }}, // climbing, over the pond
		{1, 0, 0, func() bool { return at.Pos.X > 30 }},
		{-1, 0, 0, func() bool { return at.Pos.X < 22 }}, // about turn
		{0, 1, 0, func() bool { return at.Pos.Y > 11 }},
		{1, 0, -1, func() bool { return at.Altitude == 0 }},
		{0, 0, 0, func() bool { return ash.Settled }},
	} {
		ash.client.Steer(gmath.Vec{X: leg.x, Y: leg.y}, leg.climb)
		for end := time.Now().Add(patience); ; time.Sleep(frameTime) {
			now := time.Now()
			ash.client.Advance(now)
			ash.client.Snapshot(now, &ash.Snapshot)
			pets := ash.inView(protocol.KindPet)
			if len(pets) != 1 || now.After(end) {
				t.Fatalf("on leg %d at %+v, with %d pets in view", i, *at, len(pets))
			}
			watch.see(ash.You, pets[0])
			if leg.done() {
				break
			}
		}
	}

	t.Logf("ping %v, %d corrections; %d frames, %d sliding, %d with the station blocked", ash.Ping, ash.Corrections, watch.frames, watch.sliding, watch.blocked)
	t.Logf("in %d calm frames of walking and %d of flying, the pet was at most %.3f blocks off station and %.3f off altitude; widest gap in any frame %.2f",
		watch.walking, watch.flying, watch.offStation, watch.offAltitude, watch.widest)
	if ash.Ping < 2*delay || watch.walking == 0 || watch.flying == 0 || watch.sliding == 0 || watch.blocked == 0 {
		t.Error("the trip missed something that it is meant to measure")
	}
	testutil.Equal(t, ash.Corrections, 0)
	if watch.offStation > 0.05 || watch.offAltitude > 0.01 || watch.widest > 2 {
		t.Error("the pet left its station")
	}
}
