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
}

const buttonWidth = 60

// DrawStable shows the roster beside the stable.
func (k *Keeper) DrawStable(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const rosterWidth, gap, top = 340, 8, 22
	rules, left := v.Catalog.Rules, float64(rosterWidth+gap)
	desk.DrawCaption(c, fmt.Sprintf("Roster · %d of %d", len(v.Roster.Pets), rules.RosterCap), kit.Box(0, 0, rosterWidth, 18))
	roster := kit.Box(0, top, rosterWidth, size.Y-top)
	if len(v.Roster.Pets) == 0 {
		desk.DrawEmpty(c, roster, "icons/pets.svg", "No pets with you", "Fetch one from your stable, or tame one.")
	}
	drawRows(c.Named("roster"), roster, v.Roster.Pets, &k.roster, func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) {
		drawPet(c, row, buttonWidth+6, pet, v)
		drawMove(c, row.Max.X-6, "Store", len(v.Stable.Pets) < rules.StableCapacity, orderFor(game.StableStore, pet, v), v)
	})

	desk.DrawCaption(c, stableCaption(v), kit.Box(left, 0, size.X-left, 18))
	k.stable.draw(c, kit.Box(left, top, size.X-left, size.Y-top), v.Stable.Pets, "Your stable is empty", "Store a pet here, and any keeper can give it back.", v,
		func(c kit.Canvas, row gmath.Rect, pet protocol.Pet) {
			drawPet(c, row, buttonWidth+36, pet, v)
			drawMove(c, row.Max.X-36, "Fetch", len(v.Roster.Pets) < rules.RosterCap, orderFor(game.StableFetch, pet, v), v)
			if c.IconButton("release", "icons/close.svg", "Release…", kit.Box(row.Max.X-30, 12, 24, 24)) {
				askToRelease(pet, v)
			}
		})
}

func orderFor(verb game.StableVerb, pet protocol.Pet, v *desk.View) *game.StableOrder {
	return &game.StableOrder{Mob: v.Dialog.Mob, Verb: verb, Pet: pet.ID}
}

// drawMove draws a row's button, which is named by its verb. With no room where the pet would go, it says so.
func drawMove(c kit.Canvas, right float64, label string, room bool, order *game.StableOrder, v *desk.View) {
	if !room {
		label = "Full"
	}
	desk.SendButton(c, string(order.Verb), label, kit.Box(right-buttonWidth, 11, buttonWidth, 26), desk.Enabled(room, kit.Main), order, v)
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
