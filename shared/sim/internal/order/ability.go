package order

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// longestApproach is how long a pet has to get to where it can use an ability that was ordered.
const longestApproach = 3 * world.Round

// handler is a player who gives orders.
type handler struct {
	// kept is how long their pet has fought with its ability ready since they last ordered it.
	kept world.Tick
	// hastyUntil is the first tick on which another order for the ability can be perfect.
	hastyUntil world.Tick
	// offered is the foe that is open while the ability is ready. An opening that is offered
	// late, as a cooldown ends, holds until offerEnds, so that there is time to take it.
	offered   *world.Entity
	offerEnds world.Tick
	waiting   request
}

// request is an order for an ability that has yet to begin. The zero request is none.
type request struct {
	// foe is nil for an ability that harms nobody.
	pet, foe *world.Entity
	perfect  bool
	lapses   world.Tick
}

// handle has the pets of out's owner keep their ability for an order.
func (o *Orders) handle(out *world.Entity) *handler {
	if a := o.combat.Signature(out); o.handlers.Get(out.Owner) == nil && a != nil && a.Level <= out.Level {
		o.world.TellNow(out.Owner, notice.PetSaves(out.Name, a.Name))
	}
	o.combat.SaveSignature(out.Owner, true)
	return o.handlers.Ensure(out.Owner)
}

// ability orders the signature. Its timing is judged now, however far the pet has to run.
func (o *Orders) ability(out *world.Entity) error {
	a := o.combat.Signature(out)
	switch {
	case a == nil:
		return notice.NoSignature(out.Name)
	case a.Level > out.Level:
		return notice.SignatureLater(out.Name, a.Name, a.Level)
	}
	// Even an order that is refused shows that the player wants the next use, and counts as a press of the key.
	h, foe := o.handle(out), o.mark(out)
	perfect := o.opening(h, foe)
	h.kept, h.hastyUntil = 0, o.world.Tick+world.Ticks(o.world.Tuning().Orders.HasteSeconds)
	if err := o.check(out, h, a); err != nil {
		return err
	}
	switch {
	case !slices.ContainsFunc(a.Effects, content.Effect.Hostile):
		foe = nil
	case foe == nil || foe != o.combat.Foe(out) || o.pets.Bidden(out).Heel:
		if err := o.send(out, foe); err != nil {
			return err
		}
		o.announce(out, game.OrderAttack, false)
	}
	h.waiting = request{pet: out, foe: foe, perfect: perfect, lapses: o.world.Tick + longestApproach}
	return nil
}

func (o *Orders) check(out *world.Entity, h *handler, a *content.Ability) error {
	switch wait := o.world.Now.SecondsUntil(out.Cooldowns[a.ID]); {
	case out.Rival != nil && o.combat.Foe(out) == nil:
		return notice.DuelNotBegun
	case wait > 0:
		return notice.AbilityNotReady(a.Name, wait)
	case o.underWay(out, h, a):
		return notice.PetUnderOrders(out.Name, a.Name)
	case drained(out, a):
		return notice.PetDrained(out.Name, a.Name)
	case combat.Stunned(out):
		return notice.PetStunned(out.Name)
	}
	return nil
}

// underWay reports whether a pet has been told to use an ability, or is casting it. h may be nil.
func (o *Orders) underWay(out *world.Entity, h *handler, a *content.Ability) bool {
	cast := o.combat.Casting(out).Ability
	return h != nil && h.waiting.pet == out || cast != nil && cast.ID == a.ID
}

func drained(out *world.Entity, a *content.Ability) bool {
	return out.Mana < formula.ShareOf(out.Stats.Mana, a.Cost)
}

// mark returns the creature whose opening counts for a pet, or nil.
func (o *Orders) mark(out *world.Entity) *world.Entity {
	if foe := cmp.Or(o.pets.Bidden(out).Quarry, o.combat.Foe(out)); foe != nil || out.Rival != nil {
		return foe
	}
	return o.target(out.Owner)
}

// opening reports whether an order now would be perfect. h and foe may be nil.
func (o *Orders) opening(h *handler, foe *world.Entity) bool {
	if !foe.Alive() || o.hasty(h) || o.combat.Tamer(foe) != nil {
		return false
	}
	return o.combat.Open(foe) || h != nil && h.offered == foe && o.world.Tick < h.offerEnds
}

// offer notes the start and the end of an opening.
func (o *Orders) offer(h *handler, foe *world.Entity) {
	if !o.opening(h, foe) {
		h.offered = nil
	} else if h.offered != foe {
		h.offered, h.offerEnds = foe, o.world.Tick+world.Ticks(o.world.Tuning().Orders.OpeningSeconds)
	}
}

func (o *Orders) hasty(h *handler) bool { return h != nil && o.world.Tick < h.hastyUntil }

func (o *Orders) step() {
	for player, h := range o.handlers.All() {
		out, _ := o.pets.Out(player)
		if h.waiting.pet != out {
			h.waiting = request{}
		}
		if !out.Alive() {
			continue
		}
		switch a := o.combat.Signature(out); {
		case a == nil || a.Level > out.Level:
			h.waiting = request{}
		case h.waiting.pet != nil:
			o.obey(h, a)
		case o.world.Now < out.Cooldowns[a.ID]:
			h.offered = nil
		default:
			o.offer(h, o.mark(out))
			o.wait(out, h, a)
		}
	}
}

// obey begins the ability that was ordered as soon as it would land.
func (o *Orders) obey(h *handler, a *content.Ability) {
	r := h.waiting
	switch {
	case r.foe != nil && !r.foe.Alive():
	case o.world.Tick >= r.lapses || !r.pet.Owner.Alive() || r.foe != nil && !o.combat.CanHurt(r.pet, r.foe):
		o.world.TellNow(r.pet.Owner, notice.OrderLapsed(r.pet.Name, a.Name))
	case o.covers(r, a) && o.combat.Obey(r.pet, a, r.foe, r.perfect) == nil:
		o.announce(r.pet, game.OrderAbility, r.perfect)
	default:
		return
	}
	h.waiting = request{}
}

// covers reports whether an ability's area, if it has one, would take in the foe.
func (o *Orders) covers(r request, a *content.Ability) bool {
	return !slices.ContainsFunc(a.Effects, func(e content.Effect) bool {
		return e.Type == content.EffectArea && !a.NeedsTarget() && (r.foe == nil || !o.combat.InReach(r.pet, r.foe, e.Radius))
	})
}

// wait counts the ticks in which a pet could have used its ability, and gives it back the choice after too many.
func (o *Orders) wait(out *world.Entity, h *handler, a *content.Ability) {
	if o.combat.Foe(out) == nil {
		return
	}
	if h.kept++; h.kept >= world.Ticks(o.world.Tuning().Orders.PatienceSeconds) {
		o.combat.SaveSignature(out.Owner, false)
		o.handlers.Delete(out.Owner)
		o.world.TellNow(out.Owner, notice.PetChooses(out.Name, a.Name))
	}
}
