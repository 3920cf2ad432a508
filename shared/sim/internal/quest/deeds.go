package quest

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/breeding"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/order"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/stable"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/trial"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Tally returns how much of an objective a player has ever done, with or without its quest.
type Tally func(player *world.Entity, o content.Objective) int

// Credit has a type of objective count what a player did before its quest began, which they may be unable to do again.
func (q *Quests) Credit(deed content.ObjectiveType, tally Tally) { q.tallies[deed] = tally }

// creditTallies brings objectives up to their tallies. A quest that recurs needs its deeds anew, but species stay owned.
func (q *Quests) creditTallies(player *world.Entity) {
	q.advance(player, func(entry *Entry, o content.Objective, missing int) int {
		tally := q.tallies[o.Type]
		if tally == nil || o.Type != content.ObjectiveOwn && q.world.Catalog.Quests[entry.ID].Recurs() {
			return 0
		}
		return upTo(tally(player, o), o, missing)
	})
}

// upTo returns the gain that brings an objective to a total.
func upTo(total int, o content.Objective, missing int) int {
	return min(total, o.Count) - (o.Count - missing)
}

// followDeeds listens to the features before this one. Those after it call Note and Credit.
func (q *Quests) followDeeds(h *feature.Host) {
	w, pets, tames, trials := h.World, feature.Get[pet.Pets](h), feature.Get[taming.Taming](h), feature.Get[trial.Trials](h)
	world.On(w, q.noteTame)
	world.On(w, func(death combat.Died) {
		for _, credit := range death.Credits {
			q.Note(credit.Player, content.ObjectiveKill, death.Victim.Template.ID)
			if !credit.Player.Present() {
				continue
			}
			if out, _ := pets.Out(credit.Player); out.Alive() && w.Matchup(out, death.Victim) == content.MatchupStrong {
				q.Note(credit.Player, content.ObjectiveOutmatch, death.Victim.Template.ID)
			}
		}
	})
	world.On(w, func(e order.Ordered) {
		if q.Note(e.Player, content.ObjectiveOrder, ""); e.Perfect {
			q.Note(e.Player, content.ObjectivePerfectOrder, "")
		}
	})
	world.On(w, func(e stable.Stored) { q.Note(e.Player, content.ObjectiveStore, "") })
	world.On(w, func(e breeding.Bred) { q.Note(e.Player, content.ObjectiveBreed, "") })
	world.On(w, func(e breeding.Hatched) { q.Note(e.Player, content.ObjectiveHatch, "") })
	world.On(w, q.noteWave)

	q.Credit(content.ObjectiveTrial, func(player *world.Entity, o content.Objective) int { return trials.BestWave(player, o.Trial) })
	q.Credit(content.ObjectiveTame, func(player *world.Entity, o content.Objective) int {
		// Only the kinds that they have tamed are kept: not how many, nor with what quirks.
		if o.Quirk == "" && slices.ContainsFunc(tames.Of(player).Tamed, func(id content.EntityID) bool {
			kind := w.Catalog.Entities[id]
			return id == o.Mob || o.Element != "" && kind != nil && kind.Element == o.Element
		}) {
			return 1
		}
		return 0
	})
}

func (q *Quests) noteTame(e taming.Tamed) {
	q.advance(e.Tamer, func(_ *Entry, o content.Objective, _ int) int {
		if c := e.Creature; o.Type == content.ObjectiveTame && (o.Mob == "" || o.Mob == c.Template.ID) &&
			(o.Element == "" || o.Element == c.Element()) && (o.Quirk == "" || slices.Contains(c.Nature.Quirks, o.Quirk)) {
			return 1
		}
		return 0
	})
}

func (q *Quests) noteWave(e trial.WaveCleared) {
	q.advance(e.Player, func(_ *Entry, o content.Objective, missing int) int {
		if o.Trial != e.Trial {
			return 0
		}
		return upTo(e.Wave, o, missing)
	})
}
