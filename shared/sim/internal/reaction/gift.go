package reaction

import (
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

func (r *Reactions) giveTo(player *world.Entity, m *game.Give) error {
	return r.dialogs.With(player, m.Mob, 0, func(e *world.Entity) error { return r.give(player, e, m.From, int(m.Count)) })
}

// give hands a mob something only if a quest or a reaction has a use for it, so
// that nothing is lost by mistake.
func (r *Reactions) give(player *world.Entity, e *world.Entity, from game.SlotRef, count int) error {
	gift, err := r.items.Part(player, from, count)
	switch {
	case err != nil:
		return err
	case gift.Pet != nil:
		return notice.PetNotGiven
	case r.quests.Deliver(player, e, gift.Item):
		r.Received(e, player, gift.Item)
		return nil
	case r.quests.Reserves(player, gift.Item, count):
		return notice.NeededForQuest(r.items.Goods(gift))
	case !r.Accepts(e, player, gift.Item):
		if owed := r.quests.Owed(player, e, gift.Item); owed > 0 {
			return notice.WantsAllAtOnce(e.Name, r.items.Goods(item.Stack{Item: gift.Item, Count: owed}))
		}
		return notice.Unwanted(e.Name, r.items.Goods(gift))
	case r.Occupied(e, player):
		return notice.MobBusy(e.Name)
	}
	if err := r.checkGift(e, player, gift); err != nil {
		return err
	}
	// The reactions start first, so that their conditions see what Accepts saw.
	runs := r.answer(sourceOf(e), e.Template.Reactions, occasion{event: content.OnReceive, actor: player, subject: string(gift.Item)})
	_ = r.items.Give(e, r.items.TakeFrom(player, int(from.Slot), count)) // it keeps what fits
	r.world.Tell(player, notice.Gave(r.items.Goods(gift), e.Name))
	r.settleAll(runs, content.OnReceive)
	return nil
}

// giveByName takes what follows "to", or else the last word, as the keyword.
func (r *Reactions) giveByName(player *world.Entity, args string) error {
	i := strings.LastIndex(args, " to ")
	if i < 0 {
		i = strings.LastIndex(args, " ")
	}
	if i < 0 {
		return command.ErrUsage
	}
	name, count, err := item.CutCount(strings.TrimSpace(args[:i]))
	if err != nil {
		return err
	}
	ref, err := r.items.SlotNamed(player, name)
	if err != nil {
		return err
	}
	to, err := r.selection.Find(player, strings.TrimPrefix(args[i+1:], "to "))
	if err != nil {
		return err
	}
	return r.giveTo(player, &game.Give{Mob: world.IDOf(to), From: ref, Count: count})
}
