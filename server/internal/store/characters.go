package store

import (
	"context"
	"database/sql"
)

const insertCharacter = `INSERT INTO characters (account, revision, document) VALUES (?, ?, ?)`

func (s *sqlite) Character(ctx context.Context, id AccountID) (Save, error) {
	save := Save{Account: id}
	err := s.db.QueryRowContext(ctx, `SELECT revision, document FROM characters WHERE account = ?`, id).
		Scan(&save.Revision, &save.Document)
	return save, found(err)
}

func (s *sqlite) CreateCharacter(ctx context.Context, save Save) error {
	result, err := s.db.ExecContext(ctx, insertCharacter+` ON CONFLICT (account) DO NOTHING`,
		save.Account, save.Revision, string(save.Document))
	return changed(result, err, ErrExists)
}

func (s *sqlite) Claim(ctx context.Context, id AccountID, owner string) (Claim, Save, error) {
	claim, save := Claim{Account: id, Owner: owner}, Save{Account: id}
	err := s.transact(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `UPDATE characters SET owner = ?, epoch = epoch + 1 WHERE account = ? RETURNING epoch, revision, document`, owner, id).
			Scan(&claim.Epoch, &save.Revision, &save.Document)
	})
	return claim, save, found(err)
}

const whereClaimed = ` WHERE account = ? AND owner = ? AND epoch = ?`

func (s *sqlite) WriteCommits(ctx context.Context, commits []Commit) ([]Outcome, error) {
	outcomes := make([]Outcome, len(commits))
	err := s.transact(ctx, func(tx *sql.Tx) (err error) {
		for i := 0; i < len(commits) && err == nil; i++ {
			outcomes[i], err = writeCommit(ctx, tx, commits[i])
		}
		return err
	})
	return outcomes, err
}

// writeCommit checks the claims first, which is safe because tx holds the write lock.
func writeCommit(ctx context.Context, tx *sql.Tx, commit Commit) (Outcome, error) {
	outcome := Stored
	for _, w := range commit {
		var held bool
		if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM characters`+whereClaimed, w.Account, w.Owner, w.Epoch).Scan(&held); err != nil {
			return Superseded, err
		}
		if !held {
			outcome = Superseded
		}
	}
	for _, w := range commit {
		var err error
		if outcome == Stored {
			_, err = tx.ExecContext(ctx, `UPDATE characters SET revision = ?, document = ? WHERE account = ?`, w.Revision, string(w.Document), w.Account)
		} else {
			_, err = tx.ExecContext(ctx, `UPDATE characters SET epoch = epoch + 1`+whereClaimed, w.Account, w.Owner, w.Epoch)
		}
		if err != nil {
			return Superseded, err
		}
	}
	return outcome, nil
}
