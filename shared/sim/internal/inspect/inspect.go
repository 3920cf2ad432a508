// Package inspect tells a player what is plain to see of another.
package inspect

import (
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/appearance"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// Feature is inspecting players.
var Feature = feature.New(func(h *feature.Host) *inspector {
	in := &inspector{
		world: h.World, selected: feature.Get[selection.Selection](h), items: feature.Get[item.Items](h),
		pets: feature.Get[pet.Pets](h), appearances: feature.Get[appearance.Appearances](h),
	}
	feature.Intent(h, func(player *world.Entity, m *game.Inspect) error {
		other, err := in.find(player, m.Name)
		if err == nil {
			h.World.Send(player, in.describe(other))
		}
		return err
	})
	h.Command("/inspect", in.command)
	return in
})

type inspector struct {
	world       *world.World
	selected    *selection.Selection
	items       *item.Items
	pets        *pet.Pets
	appearances *appearance.Appearances
}

// find returns the player in view who has a name, or with no name the one who is selected.
func (in *inspector) find(player *world.Entity, name string) (*world.Entity, error) {
	if target := in.selected.Of(player); name == "" && target != nil && target.IsPlayer() {
		return target, nil
	}
	for _, other := range in.world.Players() {
		if strings.EqualFold(other.Name, name) && in.selected.Visible(player, other.ID) != nil {
			return other, nil
		}
	}
	return nil, notice.NobodyToInspect(name)
}

func (in *inspector) describe(other *world.Entity) *game.Inspection {
	seen := &game.Inspection{Name: other.Name, Class: other.Class, Level: uint8(other.Level), Appearance: in.appearances.Of(other)}
	for _, slot := range content.Slots() {
		if worn := in.items.Of(other).Equipment[slot]; worn.Count > 0 {
			shown := in.items.Shown(other, worn)
			shown.Gear.Slot, shown.Gear.ID = slot, ""
			seen.Worn = append(seen.Worn, shown)
		}
	}
	if out, record := in.pets.Out(other); out.Present() {
		p := in.pets.Describe(other, record)
		seen.Pet = game.InspectedPet{Name: p.Name, SpeciesName: p.SpeciesName, Entity: p.Entity, Level: p.Level, Quirks: p.Quirks, Shimmering: p.Shimmering}
	}
	return seen
}

// command gives the same in lines too, for a client that has no window for it.
func (in *inspector) command(player *world.Entity, args string) error {
	other, err := in.find(player, words.Join(args))
	if err != nil && args == "" {
		return command.ErrUsage
	} else if err != nil {
		return err
	}
	seen := in.describe(other)
	in.world.Send(player, seen)
	in.world.Tell(player, notice.LookAtPlayer(seen.Name, other.Level, in.world.Catalog.ClassNoun(seen.Class)))
	for _, worn := range seen.Worn {
		in.world.Tell(player, notice.InspectedGear(string(worn.Gear.Slot), worn.Gear.Name, int(worn.Gear.Level)))
	}
	if len(seen.Worn) == 0 {
		in.world.Tell(player, notice.InspectedNoGear(seen.Name))
	}
	if p := seen.Pet; p.Name != "" {
		nature := world.Nature{Quirks: p.Quirks.IDs(), Shimmering: p.Shimmering}
		in.world.Tell(player, in.world.WithNature(notice.LookAtPet(p.Name, seen.Name, int(p.Level), p.SpeciesName), nature))
	}
	return nil
}
