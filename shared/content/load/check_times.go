package load

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// worldNames are all that a condition can read where there is no character.
var worldNames = []string{"isNight", "hour", "weekday", "eventActive"}

func (l *loading) checkTimes() {
	c := l.catalog
	if def := l.defs[rootFolder][worldID]; def.sound("clock.dayMinutes") && c.World.Clock.DayMinutes > 0 && c.World.Clock.DayMinutes < 1 {
		l.Errorf(def.at("clock.dayMinutes"), "clock.dayMinutes: a day takes at least 1 minute, or 0 for a clock that stands still")
	}
	for id, o := range c.Occasions {
		l.checkOccasion(defOf(l, eventsFolder, id), o)
	}
	for id, loader := range c.Loaders {
		l.checkWorldCondition(defOf(l, loadersFolder, id), "condition", "a loader", loader.Condition)
	}
	for id, q := range c.Quests {
		if def := defOf(l, questsFolder, id); q.Repeatable && q.Repeat.Periodic() {
			l.Errorf(def.at("repeat", "repeatable"), "a quest that is repeatable comes back at once, and not %s; keep one of the two keys", q.Repeat)
		} else if q.AutoAccept && q.Repeat.Periodic() {
			l.Warnf(def.at("autoAccept", "repeat"), "autoAccept starts this quest only the first time; after that its giver offers it")
		}
	}
}

func (l *loading) checkOccasion(def *definition, o *content.Occasion) {
	if !def.sound("starts", "ends", "every", "from", "until", "timeZone") {
		return
	}
	place := o.Place(l.catalog.World.Clock)
	switch starts, ends := o.Starts.In(place), o.Ends.In(place); {
	case o.Every == 0 && starts.IsZero() && ends.IsZero():
		l.Errorf(def.file.Start(), "the event has no time; give it starts and ends, or every")
	case !ends.IsZero() && !ends.After(starts):
		l.Errorf(def.at("ends", "starts"), "ends must come after starts; a date alone means the start of that day")
	case o.Every == 0 && (o.From != 0 || o.Until != 0):
		l.Errorf(def.at("from", "until"), `from and until need every, such as "every: day"`)
	}
}

// checkWorldCondition checks one that is asked of no character. owner names what has it.
func (l *loading) checkWorldCondition(def *definition, key, owner string, condition content.Condition) {
	test, _ := condition.Test.(compiled)
	if i := slices.IndexFunc(test.names, func(name string) bool { return !slices.Contains(worldNames, name) }); i >= 0 {
		l.Errorf(def.at(key), "%s: %s has no character whose %s could be read; use %s", key, owner, test.names[i], strings.Join(worldNames, ", "))
	}
}
