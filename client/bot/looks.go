package bot

import (
	"math"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

type invitationState struct {
	Activity game.Activity `json:"activity"`
	From     string        `json:"from"`
	Seconds  float64       `json:"seconds"`
}

type inspectedState struct {
	Name       string             `json:"name"`
	Class      string             `json:"class"`
	Level      uint8              `json:"level"`
	Appearance content.Appearance `json:"appearance"`
	Worn       []wornState        `json:"worn"`
	Pet        *inspectedPetState `json:"pet"`
}

type wornState struct {
	Slot  content.Slot   `json:"slot"`
	Item  content.ItemID `json:"item"`
	Name  string         `json:"name"`
	Level uint8          `json:"level"`
}

type inspectedPetState struct {
	Name   string           `json:"name"`
	Entity content.EntityID `json:"entity"`
	Level  uint8            `json:"level"`
	nature
}

func invitationsOf(w *replica.Snapshot) []invitationState {
	all := []invitationState{}
	for _, in := range w.Invitations {
		all = append(all, invitationState{in.Activity, in.From, math.Ceil(in.Left.Seconds())})
	}
	return all
}

func inspectedOf(seen *game.Inspection) *inspectedState {
	if seen == nil {
		return nil
	}
	s := &inspectedState{Name: seen.Name, Class: string(seen.Class), Level: seen.Level, Appearance: seen.Appearance, Worn: []wornState{}}
	for _, worn := range seen.Worn {
		s.Worn = append(s.Worn, wornState{worn.Gear.Slot, worn.Item, worn.Gear.Name, worn.Gear.Level})
	}
	if pet := seen.Pet; pet.Name != "" {
		s.Pet = &inspectedPetState{pet.Name, pet.Entity, pet.Level, nature{pet.Quirks.IDs(), pet.Shimmering}}
	}
	return s
}
