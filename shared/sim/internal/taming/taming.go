// Package taming owns the attempt to turn a wild creature into a pet.
package taming

import (
	"math"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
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

// Tamed says that an attempt has succeeded. The creature has left the world, unless it is Beaten.
type Tamed struct {
	world.Past
	Tamer, Creature *world.Entity
}

// Failed says that a creature has come through a whole attempt wild.
type Failed struct {
	world.Past
	Tamer, Creature *world.Entity
	// Rolled is set if chance decided it, and not a check at the end.
	Rolled bool
}

// Taming holds the attempts on a map.
type Taming struct {
	world     *world.World
	commits   *commit.Commits
	selection *selection.Selection
	combat    *combat.Combat
	items     *item.Items
	progress  *progress.Progress
	pets      *pet.Pets

	records  world.Table[Record]
	attempts world.Table[attempt] // by tamer
	restrict func(tamer, creature *world.Entity) error
}

// Restrict has check say who may try a creature that is Beaten. It must only read.
func (t *Taming) Restrict(check func(tamer, creature *world.Entity) error) { t.restrict = check }

type attempt struct {
	creature     *world.Entity
	terms        terms
	label        string
	starts, ends world.Tick
}

// Of returns a player's record.
func (t *Taming) Of(player *world.Entity) Record { return *t.records.Get(player) }

// forget ends any attempt by or on an entity that has left.
func (t *Taming) forget(gone *world.Entity) {
	t.interrupt(gone)
	for tamer, a := range t.attempts.All() {
		if a.creature == gone {
			t.attempts.Delete(tamer)
			t.world.Tell(tamer, notice.CreatureGone(gone.Name))
		}
	}
}

// interrupt ends a tamer's attempt with no roll. What it cost stays spent.
func (t *Taming) interrupt(tamer *world.Entity) {
	if a := t.attempts.Get(tamer); a != nil {
		t.attempts.Delete(tamer)
		t.combat.Release(a.creature)
		t.world.Tell(tamer, notice.TamingInterrupted)
	}
}

// Channel returns a tamer's attempt as a progress bar, or the zero Channel.
func (t *Taming) Channel(tamer *world.Entity) game.Channel {
	a := t.attempts.Get(tamer)
	if a == nil {
		return game.Channel{}
	}
	return game.Channel{Label: a.label, Starts: uint32(a.starts), Ends: uint32(a.ends)}
}

// Begin starts tamer's attempt on target. Every check runs before anything is
// spent, so a refusal leaves the world unchanged.
func (t *Taming) Begin(tamer, target *world.Entity) error {
	w, tuning := t.world, t.world.Tuning().Taming
	switch {
	case tamer.Destination != "":
		return notice.Departing
	case !tamer.Alive():
		return notice.YouAreFallen
	case !w.Tuning().Features.Pets:
		return notice.PetsOff
	case !target.Alive():
		return notice.NothingToTame
	case !w.Tameable(target) && target.IsMob() && target.Template.Bonds():
		return notice.BeatItFirst(target.Name)
	case !w.Tameable(target):
		return notice.Untameable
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
	t.attempts.Set(tamer, &attempt{
		creature: target, terms: terms, label: notice.TamingLabel(target.Name).Text(),
		starts: w.Tick, ends: w.Tick + world.Ticks(tuning.ChannelSeconds),
	})
	t.selection.Set(tamer, target)
	w.Tell(tamer, notice.TamingBegun(target.Name, percent(terms.catch.Chance())))
	return nil
}

func (t *Taming) checkReach(tamer, creature *world.Entity) error {
	if tamer.Airborne() {
		return notice.TooHighToTame
	}
	if reach := t.world.Tuning().Taming.Range; tamer.Distance(creature) > reach {
		return notice.TooFarToTame(creature.Name, reach)
	}
	return nil
}

func (t *Taming) pay(tamer *world.Entity, terms terms) {
	t.records.Get(tamer).ReadyAt = t.world.Now.Add(t.world.Tuning().Taming.CooldownSeconds)
	if terms.bait != "" {
		_ = t.items.Take(tamer, terms.bait, 1) // check has counted it
		t.world.Tell(tamer, notice.BaitUsed(t.items.Goods(item.Stack{Item: terms.bait, Count: 1})))
	}
	if terms.booster != "" {
		_ = t.items.Take(tamer, terms.booster, 1) // it was chosen from the bag
		t.world.Tell(tamer, notice.BoosterUsed(t.items.Goods(item.Stack{Item: terms.booster, Count: 1}), percent(terms.catch.Item)))
	}
}

// percent rounds a share to a tenth of a percent.
func percent(share float64) float64 { return math.Round(share*1000) / 10 }

// step ends the attempts whose channel is over.
func (t *Taming) step() {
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
		err = notice.PetsOff
	}
	switch {
	case err != nil:
		w.Tell(tamer, notice.TamingFailed(notice.Of(err)))
	case world.Roll(w.Dice.Taming, terms.catch.Chance()):
		t.succeed(tamer, creature, terms)
		return
	default:
		w.Tell(tamer, notice.BrokeFree(creature.Name))
	}
	w.Show(game.Happening{Deed: game.DeedTameFailed}, tamer, creature)
	w.Emit(Failed{Tamer: tamer, Creature: creature, Rolled: err == nil})
	if terms.angers {
		t.combat.Provoke(creature, tamer)
	}
}

func (t *Taming) succeed(tamer, creature *world.Entity, terms terms) {
	w := t.world
	t.commits.Together(tamer)
	w.ShowStored(game.Happening{Deed: game.DeedTamed}, tamer, creature)
	w.Emit(Tamed{Tamer: tamer, Creature: creature})
	if !creature.Beaten() {
		w.Remove(creature)
	}
	r := t.records.Get(tamer)
	r.Seen, r.Tamed = with(r.Seen, creature), with(r.Tamed, creature)

	p := t.pets.Create(tamer, terms.kind, terms.level, creature.Nature)
	charm := item.Stack{Item: terms.charm, Count: 1, Pet: p}
	switch {
	case terms.charm == "":
		t.pets.Adopt(tamer, p)
		w.Tell(tamer, notice.Tamed(creature.Name))
	case t.items.Give(tamer, charm) == nil:
		w.Tell(tamer, notice.TamedToBag(creature.Name, t.items.Goods(charm)))
	default:
		_ = t.items.Post(tamer, charm, notice.SubjectBagFull) // checkKeeping found room
		w.Tell(tamer, notice.TamedToMail(creature.Name, t.items.Goods(charm)))
	}
	t.commits.Note(tamer, game.EventTamed, p)
	xp := w.Tuning().Taming.XP
	t.progress.EarnTaming(tamer, xp+formula.ShareOf(xp, tamer.Quirked.TamingXP))
}
