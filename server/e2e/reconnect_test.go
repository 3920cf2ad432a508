package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (p *player) walkTo(goal gmath.Vec) {
	p.t.Helper()
	p.client.WalkTo(goal)
	p.until("the end of the walk", func() bool { return p.Settled })
	if p.You.Pos.DistanceTo(goal) > 0.1 {
		p.t.Fatalf("the walk to %v ended at %v", goal, p.You.Pos)
	}
}

// comeBack checks that the client returns by itself to where it was, and can play on.
func (p *player) comeBack() {
	p.t.Helper()
	was := p.You.Pos
	p.reach(replica.Playing)
	p.wantOneTame()
	if p.Session.Problem != "" || p.You.Pos != was {
		p.t.Errorf("back at %v with the problem %q, want %v and none", p.You.Pos, p.Session.Problem, was)
	}
	p.walkTo(was.Add(gmath.Vec{X: 1}))
	testutil.Equal(p.t, p.Corrections, 0)
}

func TestTheClientComesBackAfterARestart(t *testing.T) {
	h := newYard(t).serve()
	line := testutil.NewProxy(t, h.address, 0)
	ash := join(t, line.Address, logIn("Ash"))
	ash.tame("lamb")
	ash.walkTo(gmath.Vec{X: 12, Y: 15})

	line.Door.Lock() // a failed retry would replace the reason
	h.stop()
	ash.reach(replica.Reconnecting)
	wantText(t, ash.Session.Problem, "shutting down")
	line.Lead("")
	line.Door.Unlock()
	ash.until("a retry to fail", func() bool { return ash.Session.Cause == replica.CauseUnreachable })
	wantText(t, ash.Session.Problem, "Cannot reach", line.Address)

	h.override("entities/lamb/lamb.yaml", "name: Black Lamb\ntameable: true\nart: {from: goat}")
	line.Lead(h.serve().address)
	ash.comeBack()
	name := ash.Catalog.Entities["lamb"].Name
	testutil.Equal(t, name, "Black Lamb", "the new server's name for it")
}

func TestTheClientComesBackAfterACutConnection(t *testing.T) {
	h := newYard(t).serve()
	line := testutil.NewProxy(t, h.address, 0)
	ash := join(t, line.Address, logIn("Ash"))
	ash.tame("lamb")
	ash.walkTo(gmath.Vec{X: 12, Y: 15})

	line.Door.Lock()
	line.Lead(h.address)
	ash.reach(replica.Reconnecting)
	wantText(t, ash.Session.Problem, "connection to the server was lost")
	line.Door.Unlock()
	ash.comeBack()
}

func TestWhatIsSubmittedIsAnsweredOrReportedLost(t *testing.T) {
	h := newYard(t).serve()
	slow := testutil.NewProxy(t, h.address, 200*time.Millisecond)
	ash := join(t, slow.Address, logIn("Ash"))
	ash.client.Submit(&protocol.Say{Text: "first"})
	ash.hear("Ash: first")
	ash.until("the answer", func() bool { return len(ash.Unanswered) == 0 })

	// The proxy is slow enough for the second line to be still in it at the cut.
	slow.Door.Lock()
	second, third := &protocol.Say{Text: "second"}, &protocol.Say{Text: "third"}
	ash.client.Submit(second)
	slow.Lead(h.address)
	for end := time.Now().Add(patience); ash.client.Session().Phase == replica.Playing && time.Now().Before(end); {
		time.Sleep(time.Millisecond)
	}
	ash.client.Submit(third)
	testutil.Equal(t, ash.client.TakeNews().Lost, []replica.LostIntent{{Intent: second, Sent: true}, {Intent: third}})
	slow.Door.Unlock()
	ash.reach(replica.Playing)
	testutil.Empty(t, ash.Unanswered, "on the new connection")
}

