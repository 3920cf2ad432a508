package content

import (
	"maps"
	"slices"
)

// ElementID is the name of an element's file.
type ElementID string

// Element is elements/<id>.yaml.
type Element struct {
	ID            ElementID   `yaml:"-" json:"id"`
	Name          string      `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Color         Color       `yaml:"color" json:"color,omitempty" doc:"The colour of its name and its badge."`
	StrongAgainst []ElementID `yaml:"strongAgainst" json:"strongAgainst,omitempty" doc:"It hits these harder, and they hit it more softly, unless they name it too."`
	// Icon is elements/<id>.svg or .png.
	Icon Hash `yaml:"-" json:"icon,omitempty"`
}

// Elements holds the elements by id.
type Elements map[ElementID]*Element

// Matchup says how one element's blows fare against another.
type Matchup int8

// The matchups.
const (
	MatchupWeak Matchup = iota - 1
	MatchupEven
	MatchupStrong
)

// Matchup is even if either side has no element. Two that name each other are both strong.
func (all Elements) Matchup(attacker, victim ElementID) Matchup {
	switch a, v := all[attacker], all[victim]; {
	case a == nil || v == nil:
		return MatchupEven
	case slices.Contains(a.StrongAgainst, victim):
		return MatchupStrong
	case slices.Contains(v.StrongAgainst, attacker):
		return MatchupWeak
	default:
		return MatchupEven
	}
}

// Beating returns the elements that are strong against one, in the order of their ids.
func (all Elements) Beating(victim ElementID) []*Element {
	var strong []*Element
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if all.Matchup(id, victim) == MatchupStrong {
			strong = append(strong, all[id])
		}
	}
	return strong
}

// ElementTuning says what a matchup is worth.
type ElementTuning struct {
	Strong float64 `yaml:"strong" json:"strong" default:"1.5" min:"1" max:"10" doc:"Multiplies the damage of a pet or a mob against an element that its own is strong against."`
	Weak   float64 `yaml:"weak" json:"weak" default:"0.67" min:"0.01" max:"1" doc:"Multiplies it against an element that is strong against its own."`
}

// Multiplier returns what a matchup multiplies damage by.
func (t ElementTuning) Multiplier(m Matchup) float64 {
	switch m {
	case MatchupStrong:
		return t.Strong
	case MatchupWeak:
		return t.Weak
	default:
		return 1
	}
}
