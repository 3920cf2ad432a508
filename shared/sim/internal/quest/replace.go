package quest

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// needed returns how many of an item that a quest handed over it has still to get back.
func needed(entry *Entry, def *content.Quest, id content.ItemID) int {
	given, asked := 0, 0
	for _, gift := range def.Gives {
		if gift.Item == id {
			given += gift.Count
		}
	}
	for _, o := range def.Objectives {
		if o.Item == id {
			delivered := min(entry.Counts[goalOf(o)], o.Count)
			given, asked = given-delivered, asked+o.Count-delivered
		}
	}
	return max(0, min(given, asked))
}

// usable returns how many of an item in the bag a quest may use. entry is nil
// for any other use. A replacement serves only the quest that it was given for,
// so that asking for one again and again earns nothing.
func (q *Quests) usable(player *world.Entity, entry *Entry, id content.ItemID) int {
	count, r := q.items.Count(player, id), q.Of(player)
	for i := range r.Quests {
		other := &r.Quests[i]
		if def := q.world.Catalog.Quests[other.ID]; other != entry && def != nil && slices.Contains(other.Replaced, id) {
			count -= needed(other, def, id)
		}
	}
	return max(0, count)
}

// Reserves reports whether parting with a number of an item would take a
// replacement from its quest. holder may be a mob.
func (q *Quests) Reserves(holder *world.Entity, id content.ItemID, count int) bool {
	return q.Of(holder) != nil && q.usable(holder, nil, id) < min(count, q.items.Count(holder, id))
}

// lost returns what a quest handed over and still needs, but the player has in
// neither bag nor mail.
func (q *Quests) lost(player *world.Entity, entry *Entry, def *content.Quest) (items []content.ItemCount) {
	for _, gift := range def.Gives {
		missing := needed(entry, def, gift.Item) - q.usable(player, entry, gift.Item)
		for _, letter := range q.items.Of(player).Mail {
			if letter.Holds.Item == gift.Item {
				missing -= letter.Holds.Count
			}
		}
		if missing > 0 && !slices.ContainsFunc(items, func(c content.ItemCount) bool { return c.Item == gift.Item }) {
			items = append(items, content.ItemCount{Item: gift.Item, Count: missing})
		}
	}
	return items
}

// noticeLosses tells a player, once for each loss, who will replace a quest's item.
func (q *Quests) noticeLosses(player *world.Entity) {
	for entry, def := range q.underWay(player) {
		lost := q.lost(player, entry, def)
		if len(lost) > 0 && !entry.lossTold {
			q.world.Tell(player, notice.QuestItemLost(def.Name, q.world.Catalog.Entities[def.Giver].Name, q.items.Name(lost[0].Item)))
		}
		entry.lossTold = len(lost) > 0
	}
}

// Replace has a mob in reach hand over again what the player has lost of its quests' items.
func (q *Quests) Replace(player, giver *world.Entity) {
	for entry, def := range q.underWay(player) {
		if def.Giver != giver.Template.ID {
			continue
		}
		for _, gift := range q.lost(player, entry, def) {
			stack := item.Stack{Item: gift.Item, Count: gift.Count}
			if q.items.Deal(player, func() error { return q.items.Give(player, stack) }) != nil {
				q.world.Tell(player, notice.ReplacementWaits(giver.Name, q.items.Goods(stack)))
				continue
			}
			if !slices.Contains(entry.Replaced, gift.Item) {
				entry.Replaced = append(entry.Replaced, gift.Item)
			}
			q.world.Tell(player, notice.Replaced(giver.Name, q.items.Goods(stack)))
		}
	}
}
