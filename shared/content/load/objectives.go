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
	return map[content.ObjectiveType]string{
		content.ObjectiveKill:    "Kill " + mob,
		content.ObjectiveCollect: "Collect " + item,
		content.ObjectiveDeliver: "Bring " + item + " to " + mob,
		content.ObjectiveTalk:    "Talk to " + mob,
		content.ObjectiveTame:    "Tame " + mob,
	}[o.Type]
}
