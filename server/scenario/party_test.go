package scenario_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// gathering starts a game with builders of these names in it.
func gathering(t *testing.T, names string, overrides ...files) (g *simtest.Game, players []*simtest.Player) {
	t.Helper()
	g = simtest.New(t, overrides...)
	for name := range strings.FieldsSeq(names) {
		players = append(players, g.Join(name))
	}
	return g, players
}

// partyAsShown returns the members that a player is shown: the leader with a star, and those offline in brackets.
func partyAsShown(p *simtest.Player) string {
	var names []string
	for _, m := range p.Party.Members {
		name := m.Name
		if name == p.Party.Leader {
			name += "*"
		}
		if !m.Place.Online() {
			name = "(" + name + ")"
		}
		names = append(names, name)
	}
	return strings.Join(names, " ")
}

func wantPartyShown(t *testing.T, members string, players ...*simtest.Player) {
	t.Helper()
	for _, p := range players {
		want(t, p.Name+"'s party", partyAsShown(p), members)
	}
}

func wantToldOnce(t *testing.T, p *simtest.Player, n *notice.Notice) {
	t.Helper()
	if got := p.Told(n); got != 1 {
		t.Errorf("%s was told %s %d times, in %v", p.Name, n.ID(), got, p.Lines)
	}
}

func wantTurnedDown(t *testing.T, p *simtest.Player, m protocol.Message, n *notice.Notice) {
	t.Helper()
	p.Do(m)
	wantToldOnce(t, p, n)
}

func walkIntoTheCave(g *simtest.Game, p *simtest.Player) {
	p.Type("/goto 40.5 17.5")
	p.Walk(motion.North, 6)
	g.Until("the cave", time.Second, func() bool { return p.Map.ID == "cave" })
}

func TestAPartyFormsByInvitationAndEndsWithItsLastButOne(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal")
	ash, bea, cal := all[0], all[1], all[2]
	ash.Type("/party")
	wantToldOnce(t, ash, notice.Partyless)
	ash.Type("/party invite bEA")
	wantToldOnce(t, bea, notice.Invited(game.ActivityParty, "Ash"))
	want(t, "Bea's cards", len(bea.Invitations), 1)
	wantPartyShown(t, "", all...)

	bea.Type("/party accept")
	wantToldOnce(t, ash, notice.JoinedParty("Bea"))
	want(t, "Bea's cards", len(bea.Invitations), 0)
	ash.Do(&game.Invite{Activity: game.ActivityParty, Name: "Cal"})
	cal.Do(&game.Reply{Activity: game.ActivityParty, From: "Ash", Accept: true})
	wantPartyShown(t, "Ash* Bea Cal", all...)
	id := ash.PartyID()

	ash.Type("/party leave")
	wantToldOnce(t, cal, notice.LeftParty("Ash"))
	wantToldOnce(t, bea, notice.YouLeadParty)
	wantPartyShown(t, "", ash)
	wantPartyShown(t, "Bea* Cal", bea, cal)
	want(t, "the ids", fmt.Sprint(ash.PartyID(), bea.PartyID()), fmt.Sprint(0, id))

	bea.Do(&game.PartyOrder{Verb: game.PartyKick, Name: "cal"})
	wantToldOnce(t, cal, notice.YouWereRemoved("Bea"))
	wantToldOnce(t, bea, notice.PartyEnded)
	wantPartyShown(t, "", all...)
	want(t, "the ids", bea.PartyID()+cal.PartyID(), 0)

	g.Party(bea, cal)
	want(t, "a new id", bea.PartyID() > id, true)
}

