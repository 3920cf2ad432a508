package account

import (
	"context"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Confirm returns an account as it now is to whoever knows its password, and counts as an attempt to log in.
func (s *Service) Confirm(ctx context.Context, id store.AccountID, present Credentials) (store.Account, error) {
	if _, err := s.admitName(present); err != nil {
		return store.Account{}, err
	}
	found, err := s.store.AccountsByID(ctx, []store.AccountID{id})
	if err != nil {
		return store.Account{}, err
	} else if len(found) == 0 {
		return store.Account{}, refusal.New(protocol.CauseUnknownName, "This account has been deleted.")
	}
	if ok, err := s.hasher.matches(ctx, present.Password, found[0].PasswordHash); err != nil {
		return store.Account{}, fmt.Errorf("account %q: %w", found[0].Name, err)
	} else if !ok {
		return store.Account{}, refusal.New(protocol.CauseWrongPassword, "The password is wrong.")
	}
	return found[0], nil
}
