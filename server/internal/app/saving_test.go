package app_test

import (
	"errors"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/shared/protocol"
)

// awaitFirstQuest comes before the disk is broken: the quest that a newcomer is
// handed is a commit, which would hold up every Sync.
func (c *client) awaitFirstQuest() { c.hear("Quest accepted") }

func (c *client) beginTame() {
	c.t.Helper()
	c.say("/load mob lamb")
	c.send(&protocol.Tame{})
}

func (c *client) awaitPet() {
	c.t.Helper()
	for len(c.roster.Pets) == 0 {
		await[*protocol.Roster](c)
	}
}

func (c *client) wantHoldings(gold int64, pets int) {
	c.t.Helper()
	if c.status.Gold != gold || len(c.roster.Pets) != pets {
		c.t.Errorf("has %d gold and the pets %+v, want %d gold and %d pets", c.status.Gold, c.roster.Pets, gold, pets)
	}
}

func TestARestartKeepsTheCharacterAndItsToken(t *testing.T) {
	t.Parallel()
	s := start(t)
	ash := s.joinAsAdmin("Ash")
	ash.beginTame()
	ash.awaitPet()
	ash.say("/set gold 77")

	stopped := make(chan error)
	go func() { stopped <- s.Stop() }()
	ash.wantGoodbye(protocol.CauseShutdown)
	must(t, <-stopped)

	s.run()
	s.join(&protocol.Resume{Token: ash.welcome.Token}).wantHoldings(77, 1)
}

func TestASecondLogInTakesOverTheOneCharacter(t *testing.T) {
	t.Parallel()
	s := start(t)
	first := s.joinAsAdmin("Ash")
	first.beginTame()
	first.awaitPet()
	first.say("/set gold 77")

	second := s.join(login("ash"))
	first.wantGoodbye(protocol.CauseReplaced, "somewhere else")
	second.wantHoldings(77, 1)
	second.say("/who")
	second.hear("Online (1): Ash.")

	bea := s.greeted(registration("Bea"))
	await[*protocol.Enter](bea)
	bea.send(&protocol.Sync{N: 1})
	seen := map[protocol.EntityKind]int{}
	for synced := false; !synced; {
		m, err := bea.next(t.Context())
		must(t, err)
		if appear, ok := m.(*protocol.Appear); ok && (appear.Name == "Ash" || appear.OwnerName == "Ash") {
			seen[appear.Kind]++
		}
		_, synced = m.(*protocol.Synced)
	}
	if seen[protocol.KindPlayer] != 1 || seen[protocol.KindPet] != 1 {
		t.Errorf("a bystander sees %d of Ash and %d of the pet", seen[protocol.KindPlayer], seen[protocol.KindPet])
	}
}

func TestLogInsThatRaceLeaveOneSession(t *testing.T) {
	s := start(t)
	first := s.joinAsAdmin("Ash")
	first.say("/set gold 77")
	resume := &protocol.Resume{Token: first.welcome.Token}
	racers := []*client{s.greeted(), s.greeted(), s.greeted(), s.greeted()}
	for _, c := range racers {
		c.send(resume)
	}
	// Each is welcomed, unless it is replaced even before that.
	for _, c := range racers {
		answer, err := c.next(t.Context())
		must(t, err)
		c.unread = append([]protocol.Message{answer}, c.unread...)
	}

	s.join(resume).wantHoldings(77, 0)
	for _, c := range append(racers, first) {
		c.wantGoodbye(protocol.CauseReplaced)
	}
}

func TestLoggingStraightBackInWaitsForASlowStore(t *testing.T) {
	t.Parallel()
	// The Goodbye comes only when the log-out has waited for the save as long as it may.
	s := start(t, func(c *app.Config) { c.Limits.AttemptTime = 8 * time.Second })
	ash := s.joinAsAdmin("Ash")
	resume := s.disk.stall(t)
	ash.send(&protocol.Say{Text: "/set gold 77"}, &protocol.Logout{})
	ash.wantGoodbye(protocol.CauseLoggedOut)

	again := s.greeted(login("Ash"))
	s.awaitLog("saving is slow")
	resume()
	again.entered().wantHoldings(77, 0)
}

func TestALogInThatOutwaitsTheStoreIsToldWhy(t *testing.T) {
	s := start(t)
	ash := s.joinAsAdmin("Ash")
	ash.awaitFirstQuest()
	ash.conn.Abort()
	must(t, s.Stop())
	// Only now, because hashing a password can take longer than this.
	s.config.Limits.AttemptTime = time.Second
	s.run()
	token := &protocol.Resume{Token: ash.welcome.Token}
	ash = s.join(token)

	resume := s.disk.stall(t)
	ash.say("/set gold 77")
	ash.conn.Abort()
	again := s.greeted(token)
	again.wantRefused(protocol.CauseBusy, "still being saved")

	resume()
	again.send(token)
	again.entered().wantHoldings(77, 0)
}

func TestAFailingWriteKeepsTheOldSaveTellsEveryoneAndIsRetried(t *testing.T) {
	t.Parallel()
	s := start(t)
	ash := s.joinAsAdmin("Ash")
	ash.awaitFirstQuest()
	old := s.saved()
	s.disk.set(func() error { return errors.New("the disk is full") })

	ash.beginTame()
	if !await[*protocol.Saving](ash).Delayed {
		t.Error("the player was not told of the delay")
	}
	s.awaitLog("the disk is full")
	for range 3 {
		ash.send(&protocol.Say{Text: "still here"})
		await[*protocol.Line](ash)
	}
	ash.wantHoldings(ash.status.Gold, 0)
	testutil.Equal(t, s.saved(), old, "the old save")

	s.disk.set(nil)
	if await[*protocol.Saving](ash).Delayed {
		t.Error("the player was not told that saving works again")
	}
	ash.awaitPet()
	wantText(t, s.saved(), string(ash.roster.Pets[0].ID))
}

func TestAnUnreadableSaveIsNeverTakenForANewPlayer(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.join(registration("Ash")).conn.Abort()
	must(t, s.Stop())
	s.run()

	for _, document := range []string{`{"version": 1, "pets": [`, ``, `{}`, `{"version": 999}`} {
		_, err := s.database().Exec(`UPDATE characters SET document = ?`, document)
		must(t, err)
		c := s.greeted(login("Ash"))
		c.wantRefused(protocol.CauseServerError, "cannot read your saved character")
		c.send(&protocol.CreateCharacter{Class: "mage"})
		c.wantRefused(protocol.CauseInvalid)
		c.conn.Abort()
		testutil.Equal(t, s.saved(), document)
	}
	s.awaitLog("a save is unreadable")
}
