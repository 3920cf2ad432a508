package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

type thingState struct {
	ID    protocol.ID       `json:"id"`
	Thing content.ThingID   `json:"thing"`
	Type  content.ThingType `json:"type"`
	Name  string            `json:"name"`
	position
	Used bool `json:"used"`
}

func thingsOf(w *replica.Snapshot) []thingState {
	things := []thingState{}
	for _, e := range w.Entities {
		if e.Thing != "" {
			things = append(things, thingState{e.ID, content.ThingOf(e.Entity), e.Thing, e.Name, positionOf(e), e.Used})
		}
	}
	return things
}
