package account

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ResetHours is how long a link to reset a password lasts.
const ResetHours = 24

// ErrDeadReset refuses the token of a link that is no good.
var ErrDeadReset = refusal.New(protocol.CauseBadToken, "This link has been used, replaced or cut short, or has run out. Ask an admin for a new one.")

// OfferReset returns the token of a link that sets an account's password once. It ends any earlier link.
func (s *Service) OfferReset(ctx context.Context, id store.AccountID) (string, error) {
	token := rand.Text()
	return token, s.store.SetReset(ctx, id, hashToken(token), s.now().Add(ResetHours*time.Hour))
}

// CheckReset returns whose link a token is. It counts as an attempt to log in.
func (s *Service) CheckReset(ctx context.Context, token string, from peer.Peer) (store.Account, error) {
	if err := s.admit(from, ""); err != nil {
		return store.Account{}, err
	}
	found, expires, err := s.store.Reset(ctx, hashToken(token))
	if errors.Is(err, store.ErrNotFound) || err == nil && !s.now().Before(expires) {
		return store.Account{}, ErrDeadReset
	}
	return found, err
}

// Reset spends a token that CheckReset has accepted on a new password, and ends the account's log-ins.
func (s *Service) Reset(ctx context.Context, id store.AccountID, token, password string) error {
	if err := checkPassword(password); err != nil {
		return err
	}
	hash, err := s.hasher.hash(ctx, password)
	if err != nil {
		return err
	}
	if err = s.store.SpendReset(ctx, id, hashToken(token), hash); errors.Is(err, store.ErrNotFound) {
		return ErrDeadReset
	}
	return err
}
