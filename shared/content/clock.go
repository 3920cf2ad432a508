package content

import "time"

// The lengths of the game's own hours and days, in its own milliseconds.
const (
	HourMillis = 3_600_000
	DayMillis  = 24 * HourMillis
)

// TimeOfDay is the minutes since midnight. Authors write HH:MM.
type TimeOfDay int

// Millis returns it in milliseconds.
func (t TimeOfDay) Millis() int64 { return int64(t) * 60_000 }

// TimeZone is a place's real clock. The zero TimeZone is none.
type TimeZone struct{ Location *time.Location }

// ClockTuning says how time passes.
type ClockTuning struct {
	DayMinutes  float64   `yaml:"dayMinutes" default:"40" min:"0" max:"10080" doc:"The real minutes that a day of the game takes. With 0 its clock stands still."`
	NightStarts TimeOfDay `yaml:"nightStarts" default:"20:00" doc:"By the game's clock. Dusk is the two hours before."`
	NightEnds   TimeOfDay `yaml:"nightEnds" default:"05:00" doc:"Dawn is the two hours after. If it equals nightStarts, there is no night."`
	TimeZone    TimeZone  `yaml:"timeZone" default:"UTC" doc:"Such as Europe/Paris: the real calendar of weekday, of daily and weekly quests, and of events that name none."`
}

// ClockSetting says what the game's clock showed at a real moment.
type ClockSetting struct {
	// At is in Unix milliseconds, and Shows in the game's since midnight.
	At, Shows int64
}

// Shows returns the game's milliseconds since midnight at a real moment.
func (c ClockTuning) Shows(set ClockSetting, now time.Time) int64 {
	shows := set.Shows
	if day := int64(c.DayMinutes * 60_000); day > 0 {
		shows += (now.UnixMilli() - set.At) % day * DayMillis / day
	}
	return (shows%DayMillis + DayMillis) % DayMillis
}

// IsNight takes the game's milliseconds since midnight.
func (c ClockTuning) IsNight(shows int64) bool {
	since := func(millis int64) int64 { return (millis - c.NightStarts.Millis() + DayMillis) % DayMillis }
	return since(shows) < since(c.NightEnds.Millis())
}

// Local returns a moment by the world's real calendar.
func (c ClockTuning) Local(now time.Time) time.Time {
	if c.TimeZone.Location == nil {
		return now.UTC()
	}
	return now.In(c.TimeZone.Location)
}

// Repeat says how often a quest can be done again.
type Repeat string

// The periods, by the world's real calendar.
const (
	RepeatNever  Repeat = "never"
	RepeatDaily  Repeat = "daily"  // from midnight
	RepeatWeekly Repeat = "weekly" // from Monday's start
)

// Repeats lists the periods.
func Repeats() []Repeat { return []Repeat{RepeatNever, RepeatDaily, RepeatWeekly} }

// Periodic reports whether it is daily or weekly.
func (r Repeat) Periodic() bool { return r == RepeatDaily || r == RepeatWeekly }

// Next returns when the period after that of a moment begins.
func (c ClockTuning) Next(period Repeat, after time.Time) time.Time {
	local, days := c.Local(after), 1
	if period == RepeatWeekly {
		days = 7 - (int(local.Weekday())+6)%7
	}
	return wallTime(local, days, 0)
}

// wallTime returns when a place's clocks first show a time of day, some days after a moment's.
// If they skip it, it returns when they jump.
func wallTime(local time.Time, days int, at TimeOfDay) time.Time {
	year, month, day := local.Date()
	return resolve(time.Date(year, month, day+days, 0, int(at), 0, 0, time.UTC), local.Location())
}

// resolve does that for a date and time that are written in UTC. time.Date leaves open which of two it takes.
func resolve(written time.Time, place *time.Location) time.Time {
	// A place is less than a day from UTC, so this is before it everywhere.
	t := written.Add(-24 * time.Hour).In(place)
	for {
		_, offset := t.Zone()
		_, ends := t.ZoneBounds()
		shown := written.Add(-time.Duration(offset) * time.Second).In(place)
		if shown.Before(t) {
			return t
		}
		if ends.IsZero() || shown.Before(ends) {
			return shown
		}
		t = ends
	}
}
