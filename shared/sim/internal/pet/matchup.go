package pet

import (
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// tellMatchup says in words what the target panel shows of a creature's element.
func (m *Manager) tellMatchup(player, e *world.Entity) {
	elements := m.world.Catalog.Elements
	element := elements[e.Element()]
	if element == nil {
		return
	}
	var beating []string
	for _, other := range elements.Beating(element.ID) {
		beating = append(beating, other.Name)
	}
	if len(beating) == 0 {
		m.world.Tell(player, notice.ElementOf(element.Name))
	} else {
		m.world.Tell(player, notice.ElementWeakTo(element.Name, strings.Join(beating, ", ")))
	}
	if e.Owner == player || combat.Friendly(e) {
		return
	}
	if out, p := m.Out(player); out != nil {
		switch m.world.Matchup(out, e) {
		case content.MatchupStrong:
			m.world.Tell(player, notice.PetIsStrong(p.Name))
		case content.MatchupWeak:
			m.world.Tell(player, notice.PetIsWeak(p.Name))
		case content.MatchupEven:
		}
	}
	var roster []game.Pet
	for _, p := range m.Of(player).Pets {
		roster = append(roster, m.Describe(player, p))
	}
	var names []string
	for _, p := range game.Counters(roster, elements, element.ID) {
		names = append(names, p.Name)
	}
	if len(names) > 0 {
		m.world.Tell(player, notice.StrongInRoster(strings.Join(names, ", ")))
	}
}
