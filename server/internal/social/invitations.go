package social

import (
	"context"
	"slices"
	"sync"

	"github.com/wildbond/wildbond/internal/consent"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Invitations holds the open invitations that reach across maps. Every node has
// them all, and tells its own players of each change. It is safe for concurrent use.
type Invitations struct {
	config  Config
	changes *bus.Topic[change]

	mu   sync.Mutex
	book consent.Book
}

// change is what has become of some requests. One of its fields is set.
type change struct{ Opened, Declined, Settled, Cancelled []consent.Request }

// NewInvitations returns Invitations with none open.
func NewInvitations(config Config) *Invitations {
	in := &Invitations{config: config}
	in.changes = bus.NewTopic(config.Bus, "invitations", func(_ bus.Node, c change) {
		in.mu.Lock()
		defer in.mu.Unlock()
		for _, r := range c.Opened {
			in.book.Open(r, config.Now())
		}
		for _, r := range c.Declined {
			in.book.Decline(r, config.Now())
		}
		in.book.Close(func(r consent.Request) bool { return slices.Contains(c.Settled, r) || slices.Contains(c.Cancelled, r) })
		in.show(c)
	})
	return in
}

// Addressee returns the player whom from means to invite, or a refusal. It waits for the database.
func (in *Invitations) Addressee(ctx context.Context, from *session.Session, name string) (store.Person, error) {
	if err := command.CheckLine(name); err != nil {
		return store.Person{}, err
	}
	to, online := in.config.Online.Find(name)
	if !online {
		return to.Person, notice.NobodyNamed(name)
	} else if to.ID == from.Account.ID {
		return to.Person, notice.InviteSelf
	}
	ignored, err := in.ignores(ctx, from.Account.Person(), to.Name)
	if ignored {
		err = notice.InvitesIgnored(to.Name)
	}
	return to.Person, err
}

// ignores reports whether a player ignores the named one. A character on another
// node is read from the store, since ignoring somebody is a commit.
func (in *Invitations) ignores(ctx context.Context, who store.Person, name string) (bool, error) {
	if s := in.config.Online.Named(who.Name); s != nil && !s.Lent() {
		c, _ := s.Character()
		return c.Ignores(name), nil
	}
	save, err := in.config.Store.Character(ctx, who.ID)
	if err != nil {
		return false, err
	}
	c, err := sim.ParseCharacter(save.Document)
	return err == nil && c.Ignores(name), err
}

// Ask invites a player. One who is ignored is answered like anybody else. It waits for the database.
func (in *Invitations) Ask(ctx context.Context, activity game.Activity, from *session.Session, to store.Person) error {
	if err := from.CheckMute(); err != nil {
		return err
	}
	unseen, err := in.ignores(ctx, to, from.Account.Name)
	if err != nil {
		return err
	}
	request := consent.Request{Activity: activity, From: from.Account.Name, To: to.Name, Unseen: unseen}
	in.mu.Lock()
	defer in.mu.Unlock()
	if err := in.book.Ask(request, in.config.Now()); err != nil {
		return err
	}
	in.publish(change{Opened: []consent.Request{request}})
	return nil
}

// Asker returns who has an invitation open to a player: the named one, or with no name the latest to ask.
func (in *Invitations) Asker(activity game.Activity, name string, to *session.Session) (_ store.Person, open bool) {
	if from, online := in.config.Online.Find(name); online {
		name = from.Name
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	request, open := in.book.Find(activity, name, to.Account.Name, in.config.Now())
	from, online := in.config.Online.Find(request.From)
	return from.Person, open && online
}

// Answer returns whom Asker finds, or a refusal. A no closes the invitation, and a yes leaves that to Settle.
func (in *Invitations) Answer(activity game.Activity, name string, to *session.Session, accept bool) (store.Person, error) {
	from, open := in.Asker(activity, name, to)
	if !open {
		// A client keeps the card if it was offline when that was withdrawn.
		if command.CheckLine(name) == nil {
			to.Send(consent.Request{Activity: activity, From: name}.Withdrawal())
		}
		return from, notice.InvitationGone
	}
	if !accept {
		request := consent.Request{Activity: activity, From: from.Name, To: to.Account.Name}
		in.mu.Lock()
		defer in.mu.Unlock()
		in.book.Decline(request, in.config.Now())
		in.publish(change{Declined: []consent.Request{request}})
	}
	return from, nil
}

// Settle closes an invitation that has been accepted.
func (in *Invitations) Settle(activity game.Activity, from, to string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.publish(change{Settled: in.book.Close(func(r consent.Request) bool { return r.Activity == activity && r.From == from && r.To == to })})
}

// Cancel closes the invitations that match, and tells those who had them.
func (in *Invitations) Cancel(match func(consent.Request) bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if closed := in.book.Close(match); len(closed) > 0 {
		in.publish(change{Cancelled: closed})
	}
}

// Left cancels the invitations of a player who has left the world. Those to them
// stay open, for their return.
func (in *Invitations) Left(s *session.Session) {
	in.Cancel(func(r consent.Request) bool { return r.From == s.Account.Name })
}

// Expire closes the invitations that have run out. Each node does so by itself.
func (in *Invitations) Expire() {
	in.mu.Lock()
	defer in.mu.Unlock()
	for _, r := range in.book.Expire(in.config.Now()) {
		in.tellAsked(r, r.Withdrawal())
		in.tellAsker(r, notice.NoReply(r.To))
	}
}

// publish needs mu. It is for a change that this node's book has already.
func (in *Invitations) publish(c change) {
	in.changes.Others(c)
	in.show(c)
}

func (in *Invitations) show(c change) {
	for _, r := range c.Opened {
		in.tellAsker(r, notice.Asked(r.Activity, r.To))
		in.tellAsked(r, new(notice.Invited(r.Activity, r.From).Line()), r.Invitation())
	}
	for _, r := range c.Declined {
		in.tellAsked(r, r.Withdrawal(), new(notice.YouDeclined(r.From).Line()))
		in.tellAsker(r, notice.Declined(r.To))
	}
	for _, r := range c.Settled {
		in.tellAsked(r, r.Withdrawal())
	}
	for _, r := range c.Cancelled {
		in.tellAsked(r, r.Withdrawal(), new(notice.InvitationEnded(r.From).Line()))
	}
}

func (in *Invitations) tellAsker(r consent.Request, n *notice.Notice) {
	if s := in.config.Online.Named(r.From); s != nil {
		s.Tell(n.Line())
	}
}

func (in *Invitations) tellAsked(r consent.Request, news ...protocol.Message) {
	if s := in.config.Online.Named(r.To); s != nil && !r.Unseen {
		for _, m := range news {
			s.Send(m)
		}
	}
}
