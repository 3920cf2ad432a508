// Package service is what mobs do for gold: trade, craft, upgrade and teach.
// Every deal is all or nothing. Callers have checked that the mob is in reach
// and offers the service.
package service

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/condition"
	"github.com/wildbond/wildbond/shared/sim/internal/dialog"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is merchants, crafters, upgraders and teachers.
var Feature = feature.New(start)

// Services holds the stalls of a map's merchants.
type Services struct {
	world      *world.World
	commits    *commit.Commits
	items      *item.Items
	progress   *progress.Progress
	conditions *condition.Conditions
	dialogs    *dialog.Dialogs
	stalls     world.Table[stall]
}

func start(h *feature.Host) *Services {
	s := &Services{
		world: h.World, commits: h.Commits, items: feature.Get[item.Items](h), progress: feature.Get[progress.Progress](h),
		conditions: feature.Get[condition.Conditions](h), dialogs: feature.Get[dialog.Dialogs](h),
	}
	s.dialogs.Add(dialog.Provider{Services: offeredBy, Fill: s.fill})
	h.World.Track(&s.stalls)
	world.On(h.World, func(e mob.Loaded) { s.restock(e.Mob) })
	world.On(h.World, func(world.Reloaded) {
		for merchant := range s.stalls.All() {
			s.restock(merchant)
		}
	})
	s.takeIntents(h)
	h.Command("/buy", s.atNearest(game.ServiceMerchant, s.buyByName))
	h.Command("/sell", s.sellByName)
	h.Command("/buyback", s.atNearest(game.ServiceMerchant, s.buyBackByName))
	h.Command("/craft", s.atNearest(game.ServiceCrafter, s.craftByName))
	h.Command("/upgrade", s.atNearest(game.ServiceUpgrader, s.upgradeByName))
	h.Command("/learn", s.atNearest(game.ServiceTeacher, s.learnByName))
	h.Command("/unlearn", s.unlearnByName)
	return s
}

func (s *Services) takeIntents(h *feature.Host) {
	with := s.dialogs.With
	feature.Intent(h, func(player *world.Entity, m *game.Buy) error {
		return with(player, m.Mob, game.ServiceMerchant, func(e *world.Entity) error { return s.Buy(player, e, m.Item, m.Gear, int(m.Count)) })
	})
	feature.Intent(h, func(player *world.Entity, m *game.Sell) error {
		return with(player, m.Mob, game.ServiceMerchant, func(e *world.Entity) error { return s.Sell(player, e, m.From, int(m.Count)) })
	})
	feature.Intent(h, func(player *world.Entity, m *game.BuyBack) error {
		return with(player, m.Mob, game.ServiceMerchant, func(*world.Entity) error { return s.BuyBack(player, m.Item, m.Gear, int(m.Count)) })
	})
	feature.Intent(h, func(player *world.Entity, m *game.Craft) error {
		return with(player, m.Mob, game.ServiceCrafter, func(e *world.Entity) error { return s.Craft(player, e, m.Base) })
	})
	feature.Intent(h, func(player *world.Entity, m *game.Upgrade) error {
		return with(player, m.Mob, game.ServiceUpgrader, func(e *world.Entity) error { return s.Upgrade(player, e, m.Item) })
	})
	feature.Intent(h, func(player *world.Entity, m *game.Learn) error {
		return with(player, m.Mob, game.ServiceTeacher, func(e *world.Entity) error { return s.Learn(player, e, m.Ability) })
	})
	feature.Intent(h, func(player *world.Entity, m *game.Unlearn) error {
		return with(player, m.Mob, game.ServiceTeacher, func(e *world.Entity) error {
			if m.All {
				return s.Unlearn(player, e, s.Unlearnable(player, e))
			}
			return s.Unlearn(player, e, m.Abilities)
		})
	})
}

// offeredBy returns the services of a template.
func offeredBy(template *content.Entity) (services game.Services) {
	if len(template.Merchant.Inventory) > 0 {
		services |= game.ServiceMerchant
	}
	if template.Crafter.Enabled {
		services |= game.ServiceCrafter
	}
	if template.Upgrader.Enabled {
		services |= game.ServiceUpgrader
	}
	if t := &template.Teacher; len(t.Skills) > 0 || t.UnlearnAny || t.UnlearnSkills != nil && len(*t.UnlearnSkills) > 0 {
		services |= game.ServiceTeacher
	}
	return services
}

// deal takes no further deal while the last is overdue: the player has seen
// nothing of it, and would be charged for every impatient click.
func (s *Services) deal(player *world.Entity, steps func() error) error {
	if s.commits.Overdue(player) {
		return notice.StillSaving
	}
	return s.items.Deal(player, steps)
}

func (s *Services) fill(player, e *world.Entity, d *game.Dialog) {
	t := e.Template
	if d.Services&game.ServiceMerchant != 0 {
		for _, ware := range s.Wares(e) {
			d.Wares = append(d.Wares, game.Ware{Stack: s.items.Shown(player, ware), Price: s.Price(e, ware)})
		}
		for _, sale := range s.items.Of(player).Sold {
			d.Sold = append(d.Sold, game.Ware{Stack: s.items.Shown(player, sale.Goods), Price: sale.Paid})
		}
	}
	if t.Crafter.Enabled {
		d.EnchantedChance = float64(t.Crafter.EnchantedChance)
		for _, base := range s.items.Bases(nil) {
			d.Crafts = append(d.Crafts, game.CraftOffer{Base: base.ID, Price: s.CraftPrice(player, e, base)})
		}
	}
	if t.Upgrader.Enabled {
		d.UpgradeChance, d.Upgrades = float64(t.Upgrader.SuccessChance), s.upgradeOffers(player, e)
	}
	if d.Services&game.ServiceTeacher != 0 {
		d.Unlearnable, d.UnlearnPrice = s.Unlearnable(player, e), int64(t.Teacher.UnlearnCost)
		for _, l := range s.lessons(player, e) {
			why := l.why().Line()
			d.Lessons = append(d.Lessons, game.Lesson{Ability: l.ability, Price: l.price, Refusal: why.Text, KeyedRefusal: why.Keyed})
		}
	}
}
