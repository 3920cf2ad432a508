package stable

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// maxRows keeps a list from flooding the chat.
const maxRows = 20

// atKeeper returns a verb that takes the name of a pet in the roster or the stable, near a keeper.
func (s *Stables) atKeeper(order func(*world.Entity, *world.Pet) error) pet.Verb {
	return func(player *world.Entity, typed string) error {
		p, err := s.pets.TypedAnywhere(player, typed)
		if err != nil {
			return err
		}
		if _, err := s.dialogs.Nearest(player, game.ServiceKeeper); err != nil {
			return err
		}
		return order(player, p)
	}
}

// releaseAnywhere needs a keeper only for a pet in the stable.
func (s *Stables) releaseAnywhere(player *world.Entity, p *world.Pet) error {
	if !slices.Contains(s.Of(player), p) {
		s.pets.Release(player, p)
		return nil
	}
	if _, err := s.dialogs.Nearest(player, game.ServiceKeeper); err != nil {
		return err
	}
	return s.release(player, p)
}

// list tells of the pets that match a search. With none, a keeper in reach opens their window too.
func (s *Stables) list(player *world.Entity, search string) error {
	catalog, matches := s.world.Catalog, 0
	s.world.Tell(player, notice.StableHeading(len(s.Of(player)), catalog.World.Stable.Capacity))
	for _, p := range s.Of(player) {
		info := s.pets.Describe(player, p)
		if !info.Matches(search, catalog.Elements, catalog.Quirks) {
			continue
		}
		if matches++; matches <= maxRows {
			s.world.Tell(player, notice.StableRow(info.Name, int(info.Level), info.SpeciesName))
		}
	}
	switch {
	case matches > maxRows:
		s.world.Tell(player, notice.StableMore(matches-maxRows))
	case matches == 0 && search != "":
		s.world.Tell(player, notice.StableNoMatch(search))
	}
	if keeper, err := s.dialogs.Nearest(player, game.ServiceKeeper); err == nil && search == "" {
		s.dialogs.Open(player, keeper, game.ServiceKeeper)
	}
	return nil
}
