package swarm

import (
	"errors"
	"fmt"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// viewSlack allows for the watcher's own place being predicted ahead of the server's.
const viewSlack = 16

// watcher is a full client that moves like a walker and checks what it is told.
type watcher struct {
	client *replica.Client
	plan   plan
	world  replica.Snapshot
	health map[protocol.ID]int
	seen   sightings
}

// sightings are sums over a watcher's ticks.
type sightings struct{ ticks, withPet, mobs, moving, hurt, corrections int }

func (s *sightings) add(other sightings) {
	*s = sightings{
		s.ticks + other.ticks, s.withPet + other.withPet, s.mobs + other.mobs,
		s.moving + other.moving, s.hurt + other.hurt, s.corrections + other.corrections,
	}
}

func (w *watcher) step(c *Config) error {
	input, line := w.plan.next(c)
	w.client.Steer(input.Heading.Vec().Mulf(float64(count(input.Walk))), 0)
	if line != nil {
		w.client.Send(line)
	}
	w.client.Advance(time.Now())
	w.client.TakeNews()
	switch w.client.Latest(&w.world); w.world.Session.Phase {
	case replica.Connecting:
		return nil
	case replica.Playing:
		return w.look()
	default:
		return errors.New(w.world.Session.Problem)
	}
}

func (w *watcher) look() error {
	you, ground := w.world.You, w.world.Map.Grid()
	health := make(map[protocol.ID]int, len(w.health))
	w.seen.ticks, w.seen.corrections = w.seen.ticks+1, w.world.Corrections
	for _, e := range w.world.Entities {
		gap := e.Pos.Sub(you.Pos)
		switch {
		case !ground.Fits(terrain.PointAt(e.Pos).WithZ(terrain.Units(e.Altitude))):
			return fmt.Errorf("%s sees %s inside an obstacle at %v", you.Name, e.Name, e.Pos)
		case e.HP < 0 || e.HP > e.MaxHP:
			return fmt.Errorf("%s sees %s with %d of %d health", you.Name, e.Name, e.HP, e.MaxHP)
		case e.Owner == you.ID:
			w.seen.withPet += count(gap.Len() < 4)
		case max(gap.X, -gap.X, gap.Y, -gap.Y) > protocol.ViewDistance+viewSlack:
			return fmt.Errorf("%s at %v is still told of %s at %v", you.Name, you.Pos, e.Name, e.Pos)
		case e.Kind == protocol.KindMob:
			was, known := w.health[e.ID]
			health[e.ID] = e.HP
			w.seen.add(sightings{mobs: 1, moving: count(e.Velocity != gmath.Vec{}), hurt: count(known && was != e.HP)})
		}
	}
	w.health = health
	return nil
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
