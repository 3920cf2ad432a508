package stable

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// basis is all that the description of a stable depends on.
type basis struct {
	revision, ownerLevel int
	catalog              *content.Catalog
	// second is 0 unless a fallen pet's wait is running.
	second world.Moment
}

// panel sends the stable whole once, and then only the pets that change.
func (s *Stables) panel(owner *world.Entity) feature.Panel {
	var last feature.Sent[basis]
	var sent map[game.PetID]game.Pet
	var waiting bool
	return feature.Panel{Stored: func(screen *feature.Screen) {
		now := basis{revision: s.stables.Get(owner).revision, ownerLevel: owner.Level, catalog: s.world.Catalog}
		if waiting {
			now.second = s.world.Now / 1000
		}
		if !last.Update(now) {
			return
		}
		news, shown := &game.Stable{Whole: sent == nil}, make(map[game.PetID]game.Pet, len(s.Of(owner)))
		waiting = false
		for _, p := range s.Of(owner) {
			info := s.pets.Describe(owner, p)
			if shown[p.ID], waiting = info, waiting || info.ReviveIn > 0; info != sent[p.ID] {
				news.Pets = append(news.Pets, info)
			}
			delete(sent, p.ID)
		}
		for id := range sent {
			news.Gone = append(news.Gone, id)
		}
		slices.Sort(news.Gone)
		if sent = shown; news.Whole || len(news.Pets)+len(news.Gone) > 0 {
			screen.Frame.Add(news)
		}
	}}
}
