package app_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestRefusalsNameTheCauseAndKeepTheConnection(t *testing.T) {
	s := start(t)
	ash := s.join(registration("Ash"))

	c := s.greeted(login("Bea"))
	c.wantRefused(protocol.CauseUnknownName, "Bea")
	c.send(&protocol.Login{Name: "Ash", Password: "guess"})
	c.wantRefused(protocol.CauseWrongPassword, "password")
	c.send(registration("aSH"))
	c.wantRefused(protocol.CauseNameTaken, "taken")
	c.send(&protocol.Resume{Token: "stale"})
	c.wantRefused(protocol.CauseBadToken)
	c.send(&protocol.Register{Name: "Bea", Password: "pw", Class: "bard"})
	c.wantRefused(protocol.CauseInvalid, "bard")
	c.send(&protocol.Say{Text: "hello"})
	c.wantRefused(protocol.CauseInvalid, "Log in")

	c.send(registration("Bea"))
	if got := c.entered().welcome; got.Name != "Bea" || got.Role != protocol.RolePlayer {
		t.Errorf("welcomed as %+v", got)
	}
	c.hear("Mind the goats.")
	ash.sync()
}

func TestANewerClientIsToldThatTheServerIsOlder(t *testing.T) {
	t.Parallel()
	c := start(t).dial()
	c.send(&protocol.Hello{Version: protocol.Version + 6})
	c.wantGoodbye(protocol.CauseVersion, "server is older", fmt.Sprint("version ", protocol.Version), fmt.Sprint("version ", protocol.Version+6))
}

func TestATokenLogsInUntilLogout(t *testing.T) {
	t.Parallel()
	s := start(t)
	first := s.join(registration("Ash"))
	first.conn.Abort()

	resume := &protocol.Resume{Token: first.welcome.Token}
	second := s.join(resume)
	logOut(second)
	s.greeted(resume).wantRefused(protocol.CauseBadToken)
}

func TestAnAccountAddedByTheHostChoosesItsClass(t *testing.T) {
	t.Parallel()
	s := start(t)
	db, err := datadir.Dir(s.config.Data).OpenStore(t.Context())
	must(t, err)
	defer db.Close()
	_, err = account.New(db, time.Now).Add(t.Context(), "Ash", "pw", protocol.RoleBuilder)
	must(t, err)

	undecided := s.greeted(login("Ash"))
	await[*protocol.Welcome](undecided)
	c := s.greeted(login("Ash"))
	undecided.wantGoodbye(protocol.CauseReplaced)
	if got := await[*protocol.Welcome](c); !got.NeedsCharacter || got.Role != protocol.RoleBuilder {
		t.Fatalf("welcomed as %+v", got)
	}
	c.send(&protocol.CreateCharacter{Class: formula.Classless})
	c.wantRefused(protocol.CauseInvalid)
	c.send(&protocol.CreateCharacter{Class: formula.Mage})
	c.entered()
	wantText(t, s.saved(), `"mage"`)
}

func TestTheAdminLinkIsOfferedUntilItIsUsed(t *testing.T) {
	t.Parallel()
	s := start(t)
	wantText(t, s.AdminLink, "http://"+s.Address+"/#admin="+s.AdminCode)
	ash := s.joinAsAdmin("Ash")
	testutil.Equal(t, ash.welcome.Role, protocol.RoleAdmin)
	ash.conn.Abort()
	must(t, s.Stop())
	s.run()
	testutil.Equal(t, s.AdminLink, "", "after a restart")
}

func TestAConnectionThatDoesNotLogInIsEnded(t *testing.T) {
	s := start(t, func(c *app.Config) { c.Limits.LoginTime = 300 * time.Millisecond })
	s.dial().wantGoodbye(protocol.CauseTimeout, "log in")

	// Refusals buy more time, but not for ever.
	c := s.dial()
	c.send(&protocol.Hello{Version: protocol.Version})
	pace := time.NewTicker(50 * time.Millisecond)
	defer pace.Stop()
	for range 200 {
		m, err := c.next(t.Context())
		must(t, err)
		if goodbye, ok := m.(*protocol.Goodbye); ok && goodbye.Cause == protocol.CauseTimeout {
			return
		}
		<-pace.C
		c.send(login("Nobody"))
	}
	t.Error("failed log-ins kept the connection open")
}

func TestOnlySoManyConnectionsMayWait(t *testing.T) {
	s := start(t, func(c *app.Config) { c.Limits.Waiting = 2 })
	ash := s.join(registration("Ash"))
	first := s.greeted()
	s.greeted()
	s.dial().wantGoodbye(protocol.CauseBusy, "Too many connections")

	ash.sync()
	first.send(registration("Bea"))
	first.entered()
}
