package load

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
)

// unmarked is a condition that also needs a mark to be absent.
type unmarked struct {
	mark string
	rest content.Condition
}

func (u unmarked) Holds(s *content.Subject) bool { return !s.HasMark(u.mark) && u.rest.Holds(s) }

// spellOutOnce turns each once into the condition and the command that it stands
// for, so that its mark is part of the deal. The commands move, so checks come first.
func (l *loading) spellOutOnce() {
	spell := func(mark string, condition *content.Condition, script *content.Script) {
		if mark != "" {
			condition.Test = unmarked{mark, *condition}
			script.Commands = slices.Concat([]content.Command{{Verb: content.VerbMark, Text: mark}}, script.Commands)
		}
	}
	for _, d := range l.Catalog.Dialogues {
		for _, page := range d.Pages {
			for i := range page.Choices {
				c := &page.Choices[i]
				spell(c.Once, &c.Condition, &c.Commands)
			}
		}
	}
	for _, s := range l.Catalog.RoomScripts {
		for i := range s.Reactions {
			r := &s.Reactions[i]
			spell(r.Once, &r.Condition, &r.Commands)
		}
	}
}
