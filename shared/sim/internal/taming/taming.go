// Package taming owns the attempt to turn a wild creature into a pet.
package taming

import (
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved.
type Record struct {
	// ReadyAt ends the cooldown, which logging in again does not.
	ReadyAt world.Moment `json:"tameReadyAt,omitempty"`
	// Seen and Tamed are the field guide's wild creatures. They only grow.
	Seen  []content.EntityID `json:"seen,omitempty"`
	Tamed []content.EntityID `json:"tamed,omitempty"`
}

// Clone returns a copy that shares nothing with r.
func (r Record) Clone() Record {
	r.Seen, r.Tamed = slices.Clone(r.Seen), slices.Clone(r.Tamed)
	return r
}

// Tamed says that an attempt has succeeded. The creature has left the world.
type Tamed struct {
	world.Past
	Tamer, Creature *world.Entity
}

// Failed says that a creature has come through a whole attempt wild.
type Failed struct {
	world.Past
	Tamer, Creature *world.Entity
}

// Taming holds the attempts on a map.
type Taming struct {
	world    *world.World
	combat   *combat.Combat
	items    *item.Items
	progress *progress.Progress
	pets     *pet.Manager

	records  world.Table[Record]
	attempts world.Table[attempt] // by tamer
}

type attempt struct {
	creature     *world.Entity
	terms        terms
	starts, ends world.Tick
}

// New returns the feature.
func New(w *world.World, c *combat.Combat, items *item.Items, p *progress.Progress, pets *pet.Manager) *Taming {
	return &Taming{world: w, combat: c, items: items, progress: p, pets: pets}
}

// Join takes over a player's record.
func (t *Taming) Join(player *world.Entity, r Record) { t.records.Set(player, &r) }

// Of returns a player's record.
func (t *Taming) Of(player *world.Entity) Record { return *t.records.Get(player) }

// Forget drops an entity that has left, and ends any attempt by or on it.
func (t *Taming) Forget(gone *world.Entity) {
	t.Interrupt(gone)
	t.records.Delete(gone)
	for tamer, a := range t.attempts.All() {
		if a.creature == gone {
			t.attempts.Delete(tamer)
			t.world.Tell(tamer, protocol.VoiceTaming, "The taming failed: %s is gone.", gone.Name)
		}
	}
}

// Interrupt ends a tamer's attempt with no roll. What it cost stays spent.
func (t *Taming) Interrupt(tamer *world.Entity) {
	if a := t.attempts.Get(tamer); a != nil {
		t.attempts.Delete(tamer)
		t.combat.Release(a.creature)
		t.world.Tell(tamer, protocol.VoiceTaming, "The taming failed: you were interrupted.")
	}
}

// Channel returns a tamer's attempt as a progress bar, or the zero Channel.
func (t *Taming) Channel(tamer *world.Entity) protocol.Channel {
	a := t.attempts.Get(tamer)
	if a == nil {
		return protocol.Channel{}
	}
	return protocol.Channel{Label: "Taming " + a.creature.Name, Starts: uint32(a.starts), Ends: uint32(a.ends)}
}

// Busy reports whether a player is in the middle of an attempt.
func (t *Taming) Busy(tamer *world.Entity) bool { return t.attempts.Get(tamer) != nil }

// Begin starts tamer's attempt on target. Every check runs before anything is
// spent, so a refusal leaves the world unchanged.
func (t *Taming) Begin(tamer, target *world.Entity) error {
	w, tuning := t.world, t.world.Tuning().Taming
	switch {
	case !w.Tuning().Features.Pets:
		return pet.ErrPetsOff
	case !target.Alive():
		return world.Refusal("There is nothing to tame. Select a creature first.")
	case !w.Tameable(target):
		return world.Refusal("This creature cannot be tamed.")
	}
	terms := t.terms(tamer, target)
	if err := t.checkReach(tamer, target); err != nil {
		return err
	}
	if err := t.check(tamer, target, terms); err != nil {
		return err
	}

	t.pay(tamer, terms)
	t.combat.Hold(target, tamer)
	t.attempts.Set(tamer, &attempt{creature: target, terms: terms, starts: w.Tick, ends: w.Tick + world.Ticks(tuning.ChannelSeconds)})
	w.Tell(tamer, protocol.VoiceTaming, "You begin taming %s (%g%% chance).", target.Name, percent(terms.catch.Chance()))
	return nil
}

func (t *Taming) checkReach(tamer, creature *world.Entity) error {
	if tamer.Airborne() {
		return world.Refusal("You are too high up to tame. Land first.")
	}
	if reach := t.world.Tuning().Taming.Range; tamer.Distance(creature) > reach {
		return world.Refuse("%s is too far away: the range of taming is %g blocks.", creature.Name, reach)
	}
	return nil
}

func (t *Taming) pay(tamer *world.Entity, terms terms) {
	t.records.Get(tamer).ReadyAt = t.world.Now.Add(t.world.Tuning().Taming.CooldownSeconds)
	if terms.bait != "" {
		_ = t.items.Take(tamer, terms.bait, 1) // check has counted it
		t.world.Tell(tamer, protocol.VoiceTaming, "%s used as bait.", t.items.Name(terms.bait))
	}
	if terms.booster != "" {
		_ = t.items.Take(tamer, terms.booster, 1) // it was chosen from the bag
		t.world.Tell(tamer, protocol.VoiceTaming, "%s used: +%g%% to tame.", t.items.Name(terms.booster), percent(terms.catch.Item))
	}
}

// percent rounds a share to a tenth of a percent.
func percent(share float64) float64 { return math.Round(share*1000) / 10 }

// Step ends the attempts whose channel is over.
func (t *Taming) Step() {
	for tamer, a := range t.attempts.All() {
		if t.world.Tick >= a.ends && tamer.Alive() && a.creature.Alive() {
			t.attempts.Delete(tamer)
			t.combat.Release(a.creature)
			t.finish(tamer, a.creature, a.terms)
		}
	}
}

func (t *Taming) finish(tamer, creature *world.Entity, terms terms) {
	w := t.world
	err := t.checkReach(tamer, creature)
	if err == nil {
		err = t.checkKeeping(tamer, creature, terms)
	}
	if !w.Tuning().Features.Pets {
		err = pet.ErrPetsOff
	}
	switch {
	case err != nil:
		w.Tell(tamer, protocol.VoiceTaming, "The taming failed. %s", err)
	case world.Roll(w.Dice.Taming, terms.catch.Chance()):
		t.succeed(tamer, creature, terms)
		return
	default:
		w.Tell(tamer, protocol.VoiceTaming, "The taming failed: %s breaks free.", creature.Name)
	}
	w.Show(protocol.Happening{Deed: protocol.DeedTameFailed}, tamer, creature)
	w.Emit(Failed{Tamer: tamer, Creature: creature})
	if terms.angers {
		t.combat.Provoke(creature, tamer)
	}
}

func (t *Taming) succeed(tamer, creature *world.Entity, terms terms) {
	w := t.world
	w.Emit(world.Entrusted{Player: tamer})
	w.Show(protocol.Happening{Deed: protocol.DeedTamed}, tamer, creature)
	w.Emit(Tamed{Tamer: tamer, Creature: creature})
	w.Remove(creature)
	r := t.records.Get(tamer)
	r.Seen, r.Tamed = with(r.Seen, creature), with(r.Tamed, creature)

	p := t.pets.Create(tamer, terms.kind, terms.level)
	charm := item.Stack{Item: terms.charm, Count: 1, Pet: p}
	switch {
	case terms.charm == "":
		t.pets.Adopt(tamer, p)
		w.Tell(tamer, protocol.VoiceReward, "You tamed %s! It joins your roster.", creature.Name)
	case t.items.Give(tamer, charm) == nil:
		w.Tell(tamer, protocol.VoiceReward, "You tamed %s! %s is in your bag: use it to call your new pet.", creature.Name, t.items.Name(terms.charm))
	default:
		_ = t.items.Post(tamer, charm, "Your bag was full") // checkKeeping found room
		w.Tell(tamer, protocol.VoiceReward, "You tamed %s! Your bag is full, so %s waits in your mail.", creature.Name, t.items.Name(terms.charm))
	}
	t.progress.EarnTaming(tamer, w.Tuning().Taming.XP)
}
