package realm

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/sim"
)

// EachCharacter visits every character once, by name: as it is now if it is in
// the world, and otherwise as it was saved. A save that cannot be read is left out.
func (r *Realm) EachCharacter(ctx context.Context, visit func(sim.Character)) error {
	playing := r.playing()
	accounts, err := r.store.AllAccounts(ctx)
	if err != nil {
		return err
	}
	for _, account := range accounts {
		if c, ok := playing[account.ID]; ok {
			visit(c)
			continue
		}
		save, err := r.store.Character(ctx, account.ID)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if c, err := sim.ParseCharacter(save.Document); err == nil {
			visit(c)
		}
	}
	return nil
}

func (r *Realm) playing() map[store.AccountID]sim.Character {
	r.mapsMu.Lock()
	runners := slices.Collect(maps.Values(r.runners))
	r.mapsMu.Unlock()
	characters := map[store.AccountID]sim.Character{}
	for _, m := range runners {
		m.ticking.Lock()
		for _, p := range m.residents {
			characters[p.session.account.ID] = m.sim.Save(p.id) // a revision that is never written does no harm
		}
		m.ticking.Unlock()
	}
	return characters
}
