// Package bus carries messages between the nodes of a cluster. A server that is
// alone has a Bus too, with nobody else on it.
//
// A message arrives at most once, and one node's messages arrive in order. None is
// sent again. They are numbered instead, so that a node knows when it has missed
// one, and its Watchers then put right whatever they keep about the sender.
package bus

import (
	"bytes"
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/vmihailenco/msgpack/v5"

	"github.com/wildbond/wildbond/server/internal/periodic"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	// maxPart keeps a packet well below the megabyte that NATS allows.
	maxPart = 256 << 10
	// maxQueued is how many packets may wait for a slow transport before they are dropped.
	maxQueued = 8192
	// beatsPerSilence is how many heartbeats a peer must miss to count as gone.
	beatsPerSilence = 12
)

// Node names a server. Everybody, as an address, is every other.
type Node = store.NodeID

const everybody Node = ""

// Transport is a way to the other nodes. It may lose packets, but not reorder them.
type Transport interface {
	// Send takes "" for every other node. It may block, and must not keep the packet.
	Send(to Node, packet []byte)
	// Receive waits for a packet, and returns nil once ctx has ended.
	Receive(ctx context.Context) []byte
	// Close sends what it still can.
	Close()
}

// Config describes a Bus.
type Config struct {
	Self Node
	// Transport is nil for a server that is alone, which needs nothing but Self.
	Transport Transport
	// Silence is how long a peer may go unheard before it counts as gone.
	Silence time.Duration
	// Missed is told of each gap in a peer's messages.
	Missed func()
	Log    *slog.Logger
}

// Watcher is told when what is known of a peer can no longer be trusted: it is new, or
// some of its messages were lost, or, with heard false, it has gone. It must not block.
type Watcher func(peer Node, heard bool)

// Bus is one node's end. It is safe for concurrent use. Topics, Tables, Calls
// and Watchers are all added before Start.
type Bus struct {
	config   Config
	handlers map[string]func(from Node, data []byte) error
	watchers []Watcher
	outgoing chan packet
	halt     context.CancelFunc
	running  sync.WaitGroup
	// written belongs to the goroutine that sends, and read to the one that receives. Reusing them spares the collector.
	written bytes.Buffer
	read    []byte

	// sending guards sent, which counts the packets to each address.
	sending sync.Mutex
	sent    map[Node]uint64

	// dispatching lets one handler or watcher run at a time, and guards the peers' fields.
	dispatching sync.Mutex
	mu          sync.RWMutex
	peers       map[Node]*peer
}

// packet is a message, or a part of one. Fields go by name, so that a release can add some.
type packet struct {
	From   Node   `msgpack:"f"`
	To     Node   `msgpack:"t,omitempty"`
	Number uint64 `msgpack:"n"`
	Topic  string `msgpack:"s,omitempty"`
	// Part counts from 0, and More is set on all but the last.
	Part int    `msgpack:"p,omitempty"`
	More bool   `msgpack:"m,omitempty"`
	Data []byte `msgpack:"d,omitempty"`
	// Sent makes it a heartbeat, which shows a loss that no later message would.
	Sent map[Node]uint64 `msgpack:"h,omitempty"`
	// Leaving is set on a node's last.
	Leaving bool `msgpack:"l,omitempty"`
}

// New returns a Bus that has not started.
func New(config Config) *Bus {
	b := &Bus{config: config, handlers: map[string]func(Node, []byte) error{}, sent: map[Node]uint64{}, peers: map[Node]*peer{}}
	if !b.Alone() {
		b.outgoing = make(chan packet, maxQueued)
	}
	return b
}

// Solo returns the Bus of a server that is alone.
func Solo() *Bus { return New(Config{Self: "server"}) }

// Self returns this node.
func (b *Bus) Self() Node { return b.config.Self }

// Alone reports whether there can be no other node.
func (b *Bus) Alone() bool { return b.config.Transport == nil }

// addHandler takes one that does not keep its data.
func (b *Bus) addHandler(topic string, handle func(from Node, data []byte) error) {
	if b.handlers[topic] != nil {
		panic("the topic " + topic + " has a handler already")
	}
	b.handlers[topic] = handle
}

// Watch adds a Watcher.
func (b *Bus) Watch(w Watcher) { b.watchers = append(b.watchers, w) }

// Hears reports whether another node has been heard from lately.
func (b *Bus) Hears(node Node) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.peers[node] != nil
}

// Peers lists the nodes that it Hears.
func (b *Bus) Peers() []Node {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return slices.Sorted(maps.Keys(b.peers))
}

// Start begins to send and receive, until Close.
func (b *Bus) Start() {
	if b.Alone() {
		return
	}
	var ctx context.Context
	ctx, b.halt = context.WithCancel(context.Background())
	b.running.Go(func() { b.transmit(ctx) })
	b.running.Go(func() { b.keepBeating(ctx) })
	b.running.Go(func() {
		for data := b.config.Transport.Receive(ctx); data != nil; data = b.config.Transport.Receive(ctx) {
			b.receive(data)
		}
	})
}

// Close sends what is queued, and tells the others that this node has gone.
func (b *Bus) Close() {
	if b.Alone() {
		return
	}
	if b.halt != nil {
		b.halt()
		b.running.Wait()
		b.post(packet{Leaving: true})
		for len(b.outgoing) > 0 {
			b.transmitOne(<-b.outgoing)
		}
	}
	b.config.Transport.Close()
}

// send never waits.
func (b *Bus) send(to Node, topic string, data []byte) {
	var parts []packet
	for part := range slices.Chunk(data, maxPart) {
		parts = append(parts, packet{To: to, Topic: topic, Part: len(parts), More: true, Data: part})
	}
	parts[len(parts)-1].More = false
	b.post(parts...)
}

func (b *Bus) post(packets ...packet) {
	b.sending.Lock()
	defer b.sending.Unlock()
	for _, p := range packets {
		b.enqueue(p)
	}
}

// enqueue needs sending. A packet that finds the queue full keeps its number, so its loss shows.
func (b *Bus) enqueue(p packet) {
	b.sent[p.To]++
	p.From, p.Number = b.Self(), b.sent[p.To]
	select {
	case b.outgoing <- p:
	default:
	}
}

func (b *Bus) transmit(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case p := <-b.outgoing:
			b.transmitOne(p)
		}
	}
}

func (b *Bus) transmitOne(p packet) {
	b.written.Reset()
	if err := msgpack.NewEncoder(&b.written).Encode(&p); err != nil {
		panic(err) // a packet always can be
	}
	b.config.Transport.Send(p.To, b.written.Bytes())
}

func (b *Bus) keepBeating(ctx context.Context) {
	b.beat()
	periodic.Run(ctx, b.config.Silence/beatsPerSilence, func() {
		b.forgetSilent()
		b.beat()
	})
}

func (b *Bus) beat() {
	b.sending.Lock()
	defer b.sending.Unlock()
	sent := map[Node]uint64{everybody: 0}
	for _, node := range b.Peers() {
		sent[node] = b.sent[node]
	}
	b.enqueue(packet{Sent: sent})
}

// encode panics for a type that msgpack cannot write, which is a fault of the program.
func encode[M any](m *M) []byte {
	data, err := msgpack.Marshal(m)
	if err != nil {
		panic(err)
	}
	return data
}
