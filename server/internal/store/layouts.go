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

func (s *sqlite) Layouts(ctx context.Context, id AccountID) (layouts []protocol.StoredLayout, err error) {
	rows, err := s.db.QueryContext(ctx, `SELECT name, document FROM layouts WHERE account = ? ORDER BY id`, id)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var layout protocol.StoredLayout
		if err := rows.Scan(&layout.Name, &layout.Document); err != nil {
			return nil, err
		}
		layouts = append(layouts, layout)
	}
	return layouts, rows.Err()
}

func (s *sqlite) SaveLayout(ctx context.Context, id AccountID, layout protocol.StoredLayout, replaces, base string) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		var old protocol.StoredLayout
		switch err := tx.QueryRowContext(ctx, `SELECT name, document FROM layouts WHERE account = ? AND name_key = ?`,
			id, hudlayout.NameKey(replaces)).Scan(&old.Name, &old.Document); {
		case errors.Is(err, sql.ErrNoRows):
		case err != nil:
			return err
		case base != "" && base != old.Digest() && old != layout:
			return &StaleLayoutError{old}
		}
		// An equal document goes too, so that a save whose answer was lost can be sent again.
		if _, err := tx.ExecContext(ctx, `DELETE FROM layouts WHERE account = ? AND (name_key = ? OR document = ?)`,
			id, hudlayout.NameKey(replaces), layout.Document); err != nil {
			return err
		}
		result, err := tx.ExecContext(ctx, `INSERT INTO layouts (account, name, name_key, document) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			id, layout.Name, hudlayout.NameKey(layout.Name), layout.Document)
		if err := changed(result, err, ErrExists); err != nil {
			return err
		}
		var count int
		if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM layouts WHERE account = ?`, id).Scan(&count); err != nil {
			return err
		}
		if count > protocol.MaxLayouts {
			return ErrTooManyLayouts
		}
		return nil
	})
}

func (s *sqlite) DeleteLayout(ctx context.Context, id AccountID, name string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM layouts WHERE account = ? AND name_key = ?`, id, hudlayout.NameKey(name))
	return err
}
