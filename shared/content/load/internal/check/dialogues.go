package check

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/script"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// These keep a page within what a window, and a released client's chat, can show.
const (
	maxPageText   = 2000
	maxChoiceText = 200
	maxChoices    = 20
)

func (ch *checker) checkDialogues() {
	for id, d := range ch.Catalog.Dialogues {
		def, before := defs.Of(ch.Set, defs.Dialogues, id), len(ch.Problems)
		for i := range d.Pages {
			ch.checkPage(def, d, i)
		}
		for i, opening := range d.Start {
			ch.checkLink(def, fmt.Sprintf("start[%d].page", i), d, opening.Page)
		}
		// A broken link would also show as a page that cannot be reached.
		broken := slices.ContainsFunc(ch.Problems[before:], func(p source.Problem) bool { return !p.Warning })
		if !broken && len(def.Binding.Problems) == 0 && len(d.Pages) > 0 {
			ch.checkPaths(def, d)
		}
	}
	for id, e := range ch.Catalog.Entities {
		if d := ch.Catalog.Dialogues[e.Dialogue]; d != nil {
			ch.checkTalker(defs.Of(ch.Set, defs.Entities, id), e, d)
		}
	}
}

func (ch *checker) checkPage(def *defs.Definition, d *content.Dialogue, i int) {
	key, page := fmt.Sprintf("pages[%d]", i), &d.Pages[i]
	if def.Sound(key + ".id") {
		if err := source.CheckID(string(page.ID)); err != nil {
			ch.Errorf(def.At(key+".id"), "%s.id: %v", key, err)
		} else if d.Page(page.ID) != page {
			ch.Errorf(def.At(key+".id"), "%s.id: an earlier page has the id %q too", key, page.ID)
		}
	}
	ch.checkSpoken(def, key+".text", page.Text, maxPageText)
	if len(page.Choices) > maxChoices {
		ch.Errorf(def.At(key+".choices"), "%s.choices: a page can have %d, and this has %d", key, maxChoices, len(page.Choices))
	}
	for j := range page.Choices {
		key, c := fmt.Sprintf("%s.choices[%d]", key, j), &page.Choices[j]
		ch.checkSpoken(def, key+".text", c.Text, maxChoiceText)
		ch.checkLink(def, key+".next", d, c.Next)
		ch.checkOnce(def, key+".once", c.Once)
		ch.checkScript(&c.Commands, true)
		if c.Open != "" && c.Quest != "" {
			ch.Errorf(def.At(key+".quest"), "%s has both open and quest; keep one", key)
		}
	}
}

func (ch *checker) checkSpoken(def *defs.Definition, key, text string, most int) {
	if n := utf8.RuneCountInString(text); n > most {
		ch.Errorf(def.At(key), "%s: it has %d characters, and the limit is %d", key, n, most)
	}
	for _, name := range script.Placeholder.FindAllString(text, -1) {
		if err := script.FindPlaceholder(name); err != nil {
			ch.Errorf(def.At(key), "%s: %v", key, err)
		}
	}
}

func (ch *checker) checkLink(def *defs.Definition, key string, d *content.Dialogue, to content.PageID) {
	if to == "" || d.Page(to) != nil {
		return
	}
	var ids []string
	for _, page := range d.Pages {
		ids = append(ids, string(page.ID))
	}
	ch.Errorf(def.At(key), "%s: unknown page %s%s", key, yamlfile.Quote(string(to)), yamlfile.Hint(string(to), ids))
}

// checkPaths only warns, so that a conversation can be saved while it is being written.
func (ch *checker) checkPaths(def *defs.Definition, d *content.Dialogue) {
	reached, ending := reachedPages(d), endingPages(d)
	for i, page := range d.Pages {
		switch key := fmt.Sprintf("pages[%d].id", i); {
		case !reached[page.ID]:
			ch.Warnf(def.At(key), "%s: the page %q cannot be reached; name it in start, or as the next of a choice that can", key, page.ID)
		case !ending[page.ID]:
			ch.Warnf(def.At(key), "%s: the page %q is a dead end: the choices that a player is sure to have only go round in circles; add one with no next and no condition", key, page.ID)
		}
	}
}

