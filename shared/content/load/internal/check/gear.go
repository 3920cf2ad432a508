package check

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

// isGear goes by the type alone, so that armor with no slot is reported once.
func isGear(item *content.Item) bool {
	return item.Type == content.ItemWeapon || item.Type == content.ItemArmor
}

func (ch *checker) checkGear(def *defs.Definition, item *content.Item) {
	switch {
	case !def.Sound("slot"):
	case item.Type == content.ItemArmor && item.Slot == "":
		ch.Errorf(def.At("type", "slot"), "armor needs a slot: head, body, hands or feet")
	case item.Type == content.ItemArmor && item.Slot == content.SlotWeapon:
		ch.Errorf(def.At("slot", "type"), "armor cannot have the slot weapon; write head, body, hands or feet, or type: weapon")
	case item.Type == content.ItemWeapon && item.Slot != "" && item.Slot != content.SlotWeapon:
		ch.Errorf(def.At("slot", "type"), "a weapon cannot have the slot %s; remove it, or write type: armor", item.Slot)
	}
	for key, set := range map[string]bool{"slot": item.Slot != "", "stats": item.Stats != content.Bonus{}, "randomBase": item.RandomBase} {
		if set && !isGear(item) {
			ch.Errorf(def.At(key, "type"), "%s is only for a weapon or armor, and this item's type is %s", key, item.Type)
		}
	}
}

func (ch *checker) checkProfile(def *defs.Definition, profile *content.ItemProfile) {
	for i, id := range profile.Items {
		key := fmt.Sprintf("items[%d]", i)
		switch item := ch.typedItem(id); {
		case item == nil:
		case !isGear(item):
			ch.Errorf(def.At(key), "%s: %q is neither a weapon nor armor; its type is %s", key, id, item.Type)
		case def.Sound("slots") && len(profile.Slots) > 0 && !slices.Contains(profile.Slots, item.WornAt()):
			ch.Errorf(def.At(key), "%s: %q is for none of the profile's slots; add its slot, or leave slots blank", key, id)
		}
	}
	if len(profile.Items) == 0 && def.Sound("items", "slots") && !slices.Contains(profile.Slots, "") && ch.lacksRandomBase(profile.Slots) {
		ch.Errorf(def.At("slots"), "the profile has nothing to make; add randomBase: true to gear for one of its slots")
	}
}

// lacksRandomBase reports true only if there is surely none. No slots means any.
func (ch *checker) lacksRandomBase(slots []content.Slot) bool {
	for _, item := range ch.Catalog.Items {
		if item.RandomBase && (len(slots) == 0 || slices.Contains(slots, item.WornAt())) {
			return false
		}
	}
	return ch.allSound(defs.Items, "type", "slot", "randomBase")
}
