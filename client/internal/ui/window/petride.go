package window

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// canCarry reports whether a pet is a mount, and fit to be summoned.
func canCarry(pet protocol.Pet, v *desk.View) bool {
	return v.Catalog.Entities[pet.Entity].Rideable && pet.Status != protocol.PetDead
}

func drawRideButton(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *desk.View) {
	label := "Ride"
	if v.You.Riding() && pet.ID == v.Roster.Active {
		label = "Get off"
	}
	if c.Button("ride", label, r, kit.Ordinary) {
		v.Do.Send(&protocol.Ride{Pet: pet.ID})
	}
}
