package lease

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/version"
)

// joinRetry is the wait between looks at a node that is in the way.
const joinRetry = 100 * time.Millisecond

// mismatch says why this node cannot run beside another, unless that one turns out to be dead.
type mismatch struct{ error }

// Join takes the lease. The bus must have started. A node that is in the way may have
// crashed, so it gets a term in which to lapse before the error names it.
func (l *Lease) Join(ctx context.Context) error {
	for patience := time.Now().Add(l.Term + time.Second); ; {
		asked := time.Now()
		err := l.tryJoin(ctx)
		if err == nil {
			l.hold(asked)
		}
		if _, inTheWay := errors.AsType[mismatch](err); !inTheWay || time.Now().After(patience) {
			return err
		}
		select {
		case <-time.After(joinRetry):
		case <-ctx.Done():
			return err
		}
	}
}

// tryJoin is also for a node that has been expelled, since others may have taken its place.
func (l *Lease) tryJoin(ctx context.Context) error {
	if err := l.checkOthers(ctx); err != nil {
		return err
	}
	if err := l.Leases.Join(ctx, l.node(), l.Term); errors.Is(err, store.ErrExists) {
		return l.nameTaken()
	} else if err != nil {
		return err
	}
	// Another may have joined in the same moment.
	if err := l.checkOthers(ctx); err != nil {
		return errors.Join(err, l.Leave(ctx))
	}
	return nil
}

func (l *Lease) node() store.Node {
	return store.Node{ID: l.Bus.Self(), Name: l.Name, Version: version.String(), Protocol: Protocol, Alone: l.Bus.Alone(), Draining: l.isDraining()}
}

func (l *Lease) nameTaken() error {
	return mismatch{fmt.Errorf("a node named %q is running on this database already (stop it, or choose another name with --node)", l.Name)}
}

// checkOthers expels the dead nodes that are in the way, and returns a mismatch for a live one.
func (l *Lease) checkOthers(ctx context.Context) error {
	nodes, err := l.Leases.Nodes(ctx)
	if err != nil {
		return err
	}
	nodes = slices.DeleteFunc(nodes, func(n store.Node) bool { return n.ID == l.Bus.Self() })
	for _, other := range nodes {
		if err := l.check(other); err != nil && (!other.Lapsed || l.expel(ctx, other) != nil) {
			return err
		}
	}
	// One that is cut off must not keep new nodes out, so it is enough to hear any.
	live := slices.DeleteFunc(nodes, func(n store.Node) bool { return n.Lapsed })
	if len(live) > 0 && !slices.ContainsFunc(live, func(n store.Node) bool { return l.Bus.Hears(n.ID) }) {
		return mismatch{fmt.Errorf("the node %q is running on this database, but cannot be heard on NATS; all nodes need the same --nats", live[0].Name)}
	}
	return nil
}

func (l *Lease) check(other store.Node) error {
	switch {
	case other.Name == l.Name:
		return l.nameTaken()
	case other.Alone:
		return mismatch{fmt.Errorf("the server %q is running on this database without --nats, so no other can join it", other.Name)}
	case l.Bus.Alone():
		return mismatch{fmt.Errorf("the node %q is running on this database; to join its cluster, give --nats", other.Name)}
	case other.Protocol < Protocol-1 || other.Protocol > Protocol+1:
		return mismatch{fmt.Errorf("the node %q runs version %s, which is too far from this one, %s; upgrade one release at a time, or stop every node first",
			other.Name, other.Version, version.String())}
	}
	return nil
}
