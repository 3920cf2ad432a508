//go:build cluster

package app_test

import (
	"context"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/services"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// cluster is nodes inside the test, on real servers. The first player's map starts on their own node.
type cluster struct {
	t              *testing.T
	database, nats string
	db             *store.Postgres
	options        []func(*app.Config)
}

// clusterNode reaches each service through a proxy that the test can break.
type clusterNode struct {
	*server
	toDatabase, toNATS *testutil.Proxy
}

func newCluster(t *testing.T, options ...func(*app.Config)) *cluster {
	t.Parallel()
	c := &cluster{t: t, database: servicestest.Database(t), nats: servicestest.NATS(t).URL, options: options}
	var err error
	c.db, err = store.OpenPostgres(t.Context(), c.database)
	must(t, err)
	t.Cleanup(func() { c.db.Close() })
	return c
}

func shortLease(c *app.Config) { c.Lease = 3 * time.Second }

func hostOf(t *testing.T, address string) string {
	parsed, err := url.Parse(address)
	must(t, err)
	return parsed.Host
}

func (c *cluster) add(name string) *clusterNode {
	c.t.Helper()
	n := &clusterNode{toDatabase: testutil.NewProxy(c.t, hostOf(c.t, c.database), 0), toNATS: testutil.NewProxy(c.t, hostOf(c.t, c.nats), 0)}
	n.server = start(c.t, append([]func(*app.Config){func(config *app.Config) {
		config.Database, config.NATS = services.Through(c.database, n.toDatabase.Address), services.Through(c.nats, n.toNATS.Address)
		config.Node, config.Lease = name, 30*time.Second // a busy machine must not pass for a fault
	}}, c.options...)...)
	c.t.Cleanup(func() {
		if c.t.Failed() {
			c.t.Logf("the log of %s:\n%s", name, n.log.String())
		}
	})
	return n
}

// builder makes an account, and brings it in through a node.
func (c *cluster) builder(name string, on *clusterNode) *client {
	c.t.Helper()
	_, err := account.New(c.db, time.Now).Add(c.t.Context(), name, "pw", protocol.RoleBuilder)
	must(c.t, err)
	return on.greeted(login(name), &protocol.CreateCharacter{Class: formula.Warrior}).entered()
}

func (c *cluster) eventually(what string, done func() bool) {
	c.t.Helper()
	for end := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			c.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// nodeOf returns the name of the node that runs a map's first instance.
func (c *cluster) nodeOf(id content.MapID) string {
	c.t.Helper()
	placed, err := c.db.Place(c.t.Context(), id, 1, "")
	must(c.t, err)
	nodes, err := c.db.Nodes(c.t.Context())
	must(c.t, err)
	return nodes[slices.IndexFunc(nodes, func(n store.Node) bool { return n.ID == placed.Node })].Name
}

// ask types a line until its answer has a text, since news of another node takes a moment.
func (c *client) ask(line, text string) {
	c.t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(250 * time.Millisecond) {
		c.lines = nil
		if c.say(line); c.heard(text) {
			return
		} else if time.Now().After(end) {
			c.t.Fatalf("%s never answered %q; the last lines are %v", line, text, c.lines)
		}
	}
}

func (c *client) travel(line string, to content.MapID) {
	c.t.Helper()
	c.send(&protocol.Say{Text: line})
	testutil.Equal(c.t, await[*protocol.Enter](c).Map, to)
	c.sync()
}

// resume comes back with the token as a client does, through the refusals that pass.
func (c *client) resume(on *clusterNode) *client {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), 2*patience)
	defer cancel()
	for again := on.greeted(&protocol.Resume{Token: c.welcome.Token}); ; {
		var cause protocol.Cause
		switch m, err := again.next(ctx); m := m.(type) {
		case nil:
			c.t.Fatalf("could not come back: %v", err)
		case *protocol.Enter:
			again.sync()
			return again
		case *protocol.Refused:
			cause = m.Cause
		case *protocol.Goodbye:
			cause = m.Cause
		}
		if cause != "" {
			testutil.Equal(c.t, cause, protocol.CauseBusy)
			time.Sleep(100 * time.Millisecond)
			again = on.greeted(&protocol.Resume{Token: c.welcome.Token})
		}
	}
}

