//go:build cluster

package app_test

import (
	"net/netip"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func withWorld(t *testing.T, yaml string) func(*app.Config) {
	return func(c *app.Config) {
		testutil.WriteFile(t, filepath.Join(c.Data, "resources", "world.yaml"), overrides["world.yaml"]+yaml)
	}
}

func (c *client) joinParty(leader *client) {
	c.t.Helper()
	leader.ask("/party invite "+c.welcome.Name, "You have invited")
	c.hear("invites you to a party")
	c.say("/party accept")
	leader.hear(c.welcome.Name + " has joined the party")
}

func TestChatLettersAndFriendsSpanTheCluster(t *testing.T) {
	c := newCluster(t, withWorld(t, "social: {reconnectSeconds: 0}\n"))
	a, b, third := c.add("a"), c.add("b"), c.add("c")
	c.builder("Ada", a)
	bea, cal := c.builder("Bea", b), c.builder("Cal", third)
	bea.ask("/who", "Online (3): Ada, Bea, Cal.")
	bea.say("/world hello all")
	cal.hear("hello all")
	bea.say("/w cal psst")
	cal.hear("psst")
	bea.say("/mail send Cal a letter")
	cal.hear("A letter from Bea has arrived")

	bea.say("/friend cal")
	cal.hear("Bea would like to be friends")
	cal.say("/friend bea")
	bea.hear("You and Cal are now friends")
	cal.travel("/goto wood_edge", "whisperwood")
	bea.ask("/friends", "Cal: online, in Whisperwood")
	cal.conn.Abort()
	bea.hear("Your friend Cal has gone offline")
	cal = cal.resume(a)
	bea.hear("Your friend Cal is online")
	cal.ask("/friends", "Bea: online")

	// Ignoring holds although neither character is on the node of its connection.
	cal.say("/ignore Bea")
	cal.lines = nil
	bea.say("/w cal again")
	bea.say("/party invite Cal")
	bea.hear("You have invited Cal")
	cal.say("/party accept")
	testutil.Equal(t, []bool{cal.heard("again"), cal.heard("invites you"), cal.heard("No such invitation")}, []bool{false, false, true})
}

func TestAPartySpansTheClusterAndSharesOneRun(t *testing.T) {
	c := newCluster(t)
	a, b, third := c.add("a"), c.add("b"), c.add("c")
	ada, bea, cal, loner := c.builder("Ada", a), c.builder("Bea", b), c.builder("Cal", third), c.builder("Dot", b)
	bea.joinParty(ada)
	cal.joinParty(ada)
	bea.ask("/party", "Your party (3 of 5)")
	cal.say("/p on my way")
	bea.hear("on my way")
	cal.say("/set level 9")
	bea.ask("/party", "Cal: level 9")

	members := []*client{ada, bea, cal}
	for _, p := range append(members, loner) {
		p.send(&protocol.Say{Text: "/goto burrow_mouth"})
	}
	for _, p := range members {
		p.hear("is your party's")
	}
	loner.hear("is yours alone")
	ada.say("who is here")
	bea.hear("who is here")
	cal.hear("who is here")
	loner.sync()
	testutil.Equal(t, loner.heard("who is here"), false)

	cal.conn.Abort()
	bea.hear("Cal of your party has gone offline")
	ada.say("/party kick Cal")
	ada.say("/party leave")
	bea.hear("The party has ended")
	ada.hear("not your party's any more")
	// The run is the last member's, also when she comes back to it through another node.
	bea.travel("/goto village_green", "meadow")
	bea.travel("/goto burrow_mouth", "burrow")
	bea.say("still mine")
	ada.hear("still mine")
}

func TestInstancesFillAcrossNodesAndAPartyStaysInOne(t *testing.T) {
	c := newCluster(t, withWorld(t, "instances: {overflow: 1, capacities: [{map: meadow, capacity: 2}]}\n"))
	a, b := c.add("a"), c.add("b")
	ada, bea := c.builder("Ada", a), c.builder("Bea", b)
	ada.ask("/who", "Online (2)")
	cal := c.builder("Cal", a)
	cal.hear("You are in instance 2")
	bea.ask("/instance", "Instance 2: 1 playing.")
	bea.travel("/instance cal", "meadow")
	bea.hear("You are in instance 2")

	ada.joinParty(cal)
	ada.hear("You are in instance 2")
	ada.ask("/instance", "Instance 2: 3 playing, you among them.")
}

func TestModerationAndLimitsSpanTheCluster(t *testing.T) {
	c := newCluster(t, func(c *app.Config) {
		c.MaxPlayers, c.Proxies = 2, peer.Proxies{peer.Proxy(netip.MustParsePrefix("127.0.0.1/32"))}
	})
	a, b := c.add("a"), c.add("b")
	first := registration("Ada")
	first.AdminCode = a.AdminCode
	c.builder("Cal", a).ask("/who", "Online (1)")
	ada := b.join(first)
	testutil.Equal(t, ada.welcome.Role, protocol.RoleAdmin)
	ada.ask("/who", "Online (2)")
	b.greeted(registration("Eve")).wantRefused(protocol.CauseBusy, "full")
	cal := b.join(login("Cal")) // who has a place already

	cal = cal.resume(a)
	ada.ask("/mute Cal 1h", "Muted Cal")
	cal.hear("An admin has muted you")
	cal.ask("/world hello", "muted")
	ada.ask("/announce tea time", "tea time")
	cal.hear("tea time")
	ada.say("/kick Cal shoo")
	cal.wantGoodbye(protocol.CauseKicked, "shoo")
	ada.ask("/who", "Online (1)")
	cal = cal.resume(a)
	ada.say("/ban Cal")
	cal.wantGoodbye(protocol.CauseKicked, "banned")

	// An address has 30 tries, and gets one back every 2 s.
	guessers := []*client{a.through("192.0.2.1").greeted(), b.through("192.0.2.1").greeted()}
	for tries, cause := 0, protocol.CauseBadToken; cause != protocol.CauseBusy; tries++ {
		if tries == 50 {
			t.Fatal("each node counts by itself")
		}
		guessers[tries%2].send(&protocol.Resume{Token: "guess"})
		cause = await[*protocol.Refused](guessers[tries%2]).Cause
	}
}

func TestAPartyChangeThatANodeHasMissedIsMadeUpFor(t *testing.T) {
	c := newCluster(t)
	a, b := c.add("a"), c.add("b")
	ada, bea := c.builder("Ada", a), c.builder("Bea", b)
	bea.travel("/goto wood_edge", "whisperwood") // which starts on her own node
	bea.joinParty(ada)
	b.toNATS.Lead("")
	bea.hear("cannot reach the others")
	ada.say("/party kick Bea")
	b.toNATS.Lead(hostOf(t, c.nats))
	for len(await[*game.Party](bea).Members) > 0 {
		continue
	}
	b.awaitLog("messages from another node were lost")
}
