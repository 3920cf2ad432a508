package item

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is the bag, equipment, gold, mail and loot.
var Feature = feature.New(start).Saving(feature.RecordOf[Belongings]{New: newBelongings, Check: (*Belongings).check, Owns: (*Belongings).holdings})

func start(h *feature.Host) *Items {
	it, selected := &Items{world: h.World, commits: h.Commits}, feature.Get[selection.Selection](h)
	h.World.Track(&it.owned, &it.sacks)
	feature.Keep(h, func(player *world.Entity, b *Belongings) {
		it.owned.Set(player, b)
		it.Arm(player)
	}, it.Of)
	world.On(h.World, func(world.Reloaded) {
		for _, player := range h.World.Players() {
			it.Arm(player)
		}
	})
	h.Step(feature.Resolve, it.clearOldLoot)
	h.Panel(it.panel)

	feature.Intent(h, func(player *world.Entity, m *game.Loot) error {
		sack := selected.Visible(player, m.Target)
		if m.Target != 0 && sack == nil {
			return notice.LootGone
		}
		return it.Loot(player, sack)
	})
	feature.Intent(h, func(player *world.Entity, m *game.UseItem) error { return it.use(player, m.From) })
	feature.Intent(h, func(player *world.Entity, m *game.MoveItem) error { return it.Move(player, m.From, int(m.To)) })
	feature.Intent(h, func(player *world.Entity, m *game.DropItem) error { return it.Drop(player, m.From) })
	feature.Intent(h, it.takeMail)
	feature.Intent(h, it.readLetter)
	feature.Intent(h, it.removeLetter)
	h.Command("/loot", func(player *world.Entity, _ string) error { return it.Loot(player, nil) })
	h.Command("/use", byName(it.SlotNamed, it.use))
	h.Command("/equip", byName(it.SlotNamed, it.use))
	h.Command("/unequip", byName(it.WornNamed, it.Unequip))
	h.Command("/drop", byName(it.SlotNamed, it.Drop))
	h.Command("/mail", it.mail)
	return it
}

func newBelongings(catalog *content.Catalog, class formula.Class) Belongings {
	b := Belongings{Bag: []Stack{}, Mail: []Letter{}}
	if weapon := catalog.World.Player.Weapons.For(class); weapon != "" {
		b.Equipment = map[content.Slot]Stack{content.SlotWeapon: {Item: weapon, Count: 1}}
	}
	return b
}

func (b *Belongings) stacks() []Stack {
	stacks := slices.AppendSeq(slices.Clone(b.Bag), maps.Values(b.Equipment))
	for _, letter := range b.Mail {
		stacks = append(stacks, letter.Holds)
	}
	return stacks
}

func (b *Belongings) check() error {
	for _, s := range b.stacks() {
		if s.Count < 0 || s.Pet != nil && s.Count != 1 {
			return notice.BadStack(s.Count, string(s.Item))
		}
	}
	for _, letter := range b.Mail {
		if letter.Gold < 0 {
			return notice.BadLetter(notice.Gold(letter.Gold))
		}
	}
	for _, sale := range b.Sold {
		if sale.Paid < 0 || sale.Goods.Count < 1 || sale.Goods.Pet != nil {
			return notice.BadSale(string(sale.Goods.Item))
		}
	}
	return nil
}

func (b *Belongings) holdings() (owned feature.Holdings) {
	for _, s := range b.stacks() {
		owned.Items = append(owned.Items, s.Item)
		if s.Pet != nil {
			owned.Pets = append(owned.Pets, s.Pet)
		}
	}
	return owned
}

func (it *Items) panel(player *world.Entity) feature.Panel {
	var slots feature.SentList[game.Stack]
	var letters feature.SentList[game.Letter]
	return feature.Panel{Stored: func(screen *feature.Screen) {
		b := it.Of(player)
		for _, stack := range b.Bag {
			slots.Add(it.Shown(player, stack))
		}
		if slots.Finish() {
			screen.Frame.Add(&game.Bag{Slots: slots.Last})
		}
		for _, letter := range b.Mail {
			letters.Add(it.shownLetter(player, letter))
		}
		if letters.Finish() {
			screen.Frame.Add(&game.Mail{Letters: letters.Last})
		}
	}}
}

// Shown returns a stack as its owner is shown it.
func (it *Items) Shown(owner *world.Entity, stack Stack) game.Stack {
	described := game.Stack{Item: stack.Item, Count: int32(stack.Count), Value: it.Value(stack)}
	if gear := it.GearOf(stack); gear.Slot != "" || gear.ID != "" {
		described.Gear = gear
	}
	if stack.Pet != nil {
		described.Pet = it.Pets.Describe(owner, stack.Pet)
	}
	return described
}
