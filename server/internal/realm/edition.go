package realm

import (
	"context"

	"github.com/wildbond/wildbond/shared/content"
)

// edition is a catalog as it is played. Every map takes up a new one at its next tick.
type edition struct {
	catalog *content.Catalog
	// root names it to clients. It is empty for the first, which their Greeting named.
	root content.Hash
}

// Catalog returns the content that is being played.
func (r *Realm) Catalog() *content.Catalog { return r.edition.Load().catalog }

// SetCatalog swaps the content. Every command that is queued after it returns
// meets the new. Clients must be able to fetch root already.
func (r *Realm) SetCatalog(catalog *content.Catalog, root content.Hash) {
	r.mapsMu.Lock()
	defer r.mapsMu.Unlock()
	next := &edition{catalog, root}
	r.edition.Store(next)
	for id := range catalog.Maps {
		if r.runners[id] != nil || r.alive.Err() != nil {
			continue
		}
		ctx, retire := context.WithCancel(r.alive)
		m := newRunner(r, next, id, retire)
		r.runners[id] = m
		r.running.Go(func() { pace(ctx, m.guardedTick, m.fellBehind) })
	}
}

func (m *runner) catchUp() {
	if latest := m.realm.edition.Load(); latest != m.edition {
		m.edition = latest
		m.sim.SetCatalog(latest.catalog)
	}
}

// removed reports whether the map has left the content.
func (m *runner) removed() bool { return m.edition.catalog.Maps[m.id] == nil }

// retireIfDone stops a removed map once nobody is on it or bound for it.
func (m *runner) retireIfDone() {
	if !m.removed() || len(m.residents) > 0 {
		return
	}
	r := m.realm
	r.mapsMu.Lock()
	defer r.mapsMu.Unlock()
	// Arrivals are added only under mapsMu.
	if r.runners[m.id] == m && r.Catalog().Maps[m.id] == nil && len(m.arrivals) == 0 {
		delete(r.runners, m.id)
		m.retire()
		r.metrics.ForgetMap(string(m.id))
	}
}
