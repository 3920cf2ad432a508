// Package session says who owns a character: log-in, take-over, commits and log-out.
//
// An account has at most one Session, which lasts until its last commit has
// ended. So a character is in one place at a time, and is never loaded while a
// newer save of it is on its way to the disk.
//
// In a cluster the Session stays with the connection. To play on another node it
// lends its character to a guest Session there, which takes over the claim.
package session

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"sync"

	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

var (
	errReplaced    = refusal.New(protocol.CauseReplaced, "You have logged in somewhere else.")
	errStillSaving = refusal.New(protocol.CauseBusy, "Your last visit is still being saved. Try again in a moment.")
)

// Roster knows who is playing through other nodes.
type Roster interface {
	Elsewhere(name string) bool
	CountElsewhere() int
}

// Config is what a Registry works with.
type Config struct {
	Store  store.Characters
	Writer *store.Writer
	// Owner names this process in its claims.
	Owner string
	// Oust returns once the node that has a claim is done with it, or has lost its lease. It is nil for a server with no lease.
	Oust func(context.Context, store.Claim) error
	// MaxPlayers is the most sessions on all nodes, though an admin may always open one; 0 for any number.
	MaxPlayers int
	Roster     Roster
	// Left is told of each session that has been in the world, when it no longer is.
	Left func(*Session)
	// Reported is told of each Report that is news, and whether it is of a new place. It must not block.
	Reported func(s *Session, moved bool)
	// Posted is told of the recipient of each letter that has been stored. It must not block.
	Posted  func(store.AccountID)
	Metrics *metrics.Metrics
	Log     *slog.Logger
}

// Registry holds the open sessions. It is safe for concurrent use.
type Registry struct {
	config Config

	mu               sync.Mutex
	sessions, guests map[store.AccountID]*Session
}

// NewRegistry returns one with no sessions.
func NewRegistry(config Config) *Registry {
	return &Registry{config: config, sessions: map[store.AccountID]*Session{}, guests: map[store.AccountID]*Session{}}
}

// Open gives an account's place to client, and claims its character. It ends any
// earlier session and waits, until ctx ends, for that one's last commit.
func (r *Registry) Open(ctx context.Context, account store.Account, client Client) (*Session, error) {
	s := &Session{Account: account, Client: client, registry: r, released: make(chan struct{}), mutedUntil: account.MutedUntil}
	for exempt := account.Role == protocol.RoleAdmin || r.config.Roster.Elsewhere(account.Name); ; exempt = true {
		earlier, err := r.add(s, exempt)
		if err != nil {
			return nil, err
		}
		if earlier == nil {
			break
		}
		if err := earlier.replace(ctx); err != nil {
			return nil, err
		}
	}
	if err := s.claimCharacter(ctx); err != nil && !errors.Is(err, store.ErrNotFound) {
		s.Close()
		return nil, err
	}
	return s, nil
}

// replace ends a session for a later log-in, and waits for its last commit.
func (s *Session) replace(ctx context.Context) error {
	s.Fail(errReplaced)
	return s.await(ctx)
}

func (s *Session) await(ctx context.Context) error {
	select {
	case <-s.released:
		return nil
	case <-ctx.Done():
		return errStillSaving
	}
}

// add makes s its account's session, or returns the one that is in the way.
// Unless s is exempt, it needs a free place.
func (r *Registry) add(s *Session, exempt bool) (earlier *Session, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if earlier = r.sessions[s.Account.ID]; earlier != nil {
		return earlier, nil
	}
	if err := r.checkSpace(); err != nil && !exempt {
		return nil, err
	}
	r.sessions[s.Account.ID] = s
	return nil, nil
}

// CheckSpace refuses a new player if the server is full.
func (r *Registry) CheckSpace() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.checkSpace()
}

func (r *Registry) checkSpace() error {
	if limit := r.config.MaxPlayers; limit > 0 && len(r.sessions)+r.config.Roster.CountElsewhere() >= limit {
		return refusal.New(protocol.CauseBusy, "The server is full: its limit is %d at once. Try again later.", limit)
	}
	return nil
}

// Of returns nil for an account that has no session.
func (r *Registry) Of(id store.AccountID) *Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.sessions[id]
}

// All returns a copy of the sessions, without the guests.
func (r *Registry) All() map[store.AccountID]*Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.sessions)
}

// release lets the account log in again. It is called once for each Session.
func (r *Registry) release(s *Session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s.Home != nil {
		delete(r.guests, s.Account.ID)
	} else {
		delete(r.sessions, s.Account.ID)
	}
	close(s.released)
}
