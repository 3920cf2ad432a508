package formula

import "math"

// CritMultiplier scales a critical hit.
const CritMultiplier = 1.5

// defenceCap bounds armor, resilience and dodge.
const defenceCap = 0.75

// UnarmedDamage is the weapon damage of a creature with no weapon.
func UnarmedDamage(level int) float64 { return LevelFactor(level) / 2 }

// BaseDamage is a blow before multipliers and defences. power is attack power
// for a physical blow, and spell power for a spell.
func BaseDamage(weaponDamage float64, power int) float64 { return weaponDamage + float64(power)/16 }

// ArmorReduction is the share of physical damage that armor removes.
func ArmorReduction(armor, attackerLevel int) float64 {
	return min(float64(armor)/(float64(armor)+60*LevelFactor(attackerLevel)), defenceCap)
}

// ResilienceReduction is the share of spell damage that resilience removes.
func ResilienceReduction(resilience, attackerLevel int) float64 {
	return min(float64(resilience)/(float64(resilience)+120*LevelFactor(attackerLevel)), defenceCap)
}

// DodgeChance is the chance that a physical blow misses.
func DodgeChance(dodge, attackerLevel int) float64 {
	e := LevelFactor(attackerLevel)
	return min((float64(dodge)+1.2*e)/(float64(dodge)+60*e), defenceCap)
}

// CritChance is the chance that a blow is critical.
func CritChance(crit, defenderLevel int) float64 {
	return min(float64(crit)/(120*LevelFactor(defenderLevel))+0.02, 1)
}

// ShiftCrit returns the crit whose CritChance against a foe of the same level is higher by shift, which may be negative.
func ShiftCrit(crit, level int, shift float64) int {
	return max(0, crit+int(math.Round(shift*120*LevelFactor(level))))
}

// ShiftDodge does the same for DodgeChance.
func ShiftDodge(dodge, level int, shift float64) int {
	if shift == 0 {
		return dodge
	}
	chance := min(DodgeChance(dodge, level)+shift, defenceCap)
	return max(0, int(math.Round((60*chance-1.2)*LevelFactor(level)/(1-chance))))
}
