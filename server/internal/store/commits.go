package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// standing is what decides a commit of one character.
type standing struct {
	Claim
	revision, writtenEpoch int64
	pets                   []protocol.PetID
	bests                  []game.TrialBest
}

// standings follows the rows of the characters that a transaction has locked.
type standings map[AccountID]*standing

func (s *database) WriteCommits(ctx context.Context, commits []Commit) ([]Outcome, error) {
	outcomes := make([]Outcome, len(commits))
	err := s.transact(ctx, func(tx *Tx) error {
		left, err := holdDepartures(tx)
		if err != nil {
			return err
		}
		gone := left.names()
		locked, err := lockCharacters(tx, commits)
		for i := 0; i < len(commits) && err == nil; i++ {
			outcomes[i], err = writeCommit(tx, commits[i].without(gone), locked)
			if outcomes[i] == Superseded && left.concern(commits[i]) {
				outcomes[i] = Deserted
			}
		}
		return err
	})
	return outcomes, err
}

// lockCharacters goes in order of account, so that two writers cannot wait for each other.
func lockCharacters(tx *Tx, commits []Commit) (standings, error) {
	var ids idList
	for _, commit := range commits {
		for _, w := range commit {
			ids = append(ids, w.Account)
		}
	}
	locked := standings{}
	err := tx.Each(func(rows *sql.Rows) error {
		var c standing
		err := rows.Scan(&c.Account, &c.Owner, &c.Epoch, &c.revision, &c.writtenEpoch)
		locked[c.Account] = &c
		return err
	}, `SELECT account, owner, epoch, revision, written_epoch FROM characters WHERE account `+tx.amongFirst+` ORDER BY account`+tx.forUpdate, ids)
	if err != nil {
		return nil, err
	}
	// Only a statement that starts after the wait for the locks sees what their last holder wrote.
	if err := readBests(tx, ids, locked); err != nil {
		return nil, err
	}
	return locked, tx.Each(func(rows *sql.Rows) error {
		var holder AccountID
		var pet protocol.PetID
		err := rows.Scan(&holder, &pet)
		if c := locked[holder]; c != nil {
			c.pets = append(c.pets, pet)
		}
		return err
	}, `SELECT account, id FROM pets WHERE account `+tx.amongFirst, ids)
}

func writeCommit(tx *Tx, commit Commit, locked standings) (Outcome, error) {
	outcome := Stored
	for _, w := range commit {
		switch c := locked[w.Account]; {
		case c != nil && c.writtenEpoch == w.Epoch && c.revision >= w.Revision:
			// Its answer was lost. Its letters may have arrived since, and must not be sent again.
			return Stored, nil
		case c == nil || c.Claim != w.Claim:
			outcome = Superseded
		}
	}
	if outcome == Stored {
		err := moveBelongings(tx, commit, locked)
		if err == nil {
			err = writeHistory(tx, commit)
		}
		if errors.Is(err, ErrExists) {
			outcome = Doubled
		} else if err != nil {
			return Superseded, err
		}
	}
	for _, w := range commit {
		var err error
		switch c := locked[w.Account]; {
		case outcome == Stored:
			c.revision, c.writtenEpoch, c.pets = w.Revision, c.Epoch, w.Pets
			_, err = tx.Exec(`UPDATE characters SET revision = $2, document = $3, written_epoch = epoch WHERE account = $1`,
				w.Account, w.Revision, verbatim(w.Document))
			if err == nil {
				err = writeBests(tx, w, c)
			}
		case c != nil && c.Claim == w.Claim:
			c.Epoch++
			_, err = tx.Exec(`UPDATE characters SET epoch = epoch + 1 WHERE account = $1`, w.Account)
		}
		if err != nil {
			return Superseded, err
		}
	}
	return outcome, nil
}

// moveBelongings brings the tables of pets and letters into line with a commit.
// If one would then exist twice it changes nothing, and returns ErrExists.
func moveBelongings(tx *Tx, commit Commit, locked standings) (err error) {
	changes, moves := make([]petChange, len(commit)), commit.hasLetters()
	for i, w := range commit {
		changes[i] = petChangeOf(locked[w.Account].pets, w.Pets)
		moves = moves || len(changes[i].gone)+len(changes[i].come) > 0
	}
	if !moves {
		return nil
	}
	if _, err := tx.Exec(`SAVEPOINT moving`); err != nil {
		return err
	}
	// Everything leaves its old place before anything takes a new one.
	for i := 0; i < len(commit) && err == nil; i++ {
		err = takeOut(tx, commit[i], changes[i])
	}
	for i := 0; i < len(commit) && err == nil; i++ {
		err = putIn(tx, commit[i], changes[i])
	}
	if errors.Is(err, ErrExists) {
		if _, err := tx.Exec(`ROLLBACK TO SAVEPOINT moving`); err != nil {
			return err
		}
	} else if err != nil {
		return err
	}
	if _, err := tx.Exec(`RELEASE SAVEPOINT moving`); err != nil {
		return err
	}
	return err
}

func takeOut(tx *Tx, w Write, pets petChange) error {
	for _, pet := range pets.gone {
		if _, err := tx.Exec(`DELETE FROM pets WHERE id = $1`, pet); err != nil {
			return err
		}
	}
	for _, id := range w.Received {
		if err := removeLetter(tx, id, w.Account); err != nil {
			return err
		}
	}
	return nil
}

func putIn(tx *Tx, w Write, pets petChange) error {
	for _, pet := range pets.come {
		if err := addPet(tx, pet, w.Account); err != nil {
			return err
		}
	}
	for _, letter := range w.Sent {
		if err := postLetter(tx, letter, w.Account); err != nil {
			return err
		}
	}
	return nil
}
