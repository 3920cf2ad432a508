package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ErrNotLast refuses to return a pet to which more has happened.
var ErrNotLast = errors.New("it is not the last that happened to the pet")

// History is the part of a Store that holds what has happened to pets. A line is
// written in the transaction that does what it tells of.
type History interface {
	// PetHistory lists the newest first.
	PetHistory(ctx context.Context, query HistoryQuery) ([]HistoryLine, error)
	// RestorePet is PostLetter for the pet of a line. It returns ErrNotLast unless that is the pet's last.
	RestorePet(ctx context.Context, line int64, letter Letter) error
	// PruneHistory removes up to limit of the lines from before a time, oldest first, and counts them.
	PruneHistory(ctx context.Context, before time.Time, limit int) (int, error)
}

// HistoryLine is a note as it has been stored.
type HistoryLine struct {
	game.PetNote
	ID int64
	// Other is the other side of a trade or a letter. It is zero if there is none, or is none any longer.
	Owner, Other Person
	// Last is set if the pet has no later line, and Exists if a character or a letter holds it.
	Last, Exists bool
}

// HistoryQuery chooses lines. A zero field chooses all.
type HistoryQuery struct {
	Page
	Account AccountID
	Pet     protocol.PetID
	Event   game.PetEvent
}

func (s *database) PetHistory(ctx context.Context, q HistoryQuery) (lines []HistoryLine, err error) {
	type row struct {
		HistoryLine
		at int64
	}
	where, args := "TRUE", []any{q.Limit}
	narrow := func(asked bool, condition string, arg any) {
		if asked {
			args = append(args, arg)
			where += fmt.Sprintf(" AND %s $%d", condition, len(args))
		}
	}
	narrow(q.Before != 0, "h.id <", q.Before)
	narrow(q.Account != 0, "h.account =", q.Account)
	narrow(q.Pet != "", "h.pet =", q.Pet)
	narrow(q.Event != "", "h.event =", q.Event)
	rows, err := list(ctx, s, func(r *row) []any {
		return []any{&r.ID, &r.at, &r.Event, &r.Pet, &r.Gone, &r.Document, &r.Owner.ID, &r.Owner.Name, &r.Other.ID, &r.Other.Name, &r.Last, &r.Exists}
	}, `SELECT h.id, h.at, h.event, h.pet, h.gone, h.document, a.id, a.name, COALESCE(o.id, 0), COALESCE(o.name, ''),
			h.id = (SELECT max(id) FROM pet_history WHERE pet = h.pet), (SELECT count(*) FROM pets WHERE id = h.pet) > 0
		FROM pet_history h JOIN accounts a ON a.id = h.account LEFT JOIN accounts o ON o.id = h.other
		WHERE `+where+` ORDER BY h.id DESC LIMIT $1`, args...)
	for _, r := range rows {
		r.At = time.Unix(r.at, 0)
		lines = append(lines, r.HistoryLine)
	}
	return lines, err
}

func (s *database) RestorePet(ctx context.Context, line int64, letter Letter) error {
	return s.transact(ctx, func(tx *Tx) error {
		// This comes first: once the pet's row is ours, nothing more can happen to it.
		if err := addLetter(tx, letter); err != nil {
			return err
		}
		var last int64
		if err := tx.QueryRow(`SELECT COALESCE(max(id), 0) FROM pet_history WHERE pet = $1`, letter.Pet).Scan(&last); err != nil {
			return err
		}
		if last != line {
			return ErrNotLast
		}
		return addNote(tx, letter.To, letter.Note, 0)
	})
}

func (s *database) PruneHistory(ctx context.Context, before time.Time, limit int) (int, error) {
	var pruned int64
	err := s.call(ctx, func(tx *Tx) error {
		result, err := tx.Exec(`DELETE FROM pet_history WHERE id IN (SELECT id FROM pet_history WHERE at < $1 ORDER BY at, id LIMIT $2)`, before.Unix(), limit)
		if err == nil {
			pruned, err = result.RowsAffected()
		}
		return err
	})
	return int(pruned), err
}

// writeHistory adds a commit's notes. Each player's stay in order, and a pet leaves one before it comes to another.
func writeHistory(tx *Tx, commit Commit) error {
	type entry struct {
		game.PetNote
		write *Write
		// hop counts the trades that have brought the pet to this player.
		hop int
	}
	var entries []entry
	for i := range commit {
		hops := map[protocol.PetID]int{}
		for _, note := range commit[i].History {
			if note.Event == game.EventTraded && !note.Gone {
				hops[note.Pet]++
			}
			entries = append(entries, entry{note, &commit[i], hops[note.Pet]})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.hop - b.hop })
	for _, e := range entries {
		other, err := otherSide(tx, commit, e.write, e.PetNote)
		if err == nil {
			err = addNote(tx, e.write.Account, e.PetNote, other)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// otherSide returns who has had the pet of a note from a write's player, or given it to them, or 0.
func otherSide(tx *Tx, commit Commit, w *Write, note game.PetNote) (other AccountID, err error) {
	switch note.Event {
	case game.EventTraded:
		for _, theirs := range commit {
			if theirs.Account != w.Account && slices.ContainsFunc(theirs.History, func(n game.PetNote) bool { return n.Pet == note.Pet }) {
				other = theirs.Account
			}
		}
	case game.EventMailed:
		for _, letter := range w.Sent {
			if letter.Pet == note.Pet {
				other = letter.To
			}
		}
	case game.EventReceived:
		err = tx.QueryRow(`SELECT COALESCE((SELECT CASE WHEN event = $2 THEN account END FROM pet_history WHERE pet = $1 ORDER BY id DESC LIMIT 1), 0)`,
			note.Pet, game.EventMailed).Scan(&other)
	default:
	}
	return other, err
}

func addNote(tx *Tx, owner AccountID, note game.PetNote, other AccountID) error {
	_, err := tx.Exec(`INSERT INTO pet_history (at, account, event, pet, gone, other, document)
		VALUES ($1, $2, $3, $4, $5, (SELECT id FROM accounts WHERE id = $6), $7)`,
		note.At.Unix(), owner, note.Event, note.Pet, note.Gone, other, verbatim(note.Document))
	return err
}
