package sim_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/sim/internal/simtest"
	"github.com/wildbond/wildbond/shared/terrain"
)

// crowd is players with pets wandering over an open map among roaming mobs.
type crowd struct {
	sim     *sim.Sim
	now     time.Time
	dice    *rand.Rand
	players []protocol.ID
	moves   []protocol.Move
	frame   protocol.Frame
	wire    []byte
	bytes   int
}

// newCrowd spreads the players over the first 512 blocks a side.
func newCrowd(tb testing.TB, side, mobs, players int) *crowd {
	catalog := simtest.Catalog(tb, files{
		"entities/goat/goat.yaml": "roamChance: 0.35",
		"loaders/herd.yaml":       fmt.Sprintf("rules: [{mob: goat, zone: wood, count: %d}]", mobs),
	})
	field := catalog.Maps["field"]
	field.Width, field.Height, field.Obstacles, field.Portals = side, side, make([]terrain.Obstacle, side*side), nil
	field.Rooms = []content.Room{{ID: "all", Zone: "wood", Area: gmath.Rect{Max: gmath.Vec{X: float64(side), Y: float64(side)}}}}

	c := &crowd{sim: sim.New(catalog, "field", 1), now: time.Unix(2e9, 0), dice: rand.New(rand.NewPCG(1, 1)), moves: make([]protocol.Move, players)}
	for i := range players {
		character, err := sim.NewCharacter(catalog, fmt.Sprint("Bot", i), formula.Warrior)
		if err != nil {
			tb.Fatal(err)
		}
		id, spread := c.sim.Join(character, protocol.RoleBuilder), min(side, 512)
		for _, line := range []string{fmt.Sprint("/goto ", c.dice.IntN(spread), c.dice.IntN(spread)), "/load item hound_charm", "/use hound_charm"} {
			c.sim.Command(id, say(line))
		}
		c.players = append(c.players, id)
	}
	return c
}

func (c *crowd) tick() {
	c.step()
	for _, id := range c.players {
		c.bytes += len(c.view(id))
	}
}

func (c *crowd) step() {
	for i, id := range c.players {
		move := &c.moves[i]
		if move.Seq++; !move.Input.Walk || c.dice.IntN(2*motion.TicksPerSecond) == 0 {
			move.Input = motion.Input{Walk: true, Heading: motion.Heading(c.dice.IntN(256))}
		}
		c.sim.Command(id, move)
	}
	c.now = c.now.Add(motion.Tick)
	for _, save := range c.sim.Step(c.now).Saves {
		c.sim.Saved(save.Player, save.Character.Revision())
	}
}

// view returns a frame that is valid until the next call.
func (c *crowd) view(id protocol.ID) []byte {
	c.frame.Reset()
	c.sim.View(id, &c.frame)
	c.wire = c.frame.AppendTo(c.wire[:0])
	return c.wire
}

// settle lets the mobs spread and start roaming.
func (c *crowd) settle() *crowd {
	for range 300 {
		c.tick()
	}
	c.bytes = 0
	return c
}

// Mobs are purged and loaded all the while, so their slots change hands behind the backs of slow readers.
func TestEverythingInViewIsExactlyWhereTheClientHasIt(t *testing.T) {
	c := newCrowd(t, 128, 200, 12)
	type sighting struct {
		protocol.Course
		tick int32
	}
	screens := map[protocol.ID]map[protocol.ID]sighting{}
	for tick := range int32(600) {
		lines := []string{"/load mob goat", "/purge", fmt.Sprint("/goto ", c.dice.IntN(128), c.dice.IntN(128))}
		c.sim.Command(c.players[c.dice.IntN(len(c.players))], say(lines[c.dice.IntN(9)/4]))
		c.step()
		for i, id := range c.players {
			if c.dice.IntN(1+i) > 2 { // the later players read ever more slowly
				continue
			}
			messages, err := protocol.Decode(c.view(id))
			if err != nil {
				t.Fatal(err)
			}
			for _, message := range messages {
				switch m := message.(type) {
				case *protocol.Enter:
					screens[id] = map[protocol.ID]sighting{}
				case *protocol.Course:
					screens[id][m.ID] = sighting{*m, tick}
				case *protocol.Vanish:
					delete(screens[id], m.ID)
				}
			}
			shown := map[protocol.ID]terrain.Point{}
			for other, s := range screens[id] {
				n := tick - s.tick
				shown[other] = s.At.Add(terrain.Point{X: n * s.Step.X, Y: n * s.Step.Y, Z: n * s.Step.Z})
			}
			if truth := c.sim.TruthAround(id); !maps.Equal(shown, truth) {
				t.Fatalf("on tick %d player %d has\n%v\nand the truth is\n%v", tick, i, shown, truth)
			}
		}
	}
}

// As dense as 500 players and 5,000 mobs on 512 blocks a side.
func TestASteadyCrowdAllocatesNothingForEachEntityAndSendsLittle(t *testing.T) {
	const players, mobs, ticks = 125, 1250, 200
	c := newCrowd(t, 256, mobs, players).settle()
	allocations := testing.AllocsPerRun(ticks-1, c.tick)
	bytesPerSecond := c.bytes * motion.TicksPerSecond / players / ticks
	t.Logf("%v allocations a tick for %d entities; %d bytes a second for each client", allocations, mobs+2*players, bytesPerSecond)
	// What is left is for events: a mob setting off, or first coming into view.
	if allocations > 25 || bytesPerSecond > 2000 {
		t.Error("want at most 25 allocations and 2,000 bytes")
	}
}

func BenchmarkTick(b *testing.B) {
	for _, size := range []struct{ side, mobs, players int }{{512, 5000, 500}, {1620, 50000, 500}, {512, 5000, 1200}} {
		b.Run(fmt.Sprintf("%d players %d mobs", size.players, size.mobs), func(b *testing.B) {
			c := newCrowd(b, size.side, size.mobs, size.players).settle()
			b.ReportAllocs()
			for b.Loop() {
				c.tick()
			}
			b.ReportMetric(float64(c.bytes*motion.TicksPerSecond)/float64(size.players*b.N), "B/client/s")
		})
	}
}
