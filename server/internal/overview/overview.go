// Package overview gathers how a world is doing from each of its nodes: players, timings and backups.
package overview

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/periodic"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/version"
)

// askTime bounds a page's wait for another node.
const askTime = 2 * time.Second

// Config is what an Overview looks at.
type Config struct {
	Realm   *realm.Realm
	Metrics *metrics.Metrics
	Backups *backup.Keeper
	Bus     *bus.Bus
	// Leases is needed only if the Bus is not alone.
	Leases store.Leases
	Audit  audit.Log
	Log    *slog.Logger
}

// Overview is one node's part. It is safe for concurrent use.
type Overview struct {
	config  Config
	started time.Time
	history history
	states  *bus.Call[Span, state]
	manual  manualBackups
	parts   *bus.Call[partRequest, part]
}

// state is what a node says of itself.
type state struct {
	Started  time.Time
	Report   store.NodeReport
	Backups  backup.Status
	Readings [Steps]Reading
}

// New must come before the bus starts.
func New(config Config) *Overview {
	o := &Overview{config: config, started: time.Now()}
	o.states, o.parts = bus.NewCall(config.Bus, "overview", o.stateHere), bus.NewCall(config.Bus, "backup part", o.partHere)
	o.manual.wishes, o.manual.call = make(chan wish, 1), bus.NewCall(config.Bus, "back up", o.backUpHere)
	return o
}

// Run takes samples, and makes the backups that admins ask for, until ctx ends.
func (o *Overview) Run(ctx context.Context) {
	var backingUp sync.WaitGroup
	defer backingUp.Wait()
	backingUp.Go(func() { o.grantWishes(ctx) })
	m := o.config.Metrics
	periodic.Run(ctx, sampleEvery, func() {
		o.history.add(sample{time.Now().Unix(), o.config.Realm.Report().Connections, m.RecentTicks.Take(), m.RecentSaves.Take()})
	})
}

func (o *Overview) stateHere(span Span) state {
	m, report := o.config.Metrics, o.config.Realm.Report()
	s := state{o.started, report, o.config.Backups.Status(), o.history.over(span, sample{time.Now().Unix(), report.Connections, m.RecentTicks.Peek(), m.RecentSaves.Peek()})}
	s.Backups.Running = s.Backups.Running || o.manual.busy()
	return s
}

// Node is a server, whose Name is empty outside a cluster. A Silent one has only what its lease says.
type Node struct {
	store.Node
	Silent  bool
	Started time.Time
	Backups backup.Status
}

// Player is somebody who is online.
type Player struct {
	store.Person
	Key string
	// Place is zero for one who is still arriving.
	Place game.Place
	// Home names the node of their connection, and Host that of their map.
	Home, Host string
}

// Snapshot is a world at one moment.
type Snapshot struct {
	Cluster bool
	// Nodes are in order of name, and Players of key.
	Nodes   []Node
	Players []Player
	// Readings cover Span, over the nodes that answered.
	Span     Span
	Readings [Steps]Reading
}

// nodes lists them by name.
func (o *Overview) nodes(ctx context.Context) ([]store.Node, error) {
	if o.config.Bus.Alone() {
		return []store.Node{{ID: o.config.Bus.Self(), Version: version.String()}}, nil
	}
	return o.config.Leases.Nodes(ctx)
}

// ask has any node answer, this one too.
func ask[Q, A any](ctx context.Context, o *Overview, call *bus.Call[Q, A], here func(Q) A, node store.NodeID, question Q, patience time.Duration) (A, error) {
	if node == o.config.Bus.Self() {
		return here(question), nil
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return call.Ask(ctx, node, question)
}

// Look asks every node at once, with readings for the last length of time.
func (o *Overview) Look(ctx context.Context, length time.Duration) (*Snapshot, error) {
	nodes, err := o.nodes(ctx)
	if err != nil {
		return nil, err
	}
	s := &Snapshot{Cluster: !o.config.Bus.Alone(), Nodes: make([]Node, len(nodes)), Span: spanTo(time.Now(), length)}
	var mu sync.Mutex
	var asking sync.WaitGroup
	for i, node := range nodes {
		asking.Go(func() {
			answer, err := ask(ctx, o, o.states, o.stateHere, node.ID, s.Span, askTime)
			if err == nil {
				node.Report = answer.Report
			}
			mu.Lock()
			defer mu.Unlock()
			s.Nodes[i] = Node{node, err != nil, answer.Started, answer.Backups}
			for step, r := range answer.Readings {
				sum := &s.Readings[step]
				*sum = Reading{sum.Known || r.Known, sum.Players + r.Players, sum.Ticks.Plus(r.Ticks), sum.Saves.Plus(r.Saves)}
			}
		})
	}
	asking.Wait()
	s.Players = o.players(s.Nodes)
	return s, nil
}

func (o *Overview) players(nodes []Node) (players []Player) {
	names, hosts := map[store.NodeID]string{}, map[game.Place]string{}
	for _, node := range nodes {
		names[node.ID] = node.Name
		for _, z := range node.Report.Zones {
			hosts[game.Place{Map: z.Map, Instance: z.Instance}] = node.Name
		}
	}
	for node, connected := range o.config.Realm.Online() {
		for _, p := range connected {
			at := p.Member.Place
			players = append(players, Player{
				Person: p.Person, Key: account.Key(p.Name), Place: at,
				Home: names[cmp.Or(node, o.config.Bus.Self())], Host: hosts[game.Place{Map: at.Map, Instance: at.Instance}],
			})
		}
	}
	slices.SortFunc(players, func(a, b Player) int { return cmp.Compare(a.Key, b.Key) })
	return players
}
