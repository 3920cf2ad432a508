package relay

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/placement"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// admitTime bounds the waits for the database, and for an earlier guest of the account, before a guest is let in.
const admitTime = 5 * time.Second

// guest is a player of another node's. It is their session.Home.
type guest struct {
	id   loanID
	home *peer
	// session is set before the home is told, and so before it sends anything more.
	session atomic.Pointer[session.Session]
	behind  atomic.Bool
	// alive ends when the loan is cut.
	alive context.Context
	cut   context.CancelFunc
	// returning takes the seat of a guest who has left their zone, and last the home's kindLast.
	returning chan zone.ID
	last      chan struct{}
}

func (g *guest) Send(f *protocol.Frame) {
	if g.alive.Err() == nil {
		g.home.add(g.id, kindFrame, f.AppendTo)
	}
}

func (g *guest) Backlog() int {
	if g.behind.Load() {
		return session.MaxBacklog
	}
	return 0
}

func (g *guest) Dismiss(goodbye protocol.Goodbye) { addValue(g.home.batch, g.id, kindGoodbye, goodbye) }

func (g *guest) Report(member game.Member) { addValue(g.home.batch, g.id, kindReport, member) }

func (g *guest) Return(seat game.Place) {
	g.returning <- zone.ID{Map: seat.Map, Instance: seat.Instance}
}

func (r *Relay) fromHome(home bus.Node, rec record) error {
	if rec.kind == kindTicket {
		return withValue(rec, func(b booking) { go r.host(r.addGuest(home, rec.loan), b) })
	}
	g := r.guest(home, rec.loan)
	if g == nil {
		return nil
	}
	s := g.session.Load()
	switch rec.kind {
	case kindStanding:
		return withValue(rec, s.SetStanding)
	case kindBehind:
		return withValue(rec, g.behind.Store)
	case kindCommand, kindOrder, kindNews:
		messages, err := rec.messages()
		for _, m := range messages {
			if rec.kind == kindNews {
				s.Send(m)
			} else {
				s.Queue(m)
			}
		}
		return err
	case kindClose:
		s.Close()
	case kindLast:
		close(g.last)
	case kindCut:
		g.cut()
	default:
	}
	return nil
}

func (r *Relay) addGuest(home bus.Node, id loanID) *guest {
	r.mu.Lock()
	defer r.mu.Unlock()
	g := &guest{id: id, home: r.peer(home), returning: make(chan zone.ID, 1), last: make(chan struct{})}
	g.alive, g.cut = context.WithCancel(context.Background())
	g.home.guests[id] = g
	return g
}

// guest returns nil for one who has gone.
func (r *Relay) guest(home bus.Node, id loanID) (g *guest) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p := r.peers[home]; p != nil {
		g = p.guests[id]
	}
	return g
}

// host sees a guest through their stay.
func (r *Relay) host(g *guest, b booking) {
	defer func() {
		g.home.flush()
		g.cut()
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(g.home.guests, g.id)
	}()
	s, err := r.open(g, b)
	if errors.Is(err, placement.ErrElsewhere) {
		g.home.signal(g.id, kindElsewhere)
		return
	} else if err != nil {
		g.Dismiss(session.GoodbyeFor(err))
		g.home.signal(g.id, kindEnded)
		return
	}
	g.session.Store(s)
	context.AfterFunc(g.alive, s.Close)
	g.home.signal(g.id, kindAdmitted)
	r.zones.Receive(s, b.Zone)

	select {
	case <-s.Ended():
		g.home.signal(g.id, kindEnded)
	case seat := <-g.returning:
		g.giveBack(s, seat)
	}
}

// open starts the zone before it takes the claim, so that a home can try elsewhere with the same ticket.
func (r *Relay) open(g *guest, b booking) (*session.Session, error) {
	ctx, cancel := context.WithTimeout(g.alive, admitTime)
	defer cancel()
	if err := r.zones.Prepare(ctx, b.Zone); err != nil {
		return nil, err
	}
	return r.sessions.Host(ctx, b.Ticket, g)
}

// giveBack waits for what the home has sent meanwhile, so that no command is lost on the way through a portal.
func (g *guest) giveBack(s *session.Session, seat zone.ID) {
	g.home.signal(g.id, kindLeaving)
	select {
	case <-g.last:
	case <-g.alive.Done():
		s.Leave()
		g.home.signal(g.id, kindEnded)
		return
	}
	parting, unread := s.Part()
	g.home.addInbox(g.id, toHome, &unread)
	addValue(g.home.batch, g.id, kindReturned, homecoming{parting, seat})
}
