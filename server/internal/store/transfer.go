package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// ErrNotEmpty refuses to import over a world.
var ErrNotEmpty = errors.New("it holds a world already")

// worldTables are those that both stores have, each after those that it refers
// to. counter is the column, if any, whose values rise and are never used again.
var worldTables = []struct{ name, counter string }{
	{"accounts", "id"}, {"tokens", "rowid"}, {"characters", ""}, {"layouts", "id"}, {"parties", "id"},
	{"party_members", ""}, {"friends", ""}, {"letters", "number"}, {"pets", ""}, {"clock", ""}, {"departures", "id"}, {"trial_bests", ""},
	{"former_names", "id"}, {"password_resets", ""}, {"spent_forms", ""},
	{"reports", "id"}, {"report_lines", ""}, {"word_filter", ""},
	{"audit", "id"}, {"pet_history", "id"},
}

// everyTable names them and the cluster's own, in the order in which they are locked.
func everyTable() string {
	names := "world, nodes, instances"
	for _, table := range worldTables {
		names += ", " + table.name
	}
	return names
}

// inBulk runs a transaction that may be slow, on a connection of its own.
func (p *Postgres) inBulk(ctx context.Context, special settings, do func(*Tx) error) error {
	// Rows would be left behind in tables or columns that this server does not know.
	if s, err := p.schema(ctx); err != nil {
		return err
	} else if s.version > s.known {
		return s.tooNew()
	}
	special["idle_in_transaction_session_timeout"], special["tcp_user_timeout"], special["statement_timeout"] = "30s", "30s", "0"
	session := p.pool(1, special)
	defer session.Close()
	session.patience = time.Minute
	return session.transact(ctx, do)
}

// Export copies the world, as of one moment, to a new SQLite file. It works beside running
// nodes. also sees the same moment, for what other packages keep in tables of their own.
func (p *Postgres) Export(ctx context.Context, path string, also func(*Tx) error) error {
	file, err := openSQLite(ctx, path)
	if err != nil {
		return err
	}
	err = p.inBulk(ctx, settings{"default_transaction_isolation": "repeatable read"}, func(from *Tx) error {
		// The moment is that of the first query. An Import that ended after it would leave the tables looking empty.
		if _, err := from.Exec(`LOCK TABLE ` + everyTable() + ` IN ACCESS SHARE MODE`); err != nil {
			return err
		}
		if err := file.transact(ctx, func(to *Tx) error { return copyWorld(from, to) }); err != nil {
			return err
		}
		return also(from)
	})
	if err == nil {
		// Leaving the log's mode puts everything in the one file.
		file.db.SetMaxOpenConns(1)
		_, err = file.db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return fmt.Errorf("copying %s: %w", p, err)
	}
	return nil
}

// Import makes a SQLite file's world the database's, whole or not at all, under a new
// World. It refuses while a node holds a lease, and unless replace is set it can return
// ErrNotEmpty. last ends the transaction, and can still undo it.
func (p *Postgres) Import(ctx context.Context, path string, replace bool, last func(*Tx) error) error {
	file, err := openSQLite(ctx, path)
	if err != nil {
		return err
	}
	defer file.Close()
	return p.inBulk(ctx, settings{}, func(to *Tx) error {
		// The first look spares a running cluster the lock, and the second is sure.
		if err := requireIdle(to); err != nil {
			return err
		}
		if _, err := to.Exec(`LOCK TABLE ` + everyTable()); err != nil {
			return err
		}
		if err := requireIdle(to); err != nil {
			return err
		}
		if held, err := hasAccounts(to); err != nil {
			return err
		} else if held && !replace {
			return ErrNotEmpty
		}
		if _, err := to.Exec(`TRUNCATE ` + strings.TrimPrefix(everyTable(), "world, ") + `;
			UPDATE world SET id = DEFAULT, backed_up = NULL, backup_turn = DEFAULT, backup_until = DEFAULT`); err != nil {
			return err
		}
		if err := file.call(ctx, func(from *Tx) error { return copyWorld(from, to) }); err != nil {
			return err
		}
		return last(to)
	})
}

// HasAccounts reports whether there is any.
func (p *Postgres) HasAccounts(ctx context.Context) (has bool, err error) {
	err = p.call(ctx, func(tx *Tx) error {
		has, err = hasAccounts(tx)
		return err
	})
	return has, err
}

func hasAccounts(tx *Tx) (has bool, err error) {
	err = tx.QueryRow(`SELECT EXISTS (SELECT FROM accounts)`).Scan(&has)
	return has, err
}

