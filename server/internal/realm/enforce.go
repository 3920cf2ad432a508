package realm

import (
	"maps"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// enforceEvery is how soon another process's change to an account reaches its session.
const enforceEvery = 2 * time.Second

// enforce applies what another process has stored, and what a log-in that was
// under way has missed.
func (r *Realm) enforce() error {
	r.mu.Lock()
	sessions := maps.Clone(r.sessions)
	r.mu.Unlock()
	if len(sessions) == 0 {
		return nil
	}
	accounts, err := r.store.AccountsByID(r.alive, slices.Collect(maps.Keys(sessions)))
	for _, stored := range accounts {
		sessions[stored.ID].enforce(stored)
	}
	return err
}

func (s *Session) enforce(stored store.Account) {
	s.mute(stored.MutedUntil)
	switch {
	case stored.Banned:
		s.dismiss(protocol.CauseKicked, account.BanNotice(stored.BanReason))
	case !s.knowsPassword(stored.PasswordHash):
		// The change has ended every token, and this cause makes a client forget its own.
		s.dismiss(protocol.CauseBadToken, "Your password has been changed. Log in with the new one.")
	case account.Outranks(s.account.Role, stored.Role):
		s.dismiss(protocol.CauseKicked, "The host has changed your role to "+string(stored.Role)+". Log in again to go on playing.")
	}
}

// AllowPassword keeps the session open through a password change of its own.
// Call it before the hash is stored. Any other change ends the session.
func (s *Session) AllowPassword(hash string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ownHashes = append(s.ownHashes, hash)
}

// knowsPassword relies on salts: setting a password, even the same one, gives a new hash.
func (s *Session) knowsPassword(hash string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return hash == s.account.PasswordHash || slices.Contains(s.ownHashes, hash)
}
