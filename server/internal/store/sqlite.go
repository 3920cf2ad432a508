package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// pragmas are set on every connection. The driver ignores what it does not
// know, so each is read back.
var pragmas = []struct{ name, value, readsAs string }{
	{"busy_timeout", "5000", "5000"},
	{"journal_mode", "WAL", "wal"},
	{"synchronous", "FULL", "2"},
	// On macOS a plain fsync leaves a commit in the drive's cache. Elsewhere this changes nothing.
	{"fullfsync", "ON", "1"},
	{"foreign_keys", "ON", "1"},
	// What is deleted is overwritten, so that a deleted account cannot be read from the file.
	{"secure_delete", "ON", "1"},
}

var sqliteDialect = &dialect{
	oneWriter:  true,
	amongFirst: `IN (SELECT value FROM json_each($1))`,
	bytes:      func(v verbatim) any { return string(v) },
	list: func(ids idList) any {
		text, _ := json.Marshal(ids) // numbers always can be
		return string(text)
	},
	retries:     func(error) bool { return false },
	unavailable: func(error) bool { return false },
}

// Open opens or creates the SQLite database at path and brings it up to date. One
// that is damaged or from a newer version is refused and left as it is.
func Open(ctx context.Context, path string) (Store, error) {
	db, err := openSQLite(ctx, path)
	if err != nil {
		return nil, err
	}
	return db, nil
}

func openSQLite(ctx context.Context, path string) (*database, error) {
	db, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	return &database{db: db, dialect: sqliteDialect}, nil
}

func open(ctx context.Context, path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// Two processes that start together must not both migrate.
	opening := flock.New(path + ".lock")
	if err := opening.Lock(); err != nil {
		return nil, err
	}
	defer opening.Close()

	options := url.Values{"_txlock": {"immediate"}}
	for _, p := range pragmas {
		options.Add("_pragma", p.name+"("+p.value+")")
	}
	db, err := sql.Open("sqlite", dataSource(path, options))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(4)
	db.SetMaxIdleConns(4)
	if err := prepare(ctx, db, path); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func dataSource(absolute string, options url.Values) string {
	path := "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: options.Encode()}).String()
}

// prepare makes db's first connection only once the file has passed inspection.
func prepare(ctx context.Context, db *sql.DB, path string) error {
	steps, err := fs.Sub(migrations, "migrations/sqlite")
	if err != nil {
		return err
	}
	migrator, err := goose.NewProvider(goose.DialectSQLite3, db, steps, goose.WithGoMigrations(goose.NewGoMigration(7, &goose.GoFunc{RunTx: listPets}, nil)))
	if err != nil {
		return err
	}
	sources := migrator.ListSources()
	if err := inspect(ctx, path, sources[len(sources)-1].Version); err != nil {
		return err
	}
	for _, p := range pragmas {
		var got string
		if err := db.QueryRowContext(ctx, "PRAGMA "+p.name).Scan(&got); err != nil {
			return err
		}
		if got != p.readsAs {
			return fmt.Errorf("%s is %s and cannot be set to %s, so saves would not be safe here", p.name, got, p.value)
		}
	}
	_, err = migrator.Up(ctx)
	return err
}

// inspect checks an existing file through a connection that cannot write.
func inspect(ctx context.Context, path string, newest int64) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		return file.Close()
	} else if !errors.Is(err, fs.ErrExist) {
		return err
	}

	db, err := sql.Open("sqlite", dataSource(path, url.Values{"mode": {"ro"}, "_pragma": {"busy_timeout(5000)"}}))
	if err != nil {
		return err
	}
	defer db.Close()

	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		verdict = err.Error()
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if verdict != "ok" {
		return fmt.Errorf("it is damaged or unreadable, and has been left as it is: %s", strings.Join(strings.Fields(verdict), " "))
	}

	var migrated bool
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&migrated)
	if err != nil || !migrated {
		return err
	}
	var version int64
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return err
	}
	if version > newest {
		return fmt.Errorf("it is from a newer Wildbond (format %d, and this server reads up to %d), and has been left as it is; upgrade the server", version, newest)
	}
	return nil
}
