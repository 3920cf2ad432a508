// Package forgetting takes a deleted player's name out of the characters on a map.
// departed.Names does the same to those that are stored.
package forgetting

import (
	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is forgetting those who have left for good.
var Feature = feature.New(func(h *feature.Host) *Forgetting {
	f := &Forgetting{host: h, chat: feature.Get[chat.Chat](h), items: feature.Get[item.Items](h)}
	feature.Intent(h, f.forget)
	return f
})

// Forgetting reaches all that a character keeps of other players.
type Forgetting struct {
	host  *feature.Host
	chat  *chat.Chat
	items *item.Items
}

func (f *Forgetting) forget(player *world.Entity, m *game.Forget) error {
	gone := departed.Names(m.Marks)
	unignored, unsigned := f.chat.Forget(player, gone), f.items.Forget(player, gone)
	if f.forgetBreeders(player, gone) || unignored || unsigned {
		f.host.Commits.Together(player)
	}
	return nil
}

// forgetBreeders goes by what each feature says that it owns, so no place for a pet is missed.
func (f *Forgetting) forgetBreeders(player *world.Entity, gone departed.Names) (changed bool) {
	for _, keeper := range f.host.Keepers {
		_, owned := keeper.Save(player)
		for _, p := range owned.Pets {
			if gone.Has(p.Lineage.Breeder) {
				p.Lineage.Breeder, changed = departed.Name, true
			}
		}
	}
	return changed
}
