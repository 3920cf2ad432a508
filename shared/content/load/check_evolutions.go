package load

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

func (l *loading) checkEvolutions(def *definition, e *content.Entity) {
	for i, way := range e.Evolves {
		key := fmt.Sprintf("evolves[%d]", i)
		l.refusePetItem(def.at(key+".item"), key+".item", way.Item)
		l.checkHint(def, key, way)
		form, at := l.catalog.Entities[way.Into], def.at(key+".into")
		switch {
		case form == nil:
		case form.Aggression == content.Friendly || form.Invisible:
			l.Errorf(at, "%s.into: %q is friendly or invisible, so it cannot be a pet", key, form.ID)
		case slices.ContainsFunc(e.Evolves[:i], func(other content.Evolution) bool { return other.Into == way.Into }):
			l.Errorf(at, "%s.into: %q is in the list twice; keep one", key, form.ID)
		default:
			if back := l.lineBetween(form, e.ID, map[content.EntityID]bool{}); back != nil {
				l.Errorf(at, "%s.into: evolution goes in a circle: %s → %s", key, e.ID, strings.Join(back, " → "))
			}
		}
	}
	// A host who has made a bundled mob untameable needs no word about its line.
	if at := def.at("evolves"); len(e.Evolves) > 0 && !l.Gains(at, string(e.Evolves[0].Into)) && l.neverAPet(e) {
		l.Warnf(at, "evolves does nothing, since no pet has this form; make it tameable, or write the key on the entity of its species")
	}
}

func (l *loading) checkHint(def *definition, key string, way content.Evolution) {
	if way.Hint != "" && way.Condition.Source == "" && def.sound(key+".condition") {
		l.Warnf(def.at(key+".hint"), "%s.hint is not shown, since there is no condition for it to explain", key)
	}
}

// lineBetween returns the forms from one to another, both included, or nil if it never becomes that.
func (l *loading) lineBetween(from *content.Entity, to content.EntityID, tried map[content.EntityID]bool) []string {
	if from == nil || tried[from.ID] {
		return nil
	}
	if from.ID == to {
		return []string{string(to)}
	}
	tried[from.ID] = true
	for _, way := range from.Evolves {
		if rest := l.lineBetween(l.catalog.Entities[way.Into], to, tried); rest != nil {
			return append([]string{string(from.ID)}, rest...)
		}
	}
	return nil
}

// neverAPet reports true only of a template that surely no pet has.
func (l *loading) neverAPet(e *content.Entity) bool {
	return !e.Tameable && !e.Bonds() && l.catalog.FormOf(e).ID.Common && l.catalog.EarlierForm(e.ID) == nil &&
		l.allSound(entitiesFolder, "tameable", "bond.chance", "evolves") && l.allSound(speciesFolder, "entity")
}
