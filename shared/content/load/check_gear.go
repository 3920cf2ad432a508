package load

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

// isGear goes by the type alone, so that armor with no slot is reported once.
func isGear(item *content.Item) bool {
	return item.Type == content.ItemWeapon || item.Type == content.ItemArmor
}

func (l *loading) checkGear(def *definition, item *content.Item) {
	switch {
	case !def.sound("slot"):
	case item.Type == content.ItemArmor && item.Slot == "":
		l.Errorf(def.at("type", "slot"), "armor needs a slot: head, body, hands or feet")
	case item.Type == content.ItemArmor && item.Slot == content.SlotWeapon:
		l.Errorf(def.at("slot", "type"), "armor cannot have the slot weapon; write head, body, hands or feet, or type: weapon")
	case item.Type == content.ItemWeapon && item.Slot != "" && item.Slot != content.SlotWeapon:
		l.Errorf(def.at("slot", "type"), "a weapon cannot have the slot %s; remove it, or write type: armor", item.Slot)
	}
	for key, set := range map[string]bool{"slot": item.Slot != "", "stats": item.Stats != content.Bonus{}, "randomBase": item.RandomBase} {
		if set && !isGear(item) {
			l.Errorf(def.at(key, "type"), "%s is only for a weapon or armor, and this item's type is %s", key, item.Type)
		}
	}
}

func (l *loading) checkProfile(def *definition, profile *content.ItemProfile) {
	for i, id := range profile.Items {
		key := fmt.Sprintf("items[%d]", i)
		switch item := l.typedItem(id); {
		case item == nil:
		case !isGear(item):
			l.Errorf(def.at(key), "%s: %q is neither a weapon nor armor; its type is %s", key, id, item.Type)
		case def.sound("slots") && len(profile.Slots) > 0 && !slices.Contains(profile.Slots, item.WornAt()):
			l.Errorf(def.at(key), "%s: %q is for none of the profile's slots; add its slot, or leave slots blank", key, id)
		}
	}
	if len(profile.Items) == 0 && def.sound("items", "slots") && !slices.Contains(profile.Slots, "") && l.lacksRandomBase(profile.Slots) {
		l.Errorf(def.at("slots"), "the profile has nothing to make; add randomBase: true to gear for one of its slots")
	}
}

// lacksRandomBase reports true only if there is surely none. No slots means any.
func (l *loading) lacksRandomBase(slots []content.Slot) bool {
	for _, item := range l.catalog.Items {
		if item.RandomBase && (len(slots) == 0 || slices.Contains(slots, item.WornAt())) {
			return false
		}
	}
	return l.allSound(itemsFolder, "type", "slot", "randomBase")
}
