// Package leaving gives players their data, and deletes their accounts.
//
// A deletion is one transaction, which any process may make. It leaves a store.Departure,
// from which each server's Follower learns to put right what that has in memory.
package leaving

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Service acts for whoever has been found to have the right. It is safe for concurrent use.
// The errors that a user can cause are *refusal.Error.
type Service struct {
	store store.Store
	audit audit.Log
	log   *slog.Logger
	// deleting keeps deletions, each of which searches every save, from taking all of the store's connections.
	deleting sync.Mutex
}

// New returns a Service, which works with or without a running server.
func New(db store.Store, log *slog.Logger) *Service {
	return &Service{store: db, audit: audit.Log{Store: db, Log: log}, log: log}
}

// Delete deletes an account for good, on the word of its player, an admin or the shell.
func (s *Service) Delete(ctx context.Context, by store.Person, a store.Account) error {
	s.deleting.Lock()
	defer s.deleting.Unlock()
	switch err := s.store.DeleteAccount(ctx, a.ID, account.Key); {
	case errors.Is(err, store.ErrRemnants):
		s.log.Warn("an account was not erased from everywhere", "account", a.ID, "error", err)
	case errors.Is(err, store.ErrNotFound):
		return refusal.New(protocol.CauseUnknownName, "That account has been deleted already.")
	case errors.Is(err, store.ErrLastAdmin):
		return refusal.New(protocol.CauseInvalid, "%s is the last admin, and cannot be deleted. Make somebody else an admin first.", a.Name)
	case err != nil:
		return err
	}
	detail := fmt.Sprintf("account %d", a.ID)
	if by.ID == a.ID {
		by, detail = store.Person{}, detail+", by its own player"
	}
	s.audit.Record(ctx, store.Deed{Actor: by, Action: audit.Delete, Detail: detail})
	s.log.Info("account deleted", "account", a.ID)
	return nil
}
