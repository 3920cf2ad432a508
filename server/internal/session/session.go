package session

import (
	"slices"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/overheard"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

const (
	// maxCommands is more than the rate limit lets through between two ticks.
	maxCommands = 512
	// maxNews bounds the lines from elsewhere that wait for a player's next tick.
	// Other messages carry state, so they may go twice as far.
	maxNews = 256
	// MaxBacklog is how many unwritten frames make a zone skip a client's view.
	MaxBacklog = 4
)

// FaultNotice is the Goodbye of a player who is dropped for a panic.
const FaultNotice = "The server met a fault, and had to disconnect you. Your last save is safe; log in again."

// Client is a player's connection. No method may block.
type Client interface {
	// Send queues a copy of the frame.
	Send(*protocol.Frame)
	// Backlog counts the frames that are queued and not yet written.
	Backlog() int
	// Dismiss ends the connection after what is queued. Only the first call counts.
	Dismiss(protocol.Goodbye)
}

// Poller is a Client that is cheaper to read just before each tick than whenever something comes.
type Poller interface {
	// Poll passes on what has come, and does not block. now is the real time. A client that is not polled reads by itself.
	Poll(now time.Time)
}

// Session is one visit by an account. What is sent to it waits here for
// whichever zone it is in, so nothing is lost on the way through a portal. It is
// safe for concurrent use.
type Session struct {
	// Account is as it was at log-in.
	Account store.Account
	Client  Client
	// Packed is set, before the first zone, if the client reads protocol.Changes.
	Packed bool
	// Home is set only for a guest: a player whose connection another node holds.
	Home Home
	// Overheard is the chat that the player has been shown. A guest has their own, until they return.
	Overheard overheard.Memory
	registry  *Registry
	released  chan struct{}

	// mu guards all that follows.
	mu         sync.Mutex
	stage      stage
	inbox      Inbox
	mutedUntil time.Time
	content    content.Hash
	member     game.Member
	// ownHashes are those of the passwords that this session has set.
	ownHashes []string

	// claim is another node's while the character is lent, and after that until Reclaim.
	claim store.Claim
	lent  bool
	// character is the newest that has been loaded or committed, or nil.
	character *sim.Character
	// unstored holds when each commit that has not ended was made, oldest first.
	unstored   []time.Time
	delayShown bool
}

type stage uint8

const (
	opened  stage = iota
	playing       // a zone has it, or it is on its way to one
	left          // it makes no more commits
)

// Inbox is what has come for a player since their zone last looked.
type Inbox struct {
	Commands []protocol.Message
	// News is lines and other messages from elsewhere, for the client.
	News       []protocol.Message
	Party      Party
	MutedUntil time.Time
	// Closed says that no more commands will come: the zone saves the character, and calls Leave.
	Closed bool
	// Superseded says that the character can no longer be written: the zone drops it, and calls Leave.
	Superseded bool
}

// Enter reports whether the session may go into the world. Call it once, and only with a character.
func (s *Session) Enter() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage == opened {
		s.stage = playing
	}
	return s.stage == playing
}

// Queue passes an intent or a Sync to the zone's next tick.
func (s *Session) Queue(m protocol.Message) {
	s.mu.Lock()
	full := len(s.inbox.Commands) >= maxCommands
	if !full && !s.inbox.Closed {
		s.inbox.Commands = append(s.inbox.Commands, m)
	}
	s.mu.Unlock()
	if full {
		s.registry.config.Metrics.DroppedCommands.Inc()
		s.Dismiss(protocol.CauseBusy, "The server has fallen too far behind your commands.")
	}
}

// Tell shows the player lines on the next tick, before the answer to any Sync that is queued after it.
func (s *Session) Tell(lines ...protocol.Line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.inbox.News) >= maxNews {
		s.registry.config.Metrics.DroppedLines.Inc()
		return
	}
	for i := range lines {
		s.inbox.News = append(s.inbox.News, &lines[i])
	}
}

// Send is Tell for any message, which nobody may change afterwards.
func (s *Session) Send(m protocol.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.inbox.News) >= 2*maxNews {
		s.registry.config.Metrics.DroppedLines.Inc()
		return
	}
	s.inbox.News = append(s.inbox.News, m)
}

// Take moves the inbox into one whose memory is used again.
func (s *Session) Take(into *Inbox) {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(into.Commands)
	clear(into.News)
	commands, news := into.Commands[:0], into.News[:0]
	*into, s.inbox.Commands, s.inbox.News = s.inbox, commands, news
	into.MutedUntil = s.mutedUntil
}

// ShowContent notes which content the client has been told of, and reports whether that is news.
func (s *Session) ShowContent(root content.Hash) (changed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed, s.content = root != s.content, root
	return changed
}

// Mute keeps the player from speaking before a time.
func (s *Session) Mute(until time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mutedUntil = until
}

// CheckMute refuses a muted player.
func (s *Session) CheckMute() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return command.CheckMute(time.Until(s.mutedUntil))
}

// AllowPassword keeps the session open through a password change of its own.
// Call it before the hash is stored. Any other change ends the session.
func (s *Session) AllowPassword(hash string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ownHashes = append(s.ownHashes, hash)
}

// KnowsPassword reports whether a hash is the one at log-in, or one that this
// session has set. Setting a password, even the same one, gives a new hash.
func (s *Session) KnowsPassword(hash string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return hash == s.Account.PasswordHash || slices.Contains(s.ownHashes, hash)
}

// Dismiss ends the connection with a reason, and closes the session.
func (s *Session) Dismiss(cause protocol.Cause, text string) {
	s.Client.Dismiss(protocol.Goodbye{Cause: cause, Text: text})
	s.Close()
}

// Close ends the session without waiting: its zone carries out the commands that
// are queued, then saves the character. It may be called again, from anywhere.
func (s *Session) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inbox.Closed = true
	if s.stage == opened {
		s.stage = left
		s.registry.release(s)
	}
}

// Closed reports whether the session has been closed.
func (s *Session) Closed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inbox.Closed
}

// Leave says that the character is in no zone, and will not be again. The account
// may log in once the commits that have been made have ended.
func (s *Session) Leave() {
	s.registry.config.Left(s)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage == playing && len(s.unstored) == 0 {
		s.registry.release(s)
	}
	s.stage = left
}

// Ended is closed once a closed session's last commit has ended.
func (s *Session) Ended() <-chan struct{} { return s.released }
