package replica

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/terrain"
)

// frameTime is one drawn frame, and the step of simulated time.
const frameTime = 10 * time.Millisecond

// wire delays frames in order, as TCP does.
type wire struct {
	frames [][]byte
	due    []time.Time
}

// rig joins a client's world to the real simulation in simulated time.
type rig struct {
	t        *testing.T
	now      time.Time
	frames   int
	jitter   time.Duration
	dice     *rand.Rand
	server   *sim.Sim
	id       protocol.ID
	up, down wire
	client   world
	// hidden stops the client's game loop but not its socket.
	hidden bool
	shown  Snapshot
}

func newRig(t *testing.T, jitter time.Duration) *rig {
	catalog, problems := load.Catalog(resources.FS, nil, "")
	if catalog == nil {
		t.Fatal(problems)
	}
	catalog.Loaders = nil
	root, files, err := catalog.Publish()
	var public content.Public
	if err != nil || json.Unmarshal(files[root], &public) != nil {
		t.Fatal("the catalog is not published: ", err)
	}
	character, err := sim.NewCharacter(catalog, "Ash", formula.Warrior)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, now: time.Unix(2e9, 0), jitter: jitter, dice: rand.New(rand.NewPCG(1, 2)), server: sim.New(catalog, "meadow", 1)}
	r.id = r.server.Join(character, protocol.RoleBuilder)
	r.client.setContent(&public, catalog.Maps["meadow"])
	r.say("/load item hare_charm", "/use hare_charm")
	r.run(time.Second)
	return r
}

func (r *rig) send(w *wire, frame []byte) {
	delay := 150*time.Millisecond + time.Duration(r.dice.Int64N(int64(r.jitter)+1))
	w.frames, w.due = append(w.frames, frame), append(w.due, r.now.Add(delay))
}

func (r *rig) deliver(w *wire, to func([]protocol.Message)) {
	for ; len(w.due) > 0 && !w.due[0].After(r.now); w.frames, w.due = w.frames[1:], w.due[1:] {
		messages, err := protocol.Decode(w.frames[0])
		if err != nil {
			r.t.Fatal(err)
		}
		to(messages)
	}
}

func (r *rig) say(lines ...string) {
	for _, line := range lines {
		r.send(&r.up, protocol.Encode(&protocol.Say{Text: line}))
	}
}

// run passes time, calling each after every drawn frame.
func (r *rig) run(d time.Duration, each ...func()) {
	for end := r.now.Add(d); r.now.Before(end); r.frames++ {
		r.now = r.now.Add(frameTime)
		r.deliver(&r.up, func(messages []protocol.Message) {
			for _, m := range messages {
				r.server.Command(r.id, m)
			}
		})
		if r.frames%int(motion.Tick/frameTime) == 0 {
			for _, save := range r.server.Step(r.now).Saves {
				r.server.Saved(save.Player, save.Character.Revision())
			}
			var frame protocol.Frame
			r.server.View(r.id, &frame)
			r.send(&r.down, frame.AppendTo(nil))
		}
		r.deliver(&r.down, func(messages []protocol.Message) { r.client.apply(messages, r.now) })
		if r.hidden || r.client.you == 0 {
			continue
		}
		r.send(&r.up, protocol.Encode(r.client.advance(r.now)...))
		r.client.snapshot(r.now, &r.shown)
		for _, f := range each {
			f()
		}
	}
}

func (r *rig) find(kind protocol.EntityKind) Entity {
	for _, e := range r.shown.Entities {
		if e.Kind == kind {
			return e
		}
	}
	r.t.Fatalf("no entity of kind %d in %+v", kind, r.shown.Entities)
	return Entity{}
}

func TestWalkingAndFlyingNeedNoCorrectionAt150msEachWay(t *testing.T) {
	for _, jitter := range []time.Duration{0, 120 * time.Millisecond} {
		r := newRig(t, jitter)
		was, travelled := r.shown.You.Pos, 0.0
		for range 120 {
			// Through the village, so into houses, fences, trees and the pond.
			way := gmath.RadToVec(gmath.Rad(r.dice.Float64() * 7))
			if r.shown.You.Pos.DistanceTo(r.shown.Map.Spawn) > 16 {
				way = r.shown.Map.Spawn.Sub(r.shown.You.Pos)
			}
			r.client.pilot.steer(way, r.dice.IntN(5)/2-1)
			r.run(time.Duration(100+r.dice.IntN(900))*time.Millisecond, func() {
				step := was.DistanceTo(r.shown.You.Pos)
				if step > 7.3*frameTime.Seconds() {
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
			r.client.pilot.steer(way, climb)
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
	r.client.pilot.flyTo(cruiseAltitude)
	r.run(3 * time.Second)
	goat := r.find(protocol.KindMob)
	r.client.pilot.begin(errand{target: goat.ID, reach: 4, then: &protocol.Tame{Target: goat.ID}})
	r.run(4500 * time.Millisecond)
	if r.shown.Channel.Total != 3*time.Second {
		t.Errorf("channel = %+v after %v", r.shown.Channel, r.client.news.Lines)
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
	if r.client.ground.Floor(pond) != terrain.Block {
		t.Fatal("the pond has moved")
	}
	r.client.pilot.toggleFlight(0)
	r.run(2 * time.Second)
	r.client.pilot.begin(errand{goal: pond})
	r.run(6 * time.Second)
	if r.shown.You.Pos.DistanceTo(pond.Vec()) > 0.03 || !r.shown.Settled {
		t.Fatalf("the flight ended at %v", r.shown.You.Pos)
	}
	r.client.pilot.toggleFlight(r.client.self.body.At.Z)
	r.run(4 * time.Second)
	if pet := r.find(protocol.KindPet); r.shown.You.Altitude != 0 || pet.Altitude != 0 || !r.shown.Settled {
		t.Errorf("altitudes %v and %v, settled %v", r.shown.You.Altitude, pet.Altitude, r.shown.Settled)
	}
}

func TestATabHiddenForTenMinutesStandsStillStaysSmallAndIsUpToDate(t *testing.T) {
	r := newRig(t, 0)
	r.client.pilot.steer(gmath.Vec{X: 1}, 0)
	r.run(time.Second)
	left := r.shown.You.Pos
	r.hidden = true
	for range 600 {
		r.say("chatter", "/pet dismiss", "/pet spawn Glimmer Hare")
		r.run(time.Second)
	}
	r.say("/set level 9")
	r.run(2 * time.Second)
	if len(r.client.news.Lines) > maxLines || len(r.client.news.Happenings) > maxHappenings {
		t.Errorf("%d lines and %d happenings are kept", len(r.client.news.Lines), len(r.client.news.Happenings))
	}

	r.hidden = false
	r.run(frameTime)
	if news := r.client.takeNews(r.now); r.shown.You.Level != 9 || len(news.Happenings) > 0 || r.shown.You.Pos.DistanceTo(left) > 0.5 {
		t.Errorf("on return: level %d, %d old happenings, at %v from %v", r.shown.You.Level, len(news.Happenings), r.shown.You.Pos, left)
	}
}
