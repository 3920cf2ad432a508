// Package account decides who somebody is and what they may do. The errors
// that a player can cause are *refusal.Error.
package account

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/wordfilter"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Service manages the accounts of a store. It is safe for concurrent use.
type Service struct {
	store     store.Store
	now       func() time.Time
	hasher    hasher
	words     *wordfilter.Filter
	byAddress *attempts[netip.Prefix]
	byName    *attempts[string]
	// adminCode is nil unless the first-admin code is on offer.
	adminCode atomic.Pointer[string]
	// attempted and otherCodes are nil until Share. otherCodes has the codes that other nodes offer, by digest.
	attempted  *bus.Topic[attempt]
	otherCodes *bus.Table[bool]
}

// New returns a Service that tells the time by now.
func New(s store.Store, now func() time.Time) *Service {
	return &Service{
		store: s, now: now, hasher: newHasher(), words: wordfilter.New(s),
		byAddress: newAttempts[netip.Prefix](addressEvery, addressBurst),
		byName:    newAttempts[string](nameEvery, nameBurst),
	}
}

// Share has the limits on attempts, and the first-admin codes, hold over every node.
// Call it first, before the bus starts.
func (s *Service) Share(b *bus.Bus) {
	s.attempted = bus.NewTopic(b, "attempts", func(_ bus.Node, a attempt) { _ = s.count(a) }) // its own node has answered it
	s.otherCodes = bus.NewTable[bool](b, "adminCodes", nil)
}

// Find returns the account of a name, in any letter case.
func (s *Service) Find(ctx context.Context, typed string) (store.Account, error) {
	name, err := CleanName(typed)
	if err != nil {
		return store.Account{}, err
	}
	found, err := s.store.Account(ctx, Key(name))
	if errors.Is(err, store.ErrNotFound) {
		return found, unknownName(name)
	}
	return found, err
}

// Add makes an account with no character, on the host's word.
func (s *Service) Add(ctx context.Context, typed, password string, role protocol.Role) (store.Account, error) {
	name, err := CleanName(typed)
	if err != nil {
		return store.Account{}, err
	}
	if err := checkRole(role); err != nil {
		return store.Account{}, err
	}
	return s.create(ctx, store.NewAccount{Account: store.Account{Name: name, Role: role}}, password)
}

// SetRole changes a role, from the account's next log-in. A realm ends a session whose role is lowered.
func (s *Service) SetRole(ctx context.Context, id store.AccountID, role protocol.Role) error {
	if err := checkRole(role); err != nil {
		return err
	}
	return s.store.SetRole(ctx, id, role)
}

// ChangeRole is SetRole for an admin, who unlike the host cannot leave the world without one.
func (s *Service) ChangeRole(ctx context.Context, a store.Account, role protocol.Role) error {
	if checkRole(role) != nil {
		return refusal.New(protocol.CauseInvalid, "There is no role %q.", role)
	} else if role == a.Role {
		return refusal.New(protocol.CauseInvalid, "%s has the role %s already.", a.Name, role)
	}
	err := s.store.ChangeRole(ctx, a.ID, role)
	if errors.Is(err, store.ErrLastAdmin) {
		return refusal.New(protocol.CauseInvalid, "%s is the last admin. Make somebody else one first.", a.Name)
	}
	return err
}

// SetPassword changes a password and ends the account's remembered log-ins.
func (s *Service) SetPassword(ctx context.Context, id store.AccountID, password string) error {
	if err := checkPassword(password); err != nil {
		return err
	}
	hash, err := s.hasher.hash(ctx, password)
	if err != nil {
		return err
	}
	return s.store.SetPassword(ctx, id, hash)
}

// Hashers returns how many passwords are hashed at once.
func (s *Service) Hashers() int { return cap(s.hasher.turns) }

// checkNew spares a hash for an account that cannot be made. Only the insert decides who has a name.
func (s *Service) checkNew(ctx context.Context, name, password string) error {
	if err := checkPassword(password); err != nil {
		return err
	}
	_, err := s.store.Account(ctx, Key(name))
	if err == nil {
		return nameTaken(name)
	} else if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}

// create completes an account that has its Name and Role, and stores it.
func (s *Service) create(ctx context.Context, a store.NewAccount, password string) (_ store.Account, err error) {
	if err := s.checkNew(ctx, a.Name, password); err != nil {
		return store.Account{}, err
	}
	a.Key, a.Created = Key(a.Name), s.now()
	if a.PasswordHash, err = s.hasher.hash(ctx, password); err != nil {
		return store.Account{}, err
	}
	a.ID, err = s.store.CreateAccount(ctx, a)
	if errors.Is(err, store.ErrExists) {
		return store.Account{}, nameTaken(a.Name)
	}
	return a.Account, err
}

func unknownName(name string) error {
	return refusal.New(protocol.CauseUnknownName, "There is no account named %s.", name)
}

// checkWords refuses a name that a player has chosen, if it has a filtered word.
func (s *Service) checkWords(ctx context.Context, name string) error {
	if err := s.words.Refresh(ctx); err != nil {
		return err
	} else if s.words.List().Forbids(name) {
		return refusal.New(protocol.CauseInvalid, "That name has a word that this server does not allow.")
	}
	return nil
}

func nameTaken(name string) error {
	return refusal.New(protocol.CauseNameTaken, "The name %s is taken.", name)
}

// roles are in order: each may do all that those before it may.
var roles = []protocol.Role{protocol.RolePlayer, protocol.RoleBuilder, protocol.RoleAdmin}

// Outranks reports whether role may do something that other may not.
func Outranks(role, other protocol.Role) bool {
	return slices.Index(roles, role) > slices.Index(roles, other)
}

func checkRole(role protocol.Role) error {
	if !slices.Contains(roles, role) {
		return fmt.Errorf("there is no role %q: choose player, builder or admin", role)
	}
	return nil
}
