package content

import (
	"slices"
	"strings"
	"time"
)

// Hours says when a creature is abroad.
type Hours string

// The kinds of hours. The zero Hours is any time.
const (
	HoursNight Hours = "night"
	HoursDay   Hours = "day"
	HoursSome  Hours = "sometimes"
)

// hoursOf tries the conditions of a mob's loaders at every hour of a week, with events on and off.
func (c *Catalog) hoursOf(mob EntityID) Hours {
	var conditions []Condition
	for _, loader := range c.Loaders {
		if slices.ContainsFunc(loader.Rules, func(r LoaderRule) bool { return r.Mob == mob && r.Count > 0 }) {
			if loader.Condition.Test == nil {
				return ""
			}
			conditions = append(conditions, loader.Condition)
		}
	}
	const tries = 2 * 7 * 24
	held := func(night bool) (times int) {
		for i := range tries {
			s := &Subject{IsNight: night, Hour: i % 24, Weekday: strings.ToLower(time.Weekday(i / 24 % 7).String())}
			s.EventActive = func(string) bool { return i < tries/2 }
			if slices.ContainsFunc(conditions, func(c Condition) bool { return c.Holds(s) }) {
				times++
			}
		}
		return times
	}
	switch night, day := held(true), held(false); {
	case conditions == nil || night+day == 2*tries:
		return ""
	case night == tries && day == 0:
		return HoursNight
	case day == tries && night == 0:
		return HoursDay
	default:
		return HoursSome
	}
}
