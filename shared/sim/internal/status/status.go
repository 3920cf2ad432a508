// Package status shows a player their own numbers, which several features have a part in.
package status

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is the panels about the player themselves. It has no state.
var Feature = feature.New(func(h *feature.Host) *Status {
	s := &Status{
		world: h.World, selection: feature.Get[selection.Selection](h), items: feature.Get[item.Items](h),
		progress: feature.Get[progress.Progress](h), combat: feature.Get[combat.Combat](h), taming: feature.Get[taming.Taming](h),
	}
	h.Panel(s.gauges)
	h.Panel(s.abilities)
	h.Panel(s.sheet)
	return s
})

// Status reads the features that the panels draw on.
type Status struct {
	world     *world.World
	selection *selection.Selection
	items     *item.Items
	progress  *progress.Progress
	combat    *combat.Combat
	taming    *taming.Taming
}

// gauges sends the player's Status, Target and Channel.
func (s *Status) gauges(player *world.Entity) feature.Panel {
	// One allocation keeps together what every frame reads.
	sent := new(struct {
		now     game.Status
		status  feature.Sent[game.Status]
		target  feature.Sent[game.Target]
		channel feature.Sent[game.Channel]
	})
	now, status, target, channel := &sent.now, &sent.status, &sent.target, &sent.channel
	return feature.Panel{
		Stored: func(*feature.Screen) {
			xp, tamingXP := s.progress.XP(player)
			now.XP, now.TamingXP, now.TamingLevel, now.Gold = int32(xp), int32(tamingXP), uint8(s.progress.TamingLevel(player)), s.items.Of(player).Gold
		},
		Live: func(screen *feature.Screen) {
			now.Mana, now.MaxMana = int32(player.Mana), int32(player.Stats.Mana)
			now.Attacking, now.InCombat, now.AttackOrders = world.IDOf(s.combat.Foe(player)), s.combat.Fighting(player), s.combat.AttackOrders(player)
			if status.Update(*now) {
				screen.Frame.Add(&status.Last)
			}
			if target.Update(s.target(player)) {
				screen.Frame.Add(&target.Last)
			}
			if channel.Update(s.channel(player)) {
				screen.Frame.Add(&channel.Last)
			}
		},
	}
}

func (s *Status) target(player *world.Entity) game.Target {
	selected := s.selection.Of(player)
	offer, tameable := s.taming.Offer(player, selected)
	target := game.Target{ID: world.IDOf(selected), Tameable: tameable, Offer: offer}
	if selected != nil {
		target.Quirks = game.QuirksOf(selected.Nature.Quirks)
	}
	return target
}

func (s *Status) channel(player *world.Entity) game.Channel {
	if cast := s.combat.Casting(player); cast.Ability != nil {
		return game.Channel{Label: cast.Ability.Name, Starts: uint32(cast.Starts), Ends: uint32(cast.Ends), Ability: cast.Ability.ID}
	}
	return s.taming.Channel(player)
}

// deadline is a cooldown in a form that does not change while it runs.
type deadline struct {
	ability content.AbilityID
	ready   world.Moment
	seconds float64
}

func (s *Status) abilities(player *world.Entity) feature.Panel {
	var sent feature.SentList[deadline]
	return feature.Panel{Stored: func(screen *feature.Screen) { s.showAbilities(player, &sent, screen) }}
}

func (s *Status) showAbilities(player *world.Entity, deadlines *feature.SentList[deadline], screen *feature.Screen) {
	deadlines.Add(deadline{ready: s.taming.Of(player).ReadyAt, seconds: s.world.Tuning().Taming.CooldownSeconds})
	for a := range s.combat.Known(player) {
		deadlines.Add(deadline{ability: a.ID, ready: player.Cooldowns[a.ID], seconds: a.CooldownSeconds})
	}
	if !deadlines.Finish() {
		return
	}
	var all []game.Readiness
	for _, d := range deadlines.Last {
		all = append(all, game.Readiness{
			Ability: d.ability, WaitMillis: int32(max(0, d.ready-s.world.Now)), CooldownMillis: int32(d.seconds * 1000),
		})
	}
	screen.Frame.Add(&game.Abilities{Tame: all[0], Known: all[1:]})
}

// numbers is the part of a Sheet that is not a list.
type numbers struct {
	stats        formula.Stats
	weaponDamage float64
}

type sentSheet struct {
	worn      feature.SentList[game.Stack]
	standings feature.SentList[content.Standing]
	stats     feature.Sent[numbers]
	// factions is those of the standings, in order.
	factions []content.FactionID
}

func (s *Status) sheet(player *world.Entity) feature.Panel {
	var sent sentSheet
	return feature.Panel{Stored: func(screen *feature.Screen) { s.showSheet(player, &sent, screen) }}
}

func (s *Status) showSheet(player *world.Entity, sent *sentSheet, screen *feature.Screen) {
	for _, slot := range content.Slots() {
		if stack, ok := s.items.Of(player).Equipment[slot]; ok {
			shown := s.items.Shown(player, stack)
			shown.Gear.Slot = slot
			sent.worn.Add(shown)
		}
	}
	if len(sent.factions) != len(player.Standings) { // a standing is never forgotten
		sent.factions = slices.Sorted(maps.Keys(player.Standings))
	}
	for _, faction := range sent.factions {
		sent.standings.Add(content.Standing{Faction: faction, Standing: player.Standings[faction]})
	}
	wornChanged, standingsChanged := sent.worn.Finish(), sent.standings.Finish()
	if sent.stats.Update(numbers{player.Stats, player.WeaponDamage}) || wornChanged || standingsChanged {
		screen.Frame.Add(&game.Sheet{
			Worn: sent.worn.Last, Stats: player.Stats, WeaponDamage: player.WeaponDamage, CoreFaction: player.Faction, Standings: sent.standings.Last,
		})
	}
}
