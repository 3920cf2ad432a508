package content

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/formula"
)

// Form is what a client knows of a template that is part of a line of evolution.
type Form struct {
	// Name is that of the species.
	Name      string        `json:"name"`
	Class     formula.Class `json:"class"`
	Note      string        `json:"note,omitempty"`
	Abilities []AbilityID   `json:"abilities,omitempty"`
	Strength  float64       `json:"strength"`
	Evolves   []Evolution   `json:"evolves,omitempty"`
}

// Forms holds the forms by template.
type Forms map[EntityID]Form

func (c *Catalog) forms() Forms {
	forms := Forms{}
	add := func(e *Entity) {
		if _, known := forms[e.ID]; known {
			return
		}
		form := Form{Name: c.FormOf(e).Name, Class: e.Class, Note: e.PetNote, Abilities: e.PetAbilities, Strength: e.Strength()}
		for _, way := range e.Evolves {
			way.Hint = way.Explained()
			form.Evolves = append(form.Evolves, way)
		}
		forms[e.ID] = form
	}
	for _, e := range c.Entities {
		for _, way := range e.Evolves {
			add(e)
			add(c.Entities[way.Into])
		}
	}
	return forms
}

// GuidePage is the field guide's page on one species, wild or evolved.
type GuidePage struct {
	// GuideEntry has no Mob for a species that only evolving gives. Its Form is always set.
	GuideEntry
	// From is the form that evolves into this one, if any does, and By is how.
	From EntityID
	By   Evolution
}

// Pages returns the field guide: each wild species, followed by those that it evolves into.
func (p *Public) Pages() []GuidePage { return pagesOf(p.Guide, p.Forms) }

// Pages returns the same as a client's. It is too slow for every tick.
func (c *Catalog) Pages() []GuidePage { return pagesOf(c.guide(), c.forms()) }

// PagesWithoutHomes is Pages without the search of every map for each creature.
func (c *Catalog) PagesWithoutHomes() []GuidePage { return pagesOf(c.wildKinds(), c.forms()) }

func pagesOf(wild []GuideEntry, forms Forms) (pages []GuidePage) {
	listed := map[EntityID]bool{}
	for _, entry := range wild {
		listed[cmp.Or(entry.Form, entry.Mob)] = true
	}
	var add func(entry GuideEntry)
	add = func(entry GuideEntry) {
		pages = append(pages, GuidePage{GuideEntry: entry})
		for _, way := range forms[entry.Form].Evolves {
			if form := forms[way.Into]; !listed[way.Into] {
				listed[way.Into] = true
				add(GuideEntry{Form: way.Into, Name: form.Name, Class: form.Class, Note: form.Note, Abilities: form.Abilities})
			}
		}
	}
	for _, entry := range wild {
		entry.Form = cmp.Or(entry.Form, entry.Mob) // an older server names none
		add(entry)
	}
	for _, earlier := range slices.Backward(pages) {
		for _, way := range forms[earlier.Form].Evolves {
			for i := range pages {
				if pages[i].Form == way.Into {
					pages[i].From, pages[i].By = earlier.Form, way
				}
			}
		}
	}
	return pages
}
