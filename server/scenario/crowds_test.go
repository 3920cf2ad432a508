package scenario_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/terrain"
)

// brutes makes goats that fight back, and neither hurt nor die.
var brutes = files{"entities/goat/goat.yaml": "stats: {health: 1000000}"}

// shuffle turns about on every other tick, as the benchmark's fighters do.
func shuffle(dice *rand.Rand, last protocol.Move) motion.Input {
	if !last.Input.Walk {
		return wander(dice, last.Input)
	}
	return motion.Input{Walk: true, Heading: last.Input.Heading + motion.West*motion.Heading(last.Seq%2)}
}

// roam turns or stops about twice a second.
func roam(dice *rand.Rand, last protocol.Move) motion.Input {
	if dice.IntN(motion.TicksPerSecond/2) > 0 {
		return last.Input
	}
	return motion.Input{Walk: dice.IntN(3) > 0, Heading: motion.Heading(dice.IntN(256))}
}

// brawl has each player pick the nearest goat every four seconds.
func (c *crowd) brawl(tick int) {
	for i := tick % 80; i < len(c.players); i += 80 {
		c.sim.Command(c.players[i], say("/kill goat"))
	}
}

func TestAFightingCrowdKeepsToItsBytes(t *testing.T) {
	for _, load := range []struct {
		players, side, packed, plain int
		gait                         gait
	}{{300, 24, 20_000, 20_000, shuffle}, {300, 24, 20_000, 20_000, roam}, {1000, 32, 40_000, 40_000, shuffle}} {
		// A view changes nothing, so a few of them stand for all.
		const viewers, warmUp, ticks = 20, 100, 100
		c := gather(t, pasture(t, load.side, 100, brutes), load.players, func(i int) bool { return i%2 == 0 })
		c.gait = load.gait
		var bytes [2]int
		for tick := range warmUp + ticks {
			c.brawl(tick)
			c.step()
			for i, id := range c.players[:viewers] {
				if frame := c.view(id); tick >= warmUp {
					bytes[i%2] += len(frame)
				}
			}
		}
		packed, plain := bytes[0]*motion.TicksPerSecond/ticks/(viewers/2), bytes[1]*motion.TicksPerSecond/ticks/(viewers/2)
		t.Logf("%d fighters: %d bytes a second packed, and %d plain", load.players, packed, plain)
		if packed > load.packed || plain > load.plain {
			t.Errorf("want at most %d and %d", load.packed, load.plain)
		}
	}
}

// onlooker is the real replica of one player of a crowd.
type onlooker struct {
	replica.Snapshot
	id     protocol.ID
	client *replica.Client
}

func (c *crowd) onlooker(i int) *onlooker {
	return &onlooker{id: c.players[i], client: replica.Detached(make(chan []byte, 1), func() time.Time { return c.now })}
}

// watch gives the onlooker this tick's frame, and returns its happenings.
func (o *onlooker) watch(t *testing.T, c *crowd) []replica.Happening {
	messages, err := protocol.Decode(c.view(o.id))
	if err != nil {
		t.Fatal(err)
	}
	o.client.Receive(messages, &content.Public{}, c.catalog.Maps["field"])
	o.client.Latest(&o.Snapshot)
	return o.client.TakeNews().Happenings
}

func placeOf(e replica.Entity) terrain.Point {
	return terrain.PointAt(e.Pos).WithZ(terrain.Units(e.Altitude))
}

// history is where everything was on each of the last ticks, newest last.
type history []map[protocol.ID]terrain.Point

// spans reports whether a place is, give or take slack units, within the box that an entity has been in.
func (h history) spans(id protocol.ID, at terrain.Point, slack int32) bool {
	var west, east, north, south, below, above bool
	for _, places := range h {
		if p, ok := places[id]; ok {
			west, east = west || p.X <= at.X+slack, east || p.X >= at.X-slack
			north, south = north || p.Y <= at.Y+slack, south || p.Y >= at.Y-slack
			below, above = below || p.Z <= at.Z+slack, above || p.Z >= at.Z-slack
		}
	}
	return west && east && north && south && below && above
}

