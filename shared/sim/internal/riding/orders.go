package riding

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

func (r *Riding) command(player *world.Entity, name string) error {
	if name == "" {
		return r.rideOut(player)
	}
	return r.pets.OnPet(r.ride)(player, name)
}

func (r *Riding) intend(player *world.Entity, m *game.Ride) error {
	if m.Pet == "" {
		return r.rideOut(player)
	}
	p, err := r.pets.Identified(player, m.Pet)
	if err != nil {
		return err
	}
	return r.ride(player, p)
}

// Seated reports whether a player is on their pet.
func (r *Riding) Seated(player *world.Entity) bool { return r.riders.Get(player) != nil }

func (r *Riding) rideable(p *world.Pet) bool {
	kind, ok := r.world.Catalog.PetKind(p.PetKindID)
	return ok && kind.Template.Rideable
}

// rideOut is ride for the pet that is out. If that is no mount, it names one that is.
func (r *Riding) rideOut(player *world.Entity) error {
	_, out := r.pets.Out(player)
	if out != nil && r.rideable(out) {
		return r.ride(player, out)
	}
	for _, p := range r.pets.Of(player).Pets {
		if p.HP > 0 && r.rideable(p) {
			return notice.RideAnother(p.Name)
		}
	}
	if out == nil {
		return notice.NoMountOut
	}
	return notice.NotRideable(out.Name)
}

// ride gets off a pet that is ridden, and mounts any other, summoning it if need be.
func (r *Riding) ride(player *world.Entity, p *world.Pet) error {
	_, out := r.pets.Out(player)
	if out == p && r.riders.Get(player) != nil {
		r.dismount(player, notice.Dismounted(p.Name))
		return nil
	}
	if err := r.check(player, p); err != nil {
		return err
	}
	if out != p {
		if err := r.pets.Summon(player, p); err != nil {
			return err
		}
	} else if r.pets.Escorting(player) == nil {
		r.pets.Recall(player)
	}
	// A pet that is too new to come out has only been summoned.
	if mount, _ := r.pets.Out(player); mount != nil {
		r.riders.Ensure(player)
		r.carry(player, mount)
		r.world.Tell(player, notice.Mounted(p.Name))
		r.world.Emit(Mounted{Player: player, Pet: p.ID})
	}
	return nil
}

func (r *Riding) check(player *world.Entity, p *world.Pet) error {
	if !player.Alive() {
		return notice.YouAreFallen
	}
	if !r.rideable(p) {
		return notice.NotRideable(p.Name)
	}
	if err := r.busy(player); err != nil {
		return err
	}
	if r.combat.Hunted(player) {
		return notice.MountInAFight
	}
	return nil
}
