//go:build cluster

package app_test

import (
	"context"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/app"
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
