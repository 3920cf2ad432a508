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

func (s *sqlite) WriteSaves(ctx context.Context, saves []Save) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		write, err := tx.PrepareContext(ctx, insertCharacter+`
			ON CONFLICT (account) DO UPDATE SET revision = excluded.revision, document = excluded.document
			WHERE excluded.revision > revision`)
		if err != nil {
			return err
		}
		defer write.Close()
		for _, save := range saves {
			if _, err := write.ExecContext(ctx, save.Account, save.Revision, string(save.Document)); err != nil {
				return err
			}
		}
		return nil
	})
}