// Even onlookers are packed and odd ones plain, and the last two of them read slowly. Mobs
// come, die and cast, and players jump and fly, on a map that is wider than the view.
func TestACrowdIsSlowedButNobodyIsHiddenOrStale(t *testing.T) {
	const second, busy, edge = motion.TicksPerSecond, 300, protocol.ViewDistance * terrain.Block
	c := gather(t, pasture(t, 48, 60), 200, func(i int) bool { return i%2 == 0 })
	c.gait = func(dice *rand.Rand, last protocol.Move) motion.Input {
		input := roam(dice, last)
		if dice.IntN(100) == 0 {
			input.Climb = int8(dice.IntN(3)-1) * 20
		}
		return input
	}
	onlookers := []*onlooker{c.onlooker(0), c.onlooker(1), c.onlooker(2), c.onlooker(3), c.onlooker(4), c.onlooker(5)}
	var past history
	slowed, pinned := 0, 0
	for tick := range busy {
		c.brawl(tick)
		c.sim.Command(pick(c.dice, c.players), say(pick(c.dice, []string{"/load mob rat", "/purge", "/set hp 9", fmt.Sprint("/goto ", c.dice.IntN(48), c.dice.IntN(48))})))
		c.step()
		truth := c.sim.Places()
		// A plain client is on its way between two places, of which the newer is under a second old.
		past = append(past[max(0, len(past)-2*17):], truth)
		recent := past[max(0, len(past)-second/2-1):]
		for i, o := range onlookers {
			if i >= 4 && c.dice.IntN(3) > 0 {
				continue
			}
			o.watch(t, c)
			for id := range truth {
				near := !slices.ContainsFunc(recent, func(places map[protocol.ID]terrain.Point) bool {
					at, there := places[id]
					way := at.Sub(places[o.id])
					return there && max(way.X, -way.X, way.Y, -way.Y) > edge
				})
				if _, seen := o.Entity(id); near && !seen {
					t.Fatalf("on tick %d, %d is hidden from onlooker %d", tick, id, i)
				}
			}
			for _, e := range o.Entities {
				at, there := truth[e.ID]
				own := e.ID == o.id || e.Owner == o.id // their steps are acknowledged only now and then
				switch way := at.Sub(truth[o.id]); {
				case own || max(way.X, -way.X, way.Y, -way.Y) > edge:
				case !there || i%2 == 0 && !recent.spans(e.ID, placeOf(e), 0) || !past.spans(e.ID, placeOf(e), terrain.Block*2/3):
					t.Fatalf("on tick %d, onlooker %d has %s at %v, where it has not been of late; it is at %v", tick, i, e.Name, placeOf(e), at)
				case e.ID == o.Target.ID || e.Foe == o.id:
					pinned++
					want(t, "the place of a target or an attacker", placeOf(e), at)
				case placeOf(e) != at:
					slowed++
				}
			}
		}
	}
	want(t, "the run met slowed and pinned entities", slowed > 10_000 && pinned > 500, true)
}

func TestThePictureIsExactASecondAfterACrowdStops(t *testing.T) {
	c := gather(t, pasture(t, 24, 0), 400, func(i int) bool { return i%2 == 0 })
	c.gait = roam
	onlookers := []*onlooker{c.onlooker(0), c.onlooker(1), c.onlooker(2), c.onlooker(3)}
	last := map[protocol.ID]terrain.Point{}
	for tick, still := 0, 0; still < motion.TicksPerSecond-3; tick++ {
		if tick == 100 {
			c.gait = func(*rand.Rand, protocol.Move) motion.Input { return motion.Input{} }
		} else if tick < 100 {
			c.sim.Command(pick(c.dice, c.players), say(fmt.Sprint("/set hp ", 1+c.dice.IntN(9))))
		}
		c.step()
		for _, o := range onlookers {
			o.watch(t, c)
		}
		if still++; !maps.Equal(last, c.sim.Places()) {
			last, still = c.sim.Places(), 0
		}
	}
	// One who looks for the first time is told the plain truth.
	fresh := c.onlooker(4)
	fresh.watch(t, c)
	for i, o := range onlookers {
		want(t, "entities in view", len(o.Entities), len(last))
		for _, e := range o.Entities {
			if truth, _ := fresh.Entity(e.ID); placeOf(e) != last[e.ID] || e.Facing != truth.Facing {
				t.Fatalf("onlooker %d has %+v, and the truth is %+v at %v", i, e, truth, last[e.ID])
			}
		}
	}
}

