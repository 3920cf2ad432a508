// Package trade lets two players exchange items, gold and pets, face to face.
//
// What is on offer stays with its owner, free to use, until the one moment when
// everything moves. So a trade that ends in any other way has nothing to undo.
package trade

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/invite"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Trades holds the open trades of a map.
type Trades struct {
	world   *world.World
	commits *commit.Commits
	chat    *chat.Chat
	invites *invite.Invites
	items   *item.Items
	pets    *pet.Pets
	sides   world.Table[side]
	// revisions counts over all trades, so that a late acceptance of one cannot fit the next.
	revisions uint32
}

// side is one player's half of a trade.
type side struct {
	player *world.Entity
	other  *side

	// goods and gold are the offer, as both have been told of it.
	goods       []game.TradeGoods
	gold        int64
	goldChanged world.Tick
	lastChange  change

	// revision is the same on both sides, and revised is the tick that it dates from.
	revision uint32
	revised  world.Tick
	unlocks  world.Tick
	accepted bool
}

// check returns why player cannot begin to trade with other.
func (t *Trades) check(player, other *world.Entity) error {
	switch mine, reach := t.sides.Get(player), t.world.Tuning().Trade.Range; {
	case mine != nil:
		return notice.AlreadyTrading(mine.other.player.Name)
	case t.sides.Get(other) != nil:
		return notice.BusyTrading(other.Name)
	case player.Distance(other) > reach:
		return notice.TooFarToTrade(other.Name, reach)
	}
	return invite.CheckPresent(player, other)
}

func (t *Trades) open(asker, accepter *world.Entity) {
	t.revisions++
	a, b := &side{player: asker, revision: t.revisions}, &side{player: accepter, revision: t.revisions}
	a.other, b.other = b, a
	for _, s := range a.both() {
		t.sides.Set(s.player, s)
		t.world.Tell(s.player, notice.TradeOpened(s.other.player.Name))
	}
}

func (s *side) both() [2]*side { return [...]*side{s, s.other} }

// current returns a player's side, or nil, once the trade has caught up with all
// that has happened, even earlier on this tick.
func (t *Trades) current(player *world.Entity) *side {
	s := t.sides.Get(player)
	if s == nil {
		return nil
	}
	if player.Distance(s.other.player) > t.world.Tuning().Trade.Range {
		t.abandon(s, notice.TooFarApart, notice.TooFarApart)
		return nil
	}
	if t.chat.Ignores(player, s.other.player.Name) {
		t.callOff(s)
		return nil
	}
	t.review(s)
	t.review(s.other)
	return s
}

// watch keeps every trade current. A player's time to look at a change starts only
// once it has been sent to them, which a slow disk or a slow connection can put off.
func (t *Trades) watch() {
	var traders []*world.Entity
	for player := range t.sides.All() {
		traders = append(traders, player) // ending a trade deletes two rows
	}
	for _, player := range traders {
		if s := t.current(player); s != nil && t.commits.Outbox(player).Holds(s.revised) {
			t.lock(s)
		}
	}
}

func (t *Trades) lock(s *side) {
	s.unlocks = t.world.Tick + world.Ticks(t.world.Tuning().Trade.LockSeconds)
	s.player.Touch()
}

// accept completes the trade once both sides have accepted its current revision.
func (t *Trades) accept(s *side, revision uint32) error {
	w, other := t.world, s.other
	switch {
	case t.commits.Overdue(s.player):
		return notice.StillSaving
	case revision != s.revision:
		return notice.TradeOutdated
	case w.Tick < s.unlocks:
		return notice.TradeLocked(int(s.unlocks-w.Tick+motion.TicksPerSecond-1) / motion.TicksPerSecond)
	case s.empty() && other.empty():
		return notice.NothingOffered
	case s.accepted:
		return notice.AcceptedAlready(other.player.Name)
	case !other.accepted:
		s.accepted = true
		w.Tell(s.player, notice.YouAccepted(other.player.Name))
		w.Tell(other.player, notice.TheyAccepted(s.player.Name, t.describeOffer(other), t.describeOffer(s)))
		return nil
	}
	if obstacle := t.obstacle(s); obstacle != nil {
		w.Tell(other.player, notice.TradeBlocked(s.player.Name, t.obstacle(other)))
		return obstacle
	}
	t.complete(s)
	return nil
}

// cancel ends a player's trade, or withdraws their requests for one.
func (t *Trades) cancel(player *world.Entity) error {
	switch s := t.sides.Get(player); {
	case s != nil:
		t.callOff(s)
	case t.invites.Cancel(player, game.ActivityTrade):
		t.world.Tell(player, notice.TradeRequestEnded)
	default:
		return notice.NotTrading
	}
	return nil
}

func (t *Trades) callOff(s *side) {
	t.abandon(s, notice.YouCalledOff, notice.CalledOffBy(s.player.Name))
}

// interrupt ends e's trade, if it has one, for something that has happened to it.
func (t *Trades) interrupt(e *world.Entity, cause func(name string) *notice.Notice) {
	if s := t.sides.Get(e); s != nil {
		t.abandon(s, cause(e.Name), cause(e.Name))
	}
}

// abandon ends a trade with nothing moved, and tells each side why.
func (t *Trades) abandon(s *side, own, others *notice.Notice) {
	t.close(s)
	t.world.Tell(s.player, notice.TradeCancelled(own))
	t.world.Tell(s.other.player, notice.TradeCancelled(others))
}

func (t *Trades) close(s *side) {
	t.sides.Delete(s.player)
	t.sides.Delete(s.other.player)
}
