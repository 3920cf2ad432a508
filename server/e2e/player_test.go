package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// player is the client that the game itself uses, and what it last knew.
type player struct {
	replica.Snapshot
	t      *testing.T
	client *replica.Client
	// unread is the lines since the last that hear found.
	unread []string
}

func logIn(name string) replica.Credentials {
	return replica.Credentials{Name: name, Password: password, Class: formula.Warrior}
}

func register(name string) replica.Credentials {
	credentials := logIn(name)
	credentials.Register = true
	return credentials
}

func parse(t *testing.T, address string) replica.Address {
	server, err := replica.ParseAddress(address)
	must(t, err)
	return server
}

// connect returns once the log-in has succeeded or failed.
func connect(t *testing.T, address string, credentials replica.Credentials) *player {
	t.Helper()
	p := &player{t: t, client: replica.Connect(parse(t, address), credentials)}
	t.Cleanup(p.client.Close)
	p.until("an answer to the log-in", func() bool { return p.Session.Phase != replica.Connecting })
	return p
}

func join(t *testing.T, address string, credentials replica.Credentials) *player {
	t.Helper()
	p := connect(t, address, credentials)
	if p.Session.Phase != replica.Playing {
		t.Fatalf("%s could not log in: %s", credentials.Name, p.Session.Problem)
	}
	p.sync()
	return p
}

func (p *player) until(what string, done func() bool) {
	p.t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		p.client.Advance(time.Now())
		p.client.Latest(&p.Snapshot)
		for _, line := range p.client.TakeNews().Lines {
			p.unread = append(p.unread, line.String())
		}
		if done() {
			return
		}
		if time.Now().After(end) {
			p.t.Fatalf("waited in vain for %s; the problem is %q, and the last lines %q", what, p.Session.Problem, p.unread)
		}
	}
}

func (p *player) sync() {
	p.t.Helper()
	n := p.client.Sync()
	p.until("the server's answer", func() bool { return p.Synced >= n })
}

// pass lets the server run for some ticks.
func (p *player) pass(ticks float64) {
	p.t.Helper()
	p.sync()
	end := p.Tick + ticks
	p.until("ticks to pass", func() bool { return p.Tick >= end })
}

func (p *player) send(line string) { p.client.Send(&protocol.Say{Text: line}) }

func (p *player) say(line string) {
	p.t.Helper()
	p.send(line)
	p.sync()
}

func (p *player) hear(text string) {
	p.t.Helper()
	found := -1
	p.until(text, func() bool {
		found = slices.IndexFunc(p.unread, func(line string) bool { return strings.Contains(line, text) })
		return found >= 0
	})
	p.unread = p.unread[found+1:]
}

// tame returns the moment that the success message arrives.
func (p *player) tame(mob string) {
	p.t.Helper()
	p.say("/load mob " + mob)
	p.send("/tame")
	p.hear("You tamed")
}

func (p *player) reach(phase replica.Phase) {
	p.t.Helper()
	p.until("the session to change", func() bool { return p.Session.Phase == phase })
}

func (p *player) inView(kind protocol.EntityKind) []replica.Entity {
	return slices.DeleteFunc(slices.Clone(p.Entities), func(e replica.Entity) bool { return e.Kind != kind })
}

// wantOneTame checks that the player is alone, with what a single tame gives.
func (p *player) wantOneTame() {
	p.t.Helper()
	p.pass(5)
	players, pets := p.inView(protocol.KindPlayer), p.inView(protocol.KindPet)
	if len(players) != 1 || len(pets) != 1 || len(p.Roster.Pets) != 1 || p.Status.TamingXP != 50 {
		p.t.Errorf("%d players and %d pets in view, %d in the roster and %d Taming XP; want 1, 1, 1 and 50",
			len(players), len(pets), len(p.Roster.Pets), p.Status.TamingXP)
	}
}
