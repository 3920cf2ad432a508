package social

import (
	"sync"
	"time"

	"github.com/wildbond/wildbond/internal/consent"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// Invitations holds the open invitations that reach across maps. It is safe for concurrent use.
type Invitations struct {
	Online *Presence
	Now    func() time.Time

	mu   sync.Mutex
	book consent.Book
}

// Addressee returns the player whom from means to invite, or a refusal.
func (in *Invitations) Addressee(from *session.Session, name string) (*session.Session, error) {
	if err := command.CheckLine(name); err != nil {
		return nil, err
	}
	switch to := in.Online.Named(name); {
	case to == nil:
		return nil, notice.NobodyNamed(name)
	case to == from:
		return nil, notice.InviteSelf
	case Ignores(from, to.Account.Name):
		return nil, notice.InvitesIgnored(to.Account.Name)
	default:
		return to, nil
	}
}

// Ignores reports whether a player ignores the named one.
func Ignores(s *session.Session, name string) bool {
	c, _ := s.Character()
	return c.Ignores(name)
}

// Ask invites a player. One who is ignored is answered like anybody else.
func (in *Invitations) Ask(activity game.Activity, from, to *session.Session) error {
	if err := from.CheckMute(); err != nil {
		return err
	}
	request := consent.Request{Activity: activity, From: from.Account.Name, To: to.Account.Name, Unseen: Ignores(to, from.Account.Name)}
	in.mu.Lock()
	defer in.mu.Unlock()
	if err := in.book.Ask(request, in.Now()); err != nil {
		return err
	}
	from.Tell(notice.Asked(activity, request.To).Line())
	if !request.Unseen {
		to.Tell(notice.Invited(activity, request.From).Line())
		to.Send(request.Invitation())
	}
	return nil
}

// Asker returns who has an invitation open to a player: the named one, or with
// no name the latest to ask. It returns nil if there is none.
func (in *Invitations) Asker(activity game.Activity, name string, to *session.Session) *session.Session {
	if from := in.Online.Named(name); from != nil {
		name = from.Account.Name
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	request, open := in.book.Find(activity, name, to.Account.Name, in.Now())
	if !open {
		return nil
	}
	return in.Online.Named(request.From)
}

// Gone refuses an answer to an invitation that is not open. It takes away the
// card, which a client keeps if it was offline when that was withdrawn.
func Gone(activity game.Activity, from string, to *session.Session) error {
	if command.CheckLine(from) == nil {
		to.Send(consent.Request{Activity: activity, From: from}.Withdrawal())
	}
	return notice.InvitationGone
}

// Decline says no to the invitation that Asker finds.
func (in *Invitations) Decline(activity game.Activity, name string, to *session.Session) error {
	from := in.Asker(activity, name, to)
	if from == nil {
		return Gone(activity, name, to)
	}
	request := consent.Request{Activity: activity, From: from.Account.Name, To: to.Account.Name}
	in.mu.Lock()
	defer in.mu.Unlock()
	in.book.Decline(request, in.Now())
	to.Send(request.Withdrawal())
	to.Tell(notice.YouDeclined(request.From).Line())
	from.Tell(notice.Declined(request.To).Line())
	return nil
}

// Settle closes an invitation that has been accepted.
func (in *Invitations) Settle(activity game.Activity, from, to *session.Session) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.withdraw(in.book.Close(func(r consent.Request) bool {
		return r.Activity == activity && r.From == from.Account.Name && r.To == to.Account.Name
	}))
}

// Cancel closes the invitations that match, and tells those who had them.
func (in *Invitations) Cancel(match func(consent.Request) bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	closed := in.book.Close(match)
	in.withdraw(closed)
	for _, r := range closed {
		if !r.Unseen {
			in.Online.TellNamed(r.To, notice.InvitationEnded(r.From))
		}
	}
}

// Left cancels the invitations of a player who has left the world. Those to them
// stay open, for their return.
func (in *Invitations) Left(s *session.Session) {
	in.Cancel(func(r consent.Request) bool { return r.From == s.Account.Name })
}

// Expire closes the invitations that have run out.
func (in *Invitations) Expire() {
	in.mu.Lock()
	defer in.mu.Unlock()
	over := in.book.Expire(in.Now())
	in.withdraw(over)
	for _, r := range over {
		in.Online.TellNamed(r.From, notice.NoReply(r.To))
	}
}

func (in *Invitations) withdraw(requests []consent.Request) {
	for _, r := range requests {
		if to := in.Online.Named(r.To); to != nil && !r.Unseen {
			to.Send(r.Withdrawal())
		}
	}
}
