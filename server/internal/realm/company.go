package realm

import (
	"context"
	"errors"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// tendEvery is how often invitations run out, and parties and friends notice who has stayed away.
const tendEvery = time.Second

// consenting is an activity that one player asks of another across maps.
type consenting interface {
	Invite(ctx context.Context, from *session.Session, name string) error
	Reply(ctx context.Context, s *session.Session, from string, accept bool) error
}

// activity returns nil for one that is asked face to face, on a map.
func (r *Realm) activity(a game.Activity) consenting {
	switch a {
	case game.ActivityParty:
		return r.parties
	case game.ActivityFriend:
		return r.friends
	default:
		return nil
	}
}

// companyIntent returns what carries out an intent about parties, friends or the table of the best, or nil for any other message.
func (p *Player) companyIntent(m protocol.Message) func() error {
	r, ctx := p.realm, p.realm.alive
	switch m := m.(type) {
	case *game.Invite:
		if activity := r.activity(m.Activity); activity != nil {
			return func() error { return activity.Invite(ctx, p.Session, m.Name) }
		}
	case *game.Reply:
		if activity := r.activity(m.Activity); activity != nil {
			return func() error { return activity.Reply(ctx, p.Session, m.From, m.Accept) }
		}
	case *game.PartyOrder:
		return func() error { return r.parties.Order(ctx, p.Session, *m) }
	case *game.TrialOrder:
		if m.Verb == game.TrialTop {
			return func() error { return r.tables.Send(ctx, p.Session, m.Trial) }
		}
	case *game.Unfriend:
		return func() error { return r.friends.End(ctx, p.Session, m.Name) }
	}
	return nil
}

// stored returns a command that waits for the database.
func (r *Realm) stored(run func(context.Context, *session.Session, string) error) serverCommand {
	return serverCommand{slow: true, run: func(from *session.Session, args string) error { return r.refusal(run(r.alive, from, args)) }}
}

// refusal returns what a player may see of an error. A fault of the database is for the host.
func (r *Realm) refusal(err error) error {
	if _, refused := errors.AsType[*notice.Notice](err); refused || err == nil || errors.Is(err, command.ErrUsage) {
		return err
	}
	r.logFault(err)
	return notice.DatabaseFailed
}

func (r *Realm) logFault(err error) {
	if err != nil && r.alive.Err() == nil {
		r.faults.Do(func() {
			r.log.Error("parties, friends, letters, the clock, reports, the word filter or the table of the best could not be read or written", "error", err)
		})
	}
}

// rejoin gives a player who is entering the world their party and their friends, and the new names of those whom they ignore.
func (r *Realm) rejoin(s *session.Session) error {
	if err := r.moderator.Arrive(r.alive, s); err != nil {
		return err
	}
	if err := r.parties.Arrive(r.alive, s); err != nil {
		return err
	}
	return r.friends.Arrive(r.alive, s)
}

func (r *Realm) reported(s *session.Session, moved bool) {
	r.parties.Reported(s)
	if moved {
		r.online.Moved(s)
		r.friends.Moved(s)
	}
}

func (r *Realm) tend() {
	r.invitations.Expire()
	r.logFault(r.parties.Tend(r.alive))
	r.logFault(r.friends.Tend(r.alive))
	r.logFault(r.clock.Tend(r.alive))
	r.logFault(r.words.Refresh(r.alive))
	r.logFault(r.reports.Tend(r.alive))
}

func (r *Realm) tendSoon() {
	select {
	case r.tendNow <- struct{}{}:
	default:
	}
}

func (r *Realm) keepTending() {
	ticker := time.NewTicker(tendEvery)
	defer ticker.Stop()
	for {
		select {
		case <-r.alive.Done():
			return
		case <-ticker.C:
		case <-r.tendNow:
		}
		r.tend()
	}
}
