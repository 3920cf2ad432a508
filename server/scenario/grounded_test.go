package scenario_test

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

var groundedField = files{"world.yaml": "dungeons: {maps: [{map: field, grounded: true}]}"}

func TestNobodyFliesOnAGroundedMap(t *testing.T) {
	g := simtest.New(t, groundedField)
	ash := g.Join("Ash")
	ash.Fly(4)
	want(t, "the altitude", ash.Self().At.Z, 0)
	want(t, "refusals of a held key", ash.Reported("noFlying"), 1)
	want(t, "the client knows", ash.Grounded, true)

	g.Reload()
	ash.Fly(4)
	want(t, "the altitude once the map is ordinary", ash.Self().At.Z, 4*terrain.Block)
}

// The gait alone grounds a client, so one that knows nothing of the property predicts as well.
func TestHoldingTheClimbKeyOnAGroundedMapIsNeverCorrected(t *testing.T) {
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, groundedField), Seeds: simtest.Seeds(1), Unchecked: true})
	ash := g.Join("Ash")
	client := ash.Remote(func() time.Duration { return 80 * time.Millisecond })
	run := func() {
		for range 4 * motion.TicksPerSecond {
			client.Advance(g.Now())
			g.Step()
		}
		client.Snapshot(g.Now(), &ash.Snapshot)
	}
	client.ToggleFlight()
	run()
	want(t, "refusals of the flight key", ash.Reported("noFlying"), 1)
	want(t, "settled", ash.Settled, true)
	client.Steer(gmath.Vec{X: 1}, 1)
	run()
	want(t, "corrections", ash.Corrections, 0)
	want(t, "walked", ash.You.Pos.X > 55 && ash.You.Altitude == 0, true)
}

func TestAFlierComesDownWhereTheyCanWalk(t *testing.T) {
	g := simtest.New(t)
	overPond, offline, penned := g.Join("Ash").WithPet("hound", "Rex"), g.Join("Bea"), g.Join("Cal")
	for _, p := range []*simtest.Player{overPond, offline} {
		p.Type("/goto 13.5 48")
		p.Fly(3)
		p.Walk(motion.South, 10)
	}
	penned.Type("/goto 103 47")
	offline.LogOut()
	g.Step()
	g.Reload(groundedField)
	offline.LogIn()
	for _, p := range []*simtest.Player{overPond, offline} {
		want(t, p.Name+"'s place", p.Self().At, terrain.PointAt(gmath.Vec{X: 13.5, Y: 49.5}))
		want(t, p.Name+" told", p.Reported("broughtDown"), 1)
	}
	want(t, "the pet's altitude", overPond.Pet().At.Z, 0)
	want(t, "the place of one who was walled in", penned.Self().At, terrain.PointAt(penned.Map.Spawn))
}
