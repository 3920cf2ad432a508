//go:build cluster

package app_test

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAnExpelledServerStaysOutWhileAnotherHasItsDatabase(t *testing.T) {
	c := newCluster(t, shortLease, func(config *app.Config) { config.NATS = "" })
	a := c.add("a")
	ash := c.builder("Ash", a)
	a.toDatabase.Lead("")
	b := c.add("b")
	a.toDatabase.Lead(hostOf(t, c.database))
	ash.wantGoodbye(protocol.CauseBusy)
	a.awaitLog("so no other can join it")
	a.greeted(login("Ash")).wantRefused(protocol.CauseBusy, "database")

	ash.resume(b).say("/set gold 5")
	must(t, b.Stop())
	testutil.Equal(t, ash.resume(a).status.Gold, int64(5))
}

// A node that was frozen in the middle of a log-in asks this when it wakes.
func TestALateRequestForACharacterLeavesALaterVisitAlone(t *testing.T) {
	c := newCluster(t)
	a, b := c.add("a"), c.add("b")
	ash := c.builder("Ash", a)
	found, err := c.db.Account(t.Context(), "ash")
	must(t, err)
	old, err := c.db.Holder(t.Context(), found.ID)
	must(t, err)
	world, err := c.db.World(t.Context())
	must(t, err)

	log := slog.New(slog.DiscardHandler)
	transport, err := bus.DialNATS(bus.NATSConfig{URLs: c.nats, World: world, Self: "late", Connected: func(bool) {}, Log: log})
	must(t, err)
	late := bus.New(bus.Config{Self: "late", Transport: transport, Silence: patience, Missed: func() {}, Log: log})
	ousts := bus.NewCall(late, "oust", func(store.Claim) bool { return true })
	late.Start()
	defer late.Close()

	for _, home := range []*clusterNode{a, b} {
		ash = ash.resume(home)
		c.eventually("an answer", func() bool {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			done, _ := ousts.Ask(ctx, bus.Node(old.Owner), old)
			return done
		})
		testutil.Equal(t, ash.replaced(), false)
	}
}

// distant takes longer over a handover than a zone does over a tick.
type distant struct{ store.Store }

func (d distant) Succeed(ctx context.Context, from store.Claim, owner string) (store.Claim, store.Save, error) {
	time.Sleep(2 * motion.Tick)
	return d.Store.Succeed(ctx, from, owner)
}

func TestAnInstanceThatIsNotKeptEmptyWaitsForItsFirstPlayer(t *testing.T) {
	c := newCluster(t, withWorld(t, "dungeons: {resetSeconds: 0}\ninstances: {closeSeconds: 0, capacities: [{map: meadow, capacity: 1}]}\n"),
		func(config *app.Config) { config.WrapStore = func(db store.Store) store.Store { return distant{db} } })
	a := c.add("a")
	c.add("b")
	c.builder("Ada", a)
	bea := c.builder("Bea", a) // the second instance starts on the other node
	bea.hear("You are in instance 2")
	bea.travel("/goto burrow_mouth", "burrow")
}

func TestAPartyWhoseRunHasLostItsNodeStartsAgainTogether(t *testing.T) {
	c := newCluster(t, shortLease)
	a := c.add("a")
	ada, bea := c.builder("Ada", a), c.builder("Bea", a)
	bea.joinParty(ada)
	doomed := c.add("b")
	for _, p := range []*client{ada, bea} {
		p.travel("/goto burrow_mouth", "burrow")
	}
	testutil.Equal(t, c.nodeOf("burrow"), "b")
	bea.tameLamb()
	doomed.toDatabase.Lead("")
	doomed.toNATS.Lead("")
	ada.wantGoodbye(protocol.CauseBusy)
	bea.wantGoodbye(protocol.CauseBusy)

	ada, bea = ada.resume(a), bea.resume(a)
	testutil.Equal(t, len(bea.roster.Pets), 1)
	ada.say("who is here")
	bea.hear("who is here")
	ada.ask("/party", "Your party (2 of 5)")
	doomed.toDatabase.Lead(hostOf(t, c.database)) // for its last saves
}
