package account

import (
	"context"
	"errors"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Rename returns the account's new name. The old one stays reserved for it. Running servers follow within seconds.
func (s *Service) Rename(ctx context.Context, a store.Account, typed string) (string, error) {
	name, err := CleanName(typed)
	if err != nil {
		return "", err
	} else if name == a.Name {
		return "", refusal.New(protocol.CauseInvalid, "%s has that name already.", name)
	}
	switch err := s.store.Rename(ctx, a, name, Key(name)); {
	case errors.Is(err, store.ErrExists):
		return "", refusal.New(protocol.CauseNameTaken, "The name %s is taken: another account has it, or had it before a rename.", name)
	case errors.Is(err, store.ErrNotFound):
		return "", refusal.New(protocol.CauseUnknownName, "%s has just been renamed or deleted.", a.Name)
	default:
		return name, err
	}
}

// findEver is Find, but also by a name that an account has had.
func (s *Service) findEver(ctx context.Context, name string) (store.Account, error) {
	found, unknown := s.Find(ctx, name)
	if _, refused := errors.AsType[*refusal.Error](unknown); !refused {
		return found, unknown
	}
	former, err := s.store.FormerName(ctx, Key(name))
	if errors.Is(err, store.ErrNotFound) {
		return found, unknown
	} else if err != nil {
		return found, err
	}
	return s.Find(ctx, former.Now.Name)
}
