package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
)

func (ch *checker) checkEvolutions(def *defs.Definition, e *content.Entity) {
	for i, way := range e.Evolves {
		key := fmt.Sprintf("evolves[%d]", i)
		ch.refusePetItem(def.At(key+".item"), key+".item", way.Item)
		ch.checkHint(def, key, way)
		form, at := ch.Catalog.Entities[way.Into], def.At(key+".into")
		switch {
		case form == nil:
		case form.Aggression == content.Friendly || form.Invisible:
			ch.Errorf(at, "%s.into: %q is friendly or invisible, so it cannot be a pet", key, form.ID)
		case slices.ContainsFunc(e.Evolves[:i], func(other content.Evolution) bool { return other.Into == way.Into }):
			ch.Errorf(at, "%s.into: %q is in the list twice; keep one", key, form.ID)
		default:
			if back := ch.lineBetween(form, e.ID, map[content.EntityID]bool{}); back != nil {
				ch.Errorf(at, "%s.into: evolution goes in a circle: %s → %s", key, e.ID, strings.Join(back, " → "))
			}
		}
	}
	// A host who has made a bundled mob untameable needs no word about its line.
	if at := def.At("evolves"); len(e.Evolves) > 0 && !ch.Gains(at, string(e.Evolves[0].Into)) && ch.neverAPet(e) {
		ch.Warnf(at, "evolves does nothing, since no pet has this form; make it tameable, or write the key on the entity of its species")
	}
}

func (ch *checker) checkHint(def *defs.Definition, key string, way content.Evolution) {
	if way.Hint != "" && way.Condition.Source == "" && def.Sound(key+".condition") {
		ch.Warnf(def.At(key+".hint"), "%s.hint is not shown, since there is no condition for it to explain", key)
	}
}

// lineBetween returns the forms from one to another, both included, or nil if it never becomes that.
func (ch *checker) lineBetween(from *content.Entity, to content.EntityID, tried map[content.EntityID]bool) []string {
	if from == nil || tried[from.ID] {
		return nil
	}
	if from.ID == to {
		return []string{string(to)}
	}
	tried[from.ID] = true
	for _, way := range from.Evolves {
		if rest := ch.lineBetween(ch.Catalog.Entities[way.Into], to, tried); rest != nil {
			return append([]string{string(from.ID)}, rest...)
		}
	}
	return nil
}

// neverAPet reports true only of a template that surely no pet has.
func (ch *checker) neverAPet(e *content.Entity) bool {
	return !e.Tameable && !e.Bonds() && ch.Catalog.FormOf(e).ID.Common && ch.Catalog.EarlierForm(e.ID) == nil &&
		ch.allSound(defs.Entities, "tameable", "bond.chance", "evolves") && ch.allSound(defs.Species, "entity")
}
