package content

import (
	"cmp"
	"maps"
	"slices"
)

// MilestoneID is the name of a milestone's file.
type MilestoneID string

// Milestone is milestones/<id>.yaml: a reward of the field guide, which each player can claim once.
type Milestone struct {
	ID      MilestoneID `yaml:"-" json:"id"`
	Name    string      `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Goal    Goal        `yaml:"goal" json:"goal" default:"owned" doc:"Which species it counts: those that the player has owned, has evolved a pet into, or has owned shimmering."`
	Element ElementID   `yaml:"element" json:"element,omitempty" doc:"It counts only the species of this element."`
	Count   int         `yaml:"count" json:"count,omitempty" min:"0" max:"9999" doc:"How many different species; 0 means all. Players are not shown a milestone for which the guide has too few."`
	Gold    int         `yaml:"gold" json:"gold,omitempty" min:"0" max:"100000000" doc:"The gold that it pays."`
	Items   []ItemCount `yaml:"items" json:"items,omitempty" doc:"What it gives; anything but pet items."`
}

// Goal says which species a milestone counts.
type Goal string

// The goals.
const (
	GoalOwned      Goal = "owned"
	GoalEvolved    Goal = "evolved"
	GoalShimmering Goal = "shimmering"
)

// Goals lists the goals.
func Goals() []Goal { return []Goal{GoalOwned, GoalEvolved, GoalShimmering} }

// MilestonesInOrder lists the milestones by goal, and within one the easier first.
func (c *Catalog) MilestonesInOrder() []*Milestone {
	const all = 10000
	return slices.SortedFunc(maps.Values(c.Milestones), func(a, b *Milestone) int {
		return cmp.Or(
			cmp.Compare(a.Element, b.Element), cmp.Compare(slices.Index(Goals(), a.Goal), slices.Index(Goals(), b.Goal)),
			cmp.Compare(cmp.Or(a.Count, all), cmp.Or(b.Count, all)), cmp.Compare(a.ID, b.ID),
		)
	})
}
