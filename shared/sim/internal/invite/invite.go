// Package invite asks one player on a map for another's consent, on behalf of
// the features that need it.
package invite

import (
	"strings"

	"github.com/wildbond/wildbond/internal/consent"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is invitations between players who see each other.
var Feature = feature.New(func(h *feature.Host) *Invites {
	in := &Invites{world: h.World, chat: feature.Get[chat.Chat](h), terms: map[game.Activity]Terms{}}
	feature.Intent(h, func(player *world.Entity, m *game.Invite) error { return in.Ask(player, m.Activity, m.Name) })
	feature.Intent(h, func(player *world.Entity, m *game.Reply) error { return in.Reply(player, m.Activity, m.From, m.Accept) })
	world.On(h.World, func(e world.Removed) { in.forget(e.Entity) })
	h.Step(feature.Resolve, in.expire)
	return in
})

// Terms are a feature's rules for an activity.
type Terms struct {
	// Check returns why player cannot do it with other now, in words for player. It
	// runs on asking, and again on accepting. It must only read.
	Check func(player, other *world.Entity) error
	// Start begins it.
	Start func(asker, accepter *world.Entity)
}

// Invites holds the open invitations of a map.
type Invites struct {
	world *world.World
	chat  *chat.Chat
	terms map[game.Activity]Terms
	book  consent.Book
}

// Offer lets players invite each other to an activity.
func (in *Invites) Offer(activity game.Activity, terms Terms) { in.terms[activity] = terms }

// Ask invites the named player, or accepts if they have asked first.
func (in *Invites) Ask(player *world.Entity, activity game.Activity, name string) error {
	w, terms := in.world, in.terms[activity]
	if err := command.CheckLine(name); err != nil {
		return err
	}
	other := in.named(name)
	switch {
	case terms.Start == nil:
		return notice.UnknownActivity
	case other == player:
		return notice.InviteSelf
	case !in.Near(player, name):
		return notice.NotNear(name)
	case in.chat.Ignores(player, other.Name):
		return notice.InvitesIgnored(other.Name)
	}
	if in.Asked(player, activity, other.Name) {
		return in.Reply(player, activity, other.Name, true)
	}
	if err := w.CheckMute(player); err != nil {
		return err
	}
	if err := terms.Check(player, other); err != nil {
		return err
	}
	request := consent.Request{Activity: activity, From: player.Name, To: other.Name, Unseen: in.chat.Ignores(other, player.Name)}
	if err := in.book.Ask(request, w.Now.Time()); err != nil {
		return err
	}
	w.TellNow(player, notice.Asked(activity, other.Name))
	if !request.Unseen {
		w.TellNow(other, notice.Invited(activity, player.Name))
		w.Send(other, request.Invitation())
	}
	return nil
}

// Reply answers the named player's invitation, or with no name the newest. One
// that cannot be taken up just now stays open.
func (in *Invites) Reply(player *world.Entity, activity game.Activity, from string, accept bool) error {
	w := in.world
	request, open := in.book.Find(activity, from, player.Name, w.Now.Time())
	asker := in.named(request.From)
	if !open || asker == nil {
		return notice.InvitationGone
	}
	if !accept {
		in.book.Decline(request, w.Now.Time())
		in.withdraw(request)
		w.TellNow(player, notice.YouDeclined(asker.Name))
		w.TellNow(asker, notice.Declined(player.Name))
		return nil
	}
	if err := in.terms[activity].Check(player, asker); err != nil {
		return err
	}
	in.withdraw(in.book.Close(func(r consent.Request) bool { return r == request })...)
	in.terms[activity].Start(asker, player)
	return nil
}

// Cancel withdraws a player's own invitations to an activity, and reports whether there were any.
func (in *Invites) Cancel(player *world.Entity, activity game.Activity) bool {
	closed := in.book.Close(func(r consent.Request) bool { return r.Activity == activity && r.From == player.Name })
	in.withdraw(closed...)
	return len(closed) > 0
}

// Asked reports whether a player has an invitation from the named player, or with no name from anybody.
func (in *Invites) Asked(player *world.Entity, activity game.Activity, from string) bool {
	_, open := in.book.Find(activity, from, player.Name, in.world.Now.Time())
	return open
}

// Near reports whether a player has another of this name in view.
func (in *Invites) Near(player *world.Entity, name string) bool {
	other := in.named(name)
	return other != nil && other != player && world.Within(player.Body.At, other.Body.At, game.ViewDistance)
}

// CheckPresent refuses, in words for player, if either has fallen or is leaving the map.
func CheckPresent(player, other *world.Entity) error {
	switch {
	case player.Destination != "":
		return notice.Departing
	case other.Destination != "":
		return notice.PlayerDeparting(other.Name)
	case !player.Alive():
		return notice.PlayerDown(player.Name)
	case !other.Alive():
		return notice.PlayerDown(other.Name)
	}
	return nil
}

func (in *Invites) named(name string) *world.Entity {
	for _, player := range in.world.Players() {
		if strings.EqualFold(player.Name, name) {
			return player
		}
	}
	return nil
}

func (in *Invites) withdraw(requests ...consent.Request) {
	for _, r := range requests {
		if to := in.named(r.To); to != nil && !r.Unseen {
			in.world.Send(to, r.Withdrawal())
		}
	}
}

// lapse ends requests that will get no answer.
func (in *Invites) lapse(requests []consent.Request) {
	in.withdraw(requests...)
	for _, r := range requests {
		in.world.TellNow(in.named(r.From), notice.NoReply(r.To))
	}
}

func (in *Invites) forget(e *world.Entity) {
	if e.IsPlayer() {
		in.lapse(in.book.Close(func(r consent.Request) bool { return r.From == e.Name || r.To == e.Name }))
	}
}

func (in *Invites) expire() {
	if in.world.Tick%world.Ticks(1) == 0 {
		in.lapse(in.book.Expire(in.world.Now.Time()))
	}
}
