package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// tokenLife is how long a remembered log-in lasts after its last use.
const tokenLife = 30 * 24 * time.Hour

// Credentials are what a player typed, and where they are.
type Credentials struct {
	Name, Password string
	// AdminCode is the first-admin code, or empty.
	AdminCode string
	From      peer.Peer
}

// Grant is a successful log-in.
type Grant struct {
	Account store.Account
	// Token logs the account in again without its password.
	Token string
}

// Attempt is the slow part of a log-in, which hashes a password. It may wait in
// a queue for minutes, so it trusts nothing that was read before it runs.
type Attempt func(context.Context) (Grant, error)

// BeginRegister counts an attempt and makes the checks that need no hashing. The
// Attempt makes an account together with its character. newCharacter builds that
// from the cleaned name, or refuses; both steps call it.
func (s *Service) BeginRegister(ctx context.Context, c Credentials, newCharacter func(name string) (store.Save, error)) (Attempt, error) {
	name, err := s.admitName(c)
	if err != nil {
		return nil, err
	}
	if _, err := s.draft(name, c.AdminCode, newCharacter); err != nil {
		return nil, err
	}
	if err := s.checkNew(ctx, name, c.Password); err != nil {
		return nil, err
	}
	if err := s.checkWords(ctx, name); err != nil {
		return nil, err
	}
	return func(ctx context.Context) (Grant, error) {
		wanted, err := s.draft(name, c.AdminCode, newCharacter)
		if err != nil {
			return Grant{}, err
		}
		made, err := s.create(ctx, wanted, c.Password)
		if wanted.FirstAdmin {
			err = s.spendAdminCode(err)
		}
		if err != nil {
			return Grant{}, err
		}
		return s.grant(ctx, made)
	}, nil
}

// draft returns the account that a registration asks for.
func (s *Service) draft(name, adminCode string, newCharacter func(name string) (store.Save, error)) (store.NewAccount, error) {
	character, err := newCharacter(name)
	if err != nil {
		return store.NewAccount{}, err
	}
	wanted := store.NewAccount{Account: store.Account{Name: name, Role: protocol.RolePlayer}, Character: &character}
	if adminCode != "" {
		if !s.isAdminCode(adminCode) {
			return store.NewAccount{}, errDeadAdminCode
		}
		wanted.Role, wanted.FirstAdmin = protocol.RoleAdmin, true
	}
	return wanted, nil
}

// BeginLogin counts an attempt and looks for the account. The Attempt checks the password.
func (s *Service) BeginLogin(ctx context.Context, c Credentials) (Attempt, error) {
	name, err := s.admitName(c)
	if err != nil {
		return nil, err
	}
	if _, err := s.findEver(ctx, name); err != nil {
		return nil, err
	}
	return func(ctx context.Context) (Grant, error) { return s.verify(ctx, name, c) }, nil
}

// Login is BeginLogin and its Attempt, with no wait between them.
func (s *Service) Login(ctx context.Context, c Credentials) (Grant, error) {
	attempt, err := s.BeginLogin(ctx, c)
	if err != nil {
		return Grant{}, err
	}
	return attempt(ctx)
}

func (s *Service) verify(ctx context.Context, name string, c Credentials) (Grant, error) {
	found, err := s.findEver(ctx, name)
	if err != nil {
		return Grant{}, err
	}
	renamed := found.Key != Key(name)
	switch ok, err := s.hasher.matches(ctx, c.Password, found.PasswordHash); {
	case err != nil:
		return Grant{}, fmt.Errorf("account %q: %w", found.Name, err)
	case !ok && renamed:
		return Grant{}, unknownName(name) // only its owner learns the new one
	case !ok:
		return Grant{}, wrongPassword(found)
	case renamed:
		return Grant{}, refusal.New(protocol.CauseInvalid, "%s", notice.YouAreRenamed(found.Name).Text())
	}
	if found.Banned {
		return Grant{}, refusal.New(protocol.CauseKicked, "%s", BanNotice(found.BanReason, found.BannedUntil))
	}
	// An admin who opens the link again is simply logged in.
	if c.AdminCode != "" && found.Role != protocol.RoleAdmin {
		if !s.isAdminCode(c.AdminCode) {
			return Grant{}, errDeadAdminCode
		}
		if err := s.spendAdminCode(s.store.MakeFirstAdmin(ctx, found.ID)); err != nil {
			return Grant{}, err
		}
		found.Role = protocol.RoleAdmin
	}
	return s.grant(ctx, found)
}

// Resume checks the token of an earlier Grant.
func (s *Service) Resume(ctx context.Context, token string, from peer.Peer) (Grant, error) {
	if err := s.admit(from, ""); err != nil {
		return Grant{}, err
	}
	now, hash := s.now(), hashToken(token)
	found, expires, err := s.store.Token(ctx, hash)
	if errors.Is(err, store.ErrNotFound) || err == nil && !now.Before(expires) {
		return Grant{}, refusal.New(protocol.CauseBadToken, "Your remembered log-in has ended. Log in with your password.")
	} else if err != nil {
		return Grant{}, err
	}
	// Extending at most hourly keeps a wave of reconnections off the disk.
	if renewed := now.Add(tokenLife); renewed.Sub(expires) > time.Hour {
		_ = s.store.ExtendToken(ctx, hash, renewed) // the token is good as it is, and its next use tries again
	}
	return Grant{Account: found, Token: token}, nil
}

// Logout ends a token.
func (s *Service) Logout(ctx context.Context, token string) error {
	return s.store.DeleteToken(ctx, hashToken(token))
}

// admitName cleans the name of an attempt, and counts the attempt.
func (s *Service) admitName(c Credentials) (string, error) {
	name, err := CleanName(c.Name)
	if err != nil {
		return "", err
	}
	return name, s.admit(c.From, Key(name))
}

func (s *Service) grant(ctx context.Context, to store.Account) (Grant, error) {
	token := rand.Text()
	err := s.store.AddToken(ctx, to, hashToken(token), s.now().Add(tokenLife))
	if errors.Is(err, store.ErrNotFound) {
		return Grant{}, wrongPassword(to)
	} else if err != nil {
		return Grant{}, err
	}
	return Grant{Account: to, Token: token}, nil
}

// BanNotice is what a banned player is told. The reason may be empty, and until is zero for a ban that is for good.
func BanNotice(reason string, until time.Time) string {
	text := "You are banned from this server"
	if !until.IsZero() {
		// Rounding up never sends anybody back too early.
		text += until.Add(time.Minute - time.Second).UTC().Format(" until 2 January 2006, 15:04 UTC")
	}
	if reason == "" {
		return text + "."
	}
	return text + ": " + reason
}

func wrongPassword(a store.Account) error {
	return refusal.New(protocol.CauseWrongPassword, "Wrong password for %s.", a.Name)
}

// hashToken needs no salt or stretching: a token is 128 random bits.
func hashToken(token string) store.TokenHash { return sha256.Sum256([]byte(token)) }
