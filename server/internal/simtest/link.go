package simtest

import (
	"cmp"
	"math"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// link stands in for the socket of one visit, between a session and a replica.
// A nil link carries nothing.
type link struct {
	p       *Player
	session *realm.Player
	client  *replica.Client
	outbox  chan []byte
	mapID   content.MapID
	area    *content.Map
	closed  bool

	up, down wire
	// delay is nil unless the test drives the client.
	delay func() time.Duration
}

// wire is the frames on their way in one direction. They stay in order, as over TCP.
type wire []packet

type packet struct {
	frame []byte
	due   time.Time
}

// Send implements session.Client.
func (l *link) Send(f *protocol.Frame) {
	frame := f.AppendTo(nil)
	l.p.Bytes += len(frame)
	l.post(&l.down, frame)
}

// Backlog implements session.Client. A zone asks it of each of its players on every tick.
func (l *link) Backlog() int {
	if l.p.present = true; l.p.Lagging {
		return math.MaxInt
	}
	return 0
}

// Dismiss implements session.Client.
func (l *link) Dismiss(goodbye protocol.Goodbye) {
	if l.closed = true; goodbye.Cause != protocol.CauseSlow {
		l.p.g.faults = append(l.p.g.faults, l.p.Name+" was dismissed: "+goodbye.Text)
	}
}

func (l *link) post(w *wire, frame []byte) {
	due := l.p.g.now
	if l.delay != nil {
		due = due.Add(l.delay())
	}
	*w = append(*w, packet{frame, due})
}

// deliver passes each frame that is due through the real codec.
func (l *link) deliver(w *wire, to func([]protocol.Message)) {
	for ; len(*w) > 0 && !(*w)[0].due.After(l.p.g.now); *w = (*w)[1:] {
		messages, err := protocol.Decode((*w)[0].frame)
		l.p.g.must(err)
		to(messages)
	}
}

func (l *link) carryUp() {
	if l == nil {
		return
	}
	for len(l.outbox) > 0 {
		l.post(&l.up, <-l.outbox)
	}
	l.deliver(&l.up, func(messages []protocol.Message) {
		for _, m := range messages {
			l.command(m)
		}
	})
}

// command gives a slow command no time to race another, or the clock.
func (l *link) command(m protocol.Message) {
	l.session.Command(m)
	l.p.g.realm.Settle()
}

func (l *link) carryDown() {
	if l != nil {
		l.deliver(&l.down, l.receive)
	}
}

func (l *link) receive(messages []protocol.Message) {
	edition := l.p.g.edition
	for _, message := range messages {
		switch m := message.(type) {
		case *protocol.Enter:
			l.mapID = m.Map
			l.p.forgetCreatures()
		case *protocol.Tick, *protocol.Changes:
			l.p.Lagging = false // the last view of a map comes regardless, and the next map's first must too
		}
	}
	l.area = cmp.Or(edition.catalog.Maps[l.mapID], l.area) // a map that has left the content is about to be left
	if l.client.Receive(messages, edition.public, l.area); l.delay == nil {
		l.p.look(l.client)
	}
}

// Remote delays each of the player's frames, both ways, and hands over their
// client. The Screen then stays as it is, so the game must be Unchecked.
func (p *Player) Remote(delay func() time.Duration) *replica.Client {
	p.link.delay = delay
	return p.link.client
}
