// Package riding has large pets carry their owners. The rider moves, as ever, and the mount is kept under them.
package riding

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/order"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved.
type Record struct {
	// Riding is set for a player who sits on their active pet.
	Riding bool `json:"riding,omitempty"`
}

// Feature is riding.
var Feature = feature.New(start).Saving(feature.RecordOf[Record]{})

// Mounted says that a player has chosen to climb onto a pet. Arriving on a map in the saddle is not that.
type Mounted struct {
	world.Past
	Player *world.Entity
	Pet    game.PetID
}

// Riding holds the riders on a map.
type Riding struct {
	world    *world.World
	combat   *combat.Combat
	pets     *pet.Pets
	taming   *taming.Taming
	movement *movement.Movement
	// riders includes those who have just arrived in the saddle, and have no Mount until their pet is out.
	riders world.Table[struct{}]
}

func start(h *feature.Host) *Riding {
	r := &Riding{
		world: h.World, combat: feature.Get[combat.Combat](h), pets: feature.Get[pet.Pets](h),
		taming: feature.Get[taming.Taming](h), movement: feature.Get[movement.Movement](h),
	}
	h.World.Track(&r.riders)
	feature.Keep(h, r.join, func(player *world.Entity) *Record { return &Record{Riding: r.riders.Get(player) != nil} })
	world.On(h.World, r.struck)
	world.On(h.World, func(e order.Ordered) {
		if e.Order != game.OrderCome && e.Player.Riding() {
			r.dismount(e.Player, notice.Dismounted(e.Player.Mount.Name))
		}
	})
	world.On(h.World, func(e combat.Died) { r.dismount(e.Victim, nil) })
	world.On(h.World, func(e world.Removed) {
		if e.Entity.Ridden() {
			r.dismount(e.Entity.Owner, nil)
		}
	})
	// It is last in the tick, so that nothing moves a rider afterwards.
	h.Step(feature.Watch, r.step)
	feature.Intent(h, r.intend)
	r.pets.AddVerb("ride", r.command)
	return r
}

func (r *Riding) join(player *world.Entity, record *Record) {
	if record.Riding {
		r.riders.Ensure(player)
	}
}

func (r *Riding) step() {
	for player := range r.riders.All() {
		switch out, _ := r.pets.Out(player); {
		case out == nil || !player.Alive():
			r.dismount(player, nil)
		case !out.Template.Rideable:
			r.dismount(player, notice.NoLongerRideable(out.Name))
		case r.busy(player) != nil:
			r.dismount(player, notice.Dismounted(out.Name))
		default:
			r.carry(player, out)
		}
	}
}

// busy returns what a player is doing that cannot be done from the saddle, or nil.
func (r *Riding) busy(player *world.Entity) error {
	switch out, _ := r.pets.Out(player); {
	case out != nil && out.Rival != nil:
		return notice.MountInADuel
	case r.taming.Channel(player) != game.Channel{}:
		return notice.MountWhileTaming
	case r.combat.Foe(player) != nil || r.pets.Bidden(out).Quarry != nil:
		return notice.MountInAFight
	}
	return nil
}

// struck unseats a rider who deals a blow, or who takes one standing still and so needs their pet.
// One who keeps going rides on.
func (r *Riding) struck(blow combat.Struck) {
	if by := blow.Attacker; by != nil && by.Riding() {
		r.dismount(by, notice.Dismounted(by.Mount.Name))
	}
	if to := blow.Victim.Master(); to.Riding() && !r.movement.Moving(to) {
		r.dismount(to, notice.DismountedToFend(to.Mount.Name))
	}
}

// carry puts a mount under its rider, and sets their pace from the content as it is now.
func (r *Riding) carry(player, mount *world.Entity) {
	if player.Mount != mount {
		player.Mount = mount
		r.world.Restyle(mount)
		r.world.Restyle(player) // so that at the edge of a view they come and go together
	}
	r.world.Move(mount, player.Body)
	kind, boost := mount.Template.Mount, 1+r.world.QuirkEffects(mount.Nature).RideSpeed
	r.movement.Carry(player, kind.Speed*boost, kind.FlySpeed*boost)
}

// dismount does nothing to one who is not riding. why may be nil.
func (r *Riding) dismount(player *world.Entity, why *notice.Notice) {
	if r.riders.Get(player) == nil {
		return
	}
	r.riders.Delete(player)
	if player.Riding() {
		r.world.Restyle(player.Mount)
		player.Mount = nil
	}
	if why != nil {
		r.world.TellNow(player, why)
	}
}
