//go:build cluster

package store_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/services"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
)

func init() {
	stores["postgres"] = func(t *testing.T) site { return newPostgres(t) }
}

// postgresURL is a site.
type postgresURL string

func newPostgres(t *testing.T) postgresURL { return postgresURL(servicestest.Database(t)) }

func (u postgresURL) connect(ctx context.Context) (store.Store, error) {
	return store.OpenPostgres(ctx, string(u))
}

func (u postgresURL) open(t *testing.T) store.Store { return u.cluster(t) }

func (u postgresURL) cluster(t *testing.T) *store.Postgres {
	t.Helper()
	db, err := store.OpenPostgres(t.Context(), string(u))
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// execute changes a database behind the store's back, and leaves its session open.
func (u postgresURL) execute(t *testing.T, statements string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), string(u))
	must(t, err)
	t.Cleanup(func() { conn.Close(context.Background()) })
	_, err = conn.Exec(t.Context(), statements)
	must(t, err)
	return conn
}

const fault = `CREATE OR REPLACE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk full'; END $$;`

func (u postgresURL) fail(t *testing.T, change, table, when string) (mend func()) {
	u.execute(t, fault+fmt.Sprintf(`CREATE TRIGGER on_%s BEFORE %[1]s ON %s FOR EACH ROW WHEN (%s) EXECUTE FUNCTION fault()`, change, table, when))
	return func() { u.execute(t, fmt.Sprintf(`DROP TRIGGER on_%s ON %s`, change, table)) }
}

func (u postgresURL) parts(t *testing.T) *url.URL {
	parsed, err := url.Parse(string(u))
	must(t, err)
	return parsed
}

func (u postgresURL) behindProxy(t *testing.T) (postgresURL, *testutil.Proxy) {
	proxy := testutil.NewProxy(t, u.parts(t).Host, 0)
	return postgresURL(services.Through(string(u), proxy.Address)), proxy
}

func TestASchemaOpensOnlyForThoseWhoCanUseIt(t *testing.T) {
	const oneNewer = `INSERT INTO wildbond_migrations (version_id, is_applied) SELECT max(version_id) + 1, TRUE FROM wildbond_migrations;
		ALTER TABLE accounts ADD COLUMN motto TEXT NOT NULL DEFAULT '';`
	refused := func(u postgresURL, open func(context.Context, string) (*store.Postgres, error), want string) {
		t.Helper()
		_, err := open(t.Context(), string(u))
		testutil.ErrorContains(t, err, want)
	}
	u := newPostgres(t)
	refused(u, store.OpenExistingPostgres, "holds no world yet")
	u.execute(t, `CREATE TABLE invoices (); CREATE TABLE goose_db_version ()`)
	refused(u, store.OpenPostgres, "another program's tables (such as goose_db_version, invoices)")
	u.execute(t, `DROP TABLE invoices, goose_db_version`)

	running := u.cluster(t)
	addPlayer(t, running, "ash")
	u.execute(t, oneNewer)
	addPlayer(t, running, "bea")
	addPlayer(t, u.cluster(t), "cal")
	db, err := store.OpenExistingPostgres(t.Context(), string(u))
	must(t, err)
	must(t, db.Close())

	u.execute(t, `UPDATE world SET oldest_schema = (SELECT max(version_id) FROM wildbond_migrations)`)
	refused(u, store.OpenPostgres, "from a newer Wildbond")
	refused(u, store.OpenExistingPostgres, "from a newer Wildbond")
}

func TestAnOlderSchemaIsBroughtUpToDateOnlyByThoseWhoMigrate(t *testing.T) {
	u := newPostgres(t)
	db, err := sql.Open("pgx", string(u))
	must(t, err)
	defer db.Close()
	steps, err := goose.NewProvider(goose.DialectPostgres, db, os.DirFS("migrations/postgres"), goose.WithTableName("wildbond_migrations"))
	must(t, err)
	_, err = steps.UpTo(t.Context(), 1)
	must(t, err)
	u.execute(t, `INSERT INTO accounts (name, name_key, password_hash, role, created) VALUES ('Ash', 'ash', '', 'player', 0)`)

	_, err = store.OpenExistingPostgres(t.Context(), string(u))
	wantError(t, err, store.ErrOldSchema)
	testutil.Equal(t, account(t, u.open(t), "ash").Name, "Ash")
	current, err := store.OpenExistingPostgres(t.Context(), string(u))
	must(t, err)
	must(t, current.Close())
}

