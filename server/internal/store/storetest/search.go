// Package storetest looks into a database behind the store's back.
package storetest

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver
	_ "modernc.org/sqlite"             // the driver

	"github.com/wildbond/wildbond/internal/testutil"
)

// SearchSQLite says where any of some lower-case words stands, in any case: in any column of any table, or in the bytes of the files.
func SearchSQLite(t *testing.T, path string, words ...string) []string {
	t.Helper()
	found := searchTables(t, "sqlite", path+"?_pragma=busy_timeout(5000)", `SELECT name FROM sqlite_schema WHERE type = 'table'`, words)
	// Closing a file drops this process's locks on it, which matters only beside another process.
	for _, file := range []string{path, path + "-wal"} {
		data, err := os.ReadFile(file)
		if !os.IsNotExist(err) {
			testutil.Must(t, err)
		}
		found = append(found, matches(filepath.Base(file), string(data), words)...)
	}
	return found
}

// SearchPostgres is SearchSQLite for the tables of a PostgreSQL database.
func SearchPostgres(t *testing.T, url string, words ...string) []string {
	t.Helper()
	return searchTables(t, "pgx", url, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`, words)
}

func searchTables(t *testing.T, driver, source, listTables string, words []string) (found []string) {
	db, err := sql.Open(driver, source)
	testutil.Must(t, err)
	defer db.Close()
	var tables []string
	eachValue(t, db, listTables, func(_, table string) { tables = append(tables, table) })
	if len(tables) == 0 {
		t.Fatal("the database has no tables")
	}
	for _, table := range tables {
		eachValue(t, db, `SELECT * FROM `+table, func(column, value string) { found = append(found, matches(table+"."+column, value, words)...) })
	}
	return found
}

func eachValue(t *testing.T, db *sql.DB, query string, do func(column, value string)) {
	rows, err := db.QueryContext(t.Context(), query)
	testutil.Must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	testutil.Must(t, err)
	values, fields := make([]sql.NullString, len(columns)), make([]any, len(columns))
	for i := range values {
		fields[i] = &values[i]
	}
	for rows.Next() {
		testutil.Must(t, rows.Scan(fields...))
		for i, value := range values {
			do(columns[i], value.String)
		}
	}
	testutil.Must(t, rows.Err())
}

func matches(place, text string, words []string) (found []string) {
	text = strings.ToLower(text)
	for _, word := range words {
		if strings.Contains(text, word) {
			found = append(found, fmt.Sprintf("%s in %s", word, place))
		}
	}
	return found
}
