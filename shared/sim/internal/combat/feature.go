package combat

import (
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/selection"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// Feature is fighting.
var Feature = feature.New(func(h *feature.Host) *Combat {
	c := &Combat{world: h.World, progress: feature.Get[progress.Progress](h), selection: feature.Get[selection.Selection](h)}
	c.sortAbilities()
	h.World.Track(&c.fighters)
	world.On(h.World, func(e world.Joined) { c.Join(e.Player) })
	world.On(h.World, func(e world.Removed) { c.forget(e.Entity) })
	world.On(h.World, func(world.Reloaded) { c.sortAbilities() })
	world.On(h.World, c.reportBlow)
	world.On(h.World, c.reportHeal)
	world.On(h.World, c.reportAbilities)
	world.On(h.World, c.rewardKill)
	world.On(h.World, func(e world.Departing) { c.giveUpClaims(e.Player) })
	c.selection.Describe(c.describeClaim)
	h.Step(feature.Fight, c.step)

	feature.Intent(h, func(player *world.Entity, m *game.Attack) error {
		if m.Target == 0 {
			c.Stop(player)
			return nil
		}
		return c.Attack(player, c.selection.Visible(player, m.Target))
	})
	feature.Intent(h, func(player *world.Entity, m *game.Cast) error {
		return c.cast(player, func(a *content.Ability) bool { return a.ID == m.Ability })
	})
	h.Command("/kill", c.selection.Command(c.Attack))
	h.Command("/stop", c.stop)
	h.Command("/cast", c.castByName)
	return c
})

func (c *Combat) stop(player *world.Entity, _ string) error {
	c.Stop(player)
	c.world.Tell(player, notice.StoppedAttacking)
	return nil
}

func (c *Combat) castByName(player *world.Entity, args string) error {
	if args == "" {
		return command.ErrUsage
	}
	return c.cast(player, func(a *content.Ability) bool { return words.Names(words.Join(args), string(a.ID), a.Name) })
}

func (c *Combat) cast(player *world.Entity, matches func(*content.Ability) bool) error {
	for a := range c.Known(player) {
		if !matches(a) {
			continue
		}
		if c.peek(player).taming {
			return notice.CastWhileTaming
		}
		foe, friend := c.aim(player, a)
		return c.UseOn(player, a, foe, friend)
	}
	return notice.UnknownAbility
}

func (c *Combat) rewardKill(death Died) {
	for _, credit := range death.Credits {
		if credit.Player.Present() {
			c.world.Tell(credit.Player, notice.Dies(death.Victim.Name))
			c.progress.Earn(credit.Player, credit.XP)
		}
	}
}
