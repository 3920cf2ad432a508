package item

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Rearmed says that a creature's Loadout has changed.
type Rearmed struct {
	world.Past
	Wearer *world.Entity
}

// Arm works a creature's Loadout out from its equipment.
func (it *Items) Arm(e *world.Entity) {
	e.Loadout = world.Loadout{}
	for slot, s := range it.Of(e).Equipment {
		gear := it.GearOf(s)
		if gear.Slot != slot {
			continue // the content has changed what it is
		}
		if slot == content.SlotWeapon {
			e.Loadout.Weapon, e.Loadout.WeaponDamage = it.world.Catalog.Items[s.Item], gear.WeaponDamage
		}
		total := statsOf(&e.Loadout.Bonus)
		for i, stat := range statsOf(&gear.Bonus) {
			*total[i] += *stat
		}
	}
}

// Equip puts on the gear in a slot of the bag, and what it replaces in that slot.
func (it *Items) Equip(e *world.Entity, ref game.SlotRef) error {
	s, err := it.Part(e, ref, 1)
	if err != nil {
		return err
	}
	gear := it.GearOf(s)
	switch {
	case gear.Slot == "" || it.Of(e).Bag[ref.Slot].Count > 1:
		return notice.Unwearable(gear.Name)
	case e.IsPlayer() && int(gear.Level) > e.Level:
		return notice.LevelToUse(int(gear.Level), gear.Name)
	}
	it.Of(e).put(int(ref.Slot), it.Of(e).Equipment[gear.Slot])
	it.wear(e, gear.Slot, s)
	it.world.Tell(e, notice.Equipped(gear.Name))
	return nil
}

// Unequip moves worn gear into the bag.
func (it *Items) Unequip(player *world.Entity, ref game.SlotRef) error {
	s, err := it.Find(player, ref)
	if err == nil {
		err = it.Give(player, s)
	}
	if err == nil {
		it.wear(player, ref.Worn, Stack{})
		it.world.Tell(player, notice.Unequipped(it.Goods(s)))
	}
	return err
}

// Replace puts s where ref, which has been found, points.
func (it *Items) Replace(player *world.Entity, ref game.SlotRef, s Stack) {
	if ref.Worn != "" {
		it.wear(player, ref.Worn, s)
	} else {
		it.Of(player).put(int(ref.Slot), s)
	}
}

func (it *Items) wear(e *world.Entity, slot content.Slot, s Stack) {
	b := it.Of(e)
	if b.Equipment == nil {
		b.Equipment = map[content.Slot]Stack{}
	}
	b.Equipment[slot] = s
	if s.Count == 0 {
		delete(b.Equipment, slot)
	}
	it.Arm(e)
	it.world.Emit(Rearmed{Wearer: e})
}

// Stock gives a new mob its gold and its load items.
func (it *Items) Stock(mob *world.Entity) {
	dice, template := it.world.Dice.Loot, mob.Template
	if gold := template.Gold; gold != (content.GoldRange{}) {
		it.Earn(mob, int64(gold.Min+dice.IntN(max(gold.Max-gold.Min, 0)+1)))
	}
	for _, load := range template.LoadItems {
		if !world.Roll(dice, float64(load.Chance)) {
			continue
		}
		for range load.Count {
			s, ok := Stack{Item: load.Item, Count: 1}, true
			if load.Profile != "" {
				s, ok = it.Draw(dice, load.Profile, mob.Level)
			}
			if slot := it.GearOf(s).Slot; load.Equipped && slot != "" && it.Of(mob).Equipment[slot].Count == 0 {
				it.wear(mob, slot, s)
			} else if ok {
				_ = it.Give(mob, s) // it carries what fits
			}
		}
	}
}
