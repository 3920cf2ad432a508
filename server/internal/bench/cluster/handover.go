package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/wildbond/wildbond/server/internal/bench/world"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

const travellers, crossingsEach = 40, 30

// handover has travellers walk round the ring, through the crowd.
func (b *bench) handover(ctx context.Context) error {
	return b.amidCrowd(ctx, func(s stage, c *crowd) error {
		times := make([][]figure, travellers)
		travelling, travelCtx := errgroup.WithContext(ctx)
		for i := range times {
			travelling.Go(func() (err error) {
				times[i], err = travel(travelCtx, s.Address, world.Name(walkers+i))
				return err
			})
		}
		if err := errors.Join(travelling.Wait(), c.turnedAway(), s.checkNeighbours(ctx)); err != nil {
			return err
		}
		all := slices.Concat(times...)
		return report(struct {
			Name      string `json:"name"`
			Players   int    `json:"players"`
			Handovers int    `json:"handovers"`
			Median    figure `json:"p50_ms"`
			P99       figure `json:"p99_ms"`
			Max       figure `json:"max_ms"`
		}{"handover", ring.Players, len(all), percentile(all, 0.5), percentile(all, 0.99), slices.Max(all)})
	})
}

// checkNeighbours returns nil if every portal leads to another node.
func (s stage) checkNeighbours(ctx context.Context) error {
	ids := ring.MapIDs()
	var last store.NodeID
	for _, id := range append(ids, ids[0]) {
		placed, err := s.db.Place(ctx, id, 1, "")
		if err != nil {
			return err
		}
		if placed.Node == last {
			return fmt.Errorf("%s is on the same node as the map before it", id)
		}
		last = placed.Node
	}
	return nil
}

// travel walks east, and returns the milliseconds from the last tick of each map to the Enter of the next.
func travel(ctx context.Context, address, name string) (times []figure, err error) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	defer cancel()
	conn, err := ws.Dial(ctx, "ws://"+address+"/ws")
	if err != nil {
		return nil, err
	}
	defer conn.Abort()
	err = conn.Write(ctx, protocol.Encode(&protocol.Hello{Version: protocol.Version, Packed: true}, &protocol.Login{Name: name, Password: world.Password}))
	var lastTick time.Time
	for step := (protocol.Move{Input: motion.Input{Walk: true, Heading: motion.East}}); err == nil && len(times) < crossingsEach; {
		var frame []byte
		frame, err = conn.Read(ctx, nil)
		now, ticked := time.Now(), false
		messages, _ := protocol.Decode(frame) // none, if the read failed
		for _, message := range messages {
			switch m := message.(type) {
			case *protocol.Refused:
				err = errors.New(m.Text)
			case *protocol.Goodbye:
				err = errors.New(m.Text)
			case *protocol.Changes: // each tick has one
				ticked = true
			case *protocol.Enter:
				if !lastTick.IsZero() {
					times = append(times, figure(now.Sub(lastTick).Seconds()*1000))
				}
			}
		}
		if ticked && err == nil {
			lastTick, step.Seq = now, step.Seq+1
			err = conn.Write(ctx, protocol.Encode(&step))
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return times, nil
}