func (c *client) tameLamb() {
	c.t.Helper()
	c.say("/load mob lamb")
	c.send(&protocol.Say{Text: "/tame"})
	c.hear("You tamed")
}

func TestANodeThatDoesNotFitIsRefusedAndShowsNoPassword(t *testing.T) {
	c := newCluster(t, shortLease)
	c.add("a")
	far := servicestest.Database(t)
	other, err := store.OpenPostgres(t.Context(), far)
	must(t, err)
	defer other.Close()
	must(t, other.Join(t.Context(), store.Node{ID: "future", Name: "future", Version: "v9", Protocol: 9}, time.Hour))
	closed := testutil.NewProxy(t, "", 0).Address

	refusals := map[string]app.Config{
		"--nats needs --database":   {NATS: c.nats},
		"there is no --database":    {Node: "b"},
		"--nats takes an address":   {Database: c.database, NATS: "nats://u:secret%zz@" + closed},
		"cannot use NATS at":        {Database: c.database, NATS: "nats://u:secret@" + closed},
		`a node named "a"`:          {Database: c.database, NATS: c.nats, Node: "a"},
		"to join its cluster, give": {Database: c.database},
		"cannot be heard on NATS":   {Database: c.database, NATS: servicestest.NATS(t).URL},
		"too far from this one":     {Database: far, NATS: c.nats},
	}
	for want, config := range refusals {
		var log testutil.Log
		config.Data, config.Lease, config.Log = t.TempDir(), time.Second, slog.New(slog.NewTextHandler(&log, nil))
		_, err := app.Start(t.Context(), config)
		testutil.ErrorContains(t, err, want)
		testutil.Lacks(t, err.Error()+log.String(), "secret")
	}
	nodes, err := c.db.Nodes(t.Context())
	must(t, err)
	testutil.Equal(t, len(nodes), 1, "the refused have left no lease")
}

func TestOneServerOnPostgreSQLKeepsOthersOutAndComesBack(t *testing.T) {
	c := newCluster(t, shortLease, func(config *app.Config) { config.NATS = "" })
	a := c.add("a")
	ash := c.builder("Ash", a)
	ash.tameLamb()
	_, err := app.Start(t.Context(), app.Config{Data: t.TempDir(), Database: c.database, NATS: c.nats, Lease: time.Second})
	testutil.ErrorContains(t, err, "without --nats")

	must(t, a.Stop())
	a.run()
	testutil.Equal(t, len(ash.resume(a).roster.Pets), 1)
}

func TestNoCommandIsLostOnTheWayBetweenNodes(t *testing.T) {
	c := newCluster(t)
	a, b, home := c.add("a"), c.add("b"), c.add("c")
	c.builder("Ada", a)
	c.builder("Bea", b).travel("/goto wood_edge", "whisperwood")
	testutil.Equal(t, c.nodeOf("meadow")+c.nodeOf("whisperwood"), "ab")

	// Through c both maps are relayed, and through a only one.
	for name, on := range map[string]*clusterNode{"Ash": home, "Fern": a} {
		p := c.builder(name, on)
		for round := range 6 {
			p.send(&protocol.Say{Text: []string{"/goto wood_edge", "/goto village_green"}[round%2]})
			p.lines = nil
			for range 20 {
				p.send(&protocol.Buy{Mob: 1 << 20, Item: "nothing", Count: 1}) // each is refused with a line
				time.Sleep(10 * time.Millisecond)
			}
			p.sync()
			refused := slices.DeleteFunc(p.lines, func(l protocol.Line) bool { return l.Voice != protocol.VoiceRefusal })
			testutil.Equal(t, len(refused), 20, refused)
			testutil.Equal(t, p.on, []content.MapID{"whisperwood", "meadow"}[round%2])
			time.Sleep(200 * time.Millisecond) // stays under the limit of messages
		}
	}
}

