package dungeon

import (
	"math"

	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// rallySights is how many times its sight a fighting boss looks for the rest of the party.
const rallySights = 1.5

// boss is the state of a boss's fight. The zero boss is at rest.
type boss struct {
	fought world.Tick
	// extra counts the players beyond the usual party. It never falls in a fight, or leaving would wound the boss.
	extra   int
	enraged bool
}

func (d *Dungeon) noteBoss(e *world.Entity) {
	if e.Template.Boss {
		d.bosses.Set(e, &boss{})
	}
}

func (d *Dungeon) fighting(e *world.Entity) bool {
	enemy := d.combat.WorstEnemy(e)
	return d.instanced && e.Alive() && enemy != nil && enemy.IsPlayer()
}

// anyBoss reports whether a living boss passes a test.
func (d *Dungeon) anyBoss(test func(*world.Entity) bool) bool {
	for e := range d.bosses.All() {
		if e.Alive() && test(e) {
			return true
		}
	}
	return false
}

func (d *Dungeon) inBossFight() bool { return d.anyBoss(d.fighting) }

func (d *Dungeon) rallyRange() float64 { return d.world.Tuning().Combat.SightRange * rallySights }

// nearWaitingBoss counts one on its way home as near, wherever that is.
func (d *Dungeon) nearWaitingBoss(player *world.Entity) bool {
	return d.anyBoss(func(e *world.Entity) bool {
		return !d.fighting(e) && (e.Distance(player) <= d.rallyRange() || d.combat.GoingHome(e))
	})
}

func (d *Dungeon) stepBosses() {
	if len(d.down) > 0 && !d.inBossFight() {
		d.releaseFallen()
	}
	d.won = d.won && len(d.down) > 0
	if d.world.Tick%world.Round == 0 && d.inBossFight() {
		d.restoreMana()
	}
	if d.world.Tick%checkTicks != 0 {
		return
	}
	for e, b := range d.bosses.All() {
		if d.fighting(e) {
			d.rally(e)
			d.escalate(e, b)
		} else if e.Alive() && *b != (boss{}) {
			*b = boss{}
			d.scale(e, b)
		}
	}
}

func (d *Dungeon) escalate(e *world.Entity, b *boss) {
	tuning := d.world.Tuning().Dungeons
	b.fought += checkTicks
	b.extra = max(b.extra, len(d.world.Players())-tuning.PartySize)
	if !b.enraged && b.fought >= world.Ticks(tuning.EnrageSeconds) {
		b.enraged = true
		d.tellAll(notice.Enraged(e.Name))
	}
	d.scale(e, b)
}

func (d *Dungeon) tellAll(news *notice.Notice) {
	for _, player := range d.world.Players() {
		d.world.Tell(player, news)
	}
}

func (d *Dungeon) restoreMana() {
	for _, player := range d.world.Players() {
		if player.Alive() && d.combat.Fighting(player) {
			player.Mana = min(player.Stats.Mana, player.Mana+formula.ShareOf(player.Stats.Mana, d.world.Tuning().Dungeons.ManaRate))
		}
	}
}

// rally brings everybody near into a boss's fight, so that it lasts while any of them stands.
func (d *Dungeon) rally(e *world.Entity) {
	for _, player := range d.world.Players() {
		near := e.Distance(player) <= d.rallyRange() && d.world.Ground.Sees(e.Body.At, player.Body.At)
		if near && !player.Airborne() && mob.Notices(e, player) && d.combat.CanHurt(e, player) {
			d.combat.Provoke(e, player)
		}
	}
}

// scale sets a boss's strength for its fight, and keeps its share of health.
func (d *Dungeon) scale(e *world.Entity, b *boss) {
	tuning, stats := d.world.Tuning().Dungeons, e.Template.FightingStats()
	share := float64(e.HP) / float64(e.Stats.Health)
	stats.Health = int(float64(stats.Health) * (1 + float64(tuning.HealthPerPlayer)*float64(b.extra)))
	e.Outfit(stats)
	e.HP, e.DamageScale = max(1, int(math.Round(share*float64(e.Stats.Health)))), 1+float64(tuning.DamagePerPlayer)*float64(b.extra)
	if b.enraged {
		e.DamageScale *= tuning.EnrageDamage
	}
}

func (d *Dungeon) noteDeath(victim *world.Entity) {
	if d.movement.Held(victim) {
		d.down[victim.Name] = victim.Body.At
	}
	if !d.instanced || d.bosses.Get(victim) == nil {
		return
	}
	d.won = true
	if d.cleared = !d.anyBoss(func(*world.Entity) bool { return true }); d.cleared {
		d.tellAll(notice.RunCleared(d.world.Map.Name))
	}
}

// releaseFallen ends a boss fight for those who fell in it. After a victory they get up where they lie.
func (d *Dungeon) releaseFallen() {
	clear(d.down)
	if !d.won {
		d.tellAll(notice.BossFightLost)
	}
	for _, player := range d.world.Players() {
		if d.movement.Held(player) {
			d.movement.Release(player, d.won)
		}
	}
}
