package content

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// MaxQuirks is the most that a creature can have.
const MaxQuirks = 4

// QuirkID is the name of a quirk's file.
type QuirkID string

// Quirk is quirks/<id>.yaml: something that sets one pet apart from others of its kind.
// It does nothing until the creature is tamed.
type Quirk struct {
	ID          QuirkID `yaml:"-" json:"id"`
	Name        string  `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Description string  `yaml:"description" json:"description,omitempty" doc:"Shown in its tooltip, above its effects, which the game words itself."`
	Weight      int     `yaml:"weight" json:"weight" default:"10" min:"0" max:"1000" doc:"How often it is rolled, against the others' weights. With 0 no new creature has it, and pets keep it."`

	Raises QuirkStats `yaml:"raises" json:"raises,omitzero" doc:"The pet's stats that it raises."`
	Lowers QuirkStats `yaml:"lowers" json:"lowers,omitzero" doc:"Those that it lowers."`

	FlySpeed   Share      `yaml:"flySpeed" json:"flySpeed,omitempty" max:"0.25" doc:"Its owner flies this much faster while it is out."`
	RideSpeed  Share      `yaml:"rideSpeed" json:"rideSpeed,omitempty" max:"0.25" doc:"It carries its rider this much faster."`
	HatchSpeed Share      `yaml:"hatchSpeed" json:"hatchSpeed,omitempty" doc:"Its owner's eggs hatch this much faster while it is out."`
	XP         Share      `yaml:"xp" json:"xp,omitempty" doc:"It earns this much more XP."`
	TamingXP   Share      `yaml:"tamingXp" json:"tamingXp,omitempty" doc:"Its owner earns this much more Taming XP while it is out."`
	Recovery   Share      `yaml:"recovery" json:"recovery,omitempty" doc:"It and its owner regain health and mana this much faster between fights, while it is out."`
	Revival    Share      `yaml:"revival" json:"revival,omitempty" doc:"Its wait after a fall is this much shorter."`
	Calm       Share      `yaml:"calm" json:"calm,omitempty" doc:"While it is out, creatures that can be tamed must be this much nearer before they attack its owner."`
	Finds      QuirkFinds `yaml:"finds" json:"finds,omitzero" doc:"What it finds while it is out and its owner travels on the ground."`
}

// QuirkStats is how far a quirk shifts each stat.
type QuirkStats struct {
	Health     Share `yaml:"health" json:"health,omitempty" max:"0.1" doc:"A share of its health."`
	Damage     Share `yaml:"damage" json:"damage,omitempty" max:"0.1" doc:"A share of the damage that it deals."`
	Armor      Share `yaml:"armor" json:"armor,omitempty" max:"0.1" doc:"A share of its armor."`
	Resilience Share `yaml:"resilience" json:"resilience,omitempty" max:"0.1" doc:"A share of its resilience."`
	Crit       Share `yaml:"crit" json:"crit,omitempty" max:"0.1" doc:"Points of its chance of a critical hit, against a foe of its level."`
	Dodge      Share `yaml:"dodge" json:"dodge,omitempty" max:"0.1" doc:"Points of its chance to dodge, against a foe of its level."`
}

// QuirkFinds is what a pet turns up on the way.
type QuirkFinds struct {
	Items  []ItemID `yaml:"items" json:"items,omitempty" doc:"Each find is one of these, by equal chances."`
	Blocks int      `yaml:"blocks" json:"blocks,omitempty" default:"400" min:"10" max:"100000" doc:"The blocks travelled for each find, on average."`
}

// QuirkTuning holds the numbers of quirks.
type QuirkTuning struct {
	PerCreature int `yaml:"perCreature" default:"2" min:"0" max:"4" doc:"How many different quirks each new creature has. Pets keep those that they have."`
	FindsPerDay int `yaml:"findsPerDay" default:"20" min:"0" max:"1000" doc:"The most items that a player's pets find in 24 real hours."`
}

// Quirks holds the quirks by id.
type Quirks map[QuirkID]*Quirk

// Rollable returns, in order of id, the quirks that a creature which has some could gain, and the sum of their weights.
func (all Quirks) Rollable(have []QuirkID) (pool []*Quirk, weight int) {
	for _, id := range slices.Sorted(maps.Keys(all)) {
		if q := all[id]; q.Weight > 0 && !slices.Contains(have, id) {
			pool, weight = append(pool, q), weight+q.Weight
		}
	}
	return pool, weight
}

// QuirkEffects is what a creature's quirks add up to. Each is a share to add, so the zero value changes nothing.
type QuirkEffects struct {
	Health, Damage, Armor, Resilience, Crit, Dodge float64
	FlySpeed, RideSpeed, HatchSpeed                float64
	XP, TamingXP, Recovery                         float64
	// Revival and Calm are shares to take away, and at most 1.
	Revival, Calm float64
}

// Effects adds quirks up. One that has left the content does nothing.
func (all Quirks) Effects(ids []QuirkID) (sum QuirkEffects) {
	for _, id := range ids {
		if q := all[id]; q != nil {
			sum.add(q)
		}
	}
	return sum
}

func (e *QuirkEffects) add(q *Quirk) {
	e.Health += float64(q.Raises.Health - q.Lowers.Health)
	e.Damage += float64(q.Raises.Damage - q.Lowers.Damage)
	e.Armor += float64(q.Raises.Armor - q.Lowers.Armor)
	e.Resilience += float64(q.Raises.Resilience - q.Lowers.Resilience)
	e.Crit += float64(q.Raises.Crit - q.Lowers.Crit)
	e.Dodge += float64(q.Raises.Dodge - q.Lowers.Dodge)
	e.FlySpeed += float64(q.FlySpeed)
	e.RideSpeed += float64(q.RideSpeed)
	e.HatchSpeed += float64(q.HatchSpeed)
	e.XP += float64(q.XP)
	e.TamingXP += float64(q.TamingXP)
	e.Recovery += float64(q.Recovery)
	e.Revival = min(1, e.Revival+float64(q.Revival))
	e.Calm = min(1, e.Calm+float64(q.Calm))
}

// QuirkLine is one effect of a quirk, in words.
type QuirkLine struct {
	Text     string
	Drawback bool
}

// Lines words what a quirk does, from its numbers. items gives the names of what it finds.
func (q *Quirk) Lines(items map[ItemID]*Item) (lines []QuirkLine) {
	var drawbacks []QuirkLine
	var e QuirkEffects
	e.add(q)
	percent := func(share float64) string {
		return strconv.FormatFloat(math.Round(math.Abs(share)*1000)/10, 'f', -1, 64) + "%"
	}
	type effect struct {
		share float64
		words string
	}
	for _, stat := range []effect{
		{e.Health, "health"}, {e.Damage, "damage"}, {e.Armor, "armor"}, {e.Resilience, "resilience"},
		{e.Crit, "chance of a critical hit"}, {e.Dodge, "chance to dodge"},
	} {
		if stat.share > 0 {
			lines = append(lines, QuirkLine{Text: "+" + percent(stat.share) + " " + stat.words})
		} else if stat.share < 0 {
			drawbacks = append(drawbacks, QuirkLine{Text: "−" + percent(stat.share) + " " + stat.words, Drawback: true})
		}
	}
	for _, perk := range []effect{
		{e.FlySpeed, "You fly %s faster with it"}, {e.RideSpeed, "Carries you %s faster, if it can be ridden"},
		{e.HatchSpeed, "Eggs hatch %s faster with it"}, {e.XP, "Earns %s more XP"}, {e.TamingXP, "You earn %s more Taming XP with it"},
		{e.Recovery, "You both recover %s faster between fights"}, {e.Revival, "Its wait after a fall is %s shorter"},
		{e.Calm, "Tameable creatures must be %s nearer to attack you"},
	} {
		if perk.share > 0 {
			lines = append(lines, QuirkLine{Text: fmt.Sprintf(perk.words, percent(perk.share))})
		}
	}
	var found []string
	for _, id := range q.Finds.Items {
		if item := items[id]; item != nil && !slices.Contains(found, item.Name) {
			found = append(found, item.Name)
		}
	}
	if len(found) > 0 {
		lines = append(lines, QuirkLine{Text: fmt.Sprintf("Finds %s about every %d blocks on the ground", strings.Join(found, " or "), q.Finds.Blocks)})
	}
	return append(lines, drawbacks...)
}
