package scenario_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

var rideableHounds = files{"entities/hound/hound.yaml": "rideable: true"}

// onBolt has Ash ride the hound Bolt, with Wren looking on.
func onBolt(t *testing.T, more ...files) meeting {
	t.Helper()
	g, ash, wren := withWren(t, append([]files{rideableHounds}, more...)...)
	ash.WithPet("hound", "Bolt").Type("/pet ride")
	m := meeting{g, t, ash, wren}
	m.wantRiding(true)
	return m
}

func (m meeting) wantRiding(riding bool) {
	m.t.Helper()
	want(m.t, "riding", m.ash.You.Riding(), riding)
	if seen := m.wren.Creatures[m.ash.ID]; seen != nil && m.wren.Map.ID == m.ash.Map.ID {
		want(m.t, "riding, as Wren sees it", seen.Riding(), riding)
	}
}

// blocksASecond walks a player to and fro, as a released client does: with moves that name no pace.
func blocksASecond(p *simtest.Player) float64 {
	from := p.Self().At
	p.Walk(motion.East, motion.TicksPerSecond)
	defer p.Walk(motion.West, motion.TicksPerSecond)
	return p.Self().At.GroundDistance(from)
}

func TestAMountIsFasterThanWalkingOrFlying(t *testing.T) {
	m := onBolt(t)
	wantNear(t, "on the ground", blocksASecond(m.ash), 9, 0.01)
	m.ash.Fly(4)
	wantNear(t, "in the air", blocksASecond(m.ash), 8, 0.01)
	want(t, "the mount's place on the server", m.Places("field")[m.ash.Pet().ID], m.ash.Self().At)

	m.ash.Type("/pet ride")
	m.wantRiding(false)
	wantNear(t, "flying alone", blocksASecond(m.ash), 7, 0.01)
	m.Wait(time.Second)
	want(t, "the pet is back at its station", m.ash.Pet().At, motion.Station(m.ash.Map.Grid(), m.ash.Self().Body))

	m.ash.Do(&game.Ride{})
	m.Reload(rideableHounds, groundedField, files{"entities/hound/hound.yaml": "mount: {speed: 2.4}"})
	m.ash.Fly(4)
	want(t, "the altitude on a grounded map", m.ash.Self().At.Z, 0)
	wantNear(t, "at a reloaded speed", blocksASecond(m.ash), 12, 0.01)
}

func TestRidingMountingAndDismountingNeedNoCorrectionAt150msEachWay(t *testing.T) {
	for _, jitter := range []time.Duration{0, 120 * time.Millisecond} {
		r := &rig{t: t, dice: rand.New(rand.NewPCG(1, 2))}
		r.game = simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, rideableHounds), Seeds: simtest.Seeds(1), Unchecked: true})
		ash, wall := r.game.Join("Ash").WithPet("hound", "Bolt"), gmath.Vec{X: 70.5, Y: 52}
		ash.Type("/goto 68 52")
		r.client = ash.Remote(func() time.Duration { return 150*time.Millisecond + time.Duration(r.dice.Int64N(int64(jitter)+1)) })
		r.run(time.Second)
		before, was := r.shown.Corrections, r.shown.You
		changes, ridden, atWall := 0, 0.0, 0
		for range 100 {
			way := gmath.RadToVec(gmath.Rad(r.dice.Float64() * 7))
			if r.shown.You.Pos.DistanceTo(wall) > 4 {
				way = wall.Sub(r.shown.You.Pos)
			}
			if r.client.Steer(way, r.dice.IntN(7)/3-1); r.dice.IntN(3) == 0 {
				r.client.Send(&game.Ride{})
			}
			r.run(time.Duration(100+r.dice.IntN(900))*time.Millisecond, func() {
				you := r.shown.You
				if you.Riding() != was.Riding() {
					changes++
				}
				if you.Riding() {
					ridden += was.Pos.DistanceTo(you.Pos)
					want(t, "the mount's pose", r.find(protocol.KindPet).Pose, you.Pose)
					if you.Altitude == 0 && gmath.Abs(you.Pos.X-wall.X) < 0.9 {
						atWall++
					}
				}
				was = you
			})
		}
		t.Logf("jitter %s: %.0f blocks ridden, %d frames at the wall, %d times on or off", jitter, ridden, atWall, changes)
		if r.shown.Corrections != before || ridden < 100 || atWall < 50 || changes < 20 {
			t.Errorf("%d corrections", r.shown.Corrections-before)
		}
	}
}

