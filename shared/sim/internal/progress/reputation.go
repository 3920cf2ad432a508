package progress

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// maxStanding bounds a standing either way.
const maxStanding = 1_000_000_000

// Reconsidered says that a player's standings have changed.
type Reconsidered struct {
	world.Past
	Player *world.Entity
}

// ShiftStandings adds to a player's standings.
func (p *Progress) ShiftStandings(player *world.Entity, changes []content.Standing) {
	r := p.records.Get(player)
	for _, change := range changes {
		faction := p.world.Catalog.Factions[change.Faction]
		if faction == nil || change.Standing == 0 {
			continue
		}
		if r.Standings == nil {
			r.Standings = map[content.FactionID]int{}
		}
		now := min(max(r.Standings[faction.ID]+change.Standing, -maxStanding), maxStanding)
		r.Standings[faction.ID], player.Standings = now, r.Standings
		p.world.Tell(player, notice.StandingChanged(faction.Name, change.Standing, now))
		p.world.Emit(Reconsidered{Player: player})
	}
}

// HasMark reports whether e is a player with a mark.
func (p *Progress) HasMark(e *world.Entity, mark string) bool {
	r := p.records.Get(e)
	return r != nil && slices.Contains(r.Marks, mark)
}

// SetMark gives a player a mark, or takes it away.
func (p *Progress) SetMark(player *world.Entity, mark string, set bool) {
	r := p.records.Get(player)
	r.Marks = setMember(r.Marks, mark, set)
}

// SetSkill teaches a player a skill, or takes it back.
func (p *Progress) SetSkill(player *world.Entity, skill content.AbilityID, known bool) {
	r := p.records.Get(player)
	r.Skills = setMember(r.Skills, skill, known)
	player.Skills = r.Skills
}

func setMember[T comparable](set []T, member T, present bool) []T {
	switch i := slices.Index(set, member); {
	case present && i < 0:
		return append(set, member)
	case !present && i >= 0:
		return slices.Delete(set, i, i+1)
	default:
		return set
	}
}
