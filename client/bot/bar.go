package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

type slotState struct {
	// Slot counts from 1, as /bar does.
	Slot    int                `json:"slot"`
	Ability *content.AbilityID `json:"ability"`
	Item    *content.ItemID    `json:"item"`
}

func barOf(w *replica.Snapshot) []slotState {
	bar := []slotState{}
	for slot, s := range w.Slots() {
		if !s.Empty() {
			bar = append(bar, slotState{slot + 1, orNull(s.Ability), orNull(s.Item)})
		}
	}
	return bar
}

// cooldownsState holds the seconds left of each wait that is running.
type cooldownsState struct {
	Abilities map[content.AbilityID]float64 `json:"abilities"`
	Items     map[content.ItemID]float64    `json:"items"`
}

func cooldownsOf(w *replica.Snapshot) cooldownsState {
	s := cooldownsState{map[content.AbilityID]float64{}, map[content.ItemID]float64{}}
	for _, known := range w.Abilities {
		if known.Left > 0 {
			s.Abilities[known.Ability] = tidy(known.Left.Seconds())
		}
	}
	for _, wait := range w.ItemCooldowns {
		for id, item := range w.Catalog.Items {
			if item.Type == content.ItemConsumable && item.CooldownKey() == wait.Key {
				s.Items[id] = tidy(wait.Left.Seconds())
			}
		}
	}
	return s
}
