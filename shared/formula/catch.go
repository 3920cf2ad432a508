package formula

// Catch is the chance of a taming attempt, term by term.
type Catch struct {
	Base float64
	// Level is the bonus for being above a common animal's level.
	Level float64
	// Aggression is the penalty for an aggressive common animal; it is subtracted.
	Aggression float64
	Skill      float64
	Wounds     float64
	Item       float64
	// Max is the highest chance that the world allows.
	Max float64
}

// Chance adds the terms up and holds the sum between 0 and Max.
func (c Catch) Chance() float64 {
	return max(0, min(c.Base+c.Level-c.Aggression+c.Skill+c.Wounds+c.Item, c.Max))
}

// RuleBase is the base chance of a creature caught by a wild spawn rule.
func RuleBase(captureChance, catchDifficulty float64) float64 {
	return captureChance * 2 * (1 - catchDifficulty)
}

// SkillTerm is what a Taming level adds to the chance.
func SkillTerm(tamingLevel int, perLevel, limit float64) float64 {
	return min(float64(tamingLevel)*perLevel, limit)
}

// WoundsTerm is what wounds add for a creature with this share of its health left.
func WoundsTerm(health, hpBonus float64) float64 { return (1 - health) * hpBonus }
