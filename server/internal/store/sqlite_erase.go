package store

import (
	"context"
	"errors"
)

// largestRebuilt is the size in bytes up to which rebuilding a file holds saves up for only about a second.
const largestRebuilt = 64 << 20

// rebuild rewrites a SQLite file from its rows. secure_delete overwrites what is deleted, but
// not what earlier versions have freed, nor the copies that moving rows between pages can leave.
func (s *database) rebuild(ctx context.Context) error {
	if s.dialect != sqliteDialect {
		return nil
	}
	size, err := one(ctx, s, column[int64], `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`)
	if err != nil || size > largestRebuilt {
		return err
	}
	// A container may have no folder for temporary files.
	_, err = s.db.ExecContext(ctx, `PRAGMA temp_store = MEMORY; VACUUM; PRAGMA temp_store = DEFAULT`)
	return err
}

// emptyLog cuts SQLite's write-ahead log, which holds pages as they once were, to nothing.
func (s *database) emptyLog(ctx context.Context) error {
	if s.dialect != sqliteDialect {
		return nil
	}
	var busy bool
	var pages, moved int64
	err := s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &moved)
	if err == nil && busy {
		return errors.New("the write-ahead log is in use, and cannot be emptied yet")
	}
	return err
}