// Each player walks straight through the crowd, and so is slowed and made live again as they pass.
func TestASlowedCrowdIsDrawnAtAnEvenPace(t *testing.T) {
	const frames, side = 3, 30
	c := gather(t, pasture(t, side, 0), 400, func(int) bool { return true })
	o, stride := c.onlooker(0), c.catalog.World.Player.WalkSpeed/motion.TicksPerSecond
	var past history
	var drawn, before replica.Snapshot
	checked := 0
	for tick := range 200 {
		c.step()
		o.watch(t, c)
		past = append(past[max(0, len(past)-motion.TicksPerSecond):], c.sim.Places())
		for frame := range frames {
			drawn, before = before, drawn
			o.client.Snapshot(c.now.Add(motion.Tick*time.Duration(frame)/frames), &drawn)
			for _, e := range drawn.Entities {
				was, known := before.Entity(e.ID)
				if tick < 60 || !known || e.Kind != protocol.KindPlayer || e.ID == o.id {
					continue
				}
				pace := e.Pos.DistanceTo(was.Pos) * frames / stride
				straight := past[0][e.ID].Distance(past[len(past)-1][e.ID]) > stride*float64(len(past)-1)*0.97
				if pace > 1.15 || straight && pace < 0.85 {
					t.Fatalf("on tick %d %s is drawn at %.2f of its pace", tick, e.Name, pace)
				}
				if straight {
					checked++
				}
			}
		}
	}
	want(t, "straight walks were drawn", checked > 10_000, true)
}

func TestASlowReaderStillSeesADeathOfTheLastSecond(t *testing.T) {
	g, ash, wren := withWren(t)
	goat := wren.Load("goat")
	wren.Type("/target goat")
	wren.Type("/set hp 1 target")
	ash.Forget()
	ash.Lagging = true
	wren.Type("/kill goat")
	g.Until("its death", 10*time.Second, func() bool { return goat.Gone })
	g.Wait(time.Second / 2)
	ash.Lagging = false
	g.Step()
	want(t, "the death was shown", slices.ContainsFunc(ash.Happenings, func(h protocol.Happening) bool { return h.Deed == protocol.DeedDeath }), true)
}

func TestACrowdDropsStrangersBlowsButNoDeathOrWarningOrOwnBlow(t *testing.T) {
	casters := files{
		"abilities/spit.yaml":     "{name: Spit, range: 8, cooldownSeconds: 2, effects: [{type: damage, power: 0.1}]}",
		"entities/goat/goat.yaml": "{useAbilities: yes, combatScript: [cast spit], stats: {health: 60}}",
	}
	c := gather(t, pasture(t, 24, 100, casters), 300, func(i int) bool { return i%2 == 0 })
	c.gait = shuffle
	// Nothing is dropped of a player's own fight, so together they see everything.
	var all []*onlooker
	for i := range 16 {
		all = append(all, c.onlooker(i))
	}
	kept, dropped := map[protocol.Deed]int{}, 0
	for tick := range 160 {
		c.brawl(tick)
		c.step()
		seen := make([][]replica.Happening, len(all))
		for i, o := range all {
			seen[i] = o.watch(t, c)
		}
		for _, h := range slices.Concat(seen...) {
			for i, o := range all[:4] {
				own := h.Source == o.id || h.Target == o.id || h.By.Owner == o.id || h.To.Owner == o.id
				due := own || h.Deed == protocol.DeedDeath || h.Deed == protocol.DeedCast && h.By.Kind == protocol.KindMob
				switch shown := slices.ContainsFunc(seen[i], func(s replica.Happening) bool { return s.Happening == h.Happening }); {
				case due && !shown:
					t.Fatalf("on tick %d onlooker %d missed %+v", tick, i, h.Happening)
				case due:
					kept[h.Deed]++
				case !shown && h.Deed == protocol.DeedHit:
					dropped++
				}
			}
		}
	}
	if dropped == 0 || kept[protocol.DeedHit] == 0 || kept[protocol.DeedDeath] == 0 || kept[protocol.DeedCast] == 0 {
		t.Errorf("the run dropped %d blows, and kept %v; want some of each", dropped, kept)
	}
}

// With -cpu 1,2 this shows what a second core gives one crowded map, without the sockets.
func BenchmarkCrowdedTick(b *testing.B) {
	c := gather(b, pasture(b, 32, 100, brutes), 1000, func(int) bool { return true })
	c.gait = shuffle
	viewers, frames := make([]*sim.Viewer, runtime.GOMAXPROCS(0)), make([]protocol.Frame, len(c.players))
	for n := range viewers {
		viewers[n] = c.sim.NewViewer()
	}
	ticks := 0
	tick := func() {
		c.brawl(ticks)
		c.step()
		var viewing sync.WaitGroup
		for n, viewer := range viewers {
			viewing.Go(func() {
				for i := n * len(frames) / len(viewers); i < (n+1)*len(frames)/len(viewers); i++ {
					frames[i].Reset()
					viewer.View(c.players[i], &frames[i])
				}
			})
		}
		viewing.Wait()
		ticks++
	}
	for range 100 {
		tick()
	}
	for b.Loop() {
		tick()
	}
}
