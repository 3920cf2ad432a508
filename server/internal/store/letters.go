package store

import (
	"context"

	"github.com/wildbond/wildbond/shared/game"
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
	// Note is the line of history for a pet that the server sends. It is never read back.
	Note game.PetNote
}

// Mailbox is where an account's letters are, as of one moment.
type Mailbox struct {
	// Character is the document that holds those that have arrived.
	Character []byte
	// Waiting counts those that are on their way.
	Waiting int
}

// Letters is the part of a Store that holds the letters on their way. Players' own come and go by commits.
type Letters interface {
	// PostLetter adds one that the server has written. It returns ErrExists if the letter, or its pet, exists.
	PostLetter(ctx context.Context, letter Letter) error
	// LettersTo returns an account's letters, oldest first.
	LettersTo(ctx context.Context, id AccountID) ([]Letter, error)
	// Recipients lists the accounts that have any.
	Recipients(ctx context.Context) ([]AccountID, error)
	// Mailbox returns ErrNotFound for an account with no character.
	Mailbox(ctx context.Context, id AccountID) (Mailbox, error)
}

func (s *database) PostLetter(ctx context.Context, letter Letter) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := addLetter(tx, letter); err != nil || letter.Note.Pet == "" {
			return err
		}
		return addNote(tx, letter.To, letter.Note, 0)
	})
}

func (s *database) LettersTo(ctx context.Context, id AccountID) ([]Letter, error) {
	return list(ctx, s, func(l *Letter) []any { return []any{&l.ID, &l.To, &l.Pet, &l.Document} }, `
		SELECT letters.id, recipient, coalesce(pets.id, ''), document FROM letters LEFT JOIN pets ON pets.letter = letters.id
		WHERE recipient = $1 ORDER BY number`, id)
}

func (s *database) Recipients(ctx context.Context) ([]AccountID, error) {
	return list(ctx, s, column[AccountID], `SELECT DISTINCT recipient FROM letters ORDER BY recipient`)
}

func (s *database) Mailbox(ctx context.Context, id AccountID) (Mailbox, error) {
	return one(ctx, s, func(box *Mailbox) []any { return []any{&box.Character, &box.Waiting} },
		`SELECT document, (SELECT count(*) FROM letters WHERE recipient = account) FROM characters WHERE account = $1`, id)
}

// addLetter returns ErrExists if the letter, or its pet, is there already.
func addLetter(tx *Tx, letter Letter) error {
	err := tx.change(ErrExists, `INSERT INTO letters (id, recipient, document) VALUES ($1, $2, $3) ON CONFLICT (id) DO NOTHING`,
		letter.ID, letter.To, verbatim(letter.Document))
	if err != nil || letter.Pet == "" {
		return err
	}
	return tx.change(ErrExists, `INSERT INTO pets (id, letter) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING`, letter.Pet, letter.ID)
}

// removeLetter lets go of the letter's pet too. It returns ErrExists if the
// letter is gone, since a character then holds it already.
func removeLetter(tx *Tx, id protocol.LetterID, to AccountID) error {
	return tx.change(ErrExists, `DELETE FROM letters WHERE id = $1 AND recipient = $2`, id, to)
}
