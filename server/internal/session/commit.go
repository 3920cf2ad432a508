package session

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Character returns the newest state that the session has loaded or committed.
// It reports false for an account that has no character yet.
func (s *Session) Character() (sim.Character, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.character == nil {
		return sim.Character{}, false
	}
	return *s.character, true
}

// CreateCharacter stores and claims the account's first character.
func (s *Session) CreateCharacter(ctx context.Context, save store.Save) error {
	save.Account = s.Account.ID
	// A session that this one replaced may have just made it; that one stands.
	if err := s.registry.config.Store.CreateCharacter(ctx, save); err != nil && !errors.Is(err, store.ErrExists) {
		return err
	}
	return s.claimCharacter(ctx)
}

// claimCharacter takes the character from whoever has it, once they have saved it. It
// returns store.ErrNotFound only for an account that never had one.
func (s *Session) claimCharacter(ctx context.Context) error {
	config := &s.registry.config
	for {
		holder, err := config.Store.Holder(ctx, s.Account.ID)
		switch {
		case err != nil:
			return fmt.Errorf("reading the save of %q: %w", s.Account.Name, err)
		case s.Closed():
			return errReplaced
		case config.Oust != nil && config.Oust(ctx, holder) != nil:
			return errStillSaving
		}
		if err := s.succeed(ctx, holder); !errors.Is(err, store.ErrStaleClaim) {
			return err
		}
	}
}

// succeed makes the claim that follows from, and loads the character as it then stands.
func (s *Session) succeed(ctx context.Context, from store.Claim) error {
	config := &s.registry.config
	claim, save, err := config.Store.Succeed(ctx, from, config.Owner)
	if err != nil {
		return fmt.Errorf("reading the save of %q: %w", s.Account.Name, err)
	}
	return s.load(claim, save.Document)
}

func (s *Session) load(claim store.Claim, document []byte) error {
	c, err := sim.ParseCharacter(document)
	if err != nil {
		s.registry.config.Log.Error("a save is unreadable, and has been left as it is", "name", s.Account.Name, "error", err)
		if errors.Is(err, errors.ErrUnsupported) && s.registry.config.Oust != nil {
			return refusal.New(protocol.CauseBusy, "The server is being upgraded, and your character is ahead of this part of it. Try again in a moment.")
		}
		return refusal.New(protocol.CauseServerError,
			"This server cannot read your saved character. The save has been kept as it is; tell the host.")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// A save keeps its old name through a rename, which writes only the account.
	s.claim, s.character = claim, new(c.Named(s.Account.Name))
	return nil
}

// Save is a session's part of a commit.
type Save struct {
	Session   *Session
	Character sim.Character
	Letters   game.Letters
	History   []game.PetNote
}

func (s Save) write() store.Write {
	c := s.Character
	w := store.Write{
		Claim: s.Session.begin(c), Revision: c.Revision(), Document: c.JSON(), Pets: c.Pets(), Bests: c.Bests(),
		Received: s.Letters.Received, History: s.History,
	}
	for _, letter := range s.Letters.Sent {
		w.Sent = append(w.Sent, store.Letter{ID: letter.ID, To: store.AccountID(letter.To), Pet: letter.Pet, Document: letter.Document})
	}
	return w
}

// Commit queues saves to be written whole or not at all. If it is not stored,
// their sessions are ended. done, which may be nil, is then told the outcome;
// it must neither block nor commit.
func (r *Registry) Commit(done func(store.Outcome), saves ...Save) {
	commit := make(store.Commit, len(saves))
	for i, save := range saves {
		commit[i] = save.write()
	}
	r.config.Writer.Write(commit, &watcher{saves, done})
}

func (s *Session) begin(c sim.Character) store.Claim {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.character, s.unstored = &c, append(s.unstored, time.Now())
	return s.claim
}

// watcher passes the writer's news of a commit on to its sessions.
type watcher struct {
	saves []Save
	done  func(store.Outcome)
}

func (w *watcher) Delayed() {
	for _, save := range w.saves {
		save.Session.showDelay(true)
	}
}

func (w *watcher) Ended(outcome store.Outcome) {
	for _, save := range w.saves {
		s := save.Session
		s.showDelay(false)
		switch config := &s.registry.config; outcome {
		case store.Stored:
			for _, letter := range save.Letters.Sent {
				config.Posted(store.AccountID(letter.To))
			}
		case store.Superseded:
			config.Log.Warn("a save was superseded, and its player was dropped", "name", s.Account.Name)
			s.Client.Dismiss(s.registry.superseded())
		case store.Deserted:
			s.Client.Dismiss(deserted(len(w.saves)))
		case store.Doubled:
			config.Log.Error("a save would have doubled a pet or a letter; it was refused, and its player was dropped",
				"name", s.Account.Name, "pets", save.Character.Pets(), "received", save.Letters.Received)
			s.Client.Dismiss(protocol.Goodbye{Cause: protocol.CauseServerError, Text: FaultNotice})
		}
		s.end(outcome)
	}
	if w.done != nil {
		w.done(outcome)
	}
}

// superseded is the Goodbye for a commit that came too late. In a cluster a log-in
// asks for the character first, so the cause is a lost lease, and the player comes back.
func (r *Registry) superseded() protocol.Goodbye {
	if r.config.Oust != nil {
		return Interrupted
	}
	return protocol.Goodbye{
		Cause: protocol.CauseReplaced, Text: "Your latest change was not saved, because a character in it is now played somewhere else. Log in again.",
	}
}

// Deleted is the Goodbye of an account that has been deleted.
var Deleted = protocol.Goodbye{Cause: protocol.CauseDeleted, Text: "Your account has been deleted. Thank you for playing, and farewell."}

// deserted is the Goodbye for a commit of so many characters, one of whose accounts has been deleted. The others come back by themselves.
func deserted(characters int) protocol.Goodbye {
	if characters == 1 {
		return Deleted
	}
	return protocol.Goodbye{Cause: protocol.CauseBusy, Text: "Your latest change was undone, because the account of a player in it has been deleted."}
}

func (s *Session) end(outcome store.Outcome) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delay := time.Since(s.unstored[0])
	s.registry.config.Metrics.SaveDelaySeconds.Observe(delay.Seconds())
	s.registry.config.Metrics.RecentSaves.Add(delay)
	s.unstored = s.unstored[1:]
	if outcome != store.Stored {
		s.inbox.Closed, s.inbox.Superseded = true, true
	}
	if s.stage == left && len(s.unstored) == 0 {
		s.registry.release(s)
	}
}

func (s *Session) showDelay(delayed bool) {
	s.mu.Lock()
	changed := s.delayShown != delayed
	s.delayShown = delayed
	s.mu.Unlock()
	if changed {
		var f protocol.Frame
		f.Add(&protocol.Saving{Delayed: delayed})
		s.Client.Send(&f)
	}
}

// SaveWait returns how long the oldest commit that has not ended has waited, or 0.
func (s *Session) SaveWait() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.unstored) == 0 {
		return 0
	}
	return time.Since(s.unstored[0])
}
