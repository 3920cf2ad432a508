package replica

import (
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// Slots returns what the action bar holds: the player's own arrangement, or else their abilities in order.
func (s *Snapshot) Slots() (slots [game.BarSlots]game.Shortcut) {
	if s.Bar != nil && len(s.Bar.Slots) > 0 {
		copy(slots[:], s.Bar.Slots)
		return slots
	}
	for slot, known := range s.Abilities[:min(len(s.Abilities), game.MainBarSlots)] {
		slots[slot].Ability = known.Ability
	}
	return slots
}

// CooldownOf returns the wait before an ability or an item can be used.
func (s *Snapshot) CooldownOf(shortcut game.Shortcut) Cooldown {
	for _, known := range s.Abilities {
		if known.Ability == shortcut.Ability {
			return known
		}
	}
	if item := s.Catalog.Items[shortcut.Item]; item != nil && item.Type == content.ItemConsumable {
		for _, wait := range s.ItemCooldowns {
			if wait.Key == item.CooldownKey() {
				return Cooldown{Left: wait.Left, Total: wait.Total}
			}
		}
	}
	return Cooldown{Ability: shortcut.Ability}
}

// Carried returns how many of an item the bag holds.
func (s *Snapshot) Carried(item content.ItemID) (count int) {
	for _, stack := range s.Bag {
		if stack.Item == item {
			count += int(stack.Count)
		}
	}
	return count
}

// ItemCooldown is the wait of every item whose CooldownKey is Key.
type ItemCooldown struct {
	Key         string
	Left, Total time.Duration
}

// itemCooldowns is the server's last word on them, and when it came.
type itemCooldowns struct {
	all []game.ItemCooldown
	at  time.Time
}

func (c itemCooldowns) running(now time.Time) (running []ItemCooldown) {
	for _, wait := range c.all {
		if left := time.Duration(wait.WaitMillis)*time.Millisecond - now.Sub(c.at); left > 0 {
			running = append(running, ItemCooldown{wait.Key, left, time.Duration(wait.CooldownMillis) * time.Millisecond})
		}
	}
	return running
}
