// Package order lets a player tell the pet that is out to attack, to come back, and when to use its signature ability.
package order

import (
	"cmp"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Ordered says that a pet has taken an order: for its ability, that it has begun to use it.
// An ability that sends the pet at a new foe is an order to attack first.
type Ordered struct {
	world.Past
	Player *world.Entity
	Pet    game.PetID
	Order  game.Order
	// Perfect is set for an ability that was ordered in an opening.
	Perfect bool
}

// Orders holds what players have told their pets. None of it is saved.
type Orders struct {
	world     *world.World
	selection *selection.Selection
	combat    *combat.Combat
	pets      *pet.Pets
	// handlers has a row for each player whose pets keep their ability for an order.
	handlers world.Table[handler]
}

// Feature is orders to pets.
var Feature = feature.New(func(h *feature.Host) *Orders {
	o := &Orders{
		world: h.World, selection: feature.Get[selection.Selection](h), combat: feature.Get[combat.Combat](h), pets: feature.Get[pet.Pets](h),
	}
	h.World.Track(&o.handlers)
	for _, order := range [...]game.Order{game.OrderAbility, game.OrderAttack, game.OrderCome} {
		o.pets.AddVerb(string(order), func(player *world.Entity, args string) error {
			if args != "" {
				return command.ErrUsage
			}
			return o.give(player, order)
		})
	}
	feature.Intent(h, func(player *world.Entity, m *game.GiveOrder) error { return o.give(player, m.Order) })
	world.On(h.World, func(e combat.Stopped) { o.callOff(e.Player) })
	world.On(h.World, func(e combat.Rallied) { h.World.TellNow(e.Pet.Owner, notice.PerfectOrder(e.Pet.Name, e.Ability.Name)) })
	h.Step(feature.Think, o.step)
	h.Panel(o.panel)
	return o
})

func (o *Orders) give(player *world.Entity, order game.Order) error {
	out, _ := o.pets.Out(player)
	switch {
	case !player.Alive():
		return notice.YouAreFallen
	case !out.Alive():
		return notice.NoPetOut
	case order == game.OrderAbility:
		return o.ability(out)
	case order != game.OrderAttack && order != game.OrderCome:
		return notice.UnknownOrder
	case out.Rival != nil:
		return notice.PetBusyDuelling(out.Name)
	case order == game.OrderCome:
		o.pets.Bid(out, pet.Bidding{Heel: true})
		o.world.TellNow(player, notice.PetComes(out.Name))
	default:
		if err := o.send(out, o.target(player)); err != nil {
			return err
		}
	}
	o.handle(out).waiting = request{}
	o.announce(out, order, false)
	return nil
}

func (o *Orders) announce(out *world.Entity, order game.Order, perfect bool) {
	_, record := o.pets.Out(out.Owner)
	o.world.Emit(Ordered{Player: out.Owner, Pet: record.ID, Order: order, Perfect: perfect})
}

// target returns what a player means by "attack", or nil. With a friend or nothing selected, that is the fight at hand.
func (o *Orders) target(player *world.Entity) *world.Entity {
	selected := o.selection.Of(player)
	if selected != nil && !player.Allied(selected) {
		return selected
	}
	foe := o.combat.Foe(player)
	if selected != nil {
		foe = cmp.Or(foe, o.combat.Foe(selected))
	}
	if foe == nil && o.combat.Fighting(player) {
		return o.world.Nearest(player, game.ViewDistance, func(e *world.Entity) bool { return e.IsMob() && o.combat.Foe(e) == player })
	}
	return foe
}

func (o *Orders) send(out, foe *world.Entity) error {
	if foe == nil {
		return notice.PetHasNoFoe(out.Name)
	}
	if err := o.combat.Loose(out, foe); err != nil {
		return err
	}
	if o.pets.Bidden(out).Quarry != foe {
		o.world.TellNow(out.Owner, notice.PetAttacks(out.Name, foe.Name))
	}
	o.pets.Bid(out, pet.Bidding{Quarry: foe})
	return nil
}

// callOff ends an attack that was ordered, even on a mob that has yet to notice.
func (o *Orders) callOff(player *world.Entity) {
	if out, _ := o.pets.Out(player); out != nil && o.pets.Bidden(out).Quarry != nil {
		o.pets.Bid(out, pet.Bidding{})
	}
	if h := o.handlers.Get(player); h != nil {
		h.waiting = request{}
	}
}
