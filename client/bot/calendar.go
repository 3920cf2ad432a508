package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

type clockState struct {
	Hour   int  `json:"hour"`
	Minute int  `json:"minute"`
	Night  bool `json:"night"`
}

// clockOf returns nil for a server that has no clock.
func clockOf(d replica.Daytime) *clockState {
	if !d.Known {
		return nil
	}
	return &clockState{d.Hour(), int(int64(d.Millis) % content.HourMillis / content.TimeOfDay(1).Millis()), d.Night}
}

type eventState struct {
	ID   content.OccasionID `json:"id"`
	Name string             `json:"name"`
}

func eventsOf(on []game.Occasion) []eventState {
	events := []eventState{}
	for _, o := range on {
		events = append(events, eventState{o.ID, o.Name})
	}
	return events
}
