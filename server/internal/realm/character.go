package realm

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// FirstSave returns the save of a new character, for no account yet.
func (r *Realm) FirstSave(name string, class formula.Class) (store.Save, error) {
	c, err := sim.NewCharacter(r.Catalog(), name, class)
	if err != nil {
		return store.Save{}, refusal.New(protocol.CauseInvalid, "That character cannot be made: %v.", err)
	}
	return store.Save{Revision: c.Revision(), Document: c.JSON()}, nil
}

// NeedsCharacter reports whether CreateCharacter must come before Enter.
func (s *Session) NeedsCharacter() bool { return s.loaded == nil }

// CreateCharacter stores the account's first character.
func (s *Session) CreateCharacter(ctx context.Context, class formula.Class) error {
	save, err := s.realm.FirstSave(s.account.Name, class)
	if err != nil {
		return err
	}
	save.Account = s.account.ID
	// A session that this one replaced may have just made it; that one stands.
	if err := s.realm.store.CreateCharacter(ctx, save); err != nil && !errors.Is(err, store.ErrExists) {
		return err
	}
	return s.load(ctx)
}

// load returns store.ErrNotFound only for an account that never had a character.
func (s *Session) load(ctx context.Context) error {
	save, err := s.realm.store.Character(ctx, s.account.ID)
	if err != nil {
		return fmt.Errorf("reading the save of %q: %w", s.account.Name, err)
	}
	c, err := sim.ParseCharacter(save.Document)
	if err == nil && c.Revision() < save.Revision {
		// The store would pass over this character's next saves as old ones.
		err = fmt.Errorf("its document has revision %d, but is stored as %d", c.Revision(), save.Revision)
	}
	if err != nil {
		s.realm.log.Error("a save is unreadable, and has been left as it is", "name", s.account.Name, "error", err)
		return refusal.New(protocol.CauseServerError,
			"This server cannot read your saved character. The save has been kept as it is; tell the host.")
	}
	s.loaded = &c
	return nil
}

// save queues c to be written.
func (s *Session) save(c sim.Character) {
	s.mu.Lock()
	s.queued, s.queuedAt = c.Revision(), time.Now()
	if s.unsavedSince.IsZero() {
		s.unsavedSince = s.queuedAt
	}
	s.mu.Unlock()
	s.realm.writer.Write(store.Save{Account: s.account.ID, Revision: c.Revision(), Document: c.JSON()}, saveWatcher{s})
}

// saveLast queues the save whose commit ends the session.
func (s *Session) saveLast(c sim.Character) {
	s.realm.online.remove(s)
	s.mu.Lock()
	s.lastRevision, s.leaving = c.Revision(), true
	s.mu.Unlock()
	s.save(c)
}

// abandon ends a session whose character cannot be trusted. The saves that were
// made before stand, and the account may log in again once they are on disk.
func (s *Session) abandon() {
	s.dismiss(protocol.CauseServerError, FaultNotice)
	s.realm.online.remove(s)
	s.mu.Lock()
	written := s.committed >= s.queued
	s.lastRevision, s.leaving = s.queued, !written
	s.mu.Unlock()
	if written {
		s.realm.release(s)
	}
}

// saveWatcher passes the writer's news on to the session's map and client.
type saveWatcher struct{ *Session }

func (w saveWatcher) Committed(revision int64) {
	w.mu.Lock()
	w.committed = revision
	w.realm.metrics.SaveDelaySeconds.Observe(time.Since(w.unsavedSince).Seconds())
	if w.unsavedSince = w.queuedAt; revision >= w.queued {
		w.unsavedSince = time.Time{}
	}
	ended := w.leaving && revision >= w.lastRevision
	w.leaving = w.leaving && !ended
	w.mu.Unlock()
	w.showDelay(false)
	if ended {
		w.realm.release(w.Session)
	}
}

func (w saveWatcher) Delayed() { w.showDelay(true) }

func (w saveWatcher) showDelay(delayed bool) {
	if w.delayShown.Swap(delayed) != delayed {
		var f protocol.Frame
		f.Add(&protocol.Saving{Delayed: delayed})
		w.client.Send(&f)
	}
}