func TestASecondLogInOnAnotherNodeTakesOverWithNothingLost(t *testing.T) {
	c := newCluster(t)
	nodes := []*clusterNode{c.add("a"), c.add("b"), c.add("c")}
	ash := c.builder("Ash", nodes[0])
	// Every pair of old and new node, with the map on a.
	for i, next := range []int{0, 1, 1, 2, 0, 2, 1, 0} {
		ash.say("/set gold " + string(rune('1'+i))) // which is not saved at once
		later := nodes[next].join(&protocol.Resume{Token: ash.welcome.Token})
		ash.wantGoodbye(protocol.CauseReplaced)
		testutil.Equal(t, later.status.Gold, int64(1+i))
		ash = later
	}
	ash.ask("/who", "Online (1): Ash.")
}

func TestOfLogInsThatRaceOnEveryNodeOneStays(t *testing.T) {
	c := newCluster(t)
	nodes := []*clusterNode{c.add("a"), c.add("b"), c.add("c")}
	ash := c.builder("Ash", nodes[0])
	ash.tameLamb()
	for round := range 12 {
		rivals := []*client{nodes[0].greeted(), nodes[1].greeted(), nodes[2].greeted()}
		// They meet a handover at each of its stages.
		ash.send(&protocol.Say{Text: map[content.MapID]string{"meadow": "/goto wood_edge", "whisperwood": "/goto village_green"}[ash.on]})
		time.Sleep(time.Duration(round*8) * time.Millisecond)
		for _, rival := range rivals {
			rival.send(&protocol.Resume{Token: ash.welcome.Token})
		}
		for rivals = append(rivals, ash); len(rivals) > 1; {
			rivals = slices.DeleteFunc(rivals, (*client).replaced)
		}
		if len(rivals) == 0 || rivals[0] == ash || rivals[0].replaced() {
			t.Fatalf("round %d: no new log-in has stayed", round)
		}
		ash = rivals[0]
		testutil.Equal(t, len(ash.roster.Pets), 1)
	}
}

// replaced reports whether the connection ends for a later log-in before it answers a Sync.
func (c *client) replaced() bool {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	c.syncs++
	_ = c.conn.Write(ctx, protocol.Encode(&protocol.Sync{N: c.syncs})) // the Goodbye may be waiting
	for {
		switch m, err := c.next(ctx); m := m.(type) {
		case nil:
			c.t.Fatalf("the connection has ended with no Goodbye: %v", err)
		case *protocol.Synced:
			return false
		case *protocol.Goodbye:
			testutil.Equal(c.t, m.Cause, protocol.CauseReplaced, m.Text)
			return true
		}
	}
}

func TestAnOlderNodeLeavesANewerSaveAloneAndAsksForPatience(t *testing.T) {
	c := newCluster(t)
	a := c.add("a")
	logOut(c.builder("Ash", a))
	found, err := c.db.Account(t.Context(), "ash")
	must(t, err)
	nodes, err := c.db.Nodes(t.Context())
	must(t, err)
	claim, save, err := c.db.Claim(t.Context(), found.ID, string(nodes[0].ID))
	must(t, err)
	newer := []byte(`{"version":999}`)
	_, err = c.db.WriteCommits(t.Context(), []store.Commit{{{Claim: claim, Revision: save.Revision + 1, Document: newer}}})
	must(t, err)

	a.greeted(login("Ash")).wantRefused(protocol.CauseBusy, "being upgraded")
	save, err = c.db.Character(t.Context(), found.ID)
	must(t, err)
	testutil.Equal(t, save.Document, newer)
}

func TestTheNodesMakeEachScheduledBackupOnce(t *testing.T) {
	const every = 2 * time.Second
	c := newCluster(t, func(config *app.Config) { config.Backups = backup.Schedule{Every: every, Keep: 100} })
	began, nodes := time.Now(), []*clusterNode{c.add("a"), c.add("b"), c.add("c")}
	made := 0
	c.eventually("three backups", func() bool {
		made = 0
		for _, n := range nodes {
			made += strings.Count(n.log.String(), "made a backup")
		}
		return made >= 3
	})
	if elapsed := time.Since(began); made > int(elapsed/every)+1 {
		t.Errorf("%d backups in %v", made, elapsed)
	}
}

