// Package calendar keeps the time of day and the events that are on, and tells players of both.
// All of it follows from the wall clock, so every map agrees, and a restart changes nothing.
package calendar

import (
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// maxBoost bounds a multiplier when events overlap, and maxLoot that of loot.
const maxBoost, maxLoot = 100, 10

// Record is what is saved.
type Record struct {
	// Heard holds when each event began that is on and that the player has been told of.
	Heard map[content.OccasionID]world.Moment `json:"eventsHeard,omitempty"`
}

// Feature is time.
var Feature = feature.New(func(h *feature.Host) *Calendar {
	c := &Calendar{world: h.World, stale: true}
	h.World.Track(&c.records, &c.untold)
	feature.Keep(h, func(player *world.Entity, r *Record) { c.untold.Set(player, c.records.Set(player, r)) }, c.records.Get)
	world.On(h.World, func(world.Reloaded) { c.stale = true })
	h.Step(feature.Think, c.step)
	h.Panel(c.panel)
	h.Command("/clock", c.tellTime)
	return c
}).Saving(feature.RecordOf[Record]{})

// Calendar holds the time on one map.
type Calendar struct {
	world   *world.World
	setting content.ClockSetting
	// stale is set when the content or the setting has changed, and second is the last that was looked at.
	stale  bool
	second world.Moment
	on     []running
	// edition counts the changes that clients cannot work out.
	edition         int
	records, untold world.Table[Record]
}

// running is an event that is on. until is 0 if it has no end.
type running struct {
	*content.Occasion
	since, until world.Moment
}

// Set takes the setting of the clock, which is an input of the simulation.
func (c *Calendar) Set(setting content.ClockSetting) {
	c.stale, c.setting = c.stale || setting != c.setting, setting
}

func (c *Calendar) shows() int64 { return c.world.Tuning().Clock.Shows(c.setting, c.world.Now.Time()) }

func (c *Calendar) step() {
	w, was, wereOn := c.world, c.world.Calendar, c.on
	now, tuning, shows := &w.Calendar, w.Tuning().Clock, c.shows()
	now.Hour, now.Night = int(shows/content.HourMillis), tuning.IsNight(shows)
	if second := w.Now / 1000; c.stale || second != c.second {
		c.second, now.Weekday = second, strings.ToLower(tuning.Local(w.Now.Time()).Weekday().String())
		c.findOccasions()
	}
	if c.stale || now.Hour != was.Hour || now.Night != was.Night || now.Weekday != was.Weekday || !slices.Equal(c.on, wereOn) {
		c.stale, c.edition = false, c.edition+1
		w.Emit(world.Turned{})
		for player, r := range c.records.All() {
			c.untold.Set(player, r)
		}
	}
	for player, r := range c.untold.All() {
		c.announce(player, r, wereOn)
		c.untold.Delete(player)
	}
}

func (c *Calendar) findOccasions() {
	w, now := c.world, &c.world.Calendar
	c.on, now.Occasions, now.XP, now.Loot, now.Catch = nil, nil, 1, 1, 1
	for _, id := range slices.Sorted(maps.Keys(w.Catalog.Occasions)) {
		o := w.Catalog.Occasions[id]
		if since, until, on := o.Running(w.Tuning().Clock, w.Now.Time()); on {
			c.on = append(c.on, running{o, world.Moment(max(since.UnixMilli(), 0)), world.Moment(max(until.UnixMilli(), 0))})
			now.Occasions = append(now.Occasions, id)
			now.XP, now.Catch = min(now.XP*o.XPMultiplier, maxBoost), min(now.Catch*o.CatchMultiplier, maxBoost)
			now.Loot = min(now.Loot*o.LootMultiplier, maxLoot)
		}
	}
}

// announce tells a player once of each time that an event is on, and of its end if they are there.
func (c *Calendar) announce(player *world.Entity, r *Record, wereOn []running) {
	for _, o := range wereOn {
		if _, heard := r.Heard[o.ID]; heard && !slices.Contains(c.world.Calendar.Occasions, o.ID) {
			c.world.Tell(player, notice.EventOver(o.Name))
		}
	}
	var heard map[content.OccasionID]world.Moment
	for _, o := range c.on {
		if since, told := r.Heard[o.ID]; !told || since != o.since {
			c.world.Tell(player, describe(o))
		}
		if heard == nil {
			heard = map[content.OccasionID]world.Moment{}
		}
		heard[o.ID] = o.since
	}
	r.Heard = heard
	player.Touch()
}

func describe(o running) *notice.Notice {
	if o.Banner == "" {
		return notice.EventOn(o.Name)
	}
	return notice.EventOnWithBanner(o.Name, notice.Prose(o.Banner))
}

func (c *Calendar) tellTime(player *world.Entity, _ string) error {
	minutes := int(c.shows() / content.TimeOfDay(1).Millis())
	if c.world.Tuning().Clock.IsNight(c.shows()) {
		c.world.Tell(player, notice.TimeAtNight(minutes/60, minutes%60))
	} else {
		c.world.Tell(player, notice.TimeByDay(minutes/60, minutes%60))
	}
	for _, o := range c.on {
		c.world.Tell(player, describe(o))
	}
	return nil
}

func (c *Calendar) panel(*world.Entity) feature.Panel {
	var sentOn []running
	return feature.Panel{Edition: &c.edition, Live: func(screen *feature.Screen) {
		w, tuning := c.world, c.world.Tuning().Clock
		rules := w.Catalog.RulesOf(w.Map.ID)
		screen.Frame.Add(&game.Clock{
			Millis: int32(c.shows()), Night: w.Calendar.Night, DayMillis: int32(tuning.DayMinutes * 60_000),
			NightStarts: int16(tuning.NightStarts), NightEnds: int16(tuning.NightEnds), Indoors: rules.Grounded,
		})
		if !slices.Equal(sentOn, c.on) {
			var shown game.Occasions
			for _, o := range c.on {
				shown.All = append(shown.All, game.Occasion{
					ID: o.ID, Name: o.Name, Banner: o.Banner, SecondsLeft: int32(min(w.Now.SecondsUntil(o.until), 1<<30)),
					XP: o.XPMultiplier, Loot: o.LootMultiplier, Catch: o.CatchMultiplier,
				})
			}
			screen.Frame.Add(&shown)
		}
		sentOn = c.on
	}}
}