func TestOnlyTheLeaderManagesAParty(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal Dee")
	ash, bea, cal, dee := all[0], all[1], all[2], all[3]
	g.Party(ash, bea, cal)
	cal.LogOut()
	g.Step()
	for _, c := range []struct {
		by      *simtest.Player
		asks    protocol.Message
		refusal *notice.Notice
	}{
		{bea, say("/party invite Dee"), notice.NotLeader("Ash")},
		{bea, say("/party kick Ash"), notice.NotLeader("Ash")},
		{bea, say("/party lead Bea"), notice.NotLeader("Ash")},
		{ash, say("/party invite Ash"), notice.InviteSelf},
		{ash, say("/party invite Bea"), notice.HasAParty("Bea")},
		{ash, say("/party invite Nobody"), notice.NobodyNamed("Nobody")},
		{ash, say("/party kick Ash"), notice.KickSelf},
		{ash, say("/party kick Dee"), notice.NotInYourParty("Dee")},
		{ash, say("/party lead Ash"), notice.LeadingAlready},
		{ash, say("/party lead Cal"), notice.NotOnline("Cal")},
		{ash, &game.PartyOrder{Verb: "burn"}, notice.UnknownPartyOrder},
		{ash, &game.PartyOrder{Verb: game.PartyKick, Name: "Bea\n"}, notice.LineUnprintable},
		{ash, &game.Invite{Activity: game.ActivityParty, Name: strings.Repeat("x", 9000)}, notice.LineTooLong(game.MaxChat)},
		{dee, say("/party accept"), notice.InvitationGone},
		{dee, say("/party decline"), notice.InvitationGone},
		{dee, say("/party leave"), notice.NoParty},
		{dee, say("/party kick Ash"), notice.NoParty},
		{dee, say("/p hello"), notice.NoParty},
	} {
		wantTurnedDown(t, c.by, c.asks, c.refusal)
	}
	for _, line := range []string{"/party invite", "/party leave now", "/party kick", "/party dance", "/p"} {
		ash.Refused(line, "Usage")
	}
	wantPartyShown(t, "Ash* Bea (Cal)", ash, bea)

	ash.Type("/party lead Bea")
	wantToldOnce(t, ash, notice.LeadsParty("Bea"))
	bea.Type("/party kick Cal")
	cal.LogIn()
	wantPartyShown(t, "Ash Bea*", ash, bea)
	wantPartyShown(t, "", cal)
}

func TestOfTwoWhoAcceptTheLastPlaceOneGetsIt(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal Dee Eve Fay")
	ash, eve, fay := all[0], all[4], all[5]
	g.Party(all[:4]...)
	ash.Type("/party invite Eve")
	ash.Type("/party invite Fay")
	eve.Queue(say("/party accept"))
	wantTurnedDown(t, fay, say("/party accept"), notice.PartyFull(5))
	wantPartyShown(t, "Ash* Bea Cal Dee Eve", all[:5]...)
	wantTurnedDown(t, ash, say("/party invite Fay"), notice.PartyFull(5))

	eve.Type("/party leave")
	fay.Type("/party accept")
	wantPartyShown(t, "Ash* Bea Cal Dee Fay", fay)
}

func TestAnInvitationHoldsOnlyWhileItsSenderCouldHonourIt(t *testing.T) {
	for name, spoil := range map[string]func(g *simtest.Game, ash, bea *simtest.Player){
		"leaves":          func(_ *simtest.Game, ash, _ *simtest.Player) { ash.Type("/party leave") },
		"passes the lead": func(_ *simtest.Game, ash, _ *simtest.Player) { ash.Type("/party lead Bea") },
		"logs out":        func(g *simtest.Game, ash, _ *simtest.Player) { ash.LogOut(); g.Wait(2 * motion.Tick) },
		"waits":           func(g *simtest.Game, _, _ *simtest.Player) { g.Skip(time.Minute); g.Step() },
		"joins another": func(g *simtest.Game, ash, bea *simtest.Player) {
			bea.Type("/party leave")
			g.Party(bea, ash)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, all := gathering(t, "Ash Bea Cal")
			ash, bea, cal := all[0], all[1], all[2]
			g.Party(ash, bea)
			ash.Type("/party invite Cal")
			spoil(g, ash, bea)
			want(t, "Cal's cards", len(cal.Invitations), 0)
			wantTurnedDown(t, cal, say("/party accept"), notice.InvitationGone)
			wantPartyShown(t, "", cal)
		})
	}
}