func TestClaimingAMountsPaceGainsNothingOnFoot(t *testing.T) {
	m := onBolt(t)
	gallop := func(p *simtest.Player) float64 {
		from := p.Self().At
		for seq := range uint16(motion.TicksPerSecond) {
			p.Do(&protocol.Move{Seq: seq + 1, Input: motion.Input{Walk: true}, Pace: game.PaceMounted})
		}
		return m.Places("field")[p.ID].GroundDistance(from)
	}
	m.ash.Type("/pet ride")
	wantNear(t, "one who never rode", gallop(m.wren), 5, 0.01)
	wantNear(t, "one who got off a second ago", gallop(m.ash), 5, 0.01)
}

func TestWhatEndsARide(t *testing.T) {
	for name, end := range map[string]func(m meeting){
		"dismissing": func(m meeting) { m.ash.Type("/pet dismiss") },
		"swapping":   func(m meeting) { m.ash.WithPet("ember", "Ember").Type("/pet spawn Ember") },
		"releasing":  func(m meeting) { m.ash.Type("/pet release Bolt confirm") },
		"attacking":  func(m meeting) { m.types(m.ash, "/load mob dummy", "/kill") },
		"an order":   func(m meeting) { m.types(m.ash, "/load mob dummy", "/pet attack") },
		"taming":     func(m meeting) { m.types(m.ash, "/load mob goat", "/tame") },
		"dying":      func(m meeting) { m.ash.Type("/set hp 0") },
		"a duel":     func(m meeting) { m.wren.WithPet("hound", "Fang"); m.beginDuel() },
		"a reload":   func(m meeting) { m.Reload(); m.Step() },
		"a trade": func(m meeting) {
			m.types(m.ash, "/trade wren")
			m.types(m.wren, "/trade Ash")
			m.types(m.ash, "/trade pet Bolt")
			m.wantRiding(true)
			m.agree()
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := onBolt(t)
			end(m)
			m.wantRiding(false)
			wantNear(t, "blocks a second", blocksASecond(m.ash), 5, 0.01)
			m.ash.Relog()
			want(t, "riding after a log-in", m.ash.You.Riding(), false)
		})
	}
}

func TestABlowUnseatsOnlyARiderWhoStandsStill(t *testing.T) {
	m := onBolt(t)
	m.wren.Type("/goto 5 5")
	turn := motion.East
	wheel := func() {
		turn += motion.West
		m.ash.Steer(motion.Input{Walk: true, Heading: turn})
	}
	wheel()
	wolf := m.ash.Load("wolf")
	m.Until("two blows", 20*time.Second, func() bool {
		wheel()
		return len(blows(m.ash, wolf, m.ash.Self())) >= 2
	})
	m.wantRiding(true)
	want(t, "the mount's blows", len(blows(m.ash, m.ash.Pet(), wolf)), 0)

	m.ash.Await("jump off Bolt")
	m.wantRiding(false)
	m.Until("Bolt defends", 5*time.Second, func() bool { return len(blows(m.ash, m.ash.Pet(), wolf)) > 0 })
	m.ash.Refused("/pet ride", "during a fight")
}

func TestARideOutlastsPortalsLogOutsAndRestarts(t *testing.T) {
	m := onBolt(t)
	m.wren.LogOut()
	for name, interrupt := range map[string]func(){
		"a log-out": m.ash.Relog,
		"a restart": m.Restart,
	} {
		interrupt()
		want(t, "riding after "+name, m.ash.You.Riding(), true)
	}
	m.ash.Walk(motion.North, 10)
	m.Wait(time.Second)
	want(t, "the map", m.ash.Map.ID, "cave")
	want(t, "riding after a portal", m.ash.You.Riding(), true)
	m.ash.Type("/goto 4.5 4.5")
	want(t, "the mount after a teleport", m.Places("cave")[m.ash.Pet().ID], terrain.PointAt(gmath.Vec{X: 4.5, Y: 4.5}))
}

