package content

import (
	"cmp"
	"time"
)

// OccasionID is the id of an Occasion.
type OccasionID string

// Occasion is events/<id>.yaml: a time by the real calendar in which the world is different.
// Authors and players call it an event.
type Occasion struct {
	ID       OccasionID `yaml:"-"`
	Name     string     `yaml:"name" required:"true" doc:"Shown to players while it lasts."`
	Banner   string     `yaml:"banner" doc:"A sentence under its name."`
	Starts   Date       `yaml:"starts" doc:"Such as 2027-09-01 18:00, by its time zone, or 2027-09-01T18:00:00+02:00. With every, it does not come before this."`
	Ends     Date       `yaml:"ends" doc:"The first moment without it. With every, it does not come after this."`
	Every    Days       `yaml:"every" doc:"The days on which it comes each week: day, weekend, weekday, or names such as friday saturday."`
	From     TimeOfDay  `yaml:"from" default:"00:00" doc:"With every: when it starts on each of them."`
	Until    TimeOfDay  `yaml:"until" default:"00:00" doc:"With every: when it ends, which is on the next day unless it is after from."`
	TimeZone TimeZone   `yaml:"timeZone" doc:"Such as Europe/Paris. Blank takes the world's clock.timeZone."`

	XPMultiplier    float64 `yaml:"xpMultiplier" default:"1" min:"0.1" max:"100" doc:"Multiplies the XP that players and pets earn."`
	LootMultiplier  float64 `yaml:"lootMultiplier" default:"1" min:"1" max:"10" doc:"How many times a mob's gold and load items are rolled. 1.5 rolls again half the time."`
	CatchMultiplier float64 `yaml:"catchMultiplier" default:"1" min:"0.1" max:"100" doc:"Multiplies the chance of taming, up to taming.maxChance."`
}

// Days has a bit for each time.Weekday.
type Days uint8

// Has reports whether a day is one of them.
func (d Days) Has(day time.Weekday) bool { return d&(1<<day) != 0 }

// Date is a moment as an author wrote it. The zero Date is none.
type Date struct {
	Time time.Time
	// Floating is set if it has no offset. Time then holds its date and time as if in UTC.
	Floating bool
}

// In returns the moment, in a place that serves if it has no offset.
func (d Date) In(place *time.Location) time.Time {
	if d.Floating {
		return resolve(d.Time, place)
	}
	return d.Time
}

// Place returns the time zone that it goes by.
func (o *Occasion) Place(clock ClockTuning) *time.Location {
	return cmp.Or(o.TimeZone.Location, clock.TimeZone.Location, time.UTC)
}

// Running reports whether it is on at a moment, and if so since when and until when.
// Either is zero if that is more than a week away and no date is set for it.
func (o *Occasion) Running(clock ClockTuning, now time.Time) (since, until time.Time, on bool) {
	place := o.Place(clock)
	starts, ends := o.Starts.In(place), o.Ends.In(place)
	if now.Before(starts) || !ends.IsZero() && !now.Before(ends) {
		return since, until, false
	}
	if o.Every == 0 {
		return starts, ends, true
	}
	if since, until, on = o.weekly(now.In(place)); since.Before(starts) {
		since = starts
	}
	if !ends.IsZero() && (until.IsZero() || ends.Before(until)) {
		until = ends
	}
	return since, until, on
}

// weekly joins days that follow one another without a gap.
func (o *Occasion) weekly(local time.Time) (since, until time.Time, on bool) {
	const week = 7
	has := func(days int) bool { return o.Every.Has(time.Weekday((int(local.Weekday()) + days + 2*week) % week)) }
	length := 0
	if o.Until <= o.From {
		length = 1
	}
	for _, day := range [...]int{0, -1} {
		if !has(day) || local.Before(wallTime(local, day, o.From)) || !local.Before(wallTime(local, day+length, o.Until)) {
			continue
		}
		first, last := day, day
		for o.From == o.Until && has(first-1) && first > -week {
			first--
		}
		for o.From == o.Until && has(last+1) && last < week {
			last++
		}
		if last == week {
			return since, until, true
		}
		return wallTime(local, first, o.From), wallTime(local, last+length, o.Until), true
	}
	return since, until, false
}