func TestAPlayerIsInOnePartyAtATime(t *testing.T) {
	_, all := gathering(t, "Ash Bea Cal")
	ash, bea, cal := all[0], all[1], all[2]
	ash.Type("/party invite Cal")
	bea.Type("/party invite Cal")
	cal.Type("/party invite Ash")
	wantPartyShown(t, "Ash* Cal", ash, cal)
	wantTurnedDown(t, cal, say("/party accept Bea"), notice.InPartyAlready)
	wantPartyShown(t, "", bea)

	cal.Type("/party decline")
	wantToldOnce(t, bea, notice.Declined("Cal"))
	want(t, "Cal's cards", len(cal.Invitations), 0)
}

func TestAPartyOutlastsAReconnectARestartAndACrash(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal")
	g.Party(all...)
	ash, bea := all[0], all[1]
	id := ash.PartyID()
	bea.LogOut()
	g.Wait(2 * motion.Tick)
	wantPartyShown(t, "Ash* (Bea) Cal", ash)
	wantToldOnce(t, ash, notice.MemberOffline("Bea"))
	for _, interrupt := range []func(){bea.LogIn, g.Restart, g.Crash} {
		bea.Forget()
		interrupt()
		g.Step()
		wantPartyShown(t, "Ash* Bea Cal", all...)
		wantToldOnce(t, bea, notice.StillInParty("Ash, Cal"))
		want(t, "the id", bea.PartyID(), id)
	}
}

func TestTheLeadPassesFromALeaderWhoStaysAway(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal", files{"world.yaml": "social: {leaderAwaySeconds: 4}"})
	g.Party(all...)
	ash, bea, cal := all[0], all[1], all[2]
	id := ash.PartyID()
	ash.LogOut()
	g.Wait(2 * time.Second)
	ash.LogIn()
	g.Wait(3 * time.Second)
	wantPartyShown(t, "Ash* Bea Cal", all...)

	ash.LogOut()
	bea.LogOut()
	g.Wait(5 * time.Second)
	wantPartyShown(t, "(Ash) (Bea) Cal*", cal)
	wantToldOnce(t, cal, notice.YouLeadParty)

	cal.LogOut()
	g.Step()
	g.Restart()
	bea.LogIn()
	g.Wait(2 * time.Second)
	wantPartyShown(t, "(Ash) Bea (Cal*)", bea)
	g.Wait(3 * time.Second)
	wantPartyShown(t, "(Ash) Bea* (Cal)", bea)
	want(t, "the id", bea.PartyID(), id)
}

func TestPartyChatReachesMembersOnAnyMapAndNobodyElse(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal Dee")
	ash, bea, cal, dee := all[0], all[1], all[2], all[3]
	g.Party(ash, bea, cal)
	walkIntoTheCave(g, bea)
	cal.Type("/ignore ash")
	ash.Type("/p 100%% ready")
	for p, times := range map[*simtest.Player]int{ash: 1, bea: 1, cal: 0, dee: 0} {
		want(t, "lines to "+p.Name, p.Heard("100% ready"), times)
	}
	// A released client shows the Text of a voice that it does not know.
	want(t, "the line", ash.Lines[0], game.Line{Voice: game.VoiceParty, From: "Ash", Text: "[Party] Ash: 100% ready"})

	ash.Mute(time.Hour)
	ash.Refused("/p psst", "muted")
	ash.Refused("/party invite Dee", "muted")
	ash.Refused("/friend Dee", "muted")
	want(t, "what got through", bea.Heard("psst")+len(dee.Invitations), 0)
}

