package world

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

// Calendar is what time it is for the rules. One feature keeps it, at the start of each tick's phases.
type Calendar struct {
	// Hour and Night are by the game's clock, and Weekday by the real one.
	Hour    int
	Night   bool
	Weekday string
	// Occasions are the events that are on, and the rest their multipliers together.
	Occasions       []content.OccasionID
	XP, Loot, Catch float64
}

// Turned says that the Calendar has changed.
type Turned struct{ Past }

// Describe sets what a condition can read of it. EventActive stays up to date by itself.
func (c *Calendar) Describe(s *content.Subject) {
	s.Hour, s.IsNight, s.Weekday = c.Hour, c.Night, c.Weekday
	if s.EventActive == nil {
		s.EventActive = func(id string) bool { return slices.Contains(c.Occasions, content.OccasionID(id)) }
	}
}

// Holds reports whether a condition that reads no character is true now.
func (c *Calendar) Holds(condition content.Condition) bool {
	var s content.Subject
	c.Describe(&s)
	return condition.Holds(&s)
}

// Boosted returns XP as events multiply it. Some is always left of some.
func (c *Calendar) Boosted(xp int) int {
	return int(min(math.Ceil(float64(xp)*c.XP), math.MaxInt32))
}
