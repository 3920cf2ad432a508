package builder

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
)

// Talkers lists the mobs that have the dialogue.
func (e *editor) Talkers() (uses []use) {
	catalog := e.visit.view.Catalog
	for _, id := range slices.Sorted(maps.Keys(catalog.Entities)) {
		if mob := catalog.Entities[id]; !e.New && string(mob.Dialogue) == e.ID {
			uses = append(uses, use{mob.Name, e.visit.linkTo(e.visit.kind(mobKind), string(id)), "has this dialogue"})
		}
	}
	return uses
}

// Mobs lists those that the dialogue can be given to, with the one that each would lose.
func (e *editor) Mobs() []form.Option {
	options := e.visit.options(mobKind)
	for i, option := range options {
		if has := e.visit.view.Catalog.Entities[content.EntityID(option.Value)].Dialogue; has != "" && string(has) != e.ID {
			options[i].Label += ", in place of " + string(has)
		}
	}
	return options
}

// ChosenMob is the mob that saving gives the dialogue to, or empty.
func (e *editor) ChosenMob() string {
	if e.Posted == nil {
		return e.visit.query("_mob")
	}
	return e.Posted.Get("_mob")
}

// DialogueLink is the address of the mob's saved dialogue, or empty.
func (e *editor) DialogueLink() string {
	if mob := e.visit.view.Catalog.Entities[content.EntityID(e.ID)]; mob != nil && mob.Dialogue != "" {
		return e.visit.linkTo(e.visit.kind(dialogueKind), string(mob.Dialogue))
	}
	return ""
}

// Cast tells the page how each mob looks as a speaker, and which one says a page that names none.
func (e *editor) Cast() (string, error) {
	type speaker struct {
		Name    string        `json:"name"`
		Picture string        `json:"picture"`
		Tint    content.Color `json:"tint"`
	}
	cast, catalog := map[content.EntityID]speaker{}, e.visit.view.Catalog
	for _, id := range slices.Sorted(maps.Keys(catalog.Entities)) {
		look := e.visit.portrait(e.visit.kind(mobKind), string(id))
		cast[id] = speaker{catalog.Entities[id].Name, look.Link(), look.Tint}
		if !e.New && string(catalog.Entities[id].Dialogue) == e.ID {
			cast[""] = cmp.Or(cast[""], cast[id])
		}
	}
	cast[""] = cmp.Or(cast[""], speaker{Name: "The mob", Picture: portrait{}.Link()})
	text, err := json.Marshal(cast)
	return string(text), err
}

// giveToMob names the dialogue in the file of the mob that is chosen on its page.
func (e *editor) giveToMob() ([]workshop.Change, error) {
	id := e.ChosenMob()
	if id == "" {
		return nil, nil
	}
	mob, err := e.visit.open(e.visit.kind(mobKind), id)
	if err != nil || !mob.exists() || mob.Disabled() {
		return nil, fmt.Errorf("there is no mob %q to give the dialogue to; choose another", id)
	}
	in := mob.form()
	in.Find("dialogue").Text = e.ID
	return mob.write(in, false)
}
