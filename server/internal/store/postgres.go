package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// patience is longer than the server's own time-outs, so it ends only a call that gets no answer at all.
	patience = 5 * time.Second
	// connectTimeout is for each host, unless the URL has its own.
	connectTimeout = 3 * time.Second
	// connections is the size of the main pool, and leaseConnections that of each of the other two.
	connections      = 8
	leaseConnections = 2
)

// settings are PostgreSQL's, by name.
type settings map[string]string

// sessionSettings override the server's and the URL's. A node that freezes or is cut
// off loses its locks before those who wait for them give up, and well within its lease.
var sessionSettings = settings{
	"idle_in_transaction_session_timeout": "2s",
	"lock_timeout":                        "3s",
	"statement_timeout":                   "4s",
	"tcp_user_timeout":                    "4s",
	"tcp_keepalives_idle":                 "10s",
	"tcp_keepalives_interval":             "2s",
	"default_transaction_isolation":       "read committed",
	"client_encoding":                     "UTF8",
}

var postgresDialect = &dialect{
	// This leaves others free to add rows that refer to the locked ones.
	forUpdate:  ` FOR NO KEY UPDATE`,
	amongFirst: `= ANY($1)`,
	bytes:      func(v verbatim) any { return []byte(v) },
	list: func(ids idList) any {
		numbers := make([]int64, len(ids))
		for i, id := range ids {
			numbers[i] = int64(id)
		}
		return numbers
	},
	retries:     func(err error) bool { return hasState(err, deadlock, serializationFailure) },
	unavailable: unavailable,
}

// SQLSTATE codes, and classes of them.
const (
	connectionTrouble    = "08"
	readOnly             = "25006"
	idleTooLong          = "25P03"
	serializationFailure = "40001"
	deadlock             = "40P01"
	badName              = "42602"
	unknownSetting       = "42704"
	outOfResources       = "53"
	lockTimeout          = "55P03"
	interrupted          = "57"
)

func hasState(err error, states ...string) bool {
	answer, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.ContainsFunc(states, func(state string) bool { return strings.HasPrefix(answer.Code, state) })
}

func unavailable(err error) bool {
	if _, answered := errors.AsType[*pgconn.PgError](err); answered {
		return hasState(err, connectionTrouble, readOnly, idleTooLong, outOfResources, lockTimeout, interrupted)
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[*net.OpError](err)
	return connecting || network || pgconn.Timeout(err) || pgconn.SafeToRetry(err) ||
		slices.ContainsFunc([]error{io.EOF, io.ErrUnexpectedEOF, driver.ErrBadConn, pgconn.ErrConnClosed}, func(e error) bool { return errors.Is(err, e) })
}

// Postgres is a Store and a Cluster. Any of its methods can return ErrUnavailable.
type Postgres struct {
	*database
	// renewals is for Renew alone, and leases for the rest of Leases, so that nothing starves them.
	renewals, leases *database
	config           *pgx.ConnConfig
}

var (
	_ Store   = (*Postgres)(nil)
	_ Cluster = (*Postgres)(nil)
)

// OpenPostgres connects to the database at a postgres:// URL, which the PG*
// variables complete, and creates its tables or brings them up to date. No
// error holds the URL's password.
func OpenPostgres(ctx context.Context, url string) (*Postgres, error) {
	return openPostgres(ctx, url, (*Postgres).migrate)
}

// OpenExistingPostgres is OpenPostgres, but changes nothing: it refuses a database that is empty or out of date.
func OpenExistingPostgres(ctx context.Context, url string) (*Postgres, error) {
	return openPostgres(ctx, url, (*Postgres).requireCurrent)
}

func openPostgres(ctx context.Context, url string, prepare func(*Postgres, context.Context) error) (*Postgres, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	p := &Postgres{config: config}
	p.database, p.renewals, p.leases = p.pool(connections, nil), p.pool(leaseConnections, nil), p.pool(leaseConnections, nil)
	if err := prepare(p, ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", p, explainRefusal(url, err)), p.Close())
	}
	return p, nil
}

// String names the database, without its password.
func (p *Postgres) String() string {
	name := p.config.Database
	if name == "" {
		name = p.config.User
	}
	return fmt.Sprintf("the database %q at %s", name, net.JoinHostPort(p.config.Host, fmt.Sprint(p.config.Port)))
}

// pool connects only once it is used. Its sessions have special on top of sessionSettings.
func (p *Postgres) pool(size int, special settings) *database {
	all := maps.Clone(sessionSettings)
	maps.Copy(all, special)
	db := stdlib.OpenDB(*p.config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		// Every other level of synchronous_commit waits for less than "on" does.
		_, err := conn.Exec(ctx, `
			SELECT set_config(key, value, false) FROM json_each_text($1) UNION ALL
			SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') <> 'remote_apply'`, all)
		if err != nil {
			_ = conn.Close(ctx) // err is the cause
		}
		return err
	}))
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return &database{db: db, dialect: postgresDialect, patience: patience}
}

// Close ends its connections.
func (p *Postgres) Close() error {
	return errors.Join(p.database.Close(), p.renewals.Close(), p.leases.Close())
}

// Transact is for a package with tables of its own, which it adds in migrations/postgres.
// It commits what do has written, unless that fails. The isolation is read committed.
// do may be called again after a deadlock, and must not pause between statements.
func (p *Postgres) Transact(ctx context.Context, do func(*Tx) error) error {
	return p.transact(ctx, do)
}

// Call is Transact for statements that each stand alone, which saves two round trips.
func (p *Postgres) Call(ctx context.Context, do func(*Tx) error) error { return p.call(ctx, do) }

// Succeed locks owner's row, so an Expel either comes first or finds the new claim.
func (p *Postgres) Succeed(ctx context.Context, from Claim, owner string) (Claim, Save, error) {
	const isNode = `EXISTS (SELECT FROM nodes WHERE id = $2 FOR KEY SHARE)`
	claim, save, err := p.claim(ctx, from.Account, owner, `AND epoch = $3 AND `+isNode, from.Epoch)
	if !errors.Is(err, ErrNotFound) {
		return claim, save, err
	}
	switch _, err = one(ctx, p.database, column[NodeID], `SELECT id FROM nodes WHERE id = $1`, owner); {
	case err == nil:
		err = ErrStaleClaim
	case errors.Is(err, ErrNotFound):
		err = ErrExpelled
	}
	return claim, save, err
}
