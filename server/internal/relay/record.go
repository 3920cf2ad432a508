package relay

import (
	"encoding/binary"
	"errors"
	"sync"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// kind says what a record is. Nodes of adjacent releases talk to each other, so
// the numbers stay, and a reader skips a kind that it does not know.
type kind byte

// From a home to a host.
const (
	kindTicket   kind = 1 // a booking
	kindStanding kind = 2 // a session.Standing
	kindBehind   kind = 3 // a bool: whether the client has a backlog
	kindClose    kind = 4 // no more commands will come
	kindLast     kind = 5 // answers kindLeaving: nothing more will come
	kindCommand  kind = 6 // a frame of one message
	kindOrder    kind = 7 // an order
	kindNews     kind = 8 // a frame of one message
	kindCut      kind = 9 // the home has given the loan up
)

// From a host to a home.
const (
	toHome kind = 64

	kindAdmitted  kind = toHome + 1
	kindElsewhere kind = toHome + 2 // the instance is not here, and nothing has changed
	kindFrame     kind = toHome + 3 // for the client
	kindGoodbye   kind = toHome + 4 // a protocol.Goodbye
	kindReport    kind = toHome + 5 // a game.Member
	// kindCommand, kindOrder and kindNews, each plus toHome, give back what the guest had not taken.
	kindLeaving  kind = toHome + 9  // the guest has left their zone
	kindReturned kind = toHome + 10 // a homecoming
	kindEnded    kind = toHome + 11 // the guest's last commit has ended
)

// loanID names a loan among those of its home.
type loanID uint64

type booking struct {
	Ticket session.Ticket
	Zone   zone.ID
}

type homecoming struct {
	Parting session.Parting
	Seat    zone.ID
}

// order holds one of the commands that only the server gives, which have no number on the clients' wire.
type order struct {
	Letter   *game.AddressedLetter `msgpack:",omitempty"`
	Delivery *game.Delivery        `msgpack:",omitempty"`
	LoadMob  *game.LoadMob         `msgpack:",omitempty"`
	Renamed  *game.Renamed         `msgpack:",omitempty"`
	Forget   *game.Forget          `msgpack:",omitempty"`
	GoBeside *game.GoBeside        `msgpack:",omitempty"`
	Regroup  bool                  `msgpack:",omitempty"`
}

func orderOf(m protocol.Message) (o order) {
	o.Letter, _ = m.(*game.AddressedLetter)
	o.Delivery, _ = m.(*game.Delivery)
	o.LoadMob, _ = m.(*game.LoadMob)
	o.Renamed, _ = m.(*game.Renamed)
	o.Forget, _ = m.(*game.Forget)
	o.GoBeside, _ = m.(*game.GoBeside)
	_, o.Regroup = m.(*game.Regroup)
	return o
}

func (o order) messages() []protocol.Message {
	switch {
	case o.Letter != nil:
		return []protocol.Message{o.Letter}
	case o.Delivery != nil:
		return []protocol.Message{o.Delivery}
	case o.LoadMob != nil:
		return []protocol.Message{o.LoadMob}
	case o.Renamed != nil:
		return []protocol.Message{o.Renamed}
	case o.Forget != nil:
		return []protocol.Message{o.Forget}
	case o.GoBeside != nil:
		return []protocol.Message{o.GoBeside}
	case o.Regroup:
		return []protocol.Message{&game.Regroup{}}
	}
	return nil
}

// batch collects the records for one node. Each is a loanID, a kind, and a body after its length.
type batch struct {
	topic *bus.Stream
	to    bus.Node

	mu      sync.Mutex
	records []byte
	frame   protocol.Frame
}

func (b *batch) add(id loanID, k kind, write func([]byte) []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.records = append(binary.AppendUvarint(b.records, uint64(id)), byte(k), 0, 0, 0, 0)
	start := len(b.records)
	b.records = write(b.records)
	binary.BigEndian.PutUint32(b.records[start-4:], uint32(len(b.records)-start))
}

// signal sends a record with no body, and all that waits before it, at once.
func (b *batch) signal(id loanID, k kind) {
	b.add(id, k, func(records []byte) []byte { return records })
	b.flush()
}

func addValue[V any](b *batch, id loanID, k kind, value V) {
	body, err := msgpack.Marshal(value)
	if err != nil {
		panic(err) // only a type that msgpack cannot write
	}
	b.add(id, k, func(records []byte) []byte { return append(records, body...) })
}

// addInbox adds an inbox's messages. direction is 0, or toHome.
func (b *batch) addInbox(id loanID, direction kind, inbox *session.Inbox) {
	for _, m := range inbox.News {
		b.addMessage(id, direction+kindNews, m)
	}
	for _, m := range inbox.Commands {
		if o := orderOf(m); o != (order{}) {
			addValue(b, id, direction+kindOrder, o)
		} else {
			b.addMessage(id, direction+kindCommand, m)
		}
	}
}

func (b *batch) addMessage(id loanID, k kind, m protocol.Message) {
	b.add(id, k, func(records []byte) []byte {
		b.frame.Reset()
		b.frame.Add(m)
		return b.frame.AppendTo(records)
	})
}

func (b *batch) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.records) > 0 {
		b.topic.To(b.to, b.records)
		b.records = b.records[:0]
	}
}

// record is one entry of a batch.
type record struct {
	loan loanID
	kind kind
	body []byte
}

var errCutShort = errors.New("a batch is cut short")

// cutRecord returns the first record of a batch, and the others.
func cutRecord(records []byte) (r record, rest []byte, err error) {
	id, n := binary.Uvarint(records)
	if n <= 0 || len(records) < n+5 {
		return r, nil, errCutShort
	}
	r.loan, r.kind, rest = loanID(id), kind(records[n]), records[n+5:]
	size := int(binary.BigEndian.Uint32(records[n+1:]))
	if size > len(rest) {
		return r, nil, errCutShort
	}
	r.body = rest[:size]
	return r, rest[size:], nil
}

// withValue passes a record's body to use, unless it is unreadable.
func withValue[V any](r record, use func(V)) error {
	var value V
	err := msgpack.Unmarshal(r.body, &value)
	if err == nil {
		use(value)
	}
	return err
}

// messages reads a record of addInbox.
func (r record) messages() (messages []protocol.Message, err error) {
	if r.kind%toHome == kindOrder {
		err = withValue(r, func(o order) { messages = o.messages() })
		return messages, err
	}
	return protocol.Decode(r.body)
}
