package account

import (
	"context"
	"errors"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ErrNoToken marks a failure that came after the password had been changed.
var ErrNoToken = errors.New("no token could be stored for the new password")

var errWrongOldPassword = refusal.New(protocol.CauseWrongPassword, "The old password is wrong.")

// ChangePassword replaces the password of whoever knows the present one, and
// counts as an attempt to log in. The token that it grants is the account's only one.
// beforeStoring is given the new hash before anybody can read it from the store.
func (s *Service) ChangePassword(ctx context.Context, present Credentials, wanted string, beforeStoring func(hash string)) (Grant, error) {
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
		return Grant{}, errWrongOldPassword
	}
	hash, err := s.hasher.hash(ctx, wanted)
	if err != nil {
		return Grant{}, err
	}
	beforeStoring(hash)
	// A password that the host has set meanwhile stands.
	if err := s.store.ReplacePassword(ctx, found, hash); errors.Is(err, store.ErrNotFound) {
		return Grant{}, errWrongOldPassword
	} else if err != nil {
		return Grant{}, err
	}
	found.PasswordHash = hash
	grant, err := s.grant(ctx, found)
	if err != nil {
		return Grant{}, errors.Join(ErrNoToken, err)
	}
	return grant, nil
}
