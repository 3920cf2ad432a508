package store

import (
	"context"
	"slices"
	"time"

	"github.com/wildbond/wildbond/internal/departed"
)

// Departures is the part of a Store that deletes accounts.
type Departures interface {
	// DeleteAccount removes an account with all that is its own, takes its names out of others'
	// data, and returns the parcels that it had not opened. keyOf gives the key of a name.
	// It can return ErrNotFound or ErrLastAdmin, and ErrRemnants after it has deleted the account.
	DeleteAccount(ctx context.Context, id AccountID, keyOf func(name string) string) error
	// Departures lists those that have not been dropped, oldest first.
	Departures(ctx context.Context) ([]Departure, error)
	// DropDepartures drops those from before a time.
	DropDepartures(ctx context.Context, before time.Time) error
}

// Departure is a name of an account that has been deleted. Other characters may have been in play with
// it, so it is kept out of every commit until it is taken or the Departure is dropped.
type Departure struct {
	// ID rises in the order of deleting.
	ID      int64
	Account AccountID
	At      time.Time
	// Mark is the name's departed.Mark.
	Mark string
	// Taken is set once the name is another account's.
	Taken bool
}

type departures []Departure

func readDepartures(tx *Tx) (all departures, _ error) {
	type row struct {
		Departure
		at int64
	}
	rows, err := collect(tx, func(r *row) []any { return []any{&r.ID, &r.Account, &r.at, &r.Mark, &r.Taken} },
		`SELECT id, account, at, mark, taken FROM departures ORDER BY id`)
	for _, r := range rows {
		r.At = time.Unix(r.at, 0)
		all = append(all, r.Departure)
	}
	return all, err
}

func (s *database) Departures(ctx context.Context) (all []Departure, err error) {
	err = s.call(ctx, func(tx *Tx) error {
		all, err = readDepartures(tx)
		return err
	})
	return all, err
}

func (s *database) DropDepartures(ctx context.Context, before time.Time) error {
	if err := s.change(ctx, nil, `DELETE FROM departures WHERE at < $1`, before.Unix()); err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

// takeName notes that a name is an account's from now on, whoever has had it.
func takeName(tx *Tx, name string) error {
	return tx.change(nil, `UPDATE departures SET taken = TRUE WHERE mark = $1`, departed.Mark(name))
}

// holdDepartures returns them, and lets no account be deleted until the transaction ends.
func holdDepartures(tx *Tx) (departures, error) {
	if !tx.oneWriter {
		if _, err := tx.Exec(`SELECT pg_advisory_xact_lock_shared($1, $2)`, lockSpace, deleting); err != nil {
			return nil, err
		}
	}
	return readDepartures(tx)
}

// names returns those that are nobody's.
func (all departures) names() (gone departed.Names) {
	for _, d := range all {
		if !d.Taken {
			gone = append(gone, d.Mark)
		}
	}
	return gone
}

// concern reports whether a commit has the character of a deleted account.
func (all departures) concern(commit Commit) bool {
	return slices.ContainsFunc(all, func(d Departure) bool {
		return slices.ContainsFunc(commit, func(w Write) bool { return w.Account == d.Account })
	})
}

// omitFrom returns a deed as it would be had it been recorded before the deletions.
func (all departures) omitFrom(deed Deed) Deed {
	for _, d := range all {
		if deed.Actor.ID == d.Account {
			deed.Actor, deed.Detail = Person{}, ""
		}
		if deed.Target.ID == d.Account {
			deed.Target, deed.Detail = Person{}, ""
		}
	}
	return deed
}

// without returns a commit that has none of the names.
func (c Commit) without(gone departed.Names) Commit {
	if len(gone) == 0 {
		return c
	}
	c = slices.Clone(c)
	for i := range c {
		w := &c[i]
		w.Document, w.Sent = gone.Character(w.Document), slices.Clone(w.Sent)
		w.History = slices.Clone(w.History)
		for j := range w.History {
			w.History[j].Document = gone.Pets(w.History[j].Document)
		}
		for j := range w.Sent {
			w.Sent[j].Document = gone.Letter(w.Sent[j].Document)
		}
	}
	return c
}

// postLetter is addLetter for a player's letter, whose recipient may have been deleted
// since it was addressed. What it holds then goes back to its sender.
func postLetter(tx *Tx, letter Letter, sender AccountID) error {
	var exists bool
	if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM accounts WHERE id = $1)`, letter.To).Scan(&exists); err != nil {
		return err
	}
	if !exists {
		parcel, holds := departed.Return(letter.Document)
		if !holds {
			return nil
		}
		letter.To, letter.Document = sender, parcel.Document
	}
	return addLetter(tx, letter)
}