func reachedPages(d *content.Dialogue) map[content.PageID]bool {
	reached, queue := map[content.PageID]bool{}, []content.PageID{d.Pages[0].ID}
	for _, opening := range d.Start {
		queue = append(queue, opening.Page)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if page := d.Page(queue[0]); page != nil && !reached[page.ID] {
			reached[page.ID] = true
			for _, c := range page.Choices {
				queue = append(queue, c.Next)
			}
		}
	}
	return reached
}

// endingPages returns those from which a player can come to an end, or to a service.
func endingPages(d *content.Dialogue) map[content.PageID]bool {
	ending := map[content.PageID]bool{}
	leadsOut := func(c content.Answer) bool { return c.Next == "" || c.Open != "" || c.Quest != "" || ending[c.Next] }
	for grown := true; grown; {
		grown = false
		for _, page := range d.Pages {
			sure := slices.DeleteFunc(slices.Clone(page.Choices), func(c content.Answer) bool {
				return c.Condition.Source != "" || c.Once != "" || c.Quest != ""
			})
			if len(sure) == 0 {
				sure = page.Choices // with none shown there is Goodbye, so any may be the way out
			}
			if !ending[page.ID] && (len(sure) == 0 || slices.ContainsFunc(sure, leadsOut)) {
				ending[page.ID], grown = true, true
			}
		}
	}
	return ending
}

// checkTalker warns of the choices that a mob cannot honour. Another mob with the same dialogue may.
func (ch *checker) checkTalker(def *defs.Definition, e *content.Entity, d *content.Dialogue) {
	handles := func(q *content.Quest) bool { return q.Giver == e.ID || q.Receiver() == e.ID }
	offers := map[content.Service]bool{
		"": true, content.OpenMerchant: len(e.Merchant.Inventory) > 0, content.OpenCrafter: e.Crafter.Enabled,
		content.OpenUpgrader: e.Upgrader.Enabled, content.OpenTeacher: len(e.Teacher.Skills) > 0 || e.Teacher.UnlearnAny || e.Teacher.UnlearnSkills != nil,
		content.OpenKeeper: e.Keeper.Enabled,
	}
	for _, q := range ch.Catalog.Quests {
		offers[content.OpenQuests] = offers[content.OpenQuests] || handles(q)
	}
	at := def.At("dialogue")
	for _, page := range d.Pages {
		for _, c := range page.Choices {
			if !offers[c.Open] {
				ch.Warnf(at, "dialogue: the choice %q opens %s, which this mob does not offer, so it is never shown", c.Text, c.Open)
			}
			if q := ch.Catalog.Quests[c.Quest]; q != nil && !handles(q) {
				ch.Warnf(at, "dialogue: the choice %q opens the quest %q, which this mob neither gives nor rewards, so it is never shown", c.Text, c.Quest)
			}
			if !e.UseAbilities && slices.ContainsFunc(c.Commands.Commands, func(c content.Command) bool { return c.Verb == content.VerbCast }) {
				ch.Warnf(at, "dialogue: the choice %q casts, which does nothing while useAbilities is off", c.Text)
			}
		}
	}
	if e.Invisible || e.Aggression == content.AttacksPlayers || e.Aggression == content.AttacksAll {
		ch.Warnf(at, "dialogue: nobody can talk to a mob that is invisible or attacks players")
	}
}

func (ch *checker) checkOnce(def *defs.Definition, key, mark string) {
	if mark == "" {
		return
	}
	// Every "once: true" would share one mark, and so hide all the others.
	if _, err := yamlfile.ParseBool(mark); err == nil {
		ch.Errorf(def.At(key), "%s: write the name of a mark that remembers it, such as got_gift, or leave the key out", key)
	} else if err := source.CheckID(mark); err != nil {
		ch.Errorf(def.At(key), "%s: %v", key, err)
	}
}
