package builder

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/wildbond/wildbond/server/internal/builder/form"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/sim"
)

// maxNamedOwners is the most players that a warning names.
const maxNamedOwners = 5

// ownerTest returns nil for a kind that players cannot own.
func (d *definition) ownerTest() func(sim.Character) bool {
	switch d.Kind.Name {
	case "items":
		return func(c sim.Character) bool { return c.OwnsItem(content.ItemID(d.ID)) }
	case "species", mobKind:
		return func(c sim.Character) bool { return c.OwnsPet(d.ID, d.Kind.Name == mobKind) }
	}
	return nil
}

// ownersOf has a warning for each of the definitions that players own. If it
// cannot tell, it warns of that.
func (v *visit) ownersOf(definitions ...*definition) (warnings []notice) {
	for _, d := range definitions {
		owns := d.ownerTest()
		if owns == nil {
			continue
		}
		var names []string
		err := v.Realm.EachCharacter(v.r.Context(), func(c sim.Character) {
			if owns(c) {
				names = append(names, c.Name())
			}
		})
		warning := notice{Tone: form.Warning, Where: d.Kind.Noun + " " + d.ID}
		switch {
		case err != nil:
			warning.Text = "players may own it, but their saves cannot be read: " + err.Error()
		case len(names) == 0:
			continue
		case d.Kind.Name == "items":
			warning.Text = ownedBy(names) + ". They keep it, but cannot use it until it is back"
		default:
			warning.Text = ownedBy(names) + " as a pet. Their pets lie dormant until it is back"
		}
		warnings = append(warnings, warning)
	}
	return warnings
}

func ownedBy(names []string) string {
	if len(names) == 1 {
		return fmt.Sprintf("1 player (%s) owns it", names[0])
	}
	named := strings.Join(names[:min(len(names), maxNamedOwners)], ", ")
	if len(names) > maxNamedOwners {
		named += " and others"
	}
	return fmt.Sprintf("%d players (%s) own it", len(names), named)
}

// warnOfOwners answers a Delete that players would feel, and reports whether it
// did. One that would be refused anyway is left to that.
func (e *editor) warnOfOwners(changes []workshop.Change) bool {
	if _, err := e.visit.Workshop.Check(changes...); err != nil {
		return false
	}
	warnings := e.visit.ownersOf(e.definition)
	if e.Owned = warnings != nil; e.Owned {
		e.Alert = "Nothing was deleted yet, because players own this."
		e.refuse(http.StatusConflict, warnings...)
	}
	return e.Owned
}

// lostByRollBack lists the definitions that the last publish brought into the game.
func (v *visit) lostByRollBack() (lost []*definition) {
	for _, edit := range v.Workshop.LastEdits() {
		if d := v.definitionOf(load.Problem{File: edit.Path}); d != nil && !isPicture(edit.Path) {
			if before := d.with(edit.Old); !before.exists() || before.Disabled() {
				lost = append(lost, d)
			}
		}
	}
	return lost
}
