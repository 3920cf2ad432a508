package relay

import (
	"context"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/placement"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// loan is a session of this node's whose character another has, or has been offered.
type loan struct {
	*session.Session
	id    loanID
	host  *peer
	stage stage
	// answer takes the outcome of the offer.
	answer chan error
	// standing, behind and closed are what the host has been told.
	standing       session.Standing
	behind, closed bool
	// unread is what the host has given back.
	unread session.Inbox
}

type stage uint8

const (
	offered stage = iota
	lent
	leaving // the host takes nothing more
	over
)

// Lend returns nil once a node has taken a session's character into one of its zones.
// After any error but placement.ErrElsewhere, the claim may have gone.
func (r *Relay) Lend(ctx context.Context, s *session.Session, node bus.Node, id zone.ID) error {
	if !r.Bus.Hears(node) {
		return placement.ErrElsewhere
	}
	ticket := s.Ticket()
	r.mu.Lock()
	r.lastID++
	l := &loan{Session: s, id: r.lastID, host: r.peer(node), answer: make(chan error, 1), standing: ticket.Standing}
	l.host.loans[l.id] = l
	addValue(l.host.batch, l.id, kindTicket, booking{ticket, id})
	l.host.flush()
	r.mu.Unlock()

	defer context.AfterFunc(ctx, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if l.stage == offered {
			l.giveUp()
		}
	})()
	return <-l.answer
}

// forward needs mu. It passes up what has come for a player.
func (l *loan) forward(inbox *session.Inbox) {
	if l.stage != lent {
		return
	}
	l.Take(inbox)
	if now := (session.Standing{Party: inbox.Party, MutedUntil: inbox.MutedUntil}); !now.Equal(l.standing) {
		l.standing = now
		addValue(l.host.batch, l.id, kindStanding, now)
	}
	if behind := l.Client.Backlog() >= session.MaxBacklog; behind != l.behind {
		l.behind = behind
		addValue(l.host.batch, l.id, kindBehind, behind)
	}
	l.host.addInbox(l.id, 0, inbox)
	if inbox.Closed && !l.closed {
		l.closed = true
		l.host.signal(l.id, kindClose)
	}
}

// giveUp needs mu. It tells the host, and reports whether the caller must end the session.
func (l *loan) giveUp() bool {
	l.host.signal(l.id, kindCut)
	return l.settle(bus.ErrNoAnswer)
}

// settle needs mu. It forgets a loan, and reports whether that had been taken up. If not, Lend returns err.
func (l *loan) settle(err error) (wasLent bool) {
	delete(l.host.loans, l.id)
	if wasLent, l.stage = l.stage != offered, over; !wasLent {
		l.answer <- err
	}
	return wasLent
}

// end finishes the session of a loan that will not come back.
func (r *Relay) end(l *loan) {
	r.Metrics.Relayed.Dec()
	if !l.Closed() {
		l.Fail(bus.ErrNoAnswer)
	}
	l.Leave()
}

func (r *Relay) fromHost(host bus.Node, rec record) error {
	l, settled := r.advance(host, rec)
	if l == nil {
		return nil
	}
	switch rec.kind {
	case kindFrame:
		r.frame.Reset()
		r.frame.AddEncoded(rec.body)
		l.Client.Send(&r.frame)
	case kindGoodbye:
		return withValue(rec, func(goodbye protocol.Goodbye) { l.Dismiss(goodbye.Cause, goodbye.Text) })
	case kindReport:
		return withValue(rec, func(member game.Member) { l.Report(member) })
	case toHome + kindCommand, toHome + kindOrder:
		messages, err := rec.messages()
		l.unread.Commands = append(l.unread.Commands, messages...)
		return err
	case toHome + kindNews:
		messages, err := rec.messages()
		l.unread.News = append(l.unread.News, messages...)
		return err
	case kindReturned, kindEnded:
		if settled && (rec.kind == kindEnded || withValue(rec, func(h homecoming) { r.welcome(l, h) }) != nil) {
			r.end(l)
		}
	default:
	}
	return nil
}

// advance moves a loan on by a record. It returns nil for one that is over, and
// reports whether this record has ended one that was taken up.
func (r *Relay) advance(host bus.Node, rec record) (l *loan, settled bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p := r.peers[host]; p != nil {
		l = p.loans[rec.loan]
	}
	if l == nil {
		// The host may not have heard that it was given up.
		if rec.kind == kindFrame || rec.kind == kindLeaving {
			r.peer(host).signal(rec.loan, kindCut)
		}
		return nil, false
	}
	switch rec.kind {
	case kindAdmitted:
		l.stage = lent
		l.Lend()
		l.forward(&r.inbox)
		r.Metrics.Relayed.Inc()
		l.answer <- nil
	case kindElsewhere:
		l.settle(placement.ErrElsewhere)
	case kindLeaving:
		l.stage = leaving
		l.host.signal(l.id, kindLast)
	case kindReturned, kindEnded:
		settled = l.settle(bus.ErrNoAnswer)
	default:
	}
	return l, settled
}

// welcome sends a returned player on to their next zone.
func (r *Relay) welcome(l *loan, h homecoming) {
	if err := l.TakeBack(h.Parting, l.unread); err != nil {
		l.Fail(err)
		r.end(l)
		return
	}
	r.Metrics.Relayed.Dec()
	r.zones.SendBack(l.Session, h.Seat)
}
