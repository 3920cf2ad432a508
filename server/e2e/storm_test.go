//go:build cluster && unix

package e2e

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/localcluster"
	"github.com/wildbond/wildbond/server/internal/services"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

var (
	stormFaults    = flag.Int("faults", len(faults), "how many faults the cluster's crash test brings about")
	stormHandovers = flag.Int("handovers", 100, "how many changes of node it goes on for, at least")
	stormPlayers   = flag.Int("players", 8, "how many play in it")
	stormSeed      = flag.Uint64("seed", 1, "the seed of its choices")
)

const stormLease = 2 * time.Second

// storm is an exchange on three real nodes, whose players also tame, and cross
// between two maps on different nodes. Their clients reconnect by themselves.
type storm struct {
	*exchange
	postgres *services.Postgres
	nats     *services.Server
	db       *store.Postgres
	nodes    []*stormNode
	// syncs holds the Sync that each player is waiting for, and syncedAt when they sent it.
	syncs    []uint32
	syncedAt []time.Time
	// pets has every pet that anybody has been shown.
	pets map[protocol.PetID]bool
	// handovers counts the crossings while the two maps were on different nodes, which apart says.
	handovers int
	apart     bool
	lookedAt  time.Time
}

type stormNode struct {
	*localcluster.Node
	toDatabase, toNATS *testutil.Proxy
}

// faults each break something, let the players go on for a while, and mend it.
var faults = []struct {
	name string
	run  func(s *storm, n *stormNode)
}{
	{"kill -9", func(s *storm, n *stormNode) {
		n.Kill()
		s.playFor(s.upTo(2 * stormLease))
		s.playWhile(func() error { return n.Start(s.t.Context()) })
	}},
	{"SIGSTOP past the lease", func(s *storm, n *stormNode) {
		must(s.t, n.Freeze())
		s.playUntilExpelled(n)
		must(s.t, n.Thaw())
	}},
	{"a partition from PostgreSQL", func(s *storm, n *stormNode) {
		s.partition(n.toDatabase, s.postgres.Address, func() { s.playUntilExpelled(n) })
	}},
	{"a partition from NATS", func(s *storm, n *stormNode) {
		s.partition(n.toNATS, s.nats.Address, func() { s.playFor(s.upTo(2 * stormLease)) })
	}},
	{"a restart of PostgreSQL", func(s *storm, _ *stormNode) { s.restart(s.postgres.Server) }},
	{"a restart of NATS", func(s *storm, _ *stormNode) { s.restart(s.nats) }},
	{"a moment without PostgreSQL's answers", func(s *storm, n *stormNode) {
		// Cutting an answer short leaves the node in doubt whether its commit was stored.
		for range 10 {
			n.toDatabase.CutAfter.Store(1)
			s.playFor(s.upTo(100 * time.Millisecond))
		}
	}},
}

// partition either refuses a node's connections, or lets them hang.
func (s *storm) partition(way *testutil.Proxy, to string, meanwhile func()) {
	if s.dice.IntN(2) == 0 {
		way.Lead("")
	} else {
		way.Silent.Store(true)
	}
	meanwhile()
	way.Lead(to)
	s.playFor(20 * time.Millisecond) // what has hung is lost
	way.Silent.Store(false)
}

func (s *storm) restart(server *services.Server) {
	server.Kill()
	s.playFor(s.upTo(2 * stormLease))
	s.playWhile(func() error { return server.Restart(s.t.Context()) })
}

func (s *storm) upTo(most time.Duration) time.Duration {
	return time.Duration(s.dice.Int64N(int64(most)))
}

func newStorm(t *testing.T, seed uint64) *storm {
	s := &storm{
		exchange: &exchange{host: &host{t: t}, dice: rand.New(rand.NewPCG(seed, 0)), sent: map[string]bool{}, emptied: map[string]bool{}},
		postgres: servicestest.Postgres(t), nats: servicestest.NATS(t), pets: map[protocol.PetID]bool{},
		syncs: make([]uint32, *stormPlayers), syncedAt: make([]time.Time, *stormPlayers),
	}
	database, err := s.postgres.NewDatabase(t.Context())
	must(t, err)
	s.db, err = store.OpenPostgres(t.Context(), database)
	must(t, err)
	t.Cleanup(func() { s.db.Close() })
	cluster, err := localcluster.New(localcluster.Config{
		Program: filepath.Join(programs, "wildbond-server"), Flags: []string{"--lease", stormLease.String(), "--backup-every", "0"},
	})
	must(t, err)
	t.Cleanup(func() { must(t, cluster.Close()) })
	for _, name := range []string{"a", "b", "c"} {
		s.addNode(cluster, name, database)
	}
	for i := range *stormPlayers {
		name := fmt.Sprint("Dealer", i)
		_, err := account.New(s.db, time.Now).Add(t.Context(), name, password, protocol.RoleBuilder)
		must(t, err)
		s.enrol(cluster.Address, name)
	}
	s.total = holdings(s.players)
	return s
}

