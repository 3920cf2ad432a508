package content

import (
	"cmp"
	"slices"
)

// Evolution is one form that a pet may grow into, when its owner chooses.
type Evolution struct {
	Into      EntityID  `yaml:"into" json:"into" required:"true" doc:"The mob that it becomes, which need not be tameable."`
	Level     int       `yaml:"level" json:"level" default:"1" min:"1" max:"20" doc:"The level that the pet needs."`
	Item      ItemID    `yaml:"item" json:"item,omitempty" doc:"Evolving spends one from the owner's bag."`
	Condition Condition `yaml:"condition" json:"-" doc:"What must hold of the owner, such as isNight."`
	Hint      string    `yaml:"hint" json:"hint,omitempty" doc:"The condition in words for players, such as \"At night\"."`
}

// Explained returns the condition in words, or "" if there is none.
func (e Evolution) Explained() string {
	if e.Condition.Test == nil {
		return ""
	}
	return cmp.Or(e.Hint, "A secret")
}

// Strength returns PetStrength, which is 1 for a template that no file gave.
func (e *Entity) Strength() float64 { return cmp.Or(e.PetStrength, 1) }

// FormOf returns the kind of a pet that has a template for its form. That is the template's own kind,
// unless only a rare species makes a pet of it. Of several species it takes the first by id.
func (c *Catalog) FormOf(template *Entity) PetKind {
	kind := template.PetKind()
	if template.Tameable || template.Bonds() {
		return kind
	}
	for id, species := range c.Species {
		if species.Entity == template.ID && (kind.ID.Common || string(id) < kind.ID.Species) {
			kind = PetKind{ID: id.PetKind(), Name: species.Name, Template: template}
		}
	}
	return kind
}

// EarlierForm returns the template that evolves into another, or nil. Of several it returns the first by id.
func (c *Catalog) EarlierForm(form EntityID) *Entity {
	var first *Entity
	for _, e := range c.Entities {
		if slices.ContainsFunc(e.Evolves, func(way Evolution) bool { return way.Into == form }) && (first == nil || e.ID < first.ID) {
			first = e
		}
	}
	return first
}

// FirstForm returns the kind at the start of a kind's line of evolution, which may be that kind itself.
func (c *Catalog) FirstForm(kind PetKind) PetKind {
	if earlier := c.EarlierForm(kind.Template.ID); earlier != nil {
		return c.FirstForm(c.FormOf(earlier))
	}
	return kind
}
