package gateway

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

const layoutChangesPerSecond, layoutBurst = 2, 10

// layoutDesk writes one visitor's HUD layouts in order, beside the reader, so
// that a slow disk holds up neither a tick nor the player's commands.
type layoutDesk struct {
	visitor *visitor
	limiter *rate.Limiter
	// queue and its worker come with the first change, which most visits never make.
	queue  chan layoutChange
	worker sync.WaitGroup
}

type layoutChange struct {
	// answer is sent if write succeeds.
	answer protocol.LayoutChanged
	write  func(context.Context) (protocol.StoredLayout, error)
}

// openLayouts sends the visitor their layouts and the host's presets.
func (v *visitor) openLayouts() *layoutDesk {
	ctx, cancel := context.WithTimeout(v.alive, v.gateway.Limits.AttemptTime)
	defer cancel()
	all, err := v.gateway.Layouts.List(ctx, v.grant.Account.ID)
	if err != nil && v.alive.Err() == nil {
		all.Problem = v.explainLayoutError(err)
	}
	v.send(&all)

	return &layoutDesk{visitor: v, limiter: rate.NewLimiter(layoutChangesPerSecond, layoutBurst)}
}

func (d *layoutDesk) start() {
	d.queue = make(chan layoutChange, layoutBurst)
	d.worker.Go(func() {
		for change := range d.queue {
			d.carryOut(change)
		}
	})
}

// take reports whether m was about layouts.
func (d *layoutDesk) take(m protocol.Message) bool {
	service, account := d.visitor.gateway.Layouts, d.visitor.grant.Account.ID
	var change layoutChange
	switch m := m.(type) {
	case *protocol.SaveLayout:
		change = layoutChange{protocol.LayoutChanged{N: m.N, Removed: m.Replaces}, func(ctx context.Context) (protocol.StoredLayout, error) {
			return service.Save(ctx, account, m.Document, m.Replaces, m.Base)
		}}
	case *protocol.DeleteLayout:
		change = layoutChange{protocol.LayoutChanged{N: m.N, Removed: m.Name}, func(ctx context.Context) (protocol.StoredLayout, error) {
			return protocol.StoredLayout{}, service.Delete(ctx, account, m.Name)
		}}
	default:
		return false
	}
	if d.queue == nil {
		d.start()
	}
	if len(d.queue) < cap(d.queue) && d.limiter.Allow() {
		d.queue <- change
	} else {
		d.visitor.send(&protocol.LayoutChanged{
			N: change.answer.N, Refusal: fmt.Sprintf("the limit is %d changes to layouts a second; try again in a moment", layoutChangesPerSecond),
		})
	}
	return true
}

func (d *layoutDesk) carryOut(change layoutChange) {
	v := d.visitor
	defer v.survive()
	if v.alive.Err() != nil {
		return // the client takes a change that was never answered as not made
	}
	ctx, cancel := context.WithTimeout(context.Background(), v.gateway.Limits.AttemptTime)
	defer cancel()
	var err error
	change.answer.Saved, err = change.write(ctx)
	if stale, ok := errors.AsType[*store.StaleLayoutError](err); ok {
		change.answer = protocol.LayoutChanged{N: change.answer.N, Refusal: stale.Error(), Newer: stale.Newer}
	} else if err != nil {
		change.answer = protocol.LayoutChanged{N: change.answer.N, Refusal: v.explainLayoutError(err)}
	}
	v.send(&change.answer)
}

func (d *layoutDesk) close() {
	if d.queue != nil {
		close(d.queue)
		d.worker.Wait()
	}
}

// explainLayoutError returns words for the player, and tells the host of a fault.
func (v *visitor) explainLayoutError(err error) string {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return refused.Text
	}
	v.gateway.Log.Error("HUD layouts could not be read or written", "name", v.grant.Account.Name, "error", err)
	return "the server could not use its database; the host's log has the details"
}
