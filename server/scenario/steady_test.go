package scenario_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/terrain"
)

// crowd is players with pets wandering over an open map among roaming mobs. It
// has a simulation and nothing else, so that only the simulation is measured.
type crowd struct {
	sim     *sim.Sim
	now     time.Time
	dice    *rand.Rand
	players []protocol.ID
	moves   []protocol.Move
	gait    gait
	catalog *content.Catalog
	frame   protocol.Frame
	wire    []byte
	bytes   int
}

// gait gives a player's next input.
type gait func(dice *rand.Rand, last protocol.Move) motion.Input

func stroll(dice *rand.Rand, last protocol.Move) motion.Input { return wander(dice, last.Input) }

// pasture is the test content with a field that is all open, and full of roaming goats.
func pasture(tb testing.TB, side, mobs int, more ...files) *content.Catalog {
	herd := files{"entities/goat/goat.yaml": "roamChance: 0.35"}
	if mobs > 0 {
		herd["loaders/herd.yaml"] = fmt.Sprintf("rules: [{mob: goat, zone: wood, count: %d}]", mobs)
	}
	catalog := *simtest.Catalog(tb, append(more, herd)...)
	field := *catalog.Maps["field"]
	field.Width, field.Height, field.Obstacles, field.Portals = side, side, make([]terrain.Obstacle, side*side), nil
	field.Rooms = []content.Room{{ID: "all", Zone: "wood", Area: gmath.Rect{Max: gmath.Vec{X: float64(side), Y: float64(side)}}}}
	catalog.Maps = map[content.MapID]*content.Map{field.ID: &field}
	return &catalog
}

// newCrowd spreads the players over the first 512 blocks a side.
func newCrowd(tb testing.TB, side, mobs, players int, more ...files) *crowd {
	return gather(tb, pasture(tb, side, mobs, more...), players, func(int) bool { return true })
}

// gather is newCrowd for clients of which only some take packed changes.
func gather(tb testing.TB, catalog *content.Catalog, players int, packed func(player int) bool) *crowd {
	c := &crowd{sim: sim.New(catalog, "field", 1), catalog: catalog, gait: stroll, now: time.Unix(2e9, 0), dice: rand.New(rand.NewPCG(1, 1)), moves: make([]protocol.Move, players)}
	for i := range players {
		character, err := sim.NewCharacter(catalog, fmt.Sprint("Bot", i), formula.Warrior)
		testutil.Must(tb, err)
		id, spread := c.sim.Join(character, protocol.RoleBuilder), float64(min(catalog.Maps["field"].Width, 512))
		for _, line := range []string{fmt.Sprintf("/goto %.2f %.2f", c.dice.Float64()*spread, c.dice.Float64()*spread), "/load item hound_charm", "/use hound_charm"} {
			c.sim.Command(id, say(line))
		}
		if packed(i) {
			c.sim.Pack(id)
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
		move.Seq, move.Input = move.Seq+1, c.gait(c.dice, *move)
		c.sim.Command(id, move)
	}
	c.now = c.now.Add(motion.Tick)
	for _, commit := range c.sim.Tick(c.now).Commits {
		c.sim.Stored(commit.ID)
	}
}

// wander walks on, and turns every two seconds or so.
func wander(dice *rand.Rand, last motion.Input) motion.Input {
	if !last.Walk || dice.IntN(2*motion.TicksPerSecond) == 0 {
		return motion.Input{Walk: true, Heading: motion.Heading(dice.IntN(256))}
	}
	return last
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

// As dense as 500 players and 5,000 mobs on 512 blocks a side.
func TestASteadyCrowdAllocatesNothingForEachEntityAndSendsLittle(t *testing.T) {
	const players, mobs, ticks = 125, 1250, 200
	c := newCrowd(t, 256, mobs, players).settle()
	allocations := testing.AllocsPerRun(ticks-1, c.tick)
	bytesPerSecond := c.bytes * motion.TicksPerSecond / players / ticks
	t.Logf("%v allocations a tick for %d entities; %d bytes a second for each client", allocations, mobs+2*players, bytesPerSecond)
	// What is left is for events: a mob setting off, or first coming into view.
	if allocations > 25 || bytesPerSecond > 1000 {
		t.Error("want at most 25 allocations and 1,000 bytes")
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
