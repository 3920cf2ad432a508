package sim_test

import (
	"fmt"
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
	for range 300 {
		c.tick()
	}
	c.bytes = 0
	return c
}

func (c *crowd) tick() {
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
	for _, id := range c.players {
		c.frame.Reset()
		c.sim.View(id, &c.frame)
		c.wire = c.frame.AppendTo(c.wire[:0])
		c.bytes += len(c.wire)
	}
}

// As dense as 500 players and 5,000 mobs on 512 blocks a side.
func TestASteadyCrowdAllocatesNothingForEachEntityAndSendsLittle(t *testing.T) {
	const players, mobs, ticks = 125, 1250, 200
	c := newCrowd(t, 256, mobs, players)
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
			c := newCrowd(b, size.side, size.mobs, size.players)
			b.ReportAllocs()
			for b.Loop() {
				c.tick()
			}
			b.ReportMetric(float64(c.bytes*motion.TicksPerSecond)/float64(size.players*b.N), "B/client/s")
		})
	}
}
