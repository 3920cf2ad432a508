package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
)

// Why OpenExistingPostgres refuses a database that OpenPostgres would take.
var (
	ErrNoWorld   = errors.New("it holds no world yet")
	ErrOldSchema = errors.New("it is from an older Wildbond")
)

// versionTable has a name of its own, so that another program's use of goose is not taken for ours.
const versionTable = "wildbond_migrations"

// schema is how a database's tables stand to this server's migrations.
type schema struct {
	// version is the database's last migration, or 0, and known this server's.
	version, known int64
}

func migrator(s *database) (*goose.Provider, error) {
	steps, err := fs.Sub(migrations, "migrations/postgres")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, s.db, steps, goose.WithTableName(versionTable))
}

// schema refuses a database that this server can neither use nor migrate.
func (p *Postgres) schema(ctx context.Context) (s schema, err error) {
	steps, err := migrator(p.database)
	if err != nil {
		return s, err
	}
	sources := steps.ListSources()
	s.known = sources[len(sources)-1].Version
	err = p.call(ctx, func(tx *Tx) error {
		if ours, err := isOurs(tx); err != nil || !ours {
			return err
		}
		if err := tx.QueryRow(`SELECT coalesce(max(version_id), 0) FROM ` + versionTable).Scan(&s.version); err != nil || s.version <= s.known {
			return err
		}
		var oldest int64
		err := tx.QueryRow(`SELECT oldest_schema FROM world`).Scan(&oldest)
		if err == nil && oldest > s.known {
			return s.tooNew()
		}
		return err
	})
	return s, err
}

func (s schema) tooNew() error {
	return fmt.Errorf("it is from a newer Wildbond (schema %d, and this server knows up to %d), and has been left as it is; upgrade the server", s.version, s.known)
}

// isOurs reports whether migrating has ever begun. If not, the database must be fit to begin on.
func isOurs(tx *Tx) (ours bool, err error) {
	var encoding, others string
	err = tx.QueryRow(`
		SELECT current_setting('server_encoding'), coalesce(bool_or(relname = $1), FALSE),
			coalesce(array_to_string((array_agg(relname ORDER BY relname))[1:3], ', '), '')
		FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
		WHERE nspname = current_schema() AND relkind IN ('r', 'p')
			AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')`,
		versionTable).Scan(&encoding, &ours, &others)
	switch {
	case err != nil || ours:
		return ours, err
	case others != "":
		return false, fmt.Errorf("it holds another program's tables (such as %s), and has been left as it is; give Wildbond an empty database", others)
	case !strings.EqualFold(encoding, "UTF8") && encoding != "SQL_ASCII":
		return false, fmt.Errorf("its encoding is %s, which cannot hold every name; create it with ENCODING 'UTF8'", encoding)
	}
	return false, nil
}

func (p *Postgres) requireCurrent(ctx context.Context) error {
	switch s, err := p.schema(ctx); {
	case err != nil:
		return err
	case s.version == 0:
		return fmt.Errorf("%w (serve, restore or account add makes one)", ErrNoWorld)
	case s.version < s.known:
		return fmt.Errorf("%w (schema %d, and this server needs %d); serve brings it up to date", ErrOldSchema, s.version, s.known)
	}
	return nil
}

func (p *Postgres) migrate(ctx context.Context) error {
	if s, err := p.schema(ctx); err != nil || s.version >= s.known {
		return err
	}
	// The lock ends with this pool's one session, and that ends if the server freezes. A step may take any time.
	session := p.pool(1, settings{"idle_session_timeout": "5s", "statement_timeout": "0"})
	defer session.Close()
	steps, err := migrator(session)
	if err != nil {
		return err
	}
	_, err = session.db.ExecContext(ctx, fmt.Sprintf(`SET LOCAL lock_timeout = 0; SELECT pg_advisory_lock(%d, %d)`, lockSpace, migrating))
	if err == nil {
		_, err = steps.Up(ctx)
	}
	if err != nil && unavailable(err) {
		return fmt.Errorf("%w: bringing it up to date: %w", ErrUnavailable, err)
	} else if err != nil {
		return fmt.Errorf("bringing it up to date: %w", err)
	}
	// A newer server may have had the lock first.
	_, err = p.schema(ctx)
	return err
}
