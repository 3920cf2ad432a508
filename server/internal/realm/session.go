package realm

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Session is one visit by an account. What is sent to it waits here for
// whichever map it is on, so nothing is lost on the way through a portal.
type Session struct {
	realm   *Realm
	account store.Account
	client  Client
	// loaded belongs to the goroutine that opened the session.
	loaded *sim.Character
	// released is closed once the account may log in again.
	released   chan struct{}
	delayShown atomic.Bool
	// mutedUntil is in Unix seconds.
	mutedUntil atomic.Int64
	// From Enter on, these belong to the session's map: the content that the
	// client has, and how many of its commands are still to be answered from off the map.
	content content.Hash
	awaited int

	mu    sync.Mutex
	inbox []protocol.Message
	lines []protocol.Line
	// notices are lines from off the map, and answered counts the commands that they settle.
	notices  []protocol.Line
	answered int
	// ownHashes are those of the passwords that this session has set.
	ownHashes []string
	// The session has gone to a map; has been asked to end; waits for its last save.
	entered, closed, leaving bool
	// committed is the newest revision on disk, and lastRevision the one saved on leaving.
	committed, lastRevision int64
	// queued is the newest revision given to the writer. unsavedSince is when
	// the oldest that is not on disk was, or zero.
	queued                 int64
	queuedAt, unsavedSince time.Time
}

// Greeted says, before Enter, which content the client was told of.
func (s *Session) Greeted(root content.Hash) { s.content = root }

// Welcome shows the player the world's welcome. Call it before Enter.
func (s *Session) Welcome() {
	written := s.realm.Catalog().World.Welcome
	line := protocol.Line{Text: content.DefaultKeys().Fill(written)}
	if line.Text != written {
		line.Keyed = written
	}
	if written != "" {
		s.Tell(line)
	}
}

// Enter puts the character into the world. Call it once, and only with a character.
func (s *Session) Enter() {
	s.mu.Lock()
	s.entered = s.entered || !s.closed
	entered := s.entered
	s.mu.Unlock()
	if !entered {
		return
	}
	s.realm.online.add(s)
	s.realm.send(arrival{session: s, character: *s.loaded})
}

// Command queues an intent or a Sync for the next tick.
func (s *Session) Command(m protocol.Message) {
	s.mu.Lock()
	full := len(s.inbox) >= maxInbox
	if !full && !s.closed {
		s.inbox = append(s.inbox, m)
	}
	s.mu.Unlock()
	if full {
		s.realm.metrics.DroppedCommands.Inc()
		s.dismiss(protocol.CauseBusy, "The server has fallen too far behind your commands.")
	}
}

// Tell shows the player a line on the next tick.
func (s *Session) Tell(line protocol.Line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.lines) < maxLines {
		s.lines = append(s.lines, line)
	} else {
		s.realm.metrics.DroppedLines.Inc()
	}
}

// Close ends the session without waiting: its map carries out the commands that
// are queued, then saves the character. It may be called again, from anywhere.
func (s *Session) Close() {
	s.mu.Lock()
	unused := !s.closed && !s.entered
	s.closed = true
	s.mu.Unlock()
	if unused {
		s.realm.release(s)
	}
}

// Ended is closed once a closed session's last save is on disk.
func (s *Session) Ended() <-chan struct{} { return s.released }

func (s *Session) mute(until time.Time) { s.mutedUntil.Store(until.Unix()) }

func (s *Session) dismiss(cause protocol.Cause, text string) {
	s.client.Dismiss(protocol.Goodbye{Cause: cause, Text: text})
	s.Close()
}

// takeCommands moves the inbox to the end of into. Once closed, no more follow.
func (s *Session) takeCommands(into []protocol.Message) (commands []protocol.Message, committed int64, closed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	into = append(into, s.inbox...)
	clear(s.inbox)
	s.inbox = s.inbox[:0]
	return into, s.committed, s.closed
}

func (s *Session) takeLines() []protocol.Line {
	s.mu.Lock()
	defer s.mu.Unlock()
	lines := s.lines
	s.lines = nil
	return lines
}
