package simtest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Player is an account, and its client while it is online.
type Player struct {
	Screen
	Name string
	// Notices holds what the rules have reported since the last Type or Do,
	// whether or not the player has been shown it.
	Notices []*notice.Notice
	// Lagging skips the player's frames, as for a slow reader. It ends at a
	// change of map, and the server hangs up after 15 s of it.
	Lagging bool
	// Plain has the player's next visits sent only what the first release's client knows.
	Plain bool
	// Bytes counts what the player has been sent.
	Bytes int

	g       *Game
	account store.Account
	// link is that of the latest visit since the server started, or nil.
	link *link
	// present is set if the player was on a map during the last tick.
	present  bool
	lastSync uint32
	moveSeq  uint16
	audit    audit
}

// Online reports whether the player is connected.
func (p *Player) Online() bool { return p.link != nil && !p.link.closed }

// Leaving reports whether the player is offline, with their last save still to be stored.
func (p *Player) Leaving() bool {
	if p.link == nil {
		return false
	}
	select {
	case <-p.link.session.Ended():
		return false
	default:
		return p.link.closed
	}
}

// Connect has the player enter the world, from the stored save, at the next tick.
func (p *Player) Connect() {
	g := p.g
	g.t.Helper()
	if p.Online() || p.Leaving() {
		g.t.Fatalf("%s's last visit is not over", p.Name)
	}
	l := &link{p: p, outbox: make(chan []byte, 256)}
	session, err := g.realm.Open(g.t.Context(), p.account, l)
	g.must(err)
	l.session, l.client = session, replica.Detached(l.outbox, g.Now)
	p.link, p.Lagging, p.audit.sent = l, false, 0
	session.Packed = !p.Plain
	session.Enter()
}

// LogIn waits for the end of the player's last visit, and enters the world.
func (p *Player) LogIn() {
	p.g.t.Helper()
	p.g.Until("a log-out to be stored", time.Second, func() bool { return !p.Leaving() })
	p.Connect()
	p.g.Step()
}

// LogOut ends the connection. The player is saved, and leaves, at the end of the next tick.
func (p *Player) LogOut() {
	p.link.closed = true
	p.link.session.Close()
}

// Mute keeps the player from speaking for a while.
func (p *Player) Mute(d time.Duration) { p.link.session.Mute(p.g.now.Add(d)) }

// Relog logs out and straight in again.
func (p *Player) Relog() {
	p.g.t.Helper()
	p.LogOut()
	p.LogIn()
}

// Queue sends messages that the next tick will carry out.
func (p *Player) Queue(messages ...protocol.Message) {
	for _, m := range messages {
		p.link.command(m)
		if _, moves := m.(*protocol.Move); !moves {
			p.audit.sent++
		}
	}
}

// Locate has the next frame say where the player and their pet are. The steps of
// a steady walk are otherwise acknowledged only now and then.
func (p *Player) Locate() {
	if p.Online() {
		p.link.command(&protocol.Sync{N: p.lastSync})
	}
}

// Forget empties Lines, Happenings and Notices.
func (p *Player) Forget() { p.Lines, p.Happenings, p.Notices = nil, nil, nil }

// Do sends messages and runs until they are answered, or for one tick if the
// answer cannot come.
func (p *Player) Do(messages ...protocol.Message) {
	p.g.t.Helper()
	p.Forget()
	p.Queue(messages...)
	p.lastSync++
	p.Locate()
	p.g.Step()
	p.g.Until("an answer", time.Second, func() bool { return p.g.unwritten() || p.Lagging || p.Synced == p.lastSync })
}

// Reported counts the Notices that have an id.
func (p *Player) Reported(id notice.ID) (n int) {
	for _, reported := range p.Notices {
		if reported.ID() == id {
			n++
		}
	}
	return n
}

// Type sends a line of chat that must not be refused.
func (p *Player) Type(format string, args ...any) {
	p.g.t.Helper()
	line := fmt.Sprintf(format, args...)
	p.Do(&protocol.Say{Text: line})
	if refusal := p.Refusal(); refusal != "" {
		p.g.t.Fatalf("%s typed %q and was refused: %s", p.Name, line, refusal)
	}
}

// Refused types a line that must be refused with words that contain want.
func (p *Player) Refused(line, want string) {
	p.g.t.Helper()
	p.RefusedMessage(&protocol.Say{Text: line}, want)
}

// RefusedMessage is Refused for any message.
func (p *Player) RefusedMessage(m protocol.Message, want string) {
	p.g.t.Helper()
	p.Do(m)
	if got := p.Refusal(); got == "" || !strings.Contains(got, want) {
		p.g.t.Fatalf("%s sent %+v: refusal = %q, want one with %q", p.Name, m, got, want)
	}
}

// Refusal returns the first refusal since the last Type or Do, or "".
func (p *Player) Refusal() string {
	if i := slices.IndexFunc(p.Lines, func(l protocol.Line) bool { return l.Voice == protocol.VoiceRefusal }); i >= 0 {
		return p.Lines[i].Text
	}
	return ""
}

// Heard counts the lines since the last Type or Do that contain text.
func (p *Player) Heard(text string) int {
	n := 0
	for _, line := range p.Lines {
		if strings.Contains(line.String(), text) {
			n++
		}
	}
	return n
}

// Told counts the lines since the last Type or Do that are a notice. Unlike
// Reported, it also finds those that come from outside the map.
func (p *Player) Told(n *notice.Notice) (count int) {
	for _, line := range p.Lines {
		if line.Text == n.Text() && line.Voice == n.Voice() {
			count++
		}
	}
	return count
}

// Await runs until a line contains text, for up to a minute.
func (p *Player) Await(text string) time.Duration {
	p.g.t.Helper()
	start := p.g.now
	for p.Heard(text) == 0 {
		if p.g.now.Sub(start) > time.Minute {
			p.g.t.Fatalf("%s never heard %q, only %v", p.Name, text, p.Lines)
		}
		p.g.Step()
	}
	return p.g.now.Sub(start)
}
