package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wildbond/wildbond/shared/game"
)

// ErrStaleParty refuses a change to a party that has changed since it was read,
// or that would put somebody in two parties.
var ErrStaleParty = errors.New("the party has changed meanwhile")

// Person is an account as other players know it.
type Person struct {
	ID   AccountID
	Name string
}

// Person returns the account as other players know it.
func (a Account) Person() Person { return Person{a.ID, a.Name} }

// Party is one revision of a party. The zero Party is none.
type Party struct {
	// ID is never used again, and stays when the leader changes.
	ID       game.PartyID
	Revision int64
	Leader   AccountID
	// Members are in order of joining.
	Members []Person
}

// Parties is the part of a Store that holds parties.
type Parties interface {
	// PartyOf returns the zero Party for an account that is in none.
	PartyOf(ctx context.Context, id AccountID) (Party, error)
	// SaveParty writes a change to the revision that party names, and returns the
	// next. With no ID it founds a party, and with no Members it ends one. It can
	// return ErrStaleParty, so what was checked of a revision holds when it is replaced.
	SaveParty(ctx context.Context, party Party) (Party, error)
}

func (s *sqlite) PartyOf(ctx context.Context, id AccountID) (party Party, err error) {
	rows, err := s.db.QueryContext(ctx, `
		SELECT p.id, p.revision, p.leader, a.id, a.name
		FROM party_members own
		JOIN parties p ON p.id = own.party
		JOIN party_members m ON m.party = p.id
		JOIN accounts a ON a.id = m.account
		WHERE own.account = ? ORDER BY m.seat`, id)
	if err != nil {
		return Party{}, err
	}
	defer rows.Close()
	for rows.Next() {
		var member Person
		if err := rows.Scan(&party.ID, &party.Revision, &party.Leader, &member.ID, &member.Name); err != nil {
			return Party{}, err
		}
		party.Members = append(party.Members, member)
	}
	return party, rows.Err()
}

func (s *sqlite) SaveParty(ctx context.Context, party Party) (Party, error) {
	err := s.transact(ctx, func(tx *sql.Tx) error {
		if err := revise(ctx, tx, &party); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM party_members WHERE party = ?`, party.ID); err != nil {
			return err
		}
		for seat, member := range party.Members {
			result, err := tx.ExecContext(ctx, `INSERT INTO party_members (account, party, seat) VALUES (?, ?, ?) ON CONFLICT (account) DO NOTHING`,
				member.ID, party.ID, seat)
			if err := changed(result, err, ErrStaleParty); err != nil {
				return err
			}
		}
		if len(party.Members) > 0 {
			return nil
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM parties WHERE id = ?`, party.ID)
		return err
	})
	return party, err
}

// revise writes the party's own row, and gives party its id and next revision.
func revise(ctx context.Context, tx *sql.Tx, party *Party) error {
	party.Revision++
	if party.ID == 0 {
		return tx.QueryRowContext(ctx, `INSERT INTO parties (revision, leader) VALUES (?, ?) RETURNING id`, party.Revision, party.Leader).Scan(&party.ID)
	}
	result, err := tx.ExecContext(ctx, `UPDATE parties SET revision = ?, leader = ? WHERE id = ? AND revision = ?`,
		party.Revision, party.Leader, party.ID, party.Revision-1)
	return changed(result, err, ErrStaleParty)
}