func TestARefusedConnectionNamesItsCauseAndNoPassword(t *testing.T) {
	u := newPostgres(t).parts(t)
	user, name := u.User.Username(), u.Path
	password, _ := u.User.Password()
	for address, want := range map[string]string{
		"postgres://" + user + ":hunter2@" + u.Host + name:                                       "password authentication failed",
		"postgres://" + u.Host + name + "?user=" + user + "&password=hunter2":                    "password authentication failed",
		"postgres://" + u.User.String() + "@" + u.Host + "/absent":                               `database "absent" does not exist`,
		"postgres://" + u.Host + name + "?user=" + user + "&password=" + password + "&hunter2=x": "an option that PostgreSQL does not know",
	} {
		_, err := store.OpenPostgres(t.Context(), address)
		testutil.ErrorContains(t, err, want)
		testutil.Lacks(t, fmt.Sprint(err), "hunter2")
		testutil.Lacks(t, fmt.Sprint(err), password)
		testutil.Equal(t, errors.Is(err, store.ErrUnavailable), false, err)
	}

	for variable, value := range map[string]string{"PGHOST": u.Hostname(), "PGPORT": u.Port(), "PGUSER": user, "PGPASSWORD": password, "PGDATABASE": name[1:]} {
		t.Setenv(variable, value)
	}
	addPlayer(t, postgresURL("postgres://").open(t), "ash")
}

func TestCommitsWaitForTheDiskWhateverTheHostHasSet(t *testing.T) {
	u := newPostgres(t)
	u.execute(t, `ALTER ROLE CURRENT_USER SET synchronous_commit = off; ALTER ROLE CURRENT_USER SET default_transaction_isolation = serializable`)
	var got string
	must(t, (u+"&synchronous_commit=off").cluster(t).Call(t.Context(), func(tx *store.Tx) error {
		return tx.QueryRow(`SELECT current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')`).Scan(&got)
	}))
	testutil.Equal(t, got, "on, read committed")
}

func TestAStatementWhoseCommitFailsIsNoSuccess(t *testing.T) {
	u := newPostgres(t)
	db := u.cluster(t)
	id := addPlayer(t, db, "ash")
	u.execute(t, fault+`CREATE CONSTRAINT TRIGGER late AFTER UPDATE ON characters INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fault()`)
	_, _, err := db.Claim(t.Context(), id, "a")
	testutil.ErrorContains(t, err, "disk full")
}

func TestTheLoserOfADeadlockIsTriedAgain(t *testing.T) {
	t.Parallel()
	db := newPostgres(t).cluster(t)
	p := addPeople(t, db, 2)
	var tries [2]int
	holding := [2]chan struct{}{make(chan struct{}), make(chan struct{})}
	race(t, 2, nil, func(i int) error {
		return db.Transact(t.Context(), func(tx *store.Tx) error {
			const update = `UPDATE accounts SET created = created + 1 WHERE id = $1`
			_, err := tx.Exec(update, p[i].ID)
			if tries[i]++; tries[i] == 1 {
				close(holding[i])
				<-holding[1-i]
			}
			if err == nil {
				_, err = tx.Exec(update, p[1-i].ID)
			}
			return err
		})
	})
	testutil.Equal(t, tries[0]+tries[1] > 2, true, tries)
	testutil.Equal(t, account(t, db, "p0").Created.Unix(), time.Time{}.Unix()+2)
}

func TestAFrozenNodeLosesItsLocksAndItsTransaction(t *testing.T) {
	t.Parallel()
	u := newPostgres(t)
	frozen, other := u.cluster(t), u.cluster(t)
	id := addPlayer(t, other, "ash")
	err := frozen.Transact(t.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(`UPDATE characters SET document = 'late'`)
		claim(t, other, id)
		return err
	})
	wantError(t, err, store.ErrUnavailable)
	wantDocument(t, frozen, id, "first")
}

