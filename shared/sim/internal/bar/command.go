package bar

import (
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

func (b *Bars) command(player *world.Entity, args string) error {
	first, rest, _ := strings.Cut(args, " ")
	rest = words.Join(rest)
	switch {
	case args == "":
		b.list(player)
		return nil
	case strings.EqualFold(args, "reset"):
		return b.arrange(player, &game.ArrangeBar{Verb: game.BarReset})
	case rest == "":
		return command.ErrUsage
	case strings.EqualFold(first, "clear"):
		return b.clear(player, rest)
	}
	slot, err := slotNumbered(first)
	if err != nil {
		return err
	}
	s, found := b.named(player, rest)
	if !found {
		return notice.NothingForBar(rest)
	}
	return b.place(player, s, slot)
}

// slotNumbered returns the slot that a player counts from 1.
func slotNumbered(typed string) (int, error) {
	n, err := strconv.Atoi(typed)
	if err != nil {
		return 0, command.ErrUsage
	}
	if n < 1 || n > game.BarSlots {
		return 0, notice.NoSuchBarSlot(game.BarSlots)
	}
	return n - 1, nil
}

func (b *Bars) clear(player *world.Entity, typed string) error {
	slot, err := slotNumbered(typed)
	if err != nil {
		return err
	}
	if s := b.shown(player)[slot]; !s.Empty() {
		return b.remove(player, s)
	}
	return notice.BarSlotEmpty(slot + 1)
}

func (b *Bars) list(player *world.Entity) {
	shown := b.shown(player)
	if shown == (slots{}) {
		b.world.Tell(player, notice.BarEmpty)
	}
	for slot, s := range shown {
		if !s.Empty() {
			b.world.Tell(player, notice.BarRow(slot+1, b.name(s)))
		}
	}
}

// named finds a known ability, an item on the bar or an item in the bag, in that order.
func (b *Bars) named(player *world.Entity, typed string) (game.Shortcut, bool) {
	for a := range b.combat.Known(player) {
		if words.Names(typed, string(a.ID), a.Name) {
			return game.Shortcut{Ability: a.ID}, true
		}
	}
	for _, s := range b.shown(player) {
		if s.Item != "" && words.Names(typed, string(s.Item), b.name(s)) {
			return s, true
		}
	}
	bag := b.items.Of(player).Bag
	if slot := b.items.FindNamed(typed, bag); slot >= 0 {
		return game.Shortcut{Item: bag[slot].Item}, true
	}
	return game.Shortcut{}, false
}
