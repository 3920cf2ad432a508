package account

import (
	"context"
	"errors"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ErrNoToken marks a failure that came after the password had been changed.
var ErrNoToken = errors.New("no token could be stored for the new password")

// ChangePassword replaces the password of whoever knows the present one, and
// counts as an attempt to log in. The token that it grants is the account's only one.
func (s *Service) ChangePassword(ctx context.Context, present Credentials, wanted string) (Grant, error) {
	if err := checkPassword(wanted); err != nil {
		return Grant{}, err
	}
	name, err := s.admitName(present)
	if err != nil {
		return Grant{}, err
	}
	found, err := s.Find(ctx, name)
	if err != nil {
		return Grant{}, err
	}
	if ok, err := s.hasher.matches(ctx, present.Password, found.PasswordHash); err != nil {
		return Grant{}, fmt.Errorf("account %q: %w", found.Name, err)
	} else if !ok {
		return Grant{}, refusal.New(protocol.CauseWrongPassword, "The old password is wrong.")
	}
	if found.PasswordHash, err = s.hasher.hash(ctx, wanted); err != nil {
		return Grant{}, err
	}
	if err := s.store.SetPassword(ctx, found.ID, found.PasswordHash); err != nil {
		return Grant{}, err
	}
	grant, err := s.grant(ctx, found)
	if err != nil {
		return Grant{}, errors.Join(ErrNoToken, err)
	}
	return grant, nil
}
