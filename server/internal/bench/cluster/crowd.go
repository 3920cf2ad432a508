package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/bench/world"
	"github.com/wildbond/wildbond/shared/motion"
)

const (
	walkers = 200
	// interruption is the shortest pause that counts as one.
	interruption = 500 * time.Millisecond
	// calm is how long everybody must have played before a fault counts as over.
	calm = 3 * time.Second
)

// ring has twice as many maps as there are nodes, and accounts for the walkers and then the travellers.
var ring = world.Ring{Players: walkers + travellers, Maps: 6}

// crowd is the game's own clients, walking about.
type crowd struct {
	mu      sync.Mutex
	walkers []*walker
}

type walker struct {
	client *replica.Client
	phase  replica.Phase
	tick   float64
	// heardAt is when its clock last moved, which it does until a tick after the last frame.
	heardAt time.Time
	// resumedAt is the end of its last interruption.
	resumedAt time.Time
	longest   time.Duration
}

// amidCrowd calls play with three nodes, each of which has two of the ring's maps and their walkers.
func (b *bench) amidCrowd(ctx context.Context, play func(stage, *crowd) error) error {
	return b.onStage(ctx, ring.Prepare, nil, func(s stage) error {
		if err := s.Start(ctx, "b", "c"); err != nil {
			return err
		}
		// Placed in order, by load, no two neighbours share a node.
		for _, id := range ring.MapIDs() {
			if _, err := s.db.Place(ctx, id, 1, ""); err != nil {
				return err
			}
		}
		address, err := replica.ParseAddress(s.Address)
		if err != nil {
			return err
		}
		c := &crowd{}
		for i := range walkers {
			client := replica.Connect(address, replica.Credentials{Name: world.Name(i), Password: world.Password})
			defer client.Close()
			c.walkers = append(c.walkers, &walker{client: client, resumedAt: time.Now()})
		}
		walking, stop := context.WithCancel(ctx)
		var driver sync.WaitGroup
		driver.Go(func() { c.drive(walking) })
		defer driver.Wait()
		defer stop()
		if err := c.settle(ctx); err != nil {
			return err
		}
		if err := c.turnedAway(); err != nil {
			return err
		}
		c.forgetPauses()
		return play(s, c)
	})
}

func (c *crowd) drive(ctx context.Context) {
	var seen replica.Snapshot
	ticker := time.NewTicker(motion.Tick)
	defer ticker.Stop()
	for ; ctx.Err() == nil; <-ticker.C {
		c.mu.Lock()
		for _, w := range c.walkers {
			w.step(&seen)
		}
		c.mu.Unlock()
	}
}

func (w *walker) step(seen *replica.Snapshot) {
	now := time.Now()
	w.client.Advance(now)
	w.client.Latest(seen)
	if w.phase = seen.Session.Phase; w.phase != replica.Playing || seen.Tick == w.tick {
		return
	}
	pause := now.Sub(w.heardAt) + motion.Tick
	if w.tick, w.heardAt, w.longest = seen.Tick, now, max(w.longest, pause); pause >= interruption {
		w.resumedAt = now
	}
	if !seen.HasGoal {
		w.client.WalkTo(gmath.Vec{X: rand.Float64() * world.RingSide, Y: rand.Float64() * world.RingSide})
	}
}

// settle returns once all whose sessions have not ended have played, from now on, for a while without interruption.
func (c *crowd) settle(ctx context.Context) error {
	if err := sleep(ctx, calm); err != nil {
		return err
	}
	unsettled := func(w walker) bool {
		return w.phase != replica.Ended && (time.Since(w.heardAt) >= interruption || time.Since(w.resumedAt) < calm)
	}
	for slices.ContainsFunc(c.look(), unsettled) {
		if err := sleep(ctx, motion.Tick); err != nil {
			return fmt.Errorf("waiting for everybody to play: %w", err)
		}
	}
	return nil
}

func (c *crowd) look() (all []walker) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, w := range c.walkers {
		all = append(all, *w)
	}
	return all
}

func (c *crowd) forgetPauses() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, w := range c.walkers {
		w.longest = 0
	}
}

// ended counts those who see the log-in screen.
func (c *crowd) ended() int {
	return len(slices.DeleteFunc(c.look(), func(w walker) bool { return w.phase != replica.Ended }))
}

// turnedAway returns an error if anybody sees the log-in screen.
func (c *crowd) turnedAway() error {
	for i, w := range c.look() {
		if w.phase == replica.Ended {
			return fmt.Errorf("%s is at the log-in screen: %s", world.Name(i), w.client.Session().Problem)
		}
	}
	return nil
}
