// Package swarm is the load generator: many players who wander or fight, a few
// of whom decode everything and check what they see.
package swarm

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/motion"
)

const (
	// joiners is how many log in at once.
	joiners = 4
	// groups is how many batches a tick's inputs are sent in.
	groups = 10
	warmUp = 3 * time.Second
	// maxWatchers is how many of the players are full clients.
	maxWatchers = 8
)

// Config describes a run.
type Config struct {
	Server  replica.Address
	Players int
	Window  time.Duration
	// The players are Prefix1, Prefix2 and so on. New names are registered.
	Prefix, Password string
	// Attack is a keyword of mobs to fight instead of wandering, or empty.
	Attack string
	// Roam has fighters walk, stop and turn as people do, instead of shuffling on the spot.
	Roam bool
	// Plain has the players, but for the watchers, sent what a client of the first release is.
	Plain bool
}

// Result is what was measured in the window.
type Result struct {
	Type           string  `json:"type"`
	Players        int     `json:"players"`
	TicksPerSecond float64 `json:"ticks_per_s"`
	BytesPerSecond float64 `json:"bytes_per_client_per_s"`
	// MovingShare and HurtShare are of the mobs that the watchers saw, on an average tick.
	MovingShare float64 `json:"moving_share"`
	HurtShare   float64 `json:"hurt_share"`
	// PetShare is how often a watcher had its pet beside it.
	PetShare float64 `json:"pet_share"`
	// Corrections counts the times that a watcher's prediction was overruled.
	Corrections int `json:"corrections"`
}

type swarm struct {
	Config
	frames, bytes atomic.Int64
	// fail ends the run: figures from a partial load would mislead.
	fail context.CancelCauseFunc

	mu       sync.Mutex
	walkers  []*walker
	watchers []*watcher
}

// Run logs everybody in, warms up, and measures. It prints {"type":"started"}
// when the window opens and a Result when it closes, and then leaves.
func Run(ctx context.Context, config Config, out io.Writer) error {
	ctx, fail := context.WithCancelCause(ctx)
	s := &swarm{Config: config, fail: fail}
	defer s.leave()
	defer fail(nil)

	if err := s.join(ctx); err != nil {
		return err
	}
	go s.drive(ctx)
	if err := sleep(ctx, warmUp); err != nil {
		return err
	}

	if _, err := fmt.Fprintln(out, `{"type":"started"}`); err != nil {
		return err
	}
	start, frames, bytes, seen := time.Now(), s.frames.Load(), s.bytes.Load(), s.sightings()
	if err := sleep(ctx, config.Window); err != nil {
		return err
	}
	clientSeconds, now := time.Since(start).Seconds()*float64(len(s.walkers)), s.sightings()
	return json.NewEncoder(out).Encode(Result{
		Type: "result", Players: config.Players,
		TicksPerSecond: float64(s.frames.Load()-frames) / clientSeconds, BytesPerSecond: float64(s.bytes.Load()-bytes) / clientSeconds,
		MovingShare: share(now.moving-seen.moving, now.mobs-seen.mobs), HurtShare: share(now.hurt-seen.hurt, now.mobs-seen.mobs),
		PetShare: share(now.withPet-seen.withPet, now.ticks-seen.ticks), Corrections: now.corrections - seen.corrections,
	})
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (s *swarm) join(ctx context.Context) error {
	joining, joinCtx := errgroup.WithContext(ctx)
	joining.SetLimit(joiners)
	for i := range s.Players {
		joining.Go(func() error {
			name := fmt.Sprint(s.Prefix, i+1)
			if err := s.add(joinCtx, name, i < min(maxWatchers, s.Players/2)); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return nil
		})
	}
	return joining.Wait()
}

func (s *swarm) add(ctx context.Context, name string, watches bool) error {
	w, token, err := s.logIn(ctx, name)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if watches {
		w.conn.Abort()
		s.watchers = append(s.watchers, &watcher{client: replica.Connect(s.Server, replica.Credentials{Token: token})})
	} else {
		s.walkers = append(s.walkers, w)
		go func() { s.fail(fmt.Errorf("%s: %w", name, s.count(w))) }()
	}
	return nil
}

// drive sends each player one input a tick, on a schedule that does not drift.
func (s *swarm) drive(ctx context.Context) {
	start := time.Now()
	for group := 0; ctx.Err() == nil; group++ {
		time.Sleep(time.Until(start.Add(time.Duration(group) * motion.Tick / groups)))
		for i := group % groups; i < len(s.walkers); i += groups {
			s.walkers[i].step(&s.Config)
		}
		if i := group % groups; i < len(s.watchers) {
			s.mu.Lock()
			err := s.watchers[i].step(&s.Config)
			s.mu.Unlock()
			if err != nil {
				s.fail(err)
			}
		}
	}
}

func (s *swarm) sightings() (total sightings) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range s.watchers {
		total.add(w.seen)
	}
	return total
}

func (s *swarm) leave() {
	for _, w := range s.walkers {
		w.conn.Abort()
	}
	for _, w := range s.watchers {
		w.client.Close()
	}
}