func (s *storm) addNode(cluster *localcluster.Cluster, name, database string) {
	node, err := cluster.Add(name)
	must(s.t, err)
	n := &stormNode{node, testutil.NewProxy(s.t, s.postgres.Address, 0), testutil.NewProxy(s.t, s.nats.Address, 0)}
	n.Database, n.NATS = services.Through(database, n.toDatabase.Address), services.Through(s.nats.URL, n.toNATS.Address)
	resources := filepath.Join(n.Data, "resources")
	must(s.t, os.CopyFS(resources, os.DirFS("testdata/resources")))
	for file, text := range map[string]string{
		"world.yaml": `{startMap: yard, pets: {rosterCap: 200}, quirks: {perCreature: 0}, player: {bagSlots: 8, stackSize: 9999, mailLetters: 1000},
  trade: {lockSeconds: 0, range: 30}, mail: {lettersPerMinute: 0}, taming: {maxChance: 1, channelSeconds: 0, cooldownSeconds: 0, range: 30, xp: 50}}`,
		"items/acorn.yaml":   "name: Acorn",
		"loaders/lambs.yaml": "{respawnSeconds: 0, rules: [{mob: lamb, room: yard, count: 4}]}",
	} {
		testutil.WriteFile(s.t, filepath.Join(resources, file), text)
	}
	must(s.t, n.Start(s.t.Context()))
	s.nodes = append(s.nodes, n)
	s.t.Cleanup(func() {
		parsed, _ := url.Parse(database) // it has been connected to
		secret, _ := parsed.User.Password()
		log := n.Log()
		if s.t.Failed() || strings.Contains(log, "panic") || strings.Contains(log, "would have doubled") || strings.Contains(log, secret) {
			s.t.Errorf("the log of %s ends:\n%s", name, log[max(0, len(log)-12_000):])
		}
	})
}

// step has each player who has been answered do something, unless they are resting.
func (s *storm) step(resting bool) {
	s.look()
	for i, p := range s.players {
		from := p.Map
		s.listen(i)
		if p.Session.Phase == replica.Ended {
			s.t.Fatalf("%s has been sent to the log-in screen: %s", s.names[i], p.Session.Problem)
		}
		for _, k := range p.keepings() {
			s.pets[k.id] = true
		}
		if s.apart && from != nil && p.Map != nil && from.ID != p.Map.ID {
			s.handovers++
		}
		// A Sync is lost with its connection.
		if resting || p.Session.Phase != replica.Playing || p.Synced < s.syncs[i] && time.Since(s.syncedAt[i]) < time.Second {
			continue
		}
		switch lambs, roll := p.inView(protocol.KindMob), s.dice.IntN(100); {
		case roll < 3 && len(lambs) > 0:
			p.client.Send(&protocol.Tame{Target: lambs[s.dice.IntN(len(lambs))].ID})
		case roll < 10 && p.Map.ID == "yard":
			p.send("/goto 11 10.5") // into the portal
		default:
			s.act(i)
		}
		s.syncs[i], s.syncedAt[i] = p.client.Sync(), time.Now()
	}
	time.Sleep(10 * time.Millisecond)
}

// look notes now and then whether the maps are on different nodes.
func (s *storm) look() {
	if time.Since(s.lookedAt) < 200*time.Millisecond {
		return
	}
	nodes, _ := s.db.Nodes(s.t.Context()) // none while PostgreSQL is away
	on := map[content.MapID]store.NodeID{}
	for _, n := range nodes {
		for _, z := range n.Report.Zones {
			on[z.Map] = n.ID
		}
	}
	s.apart, s.lookedAt = len(on) == 2 && on["yard"] != on["barn"], time.Now()
}

