// Package consumable uses up potions, food and treats, and keeps their cooldowns.
package consumable

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/reaction"
	"github.com/wildbond/wildbond/shared/sim/internal/trade"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved.
type Record struct {
	// Cooldowns is by the items' CooldownKey. They run by the wall clock, so also while the player is away.
	Cooldowns map[string]cooldown `json:"itemCooldowns,omitempty"`
}

type cooldown struct {
	Began   world.Moment `json:"began"`
	ReadyAt world.Moment `json:"readyAt"`
}

// Feature is consumables.
var Feature = feature.New(func(h *feature.Host) *Consumables {
	c := &Consumables{
		world: h.World, commits: h.Commits, items: feature.Get[item.Items](h), combat: feature.Get[combat.Combat](h),
		pets: feature.Get[pet.Pets](h), trades: feature.Get[trade.Trades](h), reactions: feature.Get[reaction.Reactions](h),
	}
	c.items.Consume, c.combat.Revives = c.consume, c.revives
	h.World.Track(&c.records)
	feature.Keep(h, func(player *world.Entity, r *Record) { c.records.Set(player, r) }, c.records.Get)
	feature.Intent(h, c.consumeAny)
	h.Panel(c.panel)
	return c
}).Saving(feature.RecordOf[Record]{})

// Consumables holds the cooldowns of the players on a map.
type Consumables struct {
	world     *world.World
	commits   *commit.Commits
	items     *item.Items
	combat    *combat.Combat
	pets      *pet.Pets
	trades    *trade.Trades
	reactions *reaction.Reactions
	records   world.Table[Record]
}

func (c *Consumables) consumeAny(player *world.Entity, m *game.Consume) error {
	def := c.world.Catalog.Items[m.Item]
	if def == nil {
		return notice.ItemGone
	}
	if def.Type != content.ItemConsumable {
		return notice.Unusable(def.Name)
	}
	for slot, s := range slices.Backward(c.items.Of(player).Bag) {
		if s.Item == m.Item && s.Pet == nil {
			return c.consume(player, c.items.Ref(player, slot))
		}
	}
	return notice.NoneLeft(def.Name)
}

// revives reports whether a player carries an item with which they could raise a friend.
func (c *Consumables) revives(player *world.Entity) bool {
	return slices.ContainsFunc(c.items.Of(player).Bag, func(s item.Stack) bool {
		def := c.world.Catalog.Items[s.Item]
		return def != nil && def.Level <= player.Level && def.Ability().Has(content.EffectRaise)
	})
}

// consume uses one of what a slot holds. The item, its cooldown and all that it does are stored together.
func (c *Consumables) consume(player *world.Entity, ref game.SlotRef) error {
	def := c.world.Catalog.Items[ref.Item]
	ability := def.Ability()
	fed, err := c.check(player, ref, def)
	if err != nil {
		return err
	}
	dose, err := c.combat.Aim(player, fed, ability)
	if err != nil {
		return err
	}
	script := cmp.Or(def.Commands, &content.Script{})
	if err := c.combat.Wasted(dose); err != nil && len(script.Commands) == 0 {
		return err
	}
	var spent notice.Goods
	source := reaction.Source{File: def.File, Name: def.Name}
	// The commands are checked with the item gone, since its slot may be the only room for a reward.
	if err := c.items.Deal(player, func() error {
		spent = c.items.Goods(c.items.TakeFrom(player, int(ref.Slot), 1))
		return c.reactions.Check(player, source, script)
	}); err != nil {
		return err
	}

	c.startCooldown(player, def.CooldownKey(), ability.CooldownSeconds)
	if fed != nil {
		c.world.Tell(player, notice.FedToPet(spent, fed.Name))
	} else {
		c.world.Tell(player, notice.Consumed(spent))
	}
	c.combat.Apply(dose)
	if err := c.reactions.Run(player, source, script); err != nil { // only if the effects have changed what Check saw
		c.world.Tell(player, notice.NoDeal(notice.Of(err)))
	}
	return nil
}

// check returns why a player cannot use an item now, or else the pet that it is for, if it is for one.
func (c *Consumables) check(player *world.Entity, ref game.SlotRef, def *content.Item) (fed *world.Entity, err error) {
	out, _ := c.pets.Out(player)
	goods := game.GoodsID{Item: ref.Item, Gear: ref.Gear}
	switch wait := c.world.Now.SecondsUntil(c.records.Get(player).Cooldowns[def.CooldownKey()].ReadyAt); {
	case !player.Alive():
		return nil, notice.YouAreFallen
	case player.Level < def.Level:
		return nil, notice.LevelToUse(def.Level, def.Name)
	case wait > 0:
		return nil, notice.AbilityNotReady(def.Name, wait)
	case c.trades.Offered(player, goods) >= c.items.Held(player, goods).Count:
		return nil, notice.UseOnOffer(def.Name)
	case out != nil && out.Rival != nil:
		return nil, notice.UseInDuel
	case def.On != content.ForPet:
		return nil, nil
	case !out.Alive():
		return nil, notice.NoPetOut
	}
	return out, nil
}

func (c *Consumables) startCooldown(player *world.Entity, key string, seconds float64) {
	r, now := c.records.Get(player), c.world.Now
	maps.DeleteFunc(r.Cooldowns, func(_ string, old cooldown) bool { return old.ReadyAt <= now })
	if r.Cooldowns == nil {
		r.Cooldowns = map[string]cooldown{}
	}
	r.Cooldowns[key] = cooldown{Began: now, ReadyAt: now.Add(seconds)}
}

func (c *Consumables) panel(player *world.Entity) feature.Panel {
	var sent map[string]cooldown
	return feature.Panel{Stored: func(screen *feature.Screen) {
		cooldowns := c.records.Get(player).Cooldowns
		if maps.Equal(sent, cooldowns) {
			return
		}
		sent = maps.Clone(cooldowns)
		var shown game.ItemCooldowns
		for _, key := range slices.Sorted(maps.Keys(sent)) {
			if wait := sent[key]; wait.ReadyAt > c.world.Now {
				shown.All = append(shown.All, game.ItemCooldown{Key: key, WaitMillis: int32(wait.ReadyAt - c.world.Now), CooldownMillis: int32(wait.ReadyAt - wait.Began)})
			}
		}
		screen.Frame.Add(&shown)
	}}
}
