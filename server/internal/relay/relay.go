// Package relay lets a player who is connected to one node, their home, play in a
// zone of another, the host.
//
// The home keeps the session, with its chat, party and friends, and lends the character.
// It passes up what a zone would take from the inbox, and the host passes down frames.
// Nothing is sent twice. If anything is lost, the loans between those two nodes
// end: the host saves its guests, and their clients come back by themselves.
package relay

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/periodic"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/protocol"
)

// flushEvery is the longest that a frame or a command waits for its batch. A zone's
// frames of one tick are made together, so they share one.
const flushEvery = 10 * time.Millisecond

// Zones is the part of a placement that a Relay needs.
type Zones interface {
	Prepare(context.Context, zone.ID) error
	Receive(guest *session.Session, id zone.ID)
	SendBack(s *session.Session, held zone.ID)
}

// Config is what a Relay works with.
type Config struct {
	Bus     *bus.Bus
	Leases  store.Leases
	Metrics *metrics.Metrics
	Log     *slog.Logger
}

// Relay is one node's loans and guests. It is safe for concurrent use.
type Relay struct {
	Config
	sessions *session.Registry
	zones    Zones
	batches  *bus.Stream
	ousts    *bus.Call[store.Claim, bool]
	// frame belongs to the bus's handler.
	frame protocol.Frame

	// mu guards the rest, and the fields of each loan.
	mu     sync.Mutex
	peers  map[bus.Node]*peer
	lastID loanID
	inbox  session.Inbox
}

// peer is what this node has to do with another.
type peer struct {
	*batch
	loans  map[loanID]*loan
	guests map[loanID]*guest
}

// New returns a Relay, whose batches go out only in Run.
func New(config Config) *Relay {
	r := &Relay{Config: config, peers: map[bus.Node]*peer{}}
	r.batches = bus.NewStream(config.Bus, "relay", r.receive)
	r.ousts = bus.NewCall(config.Bus, "oust", r.answerOust)
	config.Bus.Watch(func(node bus.Node, _ bool) { r.Cut(node) })
	return r
}

// Attach gives the Relay the parts that themselves need it. Call it before the bus starts.
func (r *Relay) Attach(sessions *session.Registry, zones Zones) {
	r.sessions, r.zones = sessions, zones
}

// Run passes inboxes and frames on until ctx ends.
func (r *Relay) Run(ctx context.Context) { periodic.Run(ctx, flushEvery, r.flush) }

func (r *Relay) flush() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.peers {
		for _, l := range p.loans {
			l.forward(&r.inbox)
		}
		p.flush()
	}
}

// peer needs mu.
func (r *Relay) peer(node bus.Node) *peer {
	if r.peers[node] == nil {
		r.peers[node] = &peer{&batch{topic: r.batches, to: node}, map[loanID]*loan{}, map[loanID]*guest{}}
	}
	return r.peers[node]
}

func (r *Relay) receive(from bus.Node, records []byte) {
	for len(records) > 0 {
		next, rest, err := cutRecord(records)
		switch records = rest; {
		case err != nil:
		case next.kind < toHome:
			err = r.fromHome(from, next)
		default:
			err = r.fromHost(from, next)
		}
		if err != nil {
			r.Log.Error("another node has relayed something unreadable", "node", from, "kind", next.kind, "error", err)
			r.Cut(from)
			return
		}
	}
}

// Cut ends every loan to and from a node.
func (r *Relay) Cut(node bus.Node) {
	r.mu.Lock()
	p := r.peers[node]
	if p == nil {
		r.mu.Unlock()
		return
	}
	delete(r.peers, node)
	var lent []*loan
	for _, l := range p.loans {
		if l.giveUp() {
			lent = append(lent, l)
		}
	}
	for _, g := range p.guests {
		g.cut()
		p.signal(g.id, kindEnded)
	}
	r.mu.Unlock()
	for _, l := range lent {
		r.end(l)
	}
}

// CutAll ends every loan.
func (r *Relay) CutAll() {
	r.mu.Lock()
	nodes := slices.Collect(maps.Keys(r.peers))
	r.mu.Unlock()
	for _, node := range nodes {
		r.Cut(node)
	}
}
