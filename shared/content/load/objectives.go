package load

import (
	"github.com/wildbond/wildbond/shared/content"
)

// wordObjectives gives each objective without a text its line for the tracker.
func (l *loading) wordObjectives() {
	for _, quest := range l.catalog.Quests {
		for i := range quest.Objectives {
			if o := &quest.Objectives[i]; o.Text == "" {
				o.Text = l.wordingOf(o)
			}
		}
	}
}

func (l *loading) wordingOf(o *content.Objective) string {
	mob, item := "a creature", ""
	if e := l.catalog.Entities[o.Mob]; e != nil {
		mob = e.Name
	}
	if i := l.catalog.Items[o.Item]; i != nil {
		item = i.Name
	}
	place := string(o.Room)
	if room, _ := l.catalog.Room(o.Room); room != nil {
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
	}[o.Type]
}
