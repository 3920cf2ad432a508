// Package item owns what players and mobs carry (bag, equipment, gold and mail) and the
// loot that lies on the ground.
package item

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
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
	// made is what a mob's own commands have made, whether or not it still has it.
	made []Stack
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

// loosePet reports whether s is a pet in no item, which cannot go in a bag.
func (s Stack) loosePet() bool { return s.Pet != nil && s.Item == "" }

// Items holds the belongings of the creatures on a map, and its loot.
type Items struct {
	world   *world.World
	commits *commit.Commits
	owned   world.Table[Belongings]
	sacks   world.Table[sack]
	// Pets is set by the feature that knows what a pet item holds.
	Pets PetItems
	// Consume is set by the feature that uses up the consumable in a slot.
	Consume func(player *world.Entity, ref game.SlotRef) error
}

// PetItems deals with the items that hold a pet.
type PetItems interface {
	Describe(owner *world.Entity, p *world.Pet) game.Pet
	Unpack(owner *world.Entity, ref game.SlotRef) error
	// CheckSpace and Adopt take in a pet that has come by letter, in no item.
	CheckSpace(owner *world.Entity) error
	Adopt(owner *world.Entity, p *world.Pet)
}

// Of returns a player's or mob's belongings, to be read and not changed.
func (it *Items) Of(e *world.Entity) *Belongings { return it.owned.Ensure(e) }

// Pay takes gold from a player, if they have it.
func (it *Items) Pay(player *world.Entity, price int64) error {
	b := it.Of(player)
	if b.Gold < price {
		return notice.TooExpensive(notice.Gold(price), notice.Gold(b.Gold))
	}
	b.Gold -= price
	return nil
}

// MaxGold is the most that anybody can have. JSON readers count exactly up to here.
const MaxGold = 1 << 53

// Earn gives gold.
func (it *Items) Earn(e *world.Entity, gold int64) {
	it.Of(e).Gold = min(it.Of(e).Gold+gold, MaxGold)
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
	it.commits.Together(player)
	return nil
}

// Rehearse runs steps on a copy of a player's bag, gold and mail, to learn whether they would refuse.
func (it *Items) Rehearse(player *world.Entity, steps func() error) error {
	b := it.Of(player)
	before := *b
	defer func() { *b = before }()
	b.Bag, b.Mail = slices.Clone(b.Bag), slices.Clone(b.Mail)
	return steps()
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

// Goods returns a stack as a notice names it.
func (it *Items) Goods(s Stack) notice.Goods {
	if s.loosePet() {
		return notice.Goods{Name: s.Pet.Name, Count: 1}
	}
	if s.Gear != nil {
		return notice.Goods{Item: s.Item, Name: it.GearOf(s).Name, Count: s.Count}
	}
	return notice.Goods{Item: s.Item, Name: it.Name(s.Item), Count: s.Count}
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

// RemovePets takes out of a saved record the items whose pets are chosen, and the letters that held nothing else.
func (b *Belongings) RemovePets(chosen func(*world.Pet) bool) {
	for slot := len(b.Bag) - 1; slot >= 0; slot-- {
		if chosen(b.Slot(slot).Pet) {
			b.put(slot, Stack{})
		}
	}
	maps.DeleteFunc(b.Equipment, func(_ content.Slot, s Stack) bool { return chosen(s.Pet) })
	b.Mail = slices.DeleteFunc(b.Mail, func(l Letter) bool { return chosen(l.Holds.Pet) && l.Gold == 0 && l.Text == "" })
	for i, letter := range b.Mail {
		if chosen(letter.Holds.Pet) {
			b.Mail[i].Holds = Stack{}
		}
	}
}
