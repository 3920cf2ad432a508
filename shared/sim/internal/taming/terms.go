package taming

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// terms is what an attempt costs, risks and wins. They are fixed when it begins.
type terms struct {
	// event is how much of the base chance is an event's.
	event         float64
	catch         formula.Catch
	bait, booster content.ItemID
	kind          content.PetKind
	level         int
	// charm is the item that a rare pet goes into; empty for a common animal.
	charm content.ItemID
	// angers is set when failure makes the creature attack.
	angers bool
}

// terms works out an attempt on a creature that is Tameable. It is the only
// source of both the chance shown and the chance rolled.
func (t *Taming) terms(tamer, creature *world.Entity) terms {
	tuning := t.world.Tuning().Taming
	terms := terms{catch: formula.Catch{
		Skill:  formula.SkillTerm(t.progress.TamingLevel(tamer), float64(tuning.SkillBonus), float64(tuning.SkillCap)),
		Wounds: formula.WoundsTerm(float64(creature.HP)/float64(creature.Stats.Health), float64(tuning.HPBonus)),
		Max:    float64(tuning.MaxChance),
	}}

	if creature.Beaten() {
		terms.kind, terms.level = creature.Template.PetKind(), min(creature.Level, tamer.Level)
		terms.catch.Base, terms.catch.Wounds = float64(creature.Template.Bond.Chance), 0
	} else if rule := t.world.Rule(creature); rule != nil {
		catalog := t.world.Catalog
		terms.kind, _ = catalog.PetKind(rule.Species.PetKind())
		terms.level = min(max(creature.Level, rule.MinLevel), rule.MaxLevel)
		terms.charm, terms.bait = catalog.PetItem(rule.Species).ID, rule.RequiredItem
		terms.catch.Base = formula.RuleBase(float64(rule.CaptureChance), float64(catalog.Species[rule.Species].CatchDifficulty))
	} else {
		terms.kind, terms.level = creature.Template.PetKind(), creature.Level
		terms.catch.Base = float64(creature.Template.TameBaseChance)
		terms.catch.Level = min(float64(max(tamer.Level-creature.Level, 0))*float64(tuning.LevelBonus), float64(tuning.LevelCap))
		terms.angers = mob.Aggressive(creature, tamer)
		if terms.angers {
			terms.catch.Aggression = float64(tuning.AggressionPenalty)
		}
	}

	if booster := t.bestBooster(tamer, terms.bait); booster != nil {
		terms.booster, terms.catch.Item = booster.ID, float64(booster.TameRateBonus)
	}
	// An event's part goes into the base, so that clients which know of no events show the right sum.
	terms.event = terms.catch.Chance() * (t.world.Calendar.Catch - 1)
	terms.catch.Base += terms.event
	return terms
}

// bestBooster returns the bag's taming item with the highest bonus, or nil. The
// unit that is spent as bait does not count.
func (t *Taming) bestBooster(tamer *world.Entity, bait content.ItemID) *content.Item {
	var best *content.Item
	for _, stack := range t.items.Of(tamer).Bag {
		def := t.world.Catalog.Items[stack.Item]
		if def == nil || def.Type != content.ItemTaming || def.TameRateBonus <= 0 || t.items.Count(tamer, stack.Item) == 0 {
			continue
		}
		if (best == nil || def.TameRateBonus > best.TameRateBonus) && (def.ID != bait || t.items.Count(tamer, bait) > 1) {
			best = def
		}
	}
	return best
}

// check returns why an attempt cannot begin, wherever the tamer stands.
func (t *Taming) check(tamer, creature *world.Entity, terms terms) error {
	if err := t.combat.CheckProtection(tamer, creature); err != nil {
		return err
	}
	if creature.Beaten() && t.restrict(tamer, creature) != nil {
		return t.restrict(tamer, creature)
	}
	rule := t.world.Rule(creature)
	switch wait := t.world.Now.SecondsUntil(t.records.Get(tamer).ReadyAt); {
	case t.attempts.Get(tamer) != nil:
		return notice.AlreadyTaming
	case wait > 0:
		return notice.TamingCooldown(wait)
	case t.combat.Tamer(creature) != nil:
		return notice.BeingTamed(creature.Name, t.combat.Tamer(creature).Name)
	case t.combat.CheckClaim(tamer, creature) != nil:
		return t.combat.CheckClaim(tamer, creature)
	case t.combat.GoingHome(creature):
		return notice.GoingHomeUntamed(creature.Name)
	case rule != nil && t.progress.TamingLevel(tamer) < rule.RequiredTamingLevel:
		return notice.TamingLevelNeeded(rule.RequiredTamingLevel, creature.Name)
	case terms.bait != "" && t.items.Count(tamer, terms.bait) == 0:
		return notice.BaitNeeded(t.items.Name(terms.bait), creature.Name)
	}
	return t.checkKeeping(tamer, creature, terms)
}

// checkKeeping returns why the tamer could not keep the creature. It is asked
// again at the end of the channel.
func (t *Taming) checkKeeping(tamer, creature *world.Entity, terms terms) error {
	if terms.charm != "" {
		// Any pet makes the stack one that takes a slot to itself.
		if t.items.Capacity(tamer, item.Stack{Item: terms.charm, Pet: &world.Pet{}}) == 0 && !t.items.MailHasSpace(tamer) {
			return notice.BagAndMailFull
		}
		return nil
	}
	if terms.level > tamer.Level {
		return notice.LevelToTame(creature.Level, creature.Name)
	}
	return t.pets.CheckSpace(tamer)
}

// Offer returns what the Tame button shows for a target, and false if it has none.
func (t *Taming) Offer(tamer, target *world.Entity) (game.Offer, bool) {
	if !target.Alive() || !t.world.Tameable(target) {
		return game.Offer{}, false
	}
	var terms terms
	if a := t.attempts.Get(tamer); a != nil && a.creature == target {
		terms = a.terms
	} else {
		terms = t.terms(tamer, target)
	}
	offer := game.Offer{Catch: terms.catch, Bait: terms.bait, Booster: terms.booster, Rare: terms.charm != "", Event: terms.event}
	if err := t.check(tamer, target, terms); err != nil {
		offer.Refusal = err.Error()
	}
	return offer, true
}