func TestRefusalsToRideSayWhy(t *testing.T) {
	g, ash, wren := withWren(t, rideableHounds)
	ash.Refused("/pet ride", "no pet out")
	ash.WithPet("ember", "Ember").Refused("/pet ride", "Ember cannot be ridden")
	ash.WithPet("hound", "Big Bolt").Refused("/pet ride", "/pet ride Big Bolt")
	ash.Refused("/pet ride Ember", "Ember cannot be ridden")
	ash.Refused("/pet ride Rex", "no pet named")
	ash.RefusedMessage(&game.Ride{Pet: wren.WithPet("hound", "Fang").Named("Fang").ID}, "not in your roster")

	ash.Type("/pet ride big bolt")
	want(t, "riding a pet that was resting", ash.You.Mount, ash.Pet().ID)
	meeting{g, t, ash, wren}.beginDuel()
	ash.Refused("/pet ride", "during a duel")
	ash.Type("/duel yield")
	ash.Load("goat")
	ash.Type("/tame")
	ash.Refused("/pet ride", "while you are taming")
}

// Even players ride, and onlooker 0 is packed where onlooker 1 is plain.
func TestACrowdShowsEachRiderOnTheirMount(t *testing.T) {
	c := gather(t, pasture(t, 48, 0, rideableHounds), 150, func(i int) bool { return i%2 == 0 })
	c.gait = roam
	c.step()
	c.step()
	rides := map[protocol.ID]bool{}
	for i := 0; i < len(c.players); i += 2 {
		rides[c.players[i]] = true
		c.sim.Command(c.players[i], &game.Ride{})
	}
	onlookers, late := []*onlooker{c.onlooker(0), c.onlooker(1)}, 0
	for range 60 {
		c.step()
		truth := c.sim.Places()
		for _, o := range onlookers {
			o.watch(t, c)
			for _, e := range o.Entities {
				mount, _ := o.Entity(e.Mount)
				_, ownerSeen := o.Entity(e.Owner)
				if e.Riding() != rides[e.ID] || e.Riding() && mount.Pose != e.Pose || e.Ridden && !ownerSeen {
					t.Fatalf("%+v is shown with %+v", e, mount)
				}
				if e.Riding() && placeOf(e) != truth[e.ID] {
					late++
				}
			}
		}
	}
	want(t, "some riders were slowed", late > 0, true)
}

func TestARiderStaysOnAMountThatEvolvesIntoAnother(t *testing.T) {
	m := onBolt(t, growing("{into: mastiff}"), files{
		"entities/hound/hound.yaml":     "{rideable: true, evolves: [{into: mastiff}]}",
		"entities/mastiff/mastiff.yaml": "{name: Mastiff, rideable: true, mount: {speed: 2}, evolves: [{into: warg}]}",
	})
	m.ash.Type("/pet evolve Bolt")
	m.wantRiding(true)
	wantNear(t, "blocks a second", blocksASecond(m.ash), 10, 0.01)
	m.ash.Type("/pet evolve Bolt")
	m.wantRiding(false)
	want(t, "told why", m.ash.Reported("noLongerRideable"), 1)
}

func TestStoringAMountEndsTheRide(t *testing.T) {
	_, ash, _ := atTheKeepers(t, rideableHounds)
	ash.Type("/pet ride")
	want(t, "riding", ash.You.Riding(), true)
	ash.Type("/pet store Bolt")
	want(t, "riding a stored pet", ash.You.Riding(), false)
	wantNear(t, "blocks a second", blocksASecond(ash), 5, 0.01)
}

func TestAQuirkSpeedsAMountUp(t *testing.T) {
	m := onBolt(t, files{"quirks/fleet.yaml": "{name: Fleet, rideSpeed: 25%}", "world.yaml": "quirks: {perCreature: 1}"})
	wantNear(t, "blocks a second", blocksASecond(m.ash), 11.25, 0.01)
}
