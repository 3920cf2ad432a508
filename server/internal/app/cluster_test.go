//go:build cluster

package app_test

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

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
