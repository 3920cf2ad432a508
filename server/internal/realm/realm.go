// Package realm runs the maps, and moves characters between them and the store.
//
// An account has at most one Session, which lasts until its last save has
// committed. So a character is in one place at a time, and is never loaded
// while a newer save of it is on its way to the disk.
package realm

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Client is a player's connection. No method may block.
type Client interface {
	// Send queues a copy of the frame.
	Send(*protocol.Frame)
	// Backlog counts the frames that are queued and not yet written.
	Backlog() int
	// Dismiss ends the connection after what is queued. Only the first call counts.
	Dismiss(protocol.Goodbye)
}

// Config is what a Realm runs on.
type Config struct {
	Catalog *content.Catalog
	Store   store.Store
	// MaxPlayers is the most sessions, though an admin may always open one; 0 for any number.
	MaxPlayers int
	Metrics    *metrics.Metrics
	Log        *slog.Logger
	// BeforeCommand lets a test put a fault into the handling of a command.
	BeforeCommand func(protocol.Message)
}

// Realm is the running world. It is safe for concurrent use.
type Realm struct {
	edition       atomic.Pointer[edition]
	store         store.Store
	maxPlayers    int
	metrics       *metrics.Metrics
	beforeCommand func(protocol.Message)
	writer        *store.Writer
	log           *slog.Logger
	reloads       chan ReloadRequest
	orders        chan order
	alive         context.Context
	halt          context.CancelFunc
	running       sync.WaitGroup
	online        directory

	// mapsMu keeps runners in step with the edition, and guards their arrivals.
	mapsMu  sync.Mutex
	runners map[content.MapID]*runner

	// door keeps two newcomers from taking the last place.
	door     sync.Mutex
	mu       sync.Mutex
	sessions map[store.AccountID]*Session
}

// Start runs every map of the catalog until Stop.
func Start(config Config) *Realm {
	ctx, halt := context.WithCancel(context.Background())
	r := &Realm{
		store: config.Store, writer: store.NewWriter(config.Store, config.Log), log: config.Log, alive: ctx, halt: halt,
		maxPlayers: config.MaxPlayers, metrics: config.Metrics, beforeCommand: config.BeforeCommand,
		orders:   make(chan order, maxOrders),
		reloads:  make(chan ReloadRequest, maxReloadRequests),
		runners:  map[content.MapID]*runner{},
		sessions: map[store.AccountID]*Session{},
		online:   directory{byKey: map[string]*Session{}},
	}
	r.SetCatalog(config.Catalog, "")
	r.running.Go(r.moderate)
	return r
}

// Stop halts the maps and saves everyone, trying until ctx ends. No Session may
// enter once it has been called.
func (r *Realm) Stop(ctx context.Context) error {
	r.mapsMu.Lock()
	r.halt()
	r.mapsMu.Unlock()
	r.running.Wait()
	for _, m := range r.runners {
		m.evacuate()
	}
	return r.writer.Close(ctx)
}

// Open gives an account's place to client, and loads its character. It ends any
// earlier session and waits, until ctx ends, for that one's last save.
func (r *Realm) Open(ctx context.Context, account store.Account, client Client) (*Session, error) {
	s := &Session{realm: r, account: account, client: client, released: make(chan struct{})}
	s.mute(account.MutedUntil)
	earlier, err := r.claimIfRoom(s)
	if err != nil {
		return nil, err
	}
	for ; earlier != nil; earlier = r.claim(s) {
		earlier.dismiss(protocol.CauseReplaced, "You have logged in somewhere else.")
		select {
		case <-earlier.released:
		case <-ctx.Done():
			return nil, refusal.New(protocol.CauseBusy, "Your last visit is still being saved. Try again in a moment.")
		}
	}
	if err := s.load(ctx); err != nil && !errors.Is(err, store.ErrNotFound) {
		s.Close()
		return nil, err
	}
	return s, nil
}

// CheckRoom refuses a new player if the realm is full.
func (r *Realm) CheckRoom() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.maxPlayers > 0 && len(r.sessions) >= r.maxPlayers {
		return refusal.New(protocol.CauseBusy, "The server is full: its limit is %d at once. Try again later.", r.maxPlayers)
	}
	return nil
}

// claimIfRoom is claim, for an admin, an account that has a place already, or a realm with room.
func (r *Realm) claimIfRoom(s *Session) (earlier *Session, err error) {
	r.door.Lock()
	defer r.door.Unlock()
	if s.account.Role != protocol.RoleAdmin && r.session(s.account.ID) == nil {
		if err := r.CheckRoom(); err != nil {
			return nil, err
		}
	}
	return r.claim(s), nil
}

// session returns nil for an account that has none.
func (r *Realm) session(id store.AccountID) *Session {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.sessions[id]
}

// claim makes s its account's session, or returns the one that is in the way.
func (r *Realm) claim(s *Session) (earlier *Session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if earlier = r.sessions[s.account.ID]; earlier == nil {
		r.sessions[s.account.ID] = s
	}
	return earlier
}

// release lets the account log in again. It is called once for each Session.
func (r *Realm) release(s *Session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.sessions, s.account.ID)
	close(s.released)
}

// Limits of the realm.
const (
	// saveEvery leaves a write time to commit within the promised 30 s.
	saveEvery = 25 * time.Second
	// maxBacklog is how many unwritten frames make a map skip a client's view.
	maxBacklog = 4
	// maxStall is how long a client may go without taking a view.
	maxStall = 15 * time.Second
	// maxInbox is more commands than the rate limit lets through between two ticks.
	maxInbox = 512
	// maxLines bounds the lines from elsewhere that wait for a player's next tick.
	maxLines = 256
)
