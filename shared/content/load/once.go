package load

import (
	"slices"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

func (l *loading) checkOnce(def *definition, key, mark string) {
	if mark == "" {
		return
	}
	// Every "once: true" would share one mark, and so hide all the others.
	if _, err := yamlfile.ParseBool(mark); err == nil {
		l.Errorf(def.at(key), "%s: write the name of a mark that remembers it, such as got_gift, or leave the key out", key)
	} else if err := source.CheckID(mark); err != nil {
		l.Errorf(def.at(key), "%s: %v", key, err)
	}
}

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
	for _, d := range l.catalog.Dialogues {
		for _, page := range d.Pages {
			for i := range page.Choices {
				c := &page.Choices[i]
				spell(c.Once, &c.Condition, &c.Commands)
			}
		}
	}
	for _, s := range l.catalog.RoomScripts {
		for i := range s.Reactions {
			r := &s.Reactions[i]
			spell(r.Once, &r.Condition, &r.Commands)
		}
	}
}
