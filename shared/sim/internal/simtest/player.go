package simtest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Player is an account, and its client while it is online.
type Player struct {
	Screen
	Name string
	// ID is 0 while offline.
	ID  protocol.ID
	Map content.MapID
	// Lines and Happenings hold all since the last Type or Do.
	Lines      []protocol.Line
	Happenings []protocol.Happening
	// Lagging skips the player's frames, as for a slow reader.
	Lagging bool
	// Bytes counts what the player has been sent.
	Bytes int

	g         *Game
	role      protocol.Role
	stored    []byte
	unwritten *sim.Character
	lastSync  uint32
	moveSeq   uint16
	audit     audit
	// released is the pets that a crash may have saved the release of.
	released []protocol.PetID
}

// Online reports whether the player is in the world.
func (p *Player) Online() bool { return p.ID != 0 }

func (p *Player) sim() *sim.Sim { return p.g.maps[p.Map] }

func (p *Player) load() sim.Character {
	p.g.t.Helper()
	c, err := sim.ParseCharacter(p.stored)
	if err != nil {
		p.g.t.Fatalf("loading %s: %v", p.Name, err)
	}
	return c
}

func (p *Player) enter(c sim.Character) {
	p.Map, p.Lagging = c.MapIn(p.g.catalog), false
	p.ID = p.sim().Join(c, p.role)
}

func (p *Player) write() {
	if c := p.unwritten; c != nil {
		p.stored, p.unwritten = c.JSON(), nil
		p.sim().Saved(p.ID, c.Revision())
	}
}

// LogIn enters the world from the stored save.
func (p *Player) LogIn() {
	p.g.t.Helper()
	p.enter(p.load())
	p.g.Step()
}

// LogOut leaves between ticks, as a lost connection does, and is saved.
func (p *Player) LogOut() {
	p.stored, p.unwritten, p.ID = p.sim().Leave(p.ID).JSON(), nil, 0
	p.audit.sent = nil
}

// Mute keeps the player from speaking for a while.
func (p *Player) Mute(d time.Duration) { p.sim().Mute(p.ID, p.g.now.Add(d)) }

// Relog logs out and straight in again.
func (p *Player) Relog() {
	p.g.t.Helper()
	p.LogOut()
	p.LogIn()
}

// Queue sends messages that the next tick will carry out.
func (p *Player) Queue(messages ...protocol.Message) {
	for _, m := range messages {
		p.sim().Command(p.ID, m)
		if _, moves := m.(*protocol.Move); !moves {
			p.audit.sent = append(p.audit.sent, m)
		}
	}
}

// Do sends messages and runs until they are answered, or for one tick if the
// answer cannot come.
func (p *Player) Do(messages ...protocol.Message) {
	p.g.t.Helper()
	p.Lines, p.Happenings = nil, nil
	p.Queue(messages...)
	p.lastSync++
	p.sim().Command(p.ID, &protocol.Sync{N: p.lastSync})
	p.g.Step()
	p.g.Until("an answer", time.Second, func() bool { return p.g.stalled || p.Lagging || p.synced == p.lastSync })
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
