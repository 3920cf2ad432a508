package reaction

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/service"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is scripts, and giving things to mobs.
var Feature = feature.New(func(h *feature.Host) *Reactions {
	r := &Reactions{
		world: h.World, commits: h.Commits, chat: feature.Get[chat.Chat](h), selection: feature.Get[selection.Selection](h),
		combat: feature.Get[combat.Combat](h), items: feature.Get[item.Items](h), progress: feature.Get[progress.Progress](h),
		mobs: feature.Get[mob.Manager](h), quests: feature.Get[quest.Quests](h),
		conditions: feature.Get[condition.Conditions](h), dialogs: feature.Get[dialog.Dialogs](h), warned: map[string]world.Tick{},
		pets: feature.Get[pet.Pets](h), movement: feature.Get[movement.Movement](h),
	}
	r.conditions.Extend(func(e *world.Entity, s *content.Subject) {
		s.HasMark = func(name string) bool { return r.progress.HasMark(e, name) || slices.Contains(r.Marks(e), name) }
	})
	// The last words of a mob that has left still run.
	h.World.Track(&r.minds, &r.rooms, &r.summons, &r.travels, &r.visits)
	feature.Keep(h, func(player *world.Entity, record *Record) { r.travels.Set(player, &travel{*record, player.Body.At}) },
		func(player *world.Entity) *Record { return &r.travels.Get(player).Record })
	world.On(h.World, func(e mob.Loaded) { r.greet(e.Mob, cause{}) })
	world.On(h.World, func(e mob.Replaced) { r.Replaced(e.Old, e.New) })
	world.On(h.World, func(e chat.Said) {
		r.travels.Get(e.Player).Hops = 0
		r.spread(e.Player, e.Text, false, cause{})
		r.hearInRooms(e.Player, e.Text)
	})
	r.dialogs.Add(dialog.Provider{Services: answersTalk})
	world.On(h.World, func(e dialog.Talked) {
		r.travels.Get(e.Player).Hops = 0
		r.fire(e.Mob, occasion{event: content.OnTalk, actor: e.Player})
	})
	r.indexRooms()
	world.On(h.World, func(world.Reloaded) { r.indexRooms() })
	world.On(h.World, func(e combat.Died) { r.visits.Delete(e.Victim) })
	world.On(h.World, r.dying)
	world.On(h.World, func(e taming.Tamed) {
		r.hold(e.Tamer, r.fire(e.Creature, occasion{event: content.OnTamed, actor: e.Tamer})...)
	})
	world.On(h.World, func(e taming.Failed) { r.fire(e.Creature, occasion{event: content.OnTameFailed, actor: e.Tamer}) })
	world.On(h.World, func(e service.Upgraded) {
		if x := r.start(sourceOf(e.Upgrader), e.Player, e.Script, cause{}); x != nil {
			r.hold(e.Player, r.settleAll([]*run{x}, "")...)
		}
	})
	world.On(h.World, func(world.Reloaded) { r.mobs.ReplaceFriendly(r.Busy) })
	h.Step(feature.Load, func() { r.mobs.ReplaceFriendly(r.Busy) })
	h.Step(feature.React, r.step)

	feature.Intent(h, r.giveTo)
	h.Command("/give", r.giveByName)
	return r
}).Saving(feature.RecordOf[Record]{})
