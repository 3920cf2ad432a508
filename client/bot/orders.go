package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

type ordersState struct {
	Ability *content.AbilityID `json:"ability"`
	Ready   bool               `json:"ready"`
	// Cooldown, OpensIn and Rally are in seconds.
	Cooldown float64      `json:"cooldown"`
	Foe      *protocol.ID `json:"foe"`
	Open     bool         `json:"open"`
	OpensIn  *float64     `json:"opensIn"`
	Rally    float64      `json:"rally"`
	Saving   bool         `json:"saving"`
	Sent     bool         `json:"sent"`
	Heeling  bool         `json:"heeling"`
}

func ordersOf(w *replica.Snapshot) *ordersState {
	bar := w.PetBar
	if bar.Pet == 0 {
		return nil
	}
	s := &ordersState{
		Ability: orNull(bar.Ability), Ready: bar.Ability != "" && bar.Ready == 0 && !bar.TooYoung && !bar.Drained,
		Cooldown: tidy(w.Until(bar.Ready).Seconds()), Open: bar.Open, Rally: tidy(w.Until(bar.RallyEnds).Seconds()),
		Saving: bar.Saving, Sent: bar.Sent, Heeling: bar.Heeling,
	}
	if bar.Foe != 0 {
		s.Foe = &bar.Foe
	}
	if bar.Opens != 0 {
		s.OpensIn = new(tidy(w.Until(bar.Opens).Seconds()))
	}
	return s
}