// RequireIdle returns an error that names the nodes whose leases have not lapsed, if there are any.
func (p *Postgres) RequireIdle(ctx context.Context) error { return p.call(ctx, requireIdle) }

func requireIdle(tx *Tx) error {
	names, err := collect(tx, column[string], `SELECT name FROM nodes WHERE NOT `+lapsed+` ORDER BY name`)
	if len(names) > 0 {
		return fmt.Errorf("a server is already running on it (%s); stop every node first", strings.Join(names, ", "))
	}
	return err
}

// copyWorld fills the empty tables of one store from those of the other kind.
func copyWorld(from, to *Tx) error {
	postgres := from
	if from.dialect != postgresDialect {
		postgres = to
	}
	for _, table := range worldTables {
		// No claim is copied, or a node that had frozen could write over a restored character.
		columns, err := collect(postgres, column[string], `
			SELECT attname FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped
				AND (attrelid, attname) <> ('characters'::regclass, 'owner') ORDER BY attnum`, table.name)
		if err == nil {
			err = copyRows(from, to, table.name, strings.Join(columns, ", "))
		}
		if err == nil && table.counter != "" {
			err = copyCounter(from, to, table.name, table.counter)
		}
		if err != nil {
			return fmt.Errorf("the table %s: %w", table.name, err)
		}
	}
	return nil
}

func copyRows(from, to *Tx, table, columns string) error {
	query := `SELECT ` + columns + ` FROM ` + table
	types, err := columnTypes(to, query)
	if err != nil {
		return err
	}
	// Only a round trip is worth saving.
	rowsAtOnce := 1
	if to.dialect == postgresDialect {
		rowsAtOnce = 200
	}
	var values []any
	var tuples []string
	flush := func() (err error) {
		if len(tuples) > 0 {
			_, err = to.Exec(`INSERT INTO `+table+` (`+columns+`) VALUES `+strings.Join(tuples, ", "), values...)
		}
		values, tuples = values[:0], tuples[:0]
		return err
	}
	row, fields, marks := make([]any, len(types)), make([]any, len(types)), make([]string, len(types))
	for i := range row {
		fields[i] = &row[i]
	}
	err = from.Each(func(rows *sql.Rows) error {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		for i, value := range row {
			values = append(values, convert(value, types[i].DatabaseTypeName()))
			marks[i] = "$" + strconv.Itoa(len(values))
		}
		if tuples = append(tuples, "("+strings.Join(marks, ", ")+")"); len(tuples) < rowsAtOnce {
			return nil
		}
		return flush()
	}, query)
	if err != nil {
		return err
	}
	return flush()
}

func columnTypes(tx *Tx, query string) ([]*sql.ColumnType, error) {
	rows, err := tx.on.QueryContext(tx.ctx, query+` LIMIT 0`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	return types, errors.Join(err, rows.Err())
}

// convert fits one store's value to the other's type of column.
func convert(value any, columnType string) any {
	switch value := value.(type) {
	case string:
		if columnType == "BYTEA" {
			return []byte(value)
		}
	case []byte:
		if columnType == "TEXT" {
			return string(value)
		}
	case int64:
		if columnType == "BOOL" {
			return value != 0
		}
	}
	return value
}

// copyCounter carries over the last value that was used, whose row may be gone.
func copyCounter(from, to *Tx, table, counter string) error {
	var last int64
	if to.dialect == postgresDialect {
		err := from.QueryRow(`SELECT max(coalesce(max(`+counter+`), 0), coalesce((SELECT seq FROM sqlite_sequence WHERE name = $1), 0)) FROM `+table, table).Scan(&last)
		if err == nil {
			// Unlike setval, this is undone with the transaction.
			_, err = to.Exec(fmt.Sprintf(`ALTER TABLE %s ALTER %s RESTART WITH %d`, table, counter, last+1))
		}
		return err
	}
	var sequence string
	if err := from.QueryRow(`SELECT pg_get_serial_sequence($1, $2)`, table, counter).Scan(&sequence); err != nil {
		return err
	}
	if err := from.QueryRow(`SELECT last_value - (NOT is_called)::int FROM ` + sequence).Scan(&last); err != nil {
		return err
	}
	_, err := to.Exec(`DELETE FROM sqlite_sequence WHERE name = $1`, table)
	if err == nil && counter != "rowid" { // which SQLite does not count
		_, err = to.Exec(`INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)`, table, last)
	}
	return err
}
