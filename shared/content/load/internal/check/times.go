package check

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/script"
)

// worldNames are all that a condition can read where there is no character.
var worldNames = []string{"isNight", "hour", "weekday", "eventActive"}

func (ch *checker) checkTimes() {
	c := ch.Catalog
	if def := ch.Defs[defs.Root][defs.WorldID]; def.Sound("clock.dayMinutes") && c.World.Clock.DayMinutes > 0 && c.World.Clock.DayMinutes < 1 {
		ch.Errorf(def.At("clock.dayMinutes"), "clock.dayMinutes: a day takes at least 1 minute, or 0 for a clock that stands still")
	}
	for id, o := range c.Occasions {
		ch.checkOccasion(defs.Of(ch.Set, defs.Events, id), o)
	}
	for id, loader := range c.Loaders {
		ch.checkWorldCondition(defs.Of(ch.Set, defs.Loaders, id), "condition", "a loader", loader.Condition)
	}
	for id, q := range c.Quests {
		if def := defs.Of(ch.Set, defs.Quests, id); q.Repeatable && q.Repeat.Periodic() {
			ch.Errorf(def.At("repeat", "repeatable"), "a quest that is repeatable comes back at once, and not %s; keep one of the two keys", q.Repeat)
		} else if q.AutoAccept && q.Repeat.Periodic() {
			ch.Warnf(def.At("autoAccept", "repeat"), "autoAccept starts this quest only the first time; after that its giver offers it")
		}
	}
}

func (ch *checker) checkOccasion(def *defs.Definition, o *content.Occasion) {
	if !def.Sound("starts", "ends", "every", "from", "until", "timeZone") {
		return
	}
	place := o.Place(ch.Catalog.World.Clock)
	switch starts, ends := o.Starts.In(place), o.Ends.In(place); {
	case o.Every == 0 && starts.IsZero() && ends.IsZero():
		ch.Errorf(def.File.Start(), "the event has no time; give it starts and ends, or every")
	case !ends.IsZero() && !ends.After(starts):
		ch.Errorf(def.At("ends", "starts"), "ends must come after starts; a date alone means the start of that day")
	case o.Every == 0 && (o.From != 0 || o.Until != 0):
		ch.Errorf(def.At("from", "until"), `from and until need every, such as "every: day"`)
	}
}

// checkWorldCondition checks one that is asked of no character. owner names what has it.
func (ch *checker) checkWorldCondition(def *defs.Definition, key, owner string, condition content.Condition) {
	names := script.NamesIn(condition)
	if i := slices.IndexFunc(names, func(name string) bool { return !slices.Contains(worldNames, name) }); i >= 0 {
		ch.Errorf(def.At(key), "%s: %s has no character whose %s could be read; use %s", key, owner, names[i], strings.Join(worldNames, ", "))
	}
}
