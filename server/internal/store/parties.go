package store

import (
	"context"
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

func (s *database) PartyOf(ctx context.Context, id AccountID) (Party, error) {
	var party Party
	members, err := list(ctx, s, func(m *Person) []any { return []any{&party.ID, &party.Revision, &party.Leader, &m.ID, &m.Name} }, `
		SELECT p.id, p.revision, p.leader, a.id, a.name
		FROM party_members own
		JOIN parties p ON p.id = own.party
		JOIN party_members m ON m.party = p.id
		JOIN accounts a ON a.id = m.account
		WHERE own.account = $1 ORDER BY m.seat`, id)
	if err != nil {
		return Party{}, err
	}
	party.Members = members
	return party, nil
}

func (s *database) SaveParty(ctx context.Context, party Party) (next Party, err error) {
	var ids []AccountID
	for _, member := range party.Members {
		ids = append(ids, member.ID)
	}
	err = s.transact(ctx, func(tx *Tx) error {
		// Two parties that want each other's members then take turns, instead of deadlocking.
		if err := tx.lockAccounts(ids...); err != nil {
			return err
		}
		next = party
		if err := revise(tx, &next); err != nil {
			return err
		}
		if _, err := tx.Exec(`DELETE FROM party_members WHERE party = $1`, next.ID); err != nil {
			return err
		}
		for seat, id := range ids {
			if err := tx.change(ErrStaleParty, `INSERT INTO party_members (account, party, seat) VALUES ($1, $2, $3) ON CONFLICT (account) DO NOTHING`,
				id, next.ID, seat); err != nil {
				return err
			}
		}
		if len(ids) > 0 {
			return nil
		}
		_, err := tx.Exec(`DELETE FROM parties WHERE id = $1`, next.ID)
		return err
	})
	return next, err
}

// revise writes the party's own row, and gives party its id and next revision.
func revise(tx *Tx, party *Party) error {
	party.Revision++
	if party.ID == 0 {
		return tx.QueryRow(`INSERT INTO parties (revision, leader) VALUES ($1, $2) RETURNING id`, party.Revision, party.Leader).Scan(&party.ID)
	}
	return tx.change(ErrStaleParty, `UPDATE parties SET revision = $1, leader = $2 WHERE id = $3 AND revision = $4`,
		party.Revision, party.Leader, party.ID, party.Revision-1)
}
