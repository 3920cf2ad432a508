package hud

import (
	"testing"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheTargetPanelSaysWhichPetIsStrong(t *testing.T) {
	tb := newTable(t)
	tb.game.You.Name, tb.game.Entities[0].Kind, tb.game.Entities[0].Entity = "Ash", protocol.KindMob, "goat"
	tb.game.Catalog.Entities = map[content.EntityID]content.PublicEntity{"goat": {Element: "stone"}}
	tb.game.Catalog.Elements = content.Elements{
		"stone": {ID: "stone", Name: "Stone", StrongAgainst: []content.ElementID{"star"}},
		"leaf":  {ID: "leaf", Name: "Leaf", StrongAgainst: []content.ElementID{"stone"}},
		"star":  {ID: "star", Name: "Star"},
	}
	tb.expectShown("Stone", "Weak to")

	for element, verdict := range map[content.ElementID]string{"star": "weak", "leaf": "strong", "stone": "even", "": "even"} {
		tb.game.Roster.Pets = []protocol.Pet{{ID: "b", Name: "Bolt", Status: protocol.PetActive, Element: element}}
		tb.expectShown("Stone · your pet is "+verdict, "Weak to")
	}

	tb.game.Roster.Pets = append(tb.game.Roster.Pets,
		protocol.Pet{ID: "d", Name: "Dead", Status: protocol.PetDead, Element: "leaf"},
		protocol.Pet{ID: "z", Name: "Buzz", Status: protocol.PetResting, Element: "leaf"})
	tb.expectShown("Strong:")
	for _, control := range tb.UI.Controls() {
		if control.Name == "target.counter.Dead" {
			t.Error("a fallen pet is suggested")
		}
	}
	tb.Click("target.counter.Buzz")
	tb.WantSent(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{"z"}})
}
