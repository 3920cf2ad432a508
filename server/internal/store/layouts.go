package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ErrTooManyLayouts refuses a layout beyond protocol.MaxLayouts.
var ErrTooManyLayouts = errors.New("the account has too many layouts")

// StaleLayoutError refuses to replace a layout that has changed since the client read it.
type StaleLayoutError struct{ Newer protocol.StoredLayout }

func (e *StaleLayoutError) Error() string {
	return fmt.Sprintf("%q has been saved on another device meanwhile", e.Newer.Name)
}

// Layouts is the part of a Store that holds HUD layouts.
type Layouts interface {
	// Layouts lists an account's, the latest saved last.
	Layouts(ctx context.Context, id AccountID) ([]protocol.StoredLayout, error)
	// SaveLayout deletes the layout named replaces, if there is one, and adds
	// layout, or does neither. It can return ErrTooManyLayouts, or ErrExists if a
	// different layout has the name. Unless base is empty, it returns a
	// *StaleLayoutError if the replaced layout has another Digest.
	SaveLayout(ctx context.Context, id AccountID, layout protocol.StoredLayout, replaces, base string) error
	DeleteLayout(ctx context.Context, id AccountID, name string) error
}

func (s *database) Layouts(ctx context.Context, id AccountID) ([]protocol.StoredLayout, error) {
	return list(ctx, s, func(l *protocol.StoredLayout) []any { return []any{&l.Name, &l.Document} },
		`SELECT name, document FROM layouts WHERE account = $1 ORDER BY id`, id)
}

func layoutKey(name string) verbatim { return verbatim(hudlayout.NameKey(name)) }

func (s *database) SaveLayout(ctx context.Context, id AccountID, layout protocol.StoredLayout, replaces, base string) error {
	return s.transact(ctx, func(tx *Tx) error {
		if err := tx.lockAccounts(id); err != nil {
			return err
		}
		var old protocol.StoredLayout
		switch err := tx.QueryRow(`SELECT name, document FROM layouts WHERE account = $1 AND name_key = $2`,
			id, layoutKey(replaces)).Scan(&old.Name, &old.Document); {
		case errors.Is(err, sql.ErrNoRows):
		case err != nil:
			return err
		case base != "" && base != old.Digest() && old != layout:
			return &StaleLayoutError{old}
		}
		// An equal document goes too, so that a save whose answer was lost can be sent again.
		if _, err := tx.Exec(`DELETE FROM layouts WHERE account = $1 AND (name_key = $2 OR document = $3)`,
			id, layoutKey(replaces), verbatim(layout.Document)); err != nil {
			return err
		}
		if err := tx.change(ErrExists, `INSERT INTO layouts (account, name, name_key, document) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			id, verbatim(layout.Name), layoutKey(layout.Name), verbatim(layout.Document)); err != nil {
			return err
		}
		var count int
		if err := tx.QueryRow(`SELECT count(*) FROM layouts WHERE account = $1`, id).Scan(&count); err != nil {
			return err
		}
		if count > protocol.MaxLayouts {
			return ErrTooManyLayouts
		}
		return nil
	})
}

func (s *database) DeleteLayout(ctx context.Context, id AccountID, name string) error {
	return s.change(ctx, nil, `DELETE FROM layouts WHERE account = $1 AND name_key = $2`, id, layoutKey(name))
}
