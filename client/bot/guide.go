package bot

import (
	"slices"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

type evolutionState struct {
	Pet   protocol.PetID   `json:"petId"`
	Into  content.EntityID `json:"into"`
	Ready bool             `json:"ready"`
	// Missing holds some of "level", "item" and "condition".
	Missing []string `json:"missing"`
}

type guideState struct {
	Species    int                `json:"species"`
	Seen       []content.EntityID `json:"seen"`
	Owned      []content.EntityID `json:"owned"`
	Shimmering []content.EntityID `json:"shimmering"`
	Evolved    []content.EntityID `json:"evolved"`
	Milestones []milestoneState   `json:"milestones"`
}

type milestoneState struct {
	ID      content.MilestoneID `json:"id"`
	Have    int32               `json:"have"`
	Need    int32               `json:"need"`
	Claimed bool                `json:"claimed"`
}

func evolutionsOf(w *replica.Snapshot) []evolutionState {
	all := []evolutionState{}
	for _, way := range w.Evolutions {
		s := evolutionState{Pet: way.Pet, Into: way.Into, Ready: way.Ready(), Missing: []string{}}
		if !way.HasLevel {
			s.Missing = append(s.Missing, "level")
		}
		if !way.HasItem {
			s.Missing = append(s.Missing, "item")
		}
		if !way.HasCondition {
			s.Missing = append(s.Missing, "condition")
		}
		all = append(all, s)
	}
	return all
}

func guideOf(w *replica.Snapshot) guideState {
	pages := w.GuidePages()
	forms := func(has func(replica.GuidePage) bool) []content.EntityID {
		ids := []content.EntityID{}
		for _, page := range pages {
			if has(page) && !slices.Contains(ids, page.Form) {
				ids = append(ids, page.Form)
			}
		}
		return ids
	}
	s := guideState{
		Species: len(forms(func(replica.GuidePage) bool { return true })),
		Seen:    forms(func(p replica.GuidePage) bool { return p.Seen }), Owned: forms(replica.GuidePage.Owned),
		Shimmering: forms(func(p replica.GuidePage) bool { return p.Shimmering }),
		Evolved:    append([]content.EntityID{}, w.Collection.Evolved...), Milestones: []milestoneState{},
	}
	for _, m := range w.Collection.Milestones {
		s.Milestones = append(s.Milestones, milestoneState(m))
	}
	return s
}
