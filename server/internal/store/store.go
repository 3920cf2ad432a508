// Package store keeps accounts, log-in tokens, characters and letters.
package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The failures that are answers, as opposed to faults of the database.
var (
	ErrNotFound    = errors.New("not found")
	ErrExists      = errors.New("it exists already")
	ErrAdminExists = errors.New("there is an admin already")
	ErrLastAdmin   = errors.New("there would be no admin left")
	ErrStaleClaim  = errors.New("the character has been claimed meanwhile")
)

// AccountID names an account for good.
type AccountID int64

// Account is somebody who can log in.
type Account struct {
	ID   AccountID
	Name string
	// Key is the form of Name that is unique.
	Key          string
	PasswordHash string
	Role         protocol.Role
	Created      time.Time
	Banned       bool
	BanReason    string
	// BannedUntil is zero for a ban that is for good. One that has lapsed leaves no trace here.
	BannedUntil time.Time
	// LastLogin is zero if none has been noted.
	LastLogin time.Time
	// MutedUntil is zero, or past, for an account that may speak.
	MutedUntil time.Time
}

// NewAccount is what CreateAccount writes, whole or not at all.
type NewAccount struct {
	Account
	// Character may be nil. Its Account field is ignored.
	Character *Save
	// FirstAdmin refuses the account if there is an admin already.
	FirstAdmin bool
}

// TokenHash is the SHA-256 of a log-in token, which is itself never stored.
type TokenHash [32]byte

// Save is one revision of an account's character.
type Save struct {
	Account  AccountID
	Revision int64
	Document []byte
	// Pets lists the pets of a character that is being created, and History how it came by them. Neither is read back.
	Pets    []protocol.PetID
	History []game.PetNote
}

// Claim is the right to write a character. It lasts until the next claim.
type Claim struct {
	Account AccountID
	Owner   string
	Epoch   int64
}

// Write is a new revision of a claimed character. Revisions rise within a claim.
type Write struct {
	Claim
	Revision int64
	Document []byte
	// Pets lists every pet in the document.
	Pets []protocol.PetID
	// Bests lists its best runs of trials.
	Bests []game.TrialBest
	// Sent is the letters that have left the character since its last revision, and
	// Received those that it has taken in.
	Sent     []Letter
	Received []protocol.LetterID
	// History is what has happened to its pets since then.
	History []game.PetNote
}

// Commit is one or more characters, with their letters, that are written whole or not at all.
type Commit []Write

func (c Commit) hasLetters() bool {
	return slices.ContainsFunc(c, func(w Write) bool { return len(w.Sent)+len(w.Received) > 0 })
}

// onlySaves reports whether a later save would hold all that c does.
func (c Commit) onlySaves() bool {
	return !c.hasLetters() && !slices.ContainsFunc(c, func(w Write) bool { return len(w.History) > 0 })
}

// Outcome is how a commit has ended.
type Outcome uint8

// The outcomes.
const (
	// Superseded means that one of its claims had ended. Nothing was written, and
	// its other claims have ended too, so that no later save carries half of it.
	Superseded Outcome = iota
	Stored
	// Doubled means that a pet or a letter would have existed twice. As for
	// Superseded, nothing was written and its claims have ended.
	Doubled
	// Deserted is Superseded for a commit one of whose accounts has been deleted.
	Deserted
)

// Store is the server's database. A method that returns nil has committed to
// disk. It is safe for concurrent use, and beside other processes.
type Store interface {
	Accounts
	Audit
	Departures
	Directory
	Names
	Resets
	Tokens
	Characters
	Letters
	History
	Layouts
	Sanctions
	Parties
	Friends
	Clock
	Trials
	Reports
	Words
	Close() error
}

// Accounts is the part of a Store that holds accounts.
type Accounts interface {
	// CreateAccount can return ErrExists or ErrAdminExists.
	CreateAccount(ctx context.Context, account NewAccount) (AccountID, error)
	// Account can return ErrNotFound.
	Account(ctx context.Context, key string) (Account, error)
	// AllAccounts lists them by key.
	AllAccounts(ctx context.Context) ([]Account, error)
	// AccountsByID lists those of ids that exist, in no order.
	AccountsByID(ctx context.Context, ids []AccountID) ([]Account, error)
	SetRole(ctx context.Context, id AccountID, role protocol.Role) error
	// SetPassword also ends the account's tokens.
	SetPassword(ctx context.Context, id AccountID, hash string) error
	// ReplacePassword is SetPassword, but returns ErrNotFound if the password has changed since account was read.
	ReplacePassword(ctx context.Context, account Account, hash string) error
	HasAdmin(ctx context.Context) (bool, error)
	// MakeFirstAdmin can return ErrAdminExists.
	MakeFirstAdmin(ctx context.Context, id AccountID) error
}

// Tokens is the part of a Store that holds remembered log-ins.
type Tokens interface {
	// AddToken returns ErrNotFound if the password has changed since account
	// was read, or it is banned. Only an account's newest tokens are kept.
	AddToken(ctx context.Context, account Account, hash TokenHash, expires time.Time) error
	// Token returns its account and its expiry, or ErrNotFound.
	Token(ctx context.Context, hash TokenHash) (Account, time.Time, error)
	ExtendToken(ctx context.Context, hash TokenHash, expires time.Time) error
	DeleteToken(ctx context.Context, hash TokenHash) error
}

// Characters is the part of a Store that holds saves.
type Characters interface {
	// Character returns ErrNotFound only if the account has never had one.
	Character(ctx context.Context, id AccountID) (Save, error)
	// CreateCharacter returns ErrExists if the account has one, or one of its pets exists.
	CreateCharacter(ctx context.Context, save Save) error
	// Claim ends any earlier claim on a character, and returns it as it then
	// stands. It can return ErrNotFound.
	Claim(ctx context.Context, id AccountID, owner string) (Claim, Save, error)
	// Holder returns a character's newest claim, or ErrNotFound.
	Holder(ctx context.Context, id AccountID) (Claim, error)
	// Succeed is Claim, but returns ErrStaleClaim unless from is still the newest.
	// On a Cluster it returns ErrExpelled if owner is no node.
	Succeed(ctx context.Context, from Claim, owner string) (Claim, Save, error)
	// WriteCommits ends commits in order, all in one transaction, and returns the
	// outcome of each. After an error it may be called again with the same ones.
	WriteCommits(ctx context.Context, commits []Commit) ([]Outcome, error)
	// PetElsewhere reports whether a letter holds a pet, or any character but one.
	PetElsewhere(ctx context.Context, pet protocol.PetID, except AccountID) (bool, error)
}
