package trade

import (
	"reflect"
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/invite"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is trading between players.
var Feature = feature.New(func(h *feature.Host) *Trades {
	t := &Trades{
		world: h.World, commits: h.Commits, chat: feature.Get[chat.Chat](h), invites: feature.Get[invite.Invites](h),
		items: feature.Get[item.Items](h), pets: feature.Get[pet.Pets](h),
	}
	t.invites.Offer(game.ActivityTrade, invite.Terms{Check: t.check, Start: t.open})
	world.On(h.World, func(e world.Removed) { t.interrupt(e.Entity, notice.HasLeft) })
	world.On(h.World, func(e world.Departing) { t.interrupt(e.Player, notice.HasLeft) })
	world.On(h.World, func(death combat.Died) { t.interrupt(death.Victim, notice.HasFallen) })
	h.Step(feature.Watch, t.watch)
	h.Panel(t.panel)

	onSide(h, t, func(s *side, m *game.OfferGoods) error { return t.offerGoods(s, m.Goods, int(m.Count)) })
	onSide(h, t, func(s *side, m *game.OfferGold) error { return t.offerGold(s, m.Gold) })
	onSide(h, t, func(s *side, m *game.AcceptTrade) error { return t.accept(s, m.Revision) })
	feature.Intent(h, func(player *world.Entity, _ *game.CancelTrade) error { return t.cancel(player) })
	h.Command("/trade", t.command)
	return t
})

// onSide registers an intent that needs an open trade.
func onSide[M game.Message](h *feature.Host, t *Trades, run func(*side, M) error) {
	feature.Intent(h, func(player *world.Entity, m M) error {
		s := t.current(player)
		if s == nil {
			return notice.NotTrading
		}
		return run(s, m)
	})
}

// panel is a Stored one, so a completed trade stays on the screen until its goods appear.
func (t *Trades) panel(player *world.Entity) feature.Panel {
	var sent game.Trade
	return feature.Panel{Stored: func(screen *feature.Screen) {
		s := t.sides.Get(player)
		if s == nil && sent.With == "" {
			return
		}
		if now := t.shown(s); !reflect.DeepEqual(now, sent) {
			sent = now
			screen.Frame.Add(&sent)
		}
	}}
}

// shown returns the trade as one side sees it. s may be nil.
func (t *Trades) shown(s *side) game.Trade {
	if s == nil {
		return game.Trade{}
	}
	offer := func(of *side, change *notice.Notice) game.TradeOffer {
		o := game.TradeOffer{Goods: slices.Clone(of.goods), Gold: of.gold, GoldChanged: uint32(of.goldChanged), Accepted: of.accepted}
		if change != nil {
			o.Change = change.Text()
		}
		return o
	}
	shown := game.Trade{
		With: s.other.player.Name, Revision: s.revision, Unlocks: uint32(s.unlocks), Slots: t.world.Tuning().Trade.OfferSlots,
		Mine: offer(s, s.lastChange.own), Theirs: offer(s.other, s.other.lastChange.others),
	}
	if obstacle := t.obstacle(s); obstacle != nil {
		shown.Obstacle = obstacle.Text()
	}
	return shown
}