func TestLoggingOutWithoutAConnectionEndsOnlyThatToken(t *testing.T) {
	h := newYard(t).serve()
	line := testutil.NewProxy(t, h.address, 0)
	away := join(t, line.Address, logIn("Ash"))
	token := away.Session.Token
	line.Lead("")
	away.reach(replica.Reconnecting)
	if away.client.Logout(); away.client.Session().Cause == protocol.CauseLoggedOut {
		t.Error("a log-out that never reached the server counts as done")
	}

	home := join(t, h.address, logIn("Ash"))
	if err := replica.Revoke(patient(t), parse(t, h.address), protocol.TokenDigest(token)); err == nil {
		t.Error("a token passes for its digest")
	}
	line.Lead(h.address)
	away.client.Logout()
	testutil.Equal(t, away.client.Session().Cause, protocol.CauseLoggedOut, "with the server in reach")
	must(t, replica.Revoke(patient(t), parse(t, h.address), protocol.DigestOf(token))) // again does no harm
	testutil.Equal(t, connect(t, h.address, replica.Credentials{Token: token}).Session.Cause, protocol.CauseBadToken)
	home.say("still here")
	home.hear("still here")
	join(t, h.address, replica.Credentials{Token: home.Session.Token})
}

func TestASecondLogInEndsTheFirstForGood(t *testing.T) {
	h := newYard(t).serve()
	first := join(t, h.address, logIn("Ash"))
	first.tame("lamb")

	second := join(t, h.address, logIn("Ash"))
	first.reach(replica.Ended)
	id := second.You.ID
	second.pass(20) // several times the wait before a first retry
	second.wantOneTame()
	if s := first.client.Session(); s.Phase != replica.Ended || s.Cause != protocol.CauseReplaced || second.You.ID != id {
		t.Errorf("the first session is %+v, and the second went from entity %d to %d", s, id, second.You.ID)
	}
	wantText(t, first.Session.Problem, "logged in")
}

// sendAtOnce logs in without a client, which would give each intent its own
// frame, and hangs up after a line with the answer.
func sendAtOnce(t *testing.T, address, token string, intents []protocol.Message, answer string) {
	s := dial(t, address)
	defer s.Abort()
	s.send(protocol.Encode(&protocol.Hello{Version: protocol.Version}, &protocol.Resume{Token: token}))
	s.send(protocol.Encode(intents...))
	s.hear(answer)
}

func TestTwentyRequestsAndTwentyMoreGiveOnePet(t *testing.T) {
	h := newYard(t).serve()
	ash := join(t, h.address, logIn("Ash"))
	ash.say("/load mob lamb")
	twenty := slices.Repeat([]protocol.Message{&protocol.Tame{Target: ash.Target.ID}}, 20)

	sendAtOnce(t, h.address, ash.Session.Token, twenty, "You tamed")
	sendAtOnce(t, h.address, ash.Session.Token, twenty, "nothing to tame")
	join(t, h.address, logIn("Ash")).wantOneTame()
}

func TestAHiddenTabStandsStillAndIsUpToDateOnReturn(t *testing.T) {
	h := newYard(t).serve()
	misty, ash := join(t, h.address, register("Misty")), join(t, h.address, logIn("Ash"))
	start := misty.You.Pos
	misty.client.Steer(gmath.Vec{X: 1}, 0)
	misty.until("the first steps", func() bool { return misty.You.Pos.X > start.X+1 })
	hidden := misty.You

	ash.tame("lamb")
	ash.say("are you there?")
	ash.walkTo(start.Add(gmath.Vec{Y: 3}))
	ash.pass(60)
	seen, _ := ash.Entity(hidden.ID)
	testutil.Equal(t, seen.Pos, hidden.Pos, "as others see her")

	// The first frame on return, with the key still held.
	now := time.Now()
	misty.client.Advance(now)
	misty.client.Snapshot(now, &misty.Snapshot)
	if misty.Session.Phase != replica.Playing || misty.You.ID != hidden.ID || misty.You.Pos.DistanceTo(hidden.Pos) > 0.3 {
		t.Errorf("hidden as %+v, back as %+v with the problem %q", hidden, misty.You, misty.Session.Problem)
	}
	if seen, _ := misty.Entity(ash.You.ID); seen.Pos.DistanceTo(ash.You.Pos) > 0.01 || len(misty.inView(protocol.KindPet)) != 1 {
		t.Errorf("Ash is at %v with a pet, but she sees %+v", ash.You.Pos, misty.Entities)
	}
	misty.hear("are you there?")
}
