package edition

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/store"
)

// partBytes is the most that one statement moves, so that a large map over a slow line stays within the database's time limits.
const partBytes = 256 << 10

var (
	// ErrOvertaken says that nothing was written, because the edition had changed.
	ErrOvertaken = errors.New("the cluster's content has changed meanwhile")
	// ErrUnconfirmed says that a write may or may not have been stored.
	ErrUnconfirmed = errors.New("the database did not say whether it stored the change")
)

// Read returns the newest edition. It fetches only the files that known lacks.
func Read(ctx context.Context, db *store.Postgres, known Files) (*Edition, error) {
	have := map[[sha256.Size]byte][]byte{}
	for _, file := range known {
		have[file.Sum] = file.Data
	}
	for failed := int64(-1); ; {
		var e *Edition
		err := db.Call(ctx, func(tx *store.Tx) (err error) {
			e, err = read(tx, have)
			return err
		})
		switch {
		case errors.Is(err, ErrOvertaken) && e.Revision == failed:
			return nil, errors.New("the cluster's content is damaged in the database: a file lacks a part")
		case errors.Is(err, ErrOvertaken):
			failed = e.Revision
		case err != nil:
			return nil, fmt.Errorf("reading the cluster's content: %w", err)
		default:
			return e, nil
		}
	}
}

// ReadIn is Read within a transaction that sees one moment.
func ReadIn(tx *store.Tx) (*Edition, error) { return read(tx, map[[sha256.Size]byte][]byte{}) }

func read(tx *store.Tx, have map[[sha256.Size]byte][]byte) (*Edition, error) {
	e, err := readNames(tx)
	if err != nil {
		return nil, err
	}
	return e, fill(tx, e.Files, have)
}

// readNames is one statement, so that it sees one edition.
func readNames(tx *store.Tx) (*Edition, error) {
	e := &Edition{Files: Files{}}
	return e, tx.Each(func(rows *sql.Rows) error {
		var name, sum []byte
		err := rows.Scan(&e.Revision, &e.Author, &name, &sum)
		if err == nil && name != nil {
			e.Files[string(name)] = datadir.File{Sum: [sha256.Size]byte(sum)}
		}
		return err
	}, `SELECT revision, author, name, sum FROM edition LEFT JOIN edition_files ON part = 0`)
}

// fill gives files their bytes. It returns ErrOvertaken if one has changed since it was listed.
func fill(tx *store.Tx, files Files, have map[[sha256.Size]byte][]byte) (err error) {
	for name, file := range files {
		if have[file.Sum] == nil {
			if have[file.Sum], err = readFile(tx, name, file.Sum); err != nil {
				return err
			}
		}
		files[name] = datadir.File{Data: have[file.Sum], Sum: file.Sum}
	}
	return nil
}

func readFile(tx *store.Tx, name string, sum [sha256.Size]byte) ([]byte, error) {
	var parts [][]byte
	for last := false; !last; {
		var part []byte
		err := tx.QueryRow(`SELECT data, last FROM edition_files WHERE name = $1 AND part = $2 AND sum = $3`, []byte(name), len(parts), sum[:]).Scan(&part, &last)
		if errors.Is(err, sql.ErrNoRows) {
			return nil, ErrOvertaken
		} else if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	file := datadir.FileOf(slices.Concat(parts...))
	if file.Sum != sum {
		return nil, fmt.Errorf("%q is damaged in the database", name)
	}
	return file.Data, nil
}

func readRevision(ctx context.Context, db *store.Postgres) (revision int64, err error) {
	err = db.Call(ctx, func(tx *store.Tx) error { return tx.QueryRow(`SELECT revision FROM edition`).Scan(&revision) })
	return revision, err
}

// Write makes files the edition after base, in one transaction that sends only those that
// differ. It can return ErrOvertaken or ErrUnconfirmed. After any other error nothing has changed.
func Write(ctx context.Context, db *store.Postgres, base *Edition, author string, files Files) (*Edition, error) {
	sent := false
	err := db.Transact(ctx, func(tx *store.Tx) error {
		err := write(tx, base, author, files)
		sent = err == nil
		return err
	})
	switch {
	case err == nil:
		return &Edition{Revision: base.Revision + 1, Author: author, Files: files}, nil
	case !sent:
		return nil, err
	}
	// It may be only the answer that was lost.
	now, again := Read(ctx, db, files)
	if again == nil && now.Revision > base.Revision && maps.EqualFunc(now.Files, files, func(a, b datadir.File) bool { return a.Sum == b.Sum }) {
		return now, nil
	}
	return nil, fmt.Errorf("%w: %w", ErrUnconfirmed, err)
}

func write(tx *store.Tx, base *Edition, author string, files Files) error {
	err := tx.QueryRow(`UPDATE edition SET revision = revision + 1, author = $2 WHERE revision = $1 RETURNING revision`, base.Revision, author).Scan(new(int64))
	if errors.Is(err, sql.ErrNoRows) {
		return ErrOvertaken
	} else if err != nil {
		return err
	}
	for name, file := range base.Files {
		if files[name].Sum == file.Sum {
			continue
		}
		if _, err := tx.Exec(`DELETE FROM edition_files WHERE name = $1`, []byte(name)); err != nil {
			return err
		}
	}
	for name, file := range files {
		if base.Files[name].Sum == file.Sum {
			continue
		}
		if err := writeFile(tx, name, file); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(tx *store.Tx, name string, file datadir.File) error {
	for part, rest := 0, file.Data; part == 0 || len(rest) > 0; part++ {
		data := rest[:min(len(rest), partBytes)]
		rest = rest[len(data):]
		_, err := tx.Exec(`INSERT INTO edition_files (name, part, last, sum, data) VALUES ($1, $2, $3, $4, $5)`, []byte(name), part, len(rest) == 0, file.Sum[:], data)
		if err != nil {
			return err
		}
	}
	return nil
}

// Replace puts files in place of the edition and its draft, within a transaction. With
// nil the database has no edition, as before its first node. No node may be following it.
func Replace(tx *store.Tx, files Files) error {
	_, err := tx.Exec(`WITH cleared AS (UPDATE edition SET revision = 0, author = '') DELETE FROM edition_files`)
	if err != nil || files == nil {
		return err
	}
	return write(tx, &Edition{}, "", files)
}

// Retire is Replace with nil, but returns ErrOvertaken unless last is still the newest.
func Retire(ctx context.Context, db *store.Postgres, last *Edition) error {
	return db.Transact(ctx, func(tx *store.Tx) error {
		if err := write(tx, last, "", nil); err != nil {
			return err
		}
		return Replace(tx, nil)
	})
}