func TestADrainedNodeHandsOverItsMapsAndItsConnections(t *testing.T) {
	c := newCluster(t)
	a, b := c.add("a"), c.add("b")
	direct, relayed := c.builder("Ada", a), c.builder("Bea", b)
	direct.say("/set gold 7")
	relayed.say("/set gold 8")
	must(t, c.db.Drain(t.Context(), "a"))
	a.awaitLog("the node is drained")

	await[*protocol.Enter](relayed)
	relayed.sync()
	direct.wantGoodbye(protocol.CauseShutdown)
	testutil.Equal(t, []int64{direct.resume(b).status.Gold, relayed.status.Gold}, []int64{7, 8})
	testutil.Equal(t, c.nodeOf("meadow"), "b")
	c.eventually("an empty report", func() bool {
		nodes, err := c.db.Nodes(t.Context())
		return err == nil && nodes[0].Report.Connections == 0 && len(nodes[0].Report.Zones) == 0
	})
}

func TestWhileTheDatabaseIsAwayTheWorldWaitsAndNothingIsAcknowledged(t *testing.T) {
	c := newCluster(t, shortLease)
	nodes := []*clusterNode{c.add("a"), c.add("b")}
	direct, relayed := c.builder("Ada", nodes[0]), c.builder("Bea", nodes[1])
	relayed.say("/load mob lamb")
	for _, n := range nodes {
		n.toDatabase.Lead("")
	}
	relayed.send(&protocol.Say{Text: "/tame"})
	direct.hear("The world stands still")
	relayed.hear("The world stands still")
	nodes[1].greeted(login("Ada")).wantRefused(protocol.CauseBusy, "database")
	c.eventually("the leases to lapse", func() bool {
		listed, err := c.db.Nodes(t.Context())
		return err == nil && listed[0].Lapsed && listed[1].Lapsed
	})
	testutil.Equal(t, relayed.heard("You tamed"), false)

	// The first one back must not expel the other.
	for _, n := range slices.Backward(nodes) {
		n.toDatabase.Lead(hostOf(t, c.database))
		n.awaitLog("the lease is held again")
	}
	direct.hear("the world moves again")
	relayed.hear("You tamed")
}

func TestANodeThatIsCutOffFromTheDatabaseIsFencedAndJoinsAgain(t *testing.T) {
	c := newCluster(t, shortLease)
	a, b := c.add("a"), c.add("b")
	direct, relayed := c.builder("Ada", a), c.builder("Bea", b)
	relayed.tameLamb()
	a.toDatabase.Lead("")
	relayed.send(&protocol.Say{Text: "/load item hare_charm"})
	direct.wantGoodbye(protocol.CauseBusy)
	relayed.wantGoodbye(protocol.CauseBusy)

	relayed = relayed.resume(b)
	testutil.Equal(t, c.nodeOf("meadow"), "b")
	a.toDatabase.Lead(hostOf(t, c.database))
	a.awaitLog("a save was superseded")
	direct.resume(a).ask("/who", "Ada, Bea")

	found, err := c.db.Account(t.Context(), "bea")
	must(t, err)
	save, err := c.db.Character(t.Context(), found.ID)
	must(t, err)
	if relayed.sync(); len(relayed.roster.Pets) != 1 || strings.Contains(string(save.Document), "hare_charm") {
		t.Errorf("the expelled node's commit stands: %s", save.Document)
	}
}

func TestWhileNATSIsAwayDirectPlayGoesOnAndRelayedPlayComesBack(t *testing.T) {
	c := newCluster(t, shortLease)
	a, b := c.add("a"), c.add("b")
	direct, relayed := c.builder("Ada", a), c.builder("Bea", b)
	relayed.say("/set gold 9")
	b.toNATS.Lead("")
	relayed.hear("cannot reach the others")
	relayed.wantGoodbye(protocol.CauseBusy)
	direct.ask("/who", "Online (1)")
	direct.tameLamb()

	b.toNATS.Lead(hostOf(t, c.nats))
	relayed = relayed.resume(b)
	testutil.Equal(t, relayed.status.Gold, int64(9))
	relayed.ask("/who", "Ada, Bea")
	direct.ask("/who", "Ada, Bea")
}
