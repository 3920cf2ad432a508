// Package item owns what players and mobs carry (bag, equipment, gold and mail) and the
// loot that lies on the ground.
package item

import (
	"fmt"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Belongings is what is saved of a player's items.
type Belongings struct {
	Gold      int64                  `json:"gold"`
	Equipment map[content.Slot]Stack `json:"equipment"`
	// Bag has an entry for each slot up to the last one in use.
	Bag  []Stack  `json:"bag"`
	Mail []Letter `json:"mail"`
	// Sold is what can still be bought back, newest first.
	Sold []Sale `json:"sold,omitempty"`
}

// Sale is what a merchant has bought, and the gold paid for all of it.
type Sale struct {
	Goods Stack `json:"goods"`
	Paid  int64 `json:"paid"`
}

// Stack is a number of one item, or an item that holds a pet. The zero Stack is
// an empty slot. An item that has left the content is kept as it is.
type Stack struct {
	Item  content.ItemID `json:"item,omitempty"`
	Count int            `json:"count,omitempty"`
	Pet   *world.Pet     `json:"pet,omitempty"`
	Gear  *Gear          `json:"gear,omitempty"`
}

// plain reports whether s is like any other of its item: no pet, and no gear of
// its own. Only plain items stack, and are counted or taken by id.
func (s Stack) plain() bool { return s.Pet == nil && s.Gear == nil }

// Letter is a piece of mail. Letters never expire.
type Letter struct {
	ID      protocol.LetterID `json:"id"`
	Subject string            `json:"subject"`
	Holds   Stack             `json:"holds"`
}

// Clone returns a copy that shares nothing with b.
func (b Belongings) Clone() Belongings {
	b.Equipment, b.Sold = maps.Clone(b.Equipment), slices.Clone(b.Sold)
	b.Bag, b.Mail = append([]Stack{}, b.Bag...), append([]Letter{}, b.Mail...)
	for i := range b.Bag {
		b.Bag[i].Pet = b.Bag[i].Pet.Clone()
	}
	for i := range b.Mail {
		b.Mail[i].Holds.Pet = b.Mail[i].Holds.Pet.Clone()
	}
	return b
}

// Items holds the belongings of the creatures on a map, and its loot.
type Items struct {
	world *world.World
	owned world.Table[Belongings]
	sacks world.Table[sack]
}

// New returns the feature.
func New(w *world.World) *Items { return &Items{world: w} }

// Join takes over a player's belongings and arms them.
func (it *Items) Join(player *world.Entity, b Belongings) {
	it.owned.Set(player, &b)
	it.Arm(player)
}

// Forget drops an entity that has left.
func (it *Items) Forget(e *world.Entity) {
	it.owned.Delete(e)
	it.sacks.Delete(e)
}

// Of returns a player's or mob's belongings, to be read and not changed.
func (it *Items) Of(e *world.Entity) *Belongings { return it.owned.Ensure(e) }

// Pay takes gold from a player, if they have it.
func (it *Items) Pay(player *world.Entity, price int64) error {
	b := it.Of(player)
	if b.Gold < price {
		return world.Refuse("That costs %d gold, and you have %d.", price, b.Gold)
	}
	b.Gold -= price
	return nil
}

// Earn gives gold.
func (it *Items) Earn(e *world.Entity, gold int64) {
	const most = 1 << 53 // JSON readers count exactly up to here
	it.Of(e).Gold = min(it.Of(e).Gold+gold, most)
}

// Deal runs the steps of a trade on a player's bag and gold. If one refuses,
// all are undone. A deal that is made is stored before the player hears of it.
func (it *Items) Deal(player *world.Entity, steps func() error) error {
	b := it.Of(player)
	bag, gold := slices.Clone(b.Bag), b.Gold
	if err := steps(); err != nil {
		b.Bag, b.Gold = bag, gold
		return err
	}
	it.world.Emit(world.Entrusted{Player: player})
	return nil
}

// NoteSale makes a sale the newest that can be bought back, and forgets the oldest.
func (it *Items) NoteSale(player *world.Entity, sale Sale) {
	b := it.Of(player)
	b.Sold = slices.Insert(b.Sold, 0, sale)
	b.Sold = b.Sold[:min(len(b.Sold), it.world.Tuning().Player.BuyBackSales)]
}

// ForgetSale drops a sale that has been bought back.
func (it *Items) ForgetSale(player *world.Entity, index int) {
	b := it.Of(player)
	b.Sold = slices.Delete(b.Sold, index, index+1)
}

// SetGold sets a player's gold.
func (it *Items) SetGold(player *world.Entity, gold int64) { it.Of(player).Gold = gold }

// Name returns an item's display name, or its id if it has left the content.
func (it *Items) Name(id content.ItemID) string {
	if def := it.world.Catalog.Items[id]; def != nil {
		return def.Name
	}
	return string(id)
}

// Describe returns a stack as a message names it.
func (it *Items) Describe(s Stack) string {
	if s.Gear != nil {
		return it.GearOf(s).Name
	}
	if s.Count > 1 {
		return fmt.Sprintf("%d × %s", s.Count, it.Name(s.Item))
	}
	return it.Name(s.Item)
}

// put sets a slot, and keeps the bag ending at its last slot in use.
func (b *Belongings) put(slot int, s Stack) {
	if missing := slot + 1 - len(b.Bag); missing > 0 {
		b.Bag = slices.Concat(b.Bag, make([]Stack, missing))
	}
	if s.Count == 0 {
		s = Stack{}
	}
	b.Bag[slot] = s
	for len(b.Bag) > 0 && b.Bag[len(b.Bag)-1].Count == 0 {
		b.Bag = b.Bag[:len(b.Bag)-1]
	}
}

// Slot returns what is in a slot.
func (b *Belongings) Slot(slot int) Stack {
	if slot < len(b.Bag) {
		return b.Bag[slot]
	}
	return Stack{}
}
