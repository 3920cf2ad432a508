package stable

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Keeper is the state of a keeper's two tabs. Its zero value is ready.
type Keeper struct {
	roster  kit.Scroll
	stable  List
	mates   List
	pairing pairing
	// stableSide is the side of that tab which a narrow page shows.
	stableSide int
}

const buttonWidth = 60

// DrawStable shows the roster and the stable.
func (k *Keeper) DrawStable(c kit.Canvas, size gmath.Vec, v *desk.View) {
	rules := v.Catalog.Rules
	areas := laySides(c, size, &k.stableSide, [2]side{
		{"roster", fmt.Sprintf("Roster · %d of %d", len(v.Roster.Pets), rules.RosterCap)}, {"stable", stableCaption(v)},
	})
	switch roster := areas[0]; {
	case roster.IsEmpty():
	case len(v.Roster.Pets) == 0:
		desk.DrawEmpty(c, roster, "icons/pets.svg", "No pets with you", "Fetch one from your stable, or tame one.")
	default:
		drawRows(c.Named("roster"), roster, v.Roster.Pets, &k.roster, func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) {
			drawMove(c, drawPet(c, row, pet, v, buttonWidth)[0], "Store", len(v.Stable.Pets) < rules.StableCapacity, orderFor(game.StableStore, pet, v), v)
		})
	}
	if areas[1].IsEmpty() {
		return
	}
	k.stable.draw(c, areas[1], v.Stable.Pets, "Your stable is empty", "Store a pet here, and any keeper can give it back.", v,
		func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) {
			buttons := drawPet(c, row, pet, v, buttonWidth, c.Target(26))
			drawMove(c, buttons[0], "Fetch", len(v.Roster.Pets) < rules.RosterCap, orderFor(game.StableFetch, pet, v), v)
			if c.IconButton("release", "icons/close.svg", "Release…", buttons[1]) {
				askToRelease(pet, v)
			}
		})
}

func orderFor(verb game.StableVerb, pet protocol.Pet, v *desk.View) *game.StableOrder {
	return &game.StableOrder{Mob: v.Dialog.Mob, Verb: verb, Pet: pet.ID}
}

// drawMove draws a row's button, which is named by its verb. With no room where the pet would go, it says so.
func drawMove(c kit.Canvas, r gmath.Rect, label string, room bool, order *game.StableOrder, v *desk.View) {
	if !room {
		label = "Full"
	}
	desk.SendButton(c, string(order.Verb), label, r, desk.Enabled(room, kit.Main), order, v)
}

func askToRelease(pet protocol.Pet, v *desk.View) {
	kind := pet.SpeciesName
	if pet.Shimmering {
		kind = "shimmering " + kind
	}
	do, order := v.Do, orderFor(game.StableRelease, pet, v)
	v.Desk.Ask(desk.Prompt{
		Title: "Release " + pet.Name + "?", Verb: "Release", Grave: true,
		Text:    fmt.Sprintf("This level %d %s will return to the wild for good. This cannot be undone.", pet.Level, kind),
		Confirm: func() { do.Send(order) },
		Stands: func(v *desk.View) bool {
			return v.Dialog.Mob == order.Mob && slices.ContainsFunc(v.Stable.Pets, func(p protocol.Pet) bool { return p.ID == pet.ID })
		},
	})
}
