//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// companion is a builder who plays without a screen.
type companion struct {
	*replica.Client
	t *testing.T
}

func (s *server) companion(name string, class formula.Class) companion {
	s.t.Helper()
	s.addAccount(name, protocol.RoleBuilder)
	return s.connect(name, class)
}

// connect logs in to an account without a screen.
func (s *server) connect(name string, class formula.Class) companion {
	s.t.Helper()
	address, err := replica.ParseAddress(s.address)
	must(s.t, err)
	c := companion{replica.Connect(address, replica.Credentials{Name: name, Password: password, Class: class}), s.t}
	s.t.Cleanup(c.Close)
	if !eventually(func() bool { return c.Session().Phase == replica.Playing }) {
		s.t.Fatalf("%s is not in: %+v", name, c.Session())
	}
	return c
}

// types waits for each line to be carried out.
func (c companion) types(lines ...string) {
	c.t.Helper()
	for _, line := range lines {
		c.Send(&protocol.Say{Text: line})
		n := c.Sync()
		c.waitFor("an answer to "+line, func(s *replica.Snapshot) bool { return s.Synced >= n })
	}
}

func (c companion) waitFor(what string, is func(*replica.Snapshot) bool) {
	c.t.Helper()
	var now replica.Snapshot
	if !eventually(func() bool { c.Latest(&now); return is(&now) }) {
		c.t.Fatalf("%s never saw %s", now.Session.Name, what)
	}
}

func TestFormingAPartyAndSelectingAMembersPetByMouse(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	bea := s.companion("Bea", formula.Cleric)
	bea.types("/load item hare_charm", "/use hare_charm")
	p := desktop.sit(t, "party", s.url(), smallWindow)
	p.register("Ash")
	p.click("hint.close")
	p.click("menuButtons.social")
	p.click("social.name")
	p.typeText("bea")
	p.click("social.ask.party")
	p.waitForChat("You have invited Bea")
	bea.types("/party accept", "/p well met")
	p.waitForChat("[Party] Bea: well met")
	p.waitForControl("social.members.Bea.kick")
	p.shoot("window")
	p.click("social.close")

	p.click("party.Bea.pet")
	p.waitFor("Bea's pet selected", func(s probe.State) bool {
		target, _ := find(s, withID(s.Target.ID))
		return target.OwnerName == "Bea"
	})
	p.shoot("frames")
}
