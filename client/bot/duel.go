package bot

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

type duelState struct {
	Phase  string          `json:"phase"`
	Level  uint8           `json:"level"`
	Pets   []duellistState `json:"pets"`
	Winner *string         `json:"winner"`
}

type duellistState struct {
	Owner  string           `json:"owner"`
	Name   string           `json:"name"`
	Entity content.EntityID `json:"entity"`
	health
}

func duelOf(d game.Duel, tick float64) *duelState {
	s := &duelState{Phase: "fighting", Level: d.Level}
	switch {
	case d == game.Duel{}:
		return nil
	case d.Result != "":
		s.Phase = "over"
	case tick < float64(d.Starts):
		s.Phase = "countdown"
	}
	for _, pet := range [...]game.Duellist{d.Left, d.Right} {
		s.Pets = append(s.Pets, duellistState{pet.Owner, pet.Name, pet.Entity, health{int(pet.HP), int(pet.MaxHP)}})
		if pet.Won {
			s.Winner = new(pet.Owner)
		}
	}
	return s
}
