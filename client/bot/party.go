package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

type memberState struct {
	Name   string         `json:"name"`
	Leader bool           `json:"leader"`
	Online bool           `json:"online"`
	Map    *content.MapID `json:"map"`
	health
}

type friendState struct {
	Name     string         `json:"name"`
	Online   bool           `json:"online"`
	Map      *content.MapID `json:"map"`
	Instance int            `json:"instance"`
}

func partyOf(w *replica.Snapshot) []memberState {
	party := []memberState{}
	for _, m := range w.Party.Members {
		party = append(party, memberState{m.Name, m.Name == w.Party.Leader, m.Place.Online(), orNull(m.Place.Map), health{int(m.HP), int(m.MaxHP)}})
	}
	return party
}

func friendsOf(w *replica.Snapshot) []friendState {
	friends := []friendState{}
	for _, f := range w.Friends.List {
		friends = append(friends, friendState{f.Name, f.Place.Online(), orNull(f.Place.Map), f.Place.Instance})
	}
	return friends
}
