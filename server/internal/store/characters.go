package store

import (
	"context"
	"database/sql"
	"errors"
)

func (s *sqlite) Character(ctx context.Context, id AccountID) (Save, error) {
	save := Save{Account: id}
	err := s.db.QueryRowContext(ctx, `SELECT revision, document FROM characters WHERE account = ?`, id).
		Scan(&save.Revision, &save.Document)
	return save, found(err)
}

func (s *sqlite) CreateCharacter(ctx context.Context, save Save) error {
	return s.transact(ctx, func(tx *sql.Tx) error { return addCharacter(ctx, tx, save.Account, save) })
}

func addCharacter(ctx context.Context, tx *sql.Tx, id AccountID, save Save) error {
	result, err := tx.ExecContext(ctx, `INSERT INTO characters (account, revision, document) VALUES (?, ?, ?) ON CONFLICT (account) DO NOTHING`,
		id, save.Revision, string(save.Document))
	err = changed(result, err, ErrExists)
	for i := 0; i < len(save.Pets) && err == nil; i++ {
		err = addPet(ctx, tx, save.Pets[i], id)
	}
	return err
}

func (s *sqlite) Claim(ctx context.Context, id AccountID, owner string) (Claim, Save, error) {
	claim, save := Claim{Account: id, Owner: owner}, Save{Account: id}
	err := s.transact(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `UPDATE characters SET owner = ?, epoch = epoch + 1 WHERE account = ? RETURNING epoch, revision, document`, owner, id).
			Scan(&claim.Epoch, &save.Revision, &save.Document)
	})
	return claim, save, found(err)
}

func (s *sqlite) Holder(ctx context.Context, id AccountID) (Claim, error) {
	claim := Claim{Account: id}
	err := s.db.QueryRowContext(ctx, `SELECT owner, epoch FROM characters WHERE account = ?`, id).Scan(&claim.Owner, &claim.Epoch)
	return claim, found(err)
}

func (s *sqlite) Succeed(ctx context.Context, from Claim, owner string) (Claim, Save, error) {
	claim, save := Claim{Account: from.Account, Owner: owner}, Save{Account: from.Account}
	err := s.transact(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `UPDATE characters SET owner = ?, epoch = epoch + 1 WHERE account = ? AND epoch = ? RETURNING epoch, revision, document`,
			owner, from.Account, from.Epoch).Scan(&claim.Epoch, &save.Revision, &save.Document)
	})
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrStaleClaim
	}
	return claim, save, err
}
