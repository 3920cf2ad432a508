package store

import (
	"context"
	"errors"
)

func (s *database) Character(ctx context.Context, id AccountID) (Save, error) {
	return one(ctx, s, func(save *Save) []any { return []any{&save.Account, &save.Revision, &save.Document} },
		`SELECT account, revision, document FROM characters WHERE account = $1`, id)
}

func (s *database) CreateCharacter(ctx context.Context, save Save) error {
	return s.transact(ctx, func(tx *Tx) error { return addCharacter(tx, save.Account, save) })
}

func addCharacter(tx *Tx, id AccountID, save Save) error {
	err := tx.change(ErrExists, `INSERT INTO characters (account, revision, document) VALUES ($1, $2, $3) ON CONFLICT (account) DO NOTHING`,
		id, save.Revision, verbatim(save.Document))
	for i := 0; i < len(save.Pets) && err == nil; i++ {
		err = addPet(tx, save.Pets[i], id)
	}
	for i := 0; i < len(save.History) && err == nil; i++ {
		err = addNote(tx, id, save.History[i], 0)
	}
	return err
}

func (s *database) Claim(ctx context.Context, id AccountID, owner string) (Claim, Save, error) {
	return s.claim(ctx, id, owner, ``)
}

// claim takes a character if its row meets a further condition, whose arguments start at $3.
func (s *database) claim(ctx context.Context, id AccountID, owner, condition string, args ...any) (Claim, Save, error) {
	run := s.call
	if s.oneWriter {
		run = s.transact // SQLite hands a row over before it has committed
	}
	claim, save := Claim{Account: id, Owner: owner}, Save{Account: id}
	err := run(ctx, func(tx *Tx) error {
		return tx.QueryRow(`UPDATE characters SET owner = $2, epoch = epoch + 1 WHERE account = $1 `+condition+` RETURNING epoch, revision, document`,
			append([]any{id, owner}, args...)...).Scan(&claim.Epoch, &save.Revision, &save.Document)
	})
	return claim, save, found(err)
}

func (s *database) Holder(ctx context.Context, id AccountID) (Claim, error) {
	return one(ctx, s, func(c *Claim) []any { return []any{&c.Account, &c.Owner, &c.Epoch} },
		`SELECT account, owner, epoch FROM characters WHERE account = $1`, id)
}

func (s *database) Succeed(ctx context.Context, from Claim, owner string) (Claim, Save, error) {
	claim, save, err := s.claim(ctx, from.Account, owner, `AND epoch = $3`, from.Epoch)
	if errors.Is(err, ErrNotFound) {
		err = ErrStaleClaim
	}
	return claim, save, err
}
