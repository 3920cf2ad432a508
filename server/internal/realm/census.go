package realm

import (
	"context"
	"errors"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/sim"
)

// EachCharacter visits every character once, by name: as it is now if it is on
// a map of this node, and otherwise as it was saved. A save that cannot be read is left out.
func (r *Realm) EachCharacter(ctx context.Context, visit func(sim.Character)) error {
	playing := r.Playing()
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

// Playing returns the character of every session, as it is now.
func (r *Realm) Playing() map[store.AccountID]sim.Character {
	characters := map[store.AccountID]sim.Character{}
	for id, s := range r.sessions.All() {
		if c, exists := s.Character(); exists && !s.Lent() {
			characters[id] = c // it may be between two maps
		}
	}
	r.eachZone(func(s *sim.Sim, players zone.Players) {
		for account, id := range players {
			characters[account] = s.Save(id) // a revision that is never written does no harm
		}
	})
	return characters
}