func (s *storm) playUntil(what string, resting bool, done func() bool) {
	s.t.Helper()
	for end := time.Now().Add(patience); !done(); s.step(resting) {
		if time.Now().After(end) {
			s.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (s *storm) playFor(d time.Duration) {
	end := time.Now().Add(d)
	s.playUntil("time to pass", false, func() bool { return time.Now().After(end) })
}

func (s *storm) playWhile(do func() error) {
	done := make(chan error, 1)
	go func() { done <- do() }()
	s.playUntil("a start", false, func() bool { return len(done) > 0 })
	must(s.t, <-done)
}

// playUntilExpelled goes on until the others have taken a node's maps and players, and a little longer.
func (s *storm) playUntilExpelled(n *stormNode) {
	s.playUntil(n.Name+" to be expelled", false, func() bool {
		s.playFor(100 * time.Millisecond)
		nodes, err := s.db.Nodes(s.t.Context())
		return err == nil && !slices.ContainsFunc(nodes, func(other store.Node) bool { return other.Name == n.Name })
	})
	s.playFor(s.upTo(stormLease))
}

// victim is mostly a node that runs a map.
func (s *storm) victim() *stormNode {
	nodes, _ := s.db.Nodes(s.t.Context()) // any will do
	for _, i := range s.dice.Perm(len(nodes)) {
		if len(nodes[i].Report.Zones) > 0 && s.dice.IntN(4) > 0 {
			return s.nodes[nodes[i].Name[0]-'a']
		}
	}
	return s.nodes[s.dice.IntN(len(s.nodes))]
}

// settle lets everybody rest until they are all back, and have everything once. A
// letter is in nobody's hands while it is on its way, so this may take a moment.
func (s *storm) settle(after string) {
	s.t.Helper()
	for end := time.Now().Add(patience); ; {
		problem := s.syncAll()
		if problem == nil {
			problem = s.audit()
		}
		if problem == nil {
			return
		} else if time.Now().After(end) {
			s.t.Fatalf("after %s: %v", after, problem)
		}
	}
}

func (s *storm) syncAll() error {
	for i, p := range s.players {
		s.syncs[i] = p.client.Sync()
	}
	for end := time.Now().Add(time.Second); ; s.step(true) {
		late := -1
		for i, p := range s.players {
			if p.Session.Phase != replica.Playing || p.Synced < s.syncs[i] {
				late = i
			}
		}
		if late < 0 {
			return nil
		} else if time.Now().After(end) {
			return fmt.Errorf("%s is not answered: %s", s.names[late], s.players[late].Session.Problem)
		}
	}
}

// audit is the exchange's, with one more pet in the world for each tame that stands.
func (s *storm) audit() error {
	want, tamed := maps.Clone(s.total), 0
	for id := range s.pets {
		if want[string(id)] == 0 {
			want[string(id)], tamed = 1, tamed+1
		}
	}
	for i, p := range s.players {
		standing := int(p.Status.TamingXP) / 50
		if tamed -= standing; standing < s.tames[i] {
			return fmt.Errorf("%s was told of %d tames, and %d stand", s.names[i], s.tames[i], standing)
		}
	}
	if tamed != 0 {
		return fmt.Errorf("there are %d more new pets than tames", tamed)
	}
	return s.checkDeals(want)
}

func TestAClusterLosesAndDoublesNothingThroughFaults(t *testing.T) {
	// A new world now and then keeps the rosters and mailboxes from filling up.
	worlds, began := max(1, *stormFaults/20), time.Now()
	var handovers, trades, letters, tames int
	for world := range worlds {
		t.Run("", func(t *testing.T) {
			s := newStorm(t, *stormSeed<<16+uint64(world))
			count := (*stormFaults + world) / worlds
			for i := range count {
				due := s.handovers + 1 + *stormHandovers/max(*stormFaults, 1)
				s.playUntil("handovers", false, func() bool { return s.handovers >= due })
				fault, n := faults[(world+i)%len(faults)], s.victim()
				fault.run(s, n)
				s.playFor(s.upTo(time.Second))
				s.settle(fault.name + " at " + n.Name)
				s.keepApart()
			}
			handovers, letters = handovers+s.handovers, letters+len(s.sent)
			for i := range s.players {
				trades, tames = trades+int(s.trades[i])*(i%2), tames+s.tames[i]
			}
		})
	}
	t.Logf("%d faults, %d handovers, %d trades, %d letters and %d tames in %v", *stormFaults, handovers, trades, letters, tames, time.Since(began).Round(time.Second))
	if min(trades, letters, tames) == 0 {
		t.Error("the players have been idle")
	}
}

// keepApart waits for all three nodes, and replaces the one that has both maps, if any does.
func (s *storm) keepApart() {
	for !s.apart {
		var crowded *stormNode
		s.playUntil("three nodes and two maps", false, func() bool {
			s.playFor(100 * time.Millisecond)
			nodes, _ := s.db.Nodes(s.t.Context()) // none while PostgreSQL is away
			if i := slices.IndexFunc(nodes, func(n store.Node) bool { return len(n.Report.Zones) == 2 }); i >= 0 && len(nodes) == len(s.nodes) {
				crowded = s.nodes[i]
			}
			return s.apart || crowded != nil
		})
		if crowded != nil {
			s.playWhile(func() error { return crowded.Terminate(s.t.Context()) })
			s.playWhile(func() error { return crowded.Start(s.t.Context()) })
		}
	}
}
