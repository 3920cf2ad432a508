package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

type eggState struct {
	ID        protocol.PetID    `json:"id"`
	Entity    *content.EntityID `json:"entity"`
	Travelled int32             `json:"travelled"`
	Needed    int32             `json:"needed"`
}

func eggsOf(w *replica.Snapshot) []eggState {
	eggs := []eggState{}
	for _, egg := range w.Stable.Eggs {
		eggs = append(eggs, eggState{egg.Pet, orNull(egg.Entity), egg.Travelled, egg.Needed})
	}
	return eggs
}
