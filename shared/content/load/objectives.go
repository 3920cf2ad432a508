package load

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
)

// wordObjectives gives each objective without a text its line for the tracker.
func (l *loading) wordObjectives() {
	for _, quest := range l.Catalog.Quests {
		for i := range quest.Objectives {
			if o := &quest.Objectives[i]; o.Text == "" {
				o.Text = l.wordingOf(o)
			}
		}
	}
}

func (l *loading) wordingOf(o *content.Objective) string {
	mob, item := "a creature", ""
	if e := l.Catalog.Entities[o.Mob]; e != nil {
		mob = e.Name
	}
	if i := l.Catalog.Items[o.Item]; i != nil {
		item = i.Name
	}
	if element := l.Catalog.Elements[o.Element]; element != nil {
		mob += " of " + element.Name
	}
	if quirk := l.Catalog.Quirks[o.Quirk]; quirk != nil {
		mob += " that is " + quirk.Name
	}
	place := string(o.Room)
	if trial := l.Catalog.Trials[o.Trial]; trial != nil {
		place = trial.Name
	}
	if room, _ := l.Catalog.Room(o.Room); room != nil {
		place = room.Title
	}
	return map[content.ObjectiveType]string{
		content.ObjectiveVisit:      "Reach " + place,
		content.ObjectiveFly:        "Fly with your pet",
		content.ObjectiveEditLayout: "Open the layout editor",
		content.ObjectiveKill:       "Kill " + mob,
		content.ObjectiveCollect:    "Collect " + item,
		content.ObjectiveDeliver:    "Bring " + item + " to " + mob,
		content.ObjectiveTalk:       "Talk to " + mob,
		content.ObjectiveTame:       "Tame " + mob,

		content.ObjectiveOrder:        "Give your pet an order",
		content.ObjectivePerfectOrder: "Time an order perfectly",
		content.ObjectiveOutmatch:     "Beat " + mob + " with a pet strong against it",
		content.ObjectiveRide:         "Ride a pet",
		content.ObjectiveEvolve:       "Evolve a pet",
		content.ObjectiveOwn:          "Own different species",
		content.ObjectiveStore:        "Leave a pet with a keeper",
		content.ObjectiveBreed:        "Breed two pets",
		content.ObjectiveHatch:        "Hatch an egg",
		content.ObjectiveTrial:        fmt.Sprintf("Clear wave %d of %s", o.Count, place),
	}[o.Type]
}
