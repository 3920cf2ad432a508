package quest

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/riding"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is quests.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{})

func start(h *feature.Host) *Quests {
	q := &Quests{
		world: h.World, items: feature.Get[item.Items](h), progress: feature.Get[progress.Progress](h),
		conditions: feature.Get[condition.Conditions](h), selection: feature.Get[selection.Selection](h), dialogs: feature.Get[dialog.Dialogs](h),
		tallies: map[content.ObjectiveType]Tally{},
	}
	q.reload()
	q.conditions.Extend(q.answer)
	q.dialogs.Add(dialog.Provider{
		Services: q.offeredBy, Talked: q.talked,
		Fill: func(player, mob *world.Entity, d *game.Dialog) { d.Quests = q.Offers(player, mob) },
	})
	h.World.Track(&q.records)
	feature.Keep(h, func(player *world.Entity, r *Record) { q.records.Set(player, r) }, q.Of)
	world.On(h.World, func(world.Reloaded) { q.reload() })
	q.followDeeds(h)
	pets, rides := feature.Get[pet.Pets](h), feature.Get[riding.Riding](h)
	h.Step(feature.Watch, func() {
		for player := range q.records.All() {
			if h.World.Due(player, motion.TicksPerSecond/2) {
				out, _ := pets.Out(player)
				q.Watch(player, out)
				if rides.Seated(player) {
					q.Note(player, content.ObjectiveRide, "")
				}
			}
		}
	})
	h.Panel(q.panel)

	feature.Intent(h, q.order)
	feature.Intent(h, func(player *world.Entity, _ *game.EditedLayout) error {
		q.Note(player, content.ObjectiveEditLayout, "")
		return nil
	})
	h.Command("/enquire", q.enquire)
	h.Command("/quest", q.command)
	return q
}

// answer lets conditions ask about e's quests. A mob has none.
func (q *Quests) answer(e *world.Entity, s *content.Subject) {
	s.QuestActive = func(id string) bool { return q.Of(e) != nil && q.Of(e).Entry(content.QuestID(id)) != nil }
	s.QuestDone = func(id string) bool { return q.Of(e) != nil && slices.Contains(q.Of(e).Done, content.QuestID(id)) }
}

func (q *Quests) offeredBy(template *content.Entity) game.Services {
	if q.cast[template.ID] {
		return game.ServiceQuests
	}
	return 0
}

func (q *Quests) talked(player, mob *world.Entity) {
	q.Note(player, content.ObjectiveTalk, mob.Template.ID)
	q.Replace(player, mob)
	q.Deliver(player, mob, "")
}

func (q *Quests) order(player *world.Entity, m *game.QuestOrder) error {
	switch m.Verb {
	case game.QuestAccept:
		return q.dialogs.With(player, m.Mob, game.ServiceQuests, func(e *world.Entity) error { return q.Accept(player, e, m.Quest) })
	case game.QuestHandIn:
		return q.dialogs.With(player, m.Mob, game.ServiceQuests, func(e *world.Entity) error { return q.HandIn(player, e, m.Quest) })
	case game.QuestAbandon:
		return q.Abandon(player, m.Quest)
	}
	return notice.UnknownOrder
}

// panel asks every quest's condition for its markers, so it runs only once a
// round, and whenever the player is about to hear of something.
func (q *Quests) panel(player *world.Entity) feature.Panel {
	var sent *game.Quests
	var due world.Tick
	return feature.Panel{Stored: func(screen *feature.Screen) {
		if q.world.Tick < due && !screen.Eventful {
			return
		}
		due = q.world.Tick + world.Round
		if now := q.Log(player); sent == nil || !sameQuests(sent, &now) {
			sent = new(now)
			screen.Frame.Add(sent)
		}
	}}
}

func sameQuests(a, b *game.Quests) bool {
	return slices.Equal(a.Markers, b.Markers) && slices.Equal(a.Done, b.Done) && slices.EqualFunc(a.Active, b.Active, func(x, y game.QuestProgress) bool {
		return x.Quest == y.Quest && x.Ready == y.Ready && x.Order == y.Order && x.Lost == y.Lost && slices.Equal(x.Counts, y.Counts)
	})
}