func TestABusyPoolStarvesNoRenewal(t *testing.T) {
	t.Parallel()
	u := newPostgres(t)
	db := u.cluster(t)
	id := addPlayer(t, db, "ash")
	join(t, db, "a")
	blocker := u.execute(t, `BEGIN; LOCK TABLE characters`)
	testutil.Equal(t, race(t, 21, store.ErrUnavailable, func(i int) error {
		if i > 0 {
			_, _, err := db.Claim(t.Context(), id, "a")
			return err
		}
		for waiting := 0; waiting < 8; {
			if err := blocker.QueryRow(t.Context(), `SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'characters'::regclass
				AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`).Scan(&waiting); err != nil {
				return err
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		_, err := db.Renew(ctx, "a", time.Hour, store.NodeReport{})
		return err
	}), 1)
}

func TestCallsIntoABlackHoleFailInSecondsAndThenRecover(t *testing.T) {
	t.Parallel()
	u, proxy := newPostgres(t).behindProxy(t)
	db := u.cluster(t)
	ash := claim(t, db, addPlayer(t, db, "ash"))
	join(t, db, "a")
	calls := []func() error{
		func() error { return write(t, db, revision(2, ash)) },
		func() error { _, err := db.HasAdmin(t.Context()); return err },
		func() error { _, err := db.Nodes(t.Context()); return err },
		func() error { _, err := db.Renew(t.Context(), "a", time.Hour, store.NodeReport{}); return err },
		func() error { _, err := db.Place(t.Context(), "town", 1, ""); return err },
	}
	call := func(i int) error { return calls[i]() }
	race(t, len(calls), nil, call)
	proxy.Silent.Store(true)
	start := time.Now()
	testutil.Equal(t, race(t, len(calls), store.ErrUnavailable, call), 0)
	if took := time.Since(start); took > 9*time.Second {
		t.Errorf("they took %v", took)
	}
	proxy.Silent.Store(false)
	race(t, len(calls), nil, call)
}

func TestACommitWhoseAnswerIsCutIsUnavailableAndThenStoredOnce(t *testing.T) {
	direct := newPostgres(t)
	u, proxy := direct.behindProxy(t)
	db := u.cluster(t)
	c := claimPeople(t, db, 2)
	// The commit waits for a lock, and meanwhile its connection is cut.
	blocker := direct.execute(t, `
		CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER pause AFTER INSERT ON letters INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION pause();
		SELECT pg_advisory_lock(1)`)
	commit := sending(2, c[0], "x", c[1], "bolt")
	testutil.Equal(t, race(t, 2, store.ErrUnavailable, func(i int) (err error) {
		if i == 0 {
			return write(t, db, commit)
		}
		for waits := false; !waits && err == nil; {
			err = blocker.QueryRow(t.Context(), `SELECT count(*) > 0 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`).Scan(&waits)
		}
		proxy.CutAfter.Store(1)
		return errors.Join(err, blocker.Close(t.Context()))
	}), 1)
	wantLetters(t, db, c[1], "x")
	must(t, write(t, db, commit))
	wantLetters(t, db, c[1], "x")
}

func TestWhatWasStoredOutlivesACrashOfPostgreSQL(t *testing.T) {
	t.Parallel()
	server := servicestest.Postgres(t)
	address, err := server.NewDatabase(t.Context())
	must(t, err)
	db := postgresURL(address).cluster(t)
	ash := claim(t, db, addPlayer(t, db, "ash"))
	must(t, write(t, db, revision(2, ash)))

	server.Kill()
	_, err = store.OpenPostgres(t.Context(), address)
	wantError(t, err, store.ErrUnavailable)
	testutil.Lacks(t, err.Error(), strings.SplitN(postgresURL(address).parts(t).User.String(), ":", 2)[1])
	must(t, server.Restart(t.Context()))
	// The first call may meet a connection from before.
	if _, err := db.HasAdmin(t.Context()); err != nil {
		wantError(t, err, store.ErrUnavailable)
	}
	wantDocument(t, db, ash.Account, "revision 2")
}
