package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ErrRemnants marks a failure that came after an account had been deleted.
var ErrRemnants = errors.New("the account is deleted, but traces of it may be left in the database")

// ownRows remove what is an account's own, and does not go with it by a foreign key.
var ownRows = []string{
	`DELETE FROM letters WHERE recipient = $1`,
	`DELETE FROM pets WHERE account = $1`,
	`DELETE FROM characters WHERE account = $1`,
	`DELETE FROM tokens WHERE account = $1`,
	`DELETE FROM layouts WHERE account = $1`,
	`DELETE FROM friends WHERE account = $1 OR friend = $1`,
	`UPDATE audit SET actor_name = '', detail = '' WHERE actor = $1`,
	`UPDATE audit SET target_name = '', detail = '' WHERE target = $1`,
	`DELETE FROM accounts WHERE id = $1`,
}

func (s *database) DeleteAccount(ctx context.Context, id AccountID, keyOf func(string) string) error {
	var names []string
	var found []mention
	// The search is slow, so no writer waits for it.
	err := s.call(ctx, func(tx *Tx) (err error) {
		if names, err = checkDeletion(tx, id); err == nil {
			found, err = findMentions(tx, names)
		}
		return err
	})
	if err != nil {
		return err
	}
	err = s.transact(ctx, func(tx *Tx) (err error) {
		if err := lockForDeletion(tx, id); err != nil {
			return err
		}
		if names, err = checkDeletion(tx, id); err != nil {
			return err
		}
		if err := removeAccount(tx, id, names, keyOf); err != nil {
			return err
		}
		return eraseMentions(tx, found, names)
	})
	if err != nil {
		return err
	}
	if err := s.eraseRemnants(context.WithoutCancel(ctx), names); err != nil {
		return fmt.Errorf("%w: %w", ErrRemnants, err)
	}
	return nil
}

// eraseRemnants deals with what was written during the first search, and then with the file's unused bytes.
func (s *database) eraseRemnants(ctx context.Context, names []string) error {
	var found []mention
	err := s.call(ctx, func(tx *Tx) (err error) {
		found, err = findMentions(tx, names)
		return err
	})
	if err == nil && len(found) > 0 {
		err = s.transact(ctx, func(tx *Tx) error { return eraseMentions(tx, found, names) })
	}
	return errors.Join(err, s.rebuild(ctx), s.emptyLog(ctx))
}

// lockForDeletion waits for commits and changes of role, and keeps new rows from referring to the account.
func lockForDeletion(tx *Tx, id AccountID) error {
	if tx.oneWriter {
		return nil
	}
	for _, turn := range []subject{deleting, firstAdmin} {
		if err := tx.takeTurn(turn); err != nil {
			return err
		}
	}
	_, err := tx.Exec(`SELECT FROM accounts WHERE id = $1 FOR UPDATE`, id)
	return err
}

// checkDeletion returns every name that an account has had, or ErrNotFound or ErrLastAdmin.
func checkDeletion(tx *Tx, id AccountID) ([]string, error) {
	var name string
	var role protocol.Role
	if err := tx.QueryRow(`SELECT name, role FROM accounts WHERE id = $1`, id).Scan(&name, &role); err != nil {
		return nil, found(err)
	}
	if role == protocol.RoleAdmin {
		var another bool
		if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM accounts WHERE role = 'admin' AND id <> $1 AND NOT `+bannedAt("$2")+`)`,
			id, time.Now().Unix()).Scan(&another); err != nil {
			return nil, err
		} else if !another {
			return nil, ErrLastAdmin
		}
	}
	former, err := collect(tx, column[string], `SELECT name FROM former_names WHERE account = $1`, id)
	return append(former, name), err
}

func removeAccount(tx *Tx, id AccountID, names []string, keyOf func(string) string) error {
	parcels, err := unopenedParcels(tx, id)
	if err != nil {
		return err
	}
	if err := leaveParty(tx, id); err != nil {
		return err
	}
	for _, statement := range ownRows {
		if _, err := tx.Exec(statement, id); err != nil {
			return err
		}
	}
	for _, name := range names {
		if _, err := tx.Exec(`INSERT INTO departures (at, account, mark) VALUES ($1, $2, $3)`, time.Now().Unix(), id, departed.Mark(name)); err != nil {
			return err
		}
	}
	for _, parcel := range parcels {
		parcel.Document = marksOf(names).Pets(parcel.Document)
		if err := returnParcel(tx, parcel, keyOf(parcel.Sender)); err != nil {
			return err
		}
	}
	return nil
}

// unopenedParcels lists those in an account's mailbox, and those on their way to it.
func unopenedParcels(tx *Tx, id AccountID) (parcels []departed.Parcel, _ error) {
	var character []byte
	if err := tx.QueryRow(`SELECT document FROM characters WHERE account = $1`, id).Scan(&character); err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, err
	}
	letters := departed.Mail(character)
	waiting, err := collect(tx, column[[]byte], `SELECT document FROM letters WHERE recipient = $1 ORDER BY number`, id)
	for _, letter := range waiting {
		letters = append(letters, letter)
	}
	for _, letter := range letters {
		if parcel, holds := departed.Return(letter); holds {
			parcels = append(parcels, parcel)
		}
	}
	return parcels, err
}

// returnParcel drops one whose sender is no account.
func returnParcel(tx *Tx, parcel departed.Parcel, senderKey string) error {
	letter := Letter{ID: protocol.LetterID(parcel.ID), Pet: protocol.PetID(parcel.Pet), Document: parcel.Document}
	err := tx.QueryRow(`SELECT id FROM accounts WHERE name_key = $1 UNION ALL SELECT account FROM former_names WHERE name_key = $1`, senderKey).Scan(&letter.To)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	// An import can have copied a letter into the mailbox. One that exists elsewhere is not sent again.
	if err := addLetter(tx, letter); !errors.Is(err, ErrExists) {
		return err
	}
	return nil
}

// leaveParty passes the lead to the member who joined first, or ends a party that is left with one.
func leaveParty(tx *Tx, id AccountID) error {
	var party int64
	err := tx.QueryRow(`UPDATE parties SET revision = revision + 1 WHERE id = (SELECT party FROM party_members WHERE account = $1) RETURNING id`, id).Scan(&party)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	if _, err := tx.Exec(`DELETE FROM party_members WHERE account = $1`, id); err != nil {
		return err
	}
	others, err := collect(tx, column[AccountID], `SELECT account FROM party_members WHERE party = $1 ORDER BY seat`, party)
	if err != nil {
		return err
	} else if len(others) > 1 {
		return tx.change(nil, `UPDATE parties SET leader = $3 WHERE id = $1 AND leader = $2`, party, id, others[0])
	}
	if _, err := tx.Exec(`DELETE FROM party_members WHERE party = $1`, party); err != nil {
		return err
	}
	return tx.change(nil, `DELETE FROM parties WHERE id = $1`, party)
}
