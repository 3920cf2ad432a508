package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"time"
)

//go:embed migrations/*/*.sql
var migrations embed.FS

// dialect is all that differs between SQLite and PostgreSQL in a Store's statements.
type dialect struct {
	// oneWriter is set if a transaction holds the only write lock from its start.
	oneWriter bool
	// forUpdate ends a query that keeps other writers off its rows until the transaction ends.
	forUpdate string
	// amongFirst follows a column, and tests it against an idList in $1.
	amongFirst string
	// bytes and list return a verbatim and an idList as the driver takes them.
	bytes func(verbatim) any
	list  func(idList) any
	// retries reports whether an error undid a transaction that may succeed if it is tried again.
	retries func(error) bool
	// unavailable reports whether an error says nothing of the request.
	unavailable func(error) bool
}

// verbatim is an argument for a column that keeps any bytes: TEXT in SQLite, and BYTEA in PostgreSQL.
type verbatim string

// idList is an argument for dialect.amongFirst.
type idList []AccountID

// database is a Store on a pool of connections.
type database struct {
	db *sql.DB
	*dialect
	// patience is how long a call waits for any one answer; 0 is for ever. It
	// does not limit the whole call, or a large batch could never be written.
	patience time.Duration
}

func (s *database) Close() error { return s.db.Close() }

// Tx runs the statements of one call, which number their arguments from $1.
type Tx struct {
	ctx context.Context
	on  interface {
		ExecContext(context.Context, string, ...any) (sql.Result, error)
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
		QueryRowContext(context.Context, string, ...any) *sql.Row
	}
	*dialect
	// alive starts the wait for an answer afresh.
	alive func()
}

// Exec runs a statement.
func (tx *Tx) Exec(query string, args ...any) (sql.Result, error) {
	defer tx.alive()
	return tx.on.ExecContext(tx.ctx, query, tx.bind(args)...)
}

// QueryRow runs a query for one row.
func (tx *Tx) QueryRow(query string, args ...any) *sql.Row {
	defer tx.alive()
	return tx.on.QueryRowContext(tx.ctx, query, tx.bind(args)...)
}

// Each runs a query, and calls do for each row. do must run no statement on tx.
func (tx *Tx) Each(do func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.on.QueryContext(tx.ctx, query, tx.bind(args)...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for tx.alive(); rows.Next(); tx.alive() {
		if err := do(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (tx *Tx) bind(args []any) []any {
	bound := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case verbatim:
			bound[i] = tx.bytes(arg)
		case idList:
			bound[i] = tx.list(arg)
		default:
			bound[i] = arg
		}
	}
	return bound
}

// attempts is how often a call is tried while it loses deadlocks.
const attempts = 10

// call lets do run statements that each stand alone. do may be called again.
func (s *database) call(ctx context.Context, do func(*Tx) error) error {
	for attempt := 1; ; attempt++ {
		switch err := s.try(ctx, do); {
		case err == nil || !s.retries(err):
			return err
		case attempt == attempts:
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
}

func (s *database) try(caller context.Context, do func(*Tx) error) error {
	tx := &Tx{ctx: caller, on: s.db, dialect: s.dialect, alive: func() {}}
	if s.patience > 0 {
		ctx, cancel := context.WithCancel(caller)
		defer cancel()
		timer := time.AfterFunc(s.patience, cancel)
		defer timer.Stop()
		tx.ctx, tx.alive = ctx, func() { timer.Reset(s.patience) }
	}
	switch err := do(tx); {
	case err == nil || s.patience == 0:
		return err
	case errors.Is(caller.Err(), context.Canceled):
		return caller.Err()
	case caller.Err() != nil:
		return fmt.Errorf("%w: %w", ErrUnavailable, caller.Err())
	case tx.ctx.Err() != nil:
		return fmt.Errorf("%w: no answer in %v", ErrUnavailable, s.patience)
	case s.unavailable(err):
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	default:
		return err
	}
}

// transact commits what do has written, unless it fails. do may be called again.
func (s *database) transact(ctx context.Context, do func(*Tx) error) error {
	return s.call(ctx, func(tx *Tx) error {
		begun, err := s.db.BeginTx(tx.ctx, nil)
		if err != nil {
			return err
		}
		tx.on = begun
		if err := do(tx); err != nil {
			_ = begun.Rollback() // err is the cause; the database may have rolled back already
			return err
		}
		return begun.Commit()
	})
}

// change runs one statement, and returns ifNone if it changed no row.
func (s *database) change(ctx context.Context, ifNone error, query string, args ...any) error {
	return s.call(ctx, func(tx *Tx) error { return tx.change(ifNone, query, args...) })
}

func (tx *Tx) change(ifNone error, query string, args ...any) error {
	result, err := tx.Exec(query, args...)
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return ifNone
	}
	return err
}

// list returns the rows of one query. fields says where a row's columns go.
func list[T any](ctx context.Context, s *database, fields func(*T) []any, query string, args ...any) (values []T, err error) {
	err = s.call(ctx, func(tx *Tx) error {
		values, err = collect(tx, fields, query, args...)
		return err
	})
	return values, err
}

func collect[T any](tx *Tx, fields func(*T) []any, query string, args ...any) (values []T, err error) {
	err = tx.Each(func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(fields(&value)...)
		values = append(values, value)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return values, nil
}

// one is list for a single row. It can return ErrNotFound.
func one[T any](ctx context.Context, s *database, fields func(*T) []any, query string, args ...any) (value T, err error) {
	err = s.call(ctx, func(tx *Tx) error { return tx.QueryRow(query, args...).Scan(fields(&value)...) })
	return value, found(err)
}

// column is the fields of a row with one column.
func column[T any](value *T) []any { return []any{value} }

func found(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// A subject is something that writers take turns at, and that has no row to lock.
type subject int32

const (
	firstAdmin subject = iota + 1
	migrating
	membership
	placing
	renaming
	deleting
)

// lockSpace keeps these locks apart from another program's. It spells "wild".
const lockSpace = 0x77696c64

// takeTurn keeps others from a subject until the transaction ends.
func (tx *Tx) takeTurn(at subject) error {
	if tx.oneWriter {
		return nil
	}
	_, err := tx.Exec(`SELECT pg_advisory_xact_lock($1, $2)`, lockSpace, at)
	return err
}

// lockAccounts keeps other writers from what belongs to some accounts until the transaction ends.
func (tx *Tx) lockAccounts(ids ...AccountID) error {
	if tx.oneWriter {
		return nil
	}
	_, err := tx.Exec(`SELECT FROM accounts WHERE id `+tx.amongFirst+` ORDER BY id`+tx.forUpdate, idList(ids))
	return err
}