func TestInvitationsAcrossMapsCannotPester(t *testing.T) {
	_, all := gathering(t, "Ash Bea Cal Dee Eve")
	ash, bea, cal := all[0], all[1], all[2]
	bea.Type("/ignore Ash")
	bea.Forget()
	ash.Type("/party invite Bea")
	wantToldOnce(t, ash, notice.Asked(game.ActivityParty, "Bea"))
	ash.Type("/friend Bea")
	want(t, "what Bea was shown", len(bea.Lines)+len(bea.Invitations), 0)
	wantTurnedDown(t, bea, say("/party accept"), notice.InvitationGone)
	wantTurnedDown(t, bea, say("/friend Ash"), notice.InvitesIgnored("Ash"))

	ash.Type("/party invite Cal")
	wantTurnedDown(t, ash, say("/party invite Cal"), notice.AskedAlready("Cal"))
	cal.Type("/party decline")
	wantTurnedDown(t, ash, say("/party invite Cal"), notice.DeclinedLately("Cal", 30))

	ash.Type("/friend Cal")
	ash.Type("/friend Dee")
	ash.Type("/party invite Dee")
	ash.Relog()
	wantTurnedDown(t, ash, say("/friend Eve"), notice.AskingTooOften(10))
}

func TestMembersSeeEachOtherFromAfarAndOnlyChangesAreSent(t *testing.T) {
	g, all := gathering(t, "Ash Bea")
	ash, bea := all[0], all[1].WithPet("hound", "Bolt")
	g.Party(all...)
	m := ash.Party.Members[1]
	want(t, "Bea and Bolt in view", [...]game.ID{m.ID, m.PetID}, [...]game.ID{bea.ID, bea.Pet().ID})

	bea.Type("/goto 110.5 20.5")
	g.Wait(time.Second)
	m = ash.Party.Members[1]
	want(t, "Bea out of view", fmt.Sprint(m.ID, m.Here, m.Pos.X, m.Pos.Y), "0 true 110.5 20.5")

	walkIntoTheCave(g, bea)
	g.Wait(2 * time.Second)
	before := ash.Bytes
	g.Wait(2 * time.Second)
	quiet := ash.Bytes - before
	bea.Type("/set hp 40")
	bea.Type("/set hp 50 pet")
	g.Wait(6 * motion.Tick)
	m = ash.Party.Members[1]
	want(t, "where Bea is", fmt.Sprint(m.Place, m.Here), "{cave Cave 1} false")
	want(t, "her health", fmt.Sprint(m.HP, m.MaxHP, m.HP < m.MaxHP), fmt.Sprint(bea.You.HP, bea.You.MaxHP, true))
	want(t, "her pet", m.Pet, game.MemberPet{Name: "Bolt", Entity: "hound", HP: int32(bea.Pet().HP), MaxHP: int32(bea.Pet().MaxHP)})
	ash.Type("/party")
	wantToldOnce(t, ash, notice.PartyMember(notice.AsMember("Bea"),
		notice.MemberState(1, "warrior", notice.MemberHealth(m.HP, m.MaxHP), notice.Whereabouts(m.Place))))

	ash.Type("/party leave")
	before = ash.Bytes
	g.Wait(2 * time.Second)
	want(t, "bytes for a party at rest, beside those for none", quiet, ash.Bytes-before)
}

func TestNewsOfThePartyDoesNotCrowdOutLinesBetweenMaps(t *testing.T) {
	g, all := gathering(t, "Ash Bea")
	ash, bea := all[0], all[1]
	g.Party(all...)
	ash.Type("/goto 40.5 17.5")
	g.StallStore(true)
	ash.Walk(motion.North, 6)
	for i := range 300 {
		bea.Queue(say(fmt.Sprintf("/goto %d 30", 21+i%2)))
		g.Wait(5 * motion.Tick)
	}
	bea.Queue(say("/p still there?"))
	g.StallStore(false)
	ash.Await("still there?")
	want(t, "the map", ash.Map.ID, "cave")
	want(t, "Bea's place", ash.Party.Members[1].X, 22)
}

func TestAReloadChangesTheLimitsAndKeepsThePartiesThatThereAre(t *testing.T) {
	g, all := gathering(t, "Ash Bea Cal Dee")
	ash := all[0]
	g.Party(all[:3]...)
	g.Reload(files{"world.yaml": "social: {partySize: 2, maxFriends: 7}"})
	wantPartyShown(t, "Ash* Bea Cal", ash)
	want(t, "the limits shown", [...]int{ash.Party.Size, ash.Friends.Limit}, [...]int{3, 7})
	wantTurnedDown(t, ash, say("/party invite Dee"), notice.PartyFull(2))
}
