// Package formula holds the game's arithmetic. The server rolls with it and the
// HUD explains with it, so the number shown is the number rolled.
package formula

import "math"

// MaxLevel is the highest level of a player, mob or pet.
const MaxLevel = 20

// Class is a fighting style.
type Class string

// The classes. Only mobs can be Classless.
const (
	Classless Class = "none"
	Warrior   Class = "warrior"
	Assassin  Class = "assassin"
	Mage      Class = "mage"
	Cleric    Class = "cleric"
)

// PlayerClasses lists the classes that a player can choose.
func PlayerClasses() []Class { return []Class{Warrior, Assassin, Mage, Cleric} }

// Stats are the numbers that a creature fights with.
type Stats struct {
	Health      int `json:"health"`
	Mana        int `json:"mana"`
	AttackPower int `json:"attackPower"`
	SpellPower  int `json:"spellPower"`
	Crit        int `json:"crit"`
	Dodge       int `json:"dodge"`
	Armor       int `json:"armor"`
	Resilience  int `json:"resilience"`
	// Experience is what killing it pays.
	Experience int `json:"experience"`
}

// LevelFactor returns the scale of everything at a level: 10% more for each
// level up to 16, then flattening.
func LevelFactor(level int) float64 {
	const lastSteep = 16
	factor := 5.5 * math.Pow(1.1, float64(min(level, lastSteep)))
	for i, growth := range [...]float64{1.08, 1.06, 1.04, 1.02} {
		if level > lastSteep+i {
			factor *= growth
		}
	}
	return factor
}

// MobStats returns the default stats of a mob or pet.
func MobStats(level int, class Class, elite bool) Stats {
	a := baseAttributes(level, class)
	baseIntelligence := a.intelligence
	budget := bonusBudget(level)
	toConstitution := int(math.RoundToEven(float64(budget) / 2))
	a.constitution += toConstitution
	a.addToPrimary(class, budget-toConstitution)

	s := a.stats(level, class, baseIntelligence)
	if level <= 6 {
		s.Health = (s.Health*level*15 + 99) / 100
	}
	if elite {
		s.Health *= 6
		for _, stat := range []*int{&s.Mana, &s.AttackPower, &s.SpellPower, &s.Crit, &s.Dodge, &s.Experience} {
			*stat *= 4
		}
	}
	return s
}

// PlayerStats returns a player's stats before gear and content's multipliers.
func PlayerStats(level int, class Class) Stats {
	a := baseAttributes(level, class)
	return a.stats(level, class, a.intelligence)
}

type attributes struct{ constitution, strength, dexterity, intelligence int }

func baseAttributes(level int, class Class) attributes {
	weighted := func(weight float64) int { return ceil(LevelFactor(level) * weight) }
	minor, primary := weighted(1), weighted(4)
	if class == Classless {
		primary = weighted(2)
	}
	a := attributes{weighted(3), minor, minor, minor}
	a.addToPrimary(class, primary-minor)
	return a
}

func (a *attributes) addToPrimary(class Class, gain int) {
	switch class {
	case Warrior:
		a.strength += gain
	case Assassin:
		a.dexterity += gain
	case Mage, Cleric:
		a.intelligence += gain
	default:
		a.strength += gain
		a.dexterity += gain
		a.intelligence += gain
	}
}

func (a attributes) stats(level int, class Class, baseIntelligence int) Stats {
	s := Stats{
		Health:      2*a.constitution + a.strength,
		Mana:        a.intelligence + baseIntelligence,
		AttackPower: ceil(1.5 * float64(a.strength)),
		SpellPower:  3 * a.intelligence,
		Crit:        a.dexterity,
		Dodge:       a.dexterity,
		Armor:       bonusBudget(level),
		Resilience:  a.constitution,
		Experience:  KillXP(level),
	}
	switch class {
	case Warrior:
		s.Crit += a.strength
		s.Armor *= 3
	case Assassin:
		s.AttackPower = ceil(1.5 * float64(a.strength+a.dexterity))
	case Classless:
		s.Armor *= 2
	}
	return s
}

func bonusBudget(level int) int { return ceil(10.25 * LevelFactor(level)) }

func ceil(x float64) int { return int(math.Ceil(x)) }
