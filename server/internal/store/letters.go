package store

import (
	"context"
	"database/sql"

	"github.com/wildbond/wildbond/shared/protocol"
)

// Letter is a letter on its way: its sender has parted with it, and its
// recipient's character does not hold it yet.
type Letter struct {
	ID protocol.LetterID
	To AccountID
	// Pet is the pet that it holds, if any.
	Pet      protocol.PetID
	Document []byte
}

// Mailbox is where an account's letters are, as of one moment.
type Mailbox struct {
	// Character is the document that holds those that have arrived.
	Character []byte
	// Waiting counts those that are on their way.
	Waiting int
}

// Letters is the part of a Store that reads the letters on their way. Only a commit changes them.
type Letters interface {
	// LettersTo returns an account's letters, oldest first.
	LettersTo(ctx context.Context, id AccountID) ([]Letter, error)
	// Recipients lists the accounts that have any.
	Recipients(ctx context.Context) ([]AccountID, error)
	// Mailbox returns ErrNotFound for an account with no character.
	Mailbox(ctx context.Context, id AccountID) (Mailbox, error)
}

func (s *sqlite) LettersTo(ctx context.Context, id AccountID) ([]Letter, error) {
	rows, err := s.db.QueryContext(ctx, `
		SELECT letters.id, coalesce(pets.id, ''), document FROM letters LEFT JOIN pets ON pets.letter = letters.id
		WHERE recipient = ? ORDER BY number`, id)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var letters []Letter
	for rows.Next() {
		letter := Letter{To: id}
		if err := rows.Scan(&letter.ID, &letter.Pet, &letter.Document); err != nil {
			return nil, err
		}
		letters = append(letters, letter)
	}
	return letters, rows.Err()
}

func (s *sqlite) Recipients(ctx context.Context) ([]AccountID, error) {
	return column[AccountID](s.db.QueryContext(ctx, `SELECT DISTINCT recipient FROM letters`))
}

func (s *sqlite) Mailbox(ctx context.Context, id AccountID) (box Mailbox, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT document, (SELECT count(*) FROM letters WHERE recipient = account) FROM characters WHERE account = ?`, id).
		Scan(&box.Character, &box.Waiting)
	return box, found(err)
}

// addLetter returns ErrExists if the letter, or its pet, is there already.
func addLetter(ctx context.Context, tx *sql.Tx, letter Letter) error {
	result, err := tx.ExecContext(ctx, `INSERT INTO letters (id, recipient, document) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING`,
		letter.ID, letter.To, string(letter.Document))
	if err := changed(result, err, ErrExists); err != nil || letter.Pet == "" {
		return err
	}
	result, err = tx.ExecContext(ctx, `INSERT INTO pets (id, letter) VALUES (?, ?) ON CONFLICT (id) DO NOTHING`, letter.Pet, letter.ID)
	return changed(result, err, ErrExists)
}

// removeLetter lets go of the letter's pet too. It returns ErrExists if the
// letter is gone, since a character then holds it already.
func removeLetter(ctx context.Context, tx *sql.Tx, id protocol.LetterID, to AccountID) error {
	result, err := tx.ExecContext(ctx, `DELETE FROM letters WHERE id = ? AND recipient = ?`, id, to)
	return changed(result, err, ErrExists)
}
