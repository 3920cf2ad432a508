package scenario_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// frameTime is one drawn frame, and the step of simulated time.
const frameTime = 10 * time.Millisecond

// rig runs a client's game loop, 150 ms from the server each way.
type rig struct {
	t      *testing.T
	game   *simtest.Game
	dice   *rand.Rand
	client *replica.Client
	// hidden stops the client's game loop but not its socket.
	hidden bool
	shown  replica.Snapshot
}

func newRig(t *testing.T, jitter time.Duration) *rig {
	r := &rig{t: t, dice: rand.New(rand.NewPCG(1, 2))}
	r.game = simtest.Start(t, simtest.Options{Catalog: bundled(t), Seeds: simtest.Seeds(1), Unchecked: true})
	r.client = r.game.Join("Ash").Remote(func() time.Duration { return 150*time.Millisecond + time.Duration(r.dice.Int64N(int64(jitter)+1)) })
	r.say("/load item hare_charm", "/use hare_charm")
	r.run(time.Second)
	return r
}

func (r *rig) say(lines ...string) {
	for _, line := range lines {
		r.client.Send(say(line))
	}
}

// run passes time, calling each after every drawn frame.
func (r *rig) run(d time.Duration, each ...func()) {
	for range d / frameTime {
		if r.game.Pass(frameTime); r.hidden {
			continue
		}
		r.draw()
		for _, f := range each {
			f()
		}
	}
}

func (r *rig) draw() {
	r.client.Advance(r.game.Now())
	r.client.Snapshot(r.game.Now(), &r.shown)
}

func (r *rig) find(kind protocol.EntityKind) replica.Entity {
	for _, e := range r.shown.Entities {
		if e.Kind == kind {
			return e
		}
	}
	r.t.Fatalf("no entity of kind %d in %+v", kind, r.shown.Entities)
	return replica.Entity{}
}

func TestWalkingAndFlyingNeedNoCorrectionAt150msEachWay(t *testing.T) {
	for _, jitter := range []time.Duration{0, 120 * time.Millisecond} {
		r := newRig(t, jitter)
		was, travelled := r.shown.You.Pos, 0.0
		fastest := 7.3 * (1 + r.shown.Catalog.Quirks.Effects(r.shown.Roster.Pets[0].Quirks.IDs()).FlySpeed)
		for range 120 {
			// Through the village, so into houses, fences, trees and the pond.
			way := gmath.RadToVec(gmath.Rad(r.dice.Float64() * 7))
			if r.shown.You.Pos.DistanceTo(r.shown.Map.Spawn) > 16 {
				way = r.shown.Map.Spawn.Sub(r.shown.You.Pos)
			}
			r.client.Steer(way, r.dice.IntN(5)/2-1)
			r.run(time.Duration(100+r.dice.IntN(900))*time.Millisecond, func() {
				step := was.DistanceTo(r.shown.You.Pos)
				if step > fastest*frameTime.Seconds() {
					t.Fatalf("jitter %s: the player jumped %.3f blocks in a frame", jitter, step)
				}
				was, travelled = r.shown.You.Pos, travelled+step
			})
		}
		if r.shown.Corrections != 0 || travelled < 200 {
			t.Errorf("jitter %s: %d corrections in %.0f blocks", jitter, r.shown.Corrections, travelled)
		}
	}
}

func TestThePetHoldsItsStationOnScreenAt150msEachWay(t *testing.T) {
	r := newRig(t, 120*time.Millisecond)
	r.say("/goto goat_pasture")
	r.run(3 * time.Second)
	worst := 0.0
	for _, climb := range []int{0, 1, 1, 0, -1, -1, -1, 0} {
		for _, way := range []gmath.Vec{{X: -1}, {}, {X: 1}} {
			r.client.Steer(way, climb)
			r.run(400 * time.Millisecond) // the pet swings round after a turn
			r.run(300*time.Millisecond, func() {
				you, pet := r.shown.You, r.find(protocol.KindPet)
				station := you.Pos.Add((you.Facing - motion.South).Vec().Mulf(1.3))
				worst = max(worst, pet.Pos.DistanceTo(station), gmath.Abs(pet.Altitude-you.Altitude))
			})
		}
	}
	if worst > 0.001 {
		t.Errorf("the pet was up to %.3f blocks from its station", worst)
	}
}

func TestAnApproachLandsWalksIntoRangeAndThenAsks(t *testing.T) {
	r := newRig(t, 0)
	r.say("/goto goat_pasture", "/load mob goat", "/goto village_green")
	r.client.ToggleFlight()
	r.run(3 * time.Second)
	goat := r.find(protocol.KindMob)
	r.client.Approach(goat.ID, 4, &protocol.Tame{Target: goat.ID})
	r.run(4500 * time.Millisecond)
	if r.shown.Channel.Total != 3*time.Second {
		t.Errorf("channel = %+v after %v", r.shown.Channel, r.client.TakeNews().Lines)
	}
}

func TestAnOrderToAttackClosesIn(t *testing.T) {
	r := newRig(t, 0)
	r.say("/pet dismiss", "/goto goat_pasture", "/load mob goat", "/goto 35 30.5", "/kill")
	r.run(7 * time.Second)
	if goat := r.find(protocol.KindMob); goat.HP == goat.MaxHP {
		t.Errorf("the goat is unhurt, with the player at %v", r.shown.You.Pos)
	}
}

func TestLandingOverWaterGlidesToTheShore(t *testing.T) {
	r := newRig(t, 0)
	pond := terrain.PointAt(gmath.Vec{X: 47.5, Y: 44.5})
	if r.shown.Map.Grid().Floor(pond) != terrain.Block {
		t.Fatal("the pond has moved")
	}
	r.client.ToggleFlight()
	r.run(2 * time.Second)
	r.client.WalkTo(pond.Vec())
	r.run(6 * time.Second)
	if r.shown.You.Pos.DistanceTo(pond.Vec()) > 0.03 || !r.shown.Settled {
		t.Fatalf("the flight ended at %v", r.shown.You.Pos)
	}
	r.client.ToggleFlight()
	r.run(4 * time.Second)
	if pet := r.find(protocol.KindPet); r.shown.You.Altitude != 0 || pet.Altitude != 0 || !r.shown.Settled {
		t.Errorf("altitudes %v and %v, settled %v", r.shown.You.Altitude, pet.Altitude, r.shown.Settled)
	}
}

func TestATabHiddenForTenMinutesStandsStillStaysSmallAndIsUpToDate(t *testing.T) {
	r := newRig(t, 0)
	r.client.Steer(gmath.Vec{X: 1}, 0)
	r.run(time.Second)
	left := r.shown.You.Pos
	r.hidden = true
	for range 600 {
		r.say("chatter", "/pet dismiss", "/pet spawn Glimmer Hare")
		r.run(time.Second)
	}
	r.say("/set level 9")
	r.run(2 * time.Second)

	r.hidden = false
	r.run(frameTime)
	news := r.client.TakeNews()
	want(t, "lines kept", len(news.Lines), 500)
	if r.shown.You.Level != 9 || len(news.Happenings) > 0 || r.shown.You.Pos.DistanceTo(left) > 0.5 {
		t.Errorf("on return: level %d, %d old happenings, at %v from %v", r.shown.You.Level, len(news.Happenings), r.shown.You.Pos, left)
	}
}
