//go:build cluster

package store_test

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func nothingMore(*store.Tx) error { return nil }

func export(t *testing.T, db *store.Postgres) string {
	t.Helper()
	path := newPath(t)
	must(t, db.Export(t.Context(), path, nothingMore))
	return path
}

// dump returns each of a SQLite file's tables as text, with every value's type and bytes.
func dump(t *testing.T, path string) map[string]string {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer db.Close()
	var names string
	must(t, db.QueryRow(`SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND name <> 'goose_db_version'`).Scan(&names))
	tables := map[string]string{}
	for name := range strings.SplitSeq(names, ",") {
		var row string
		var rows sql.NullString
		must(t, db.QueryRow(`SELECT group_concat(printf('typeof(%s) || hex(%s)', name, name), ' || '' '' || ') FROM pragma_table_info($1) WHERE name <> 'owner'`, name).Scan(&row))
		must(t, db.QueryRow(`SELECT group_concat(line, char(10) ORDER BY line) FROM (SELECT `+row+` AS line FROM `+name+`)`).Scan(&rows))
		tables[name] = rows.String
	}
	return tables
}

// furnish leaves rows in every table, and the last party, letter and layout gone again.
func furnish(t *testing.T, db store.Store) (p []store.Person, ended store.Party) {
	must(t, db.SetClock(t.Context(), content.ClockSetting{At: 1_800_000_000_000, Shows: 3_600_000}))
	ctx := t.Context()
	p = addPeople(t, db, 4)
	ash, bea := claim(t, db, p[0].ID), claim(t, db, p[1].ID)
	odd := holding(5, ash, "moss")
	odd[0].Document, odd[0].Bests = []byte(awkward), []game.TrialBest{{Trial: "six", Waves: 7, Millis: 90_500, Pets: "goat fox"}}
	odd[0].History = []game.PetNote{{At: store.ForGood, Event: game.EventReleased, Pet: "fern", Gone: true, Document: []byte(awkward)}}
	wantOutcomes(t, db, []store.Commit{sending(2, ash, "z", bea, "bolt"), sending(3, ash, "a", bea, ""), sending(4, ash, "gone", bea, ""), odd, receiving(2, bea, "gone")},
		store.Stored, store.Stored, store.Stored, store.Stored, store.Stored)
	saveParty(t, db, store.Party{Leader: p[1].ID, Members: []store.Person{p[1], p[0]}})
	ended = saveParty(t, db, store.Party{Leader: p[2].ID, Members: p[2:]})
	ended.Members = nil
	saveParty(t, db, ended)
	for i := range byte(20) {
		must(t, db.AddToken(ctx, account(t, db, "p0"), store.TokenHash{19 - i}, store.ForGood))
	}
	must(t, errors.Join(
		db.Befriend(ctx, p[0].ID, p[2].ID, 5), db.Ban(ctx, p[3].ID, awkward), db.Mute(ctx, p[2].ID, store.ForGood),
		db.SaveLayout(ctx, p[0].ID, protocol.StoredLayout{Name: awkward, Document: awkward}, "", ""),
		db.SaveLayout(ctx, p[0].ID, protocol.StoredLayout{Name: "gone"}, "", ""), db.DeleteLayout(ctx, p[0].ID, "gone")))
	must(t, errors.Join(
		db.Rename(ctx, account(t, db, "p3"), "P3", "p3"), db.SetReset(ctx, p[1].ID, store.TokenHash{7}, store.ForGood), db.SpendForm(ctx, "form")))
	_, err := db.AddReport(ctx, store.Report{At: store.ForGood, Reporter: p[0], Reported: p[1], Reason: awkward},
		[]store.ReportLine{{At: store.ForGood, Channel: store.ChannelWhisper, Speaker: p[0], Addressee: p[1], Words: awkward}})
	must(t, errors.Join(err, db.SetWordList(ctx, store.WordList{Text: awkward})))
	must(t, db.AddDeed(ctx, store.Deed{At: store.ForGood, Actor: p[0], Action: "ban", Target: p[3], Detail: awkward}))
	leaver := addPlayer(t, db, "leaver")
	must(t, db.DeleteAccount(ctx, leaver, strings.ToLower))
	return p, ended
}

func TestAWorldGoesToPostgreSQLAndBackByteForByte(t *testing.T) {
	path, ctx := newPath(t), t.Context()
	p, ended := furnish(t, open(t, path))
	execute(t, path, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450)
		INSERT INTO accounts (name, name_key, password_hash, role, created) SELECT i, i, '', 'player', 0 FROM n`)
	want := dump(t, path)
	for table, rows := range want {
		if rows == "" {
			t.Errorf("furnish leaves %s empty, so its copy is not tested", table)
		}
	}
	db := newPostgres(t).cluster(t)
	must(t, db.Import(ctx, path, false, nothingMore))
	back := export(t, db)
	testutil.Equal(t, dump(t, back), want)

	for _, db := range []store.Store{db, open(t, back)} {
		testutil.Equal(t, saveParty(t, db, store.Party{Leader: p[2].ID, Members: p[2:]}).ID, ended.ID+1)
		testutil.Equal(t, addPlayer(t, db, "new"), 456)
		bea := claim(t, db, p[1].ID)
		must(t, write(t, db, sending(9, claim(t, db, p[2].ID), "m", bea, "")))
		wantLetters(t, db, bea, "z a m")
		must(t, db.AddToken(ctx, account(t, db, "p0"), store.TokenHash{20}, store.ForGood))
		testutil.Equal(t, liveTokens(t, db, 21)[18:], []byte{18, 20})
	}
}

func TestAnImportIsWholeOrNotAtAllAndFencesTheOldWorld(t *testing.T) {
	u, ctx := newPostgres(t), t.Context()
	db := u.cluster(t)
	world := func() string {
		id, err := db.World(ctx)
		must(t, err)
		return id
	}
	ash := claim(t, db, addPlayer(t, db, "ash"))
	path, first := export(t, db), world()
	addPlayer(t, db, "bea")
	before := dump(t, export(t, db))

	join(t, db, "test")
	testutil.ErrorContains(t, db.Import(ctx, path, true, nothingMore), "already running on it (test)")
	renew(t, db, "test", 0, 0)
	wantError(t, db.Import(ctx, path, false, nothingMore), store.ErrNotEmpty)
	wantError(t, db.Import(ctx, path, true, func(*store.Tx) error { return errNotStored }), errNotStored)
	testutil.Equal(t, dump(t, export(t, db)), before)
	testutil.Equal(t, world(), first)

	must(t, db.Import(ctx, path, true, nothingMore))
	testutil.Equal(t, dump(t, export(t, db)), dump(t, path))
	testutil.Equal(t, world() == first, false)
	wantError(t, write(t, db, revision(2, ash)), errNotStored)
	_, err := db.Renew(ctx, "test", time.Hour, store.NodeReport{})
	wantError(t, err, store.ErrExpelled)

	u.execute(t, `INSERT INTO wildbond_migrations (version_id, is_applied) VALUES (999, TRUE)`)
	testutil.ErrorContains(t, db.Export(ctx, newPath(t), nothingMore), "from a newer Wildbond")
}

func TestAnExportIsOfOneMomentWhileAPetGoesRound(t *testing.T) {
	db := newPostgres(t).cluster(t)
	c := claimPeople(t, db, 2)
	holds := func(commit store.Commit) store.Commit {
		commit[0].Document = fmt.Append(nil, commit[0].Pets)
		return commit
	}
	must(t, write(t, db, holds(holding(2, c[0], "bolt"))))
	var mailing sync.WaitGroup
	done := make(chan struct{})
	defer mailing.Wait()
	defer close(done)
	mailing.Go(func() {
		for n := int64(3); ; n++ {
			from, to, id := c[(n+1)%2], c[n%2], protocol.LetterID(fmt.Sprint(n))
			testutil.Equal(t, errors.Join(write(t, db, holds(sending(2*n, from, id, to, "bolt"))), write(t, db, holds(receiving(2*n+1, to, id, "bolt")))), nil)
			select {
			case <-done:
				return
			default:
			}
		}
	})
	for range 8 {
		copied, places := open(t, export(t, db)), 0
		for _, claim := range c {
			box, err := copied.Mailbox(t.Context(), claim.Account)
			must(t, err)
			places += box.Waiting + strings.Count(string(box.Character), "bolt")
		}
		testutil.Equal(t, places, 1)
	}
}

func TestOneNodeHasTheTurnToBackUpUntilItEndsOrRunsOut(t *testing.T) {
	db, ctx := newPostgres(t).cluster(t), t.Context()
	take := func(holder string, every, term time.Duration) bool {
		taken, err := db.TakeBackupTurn(ctx, holder, every, term)
		must(t, err)
		return taken
	}
	testutil.Equal(t, []bool{take("killed", time.Hour, 0), take("failing", time.Hour, time.Hour), take("a", time.Hour, 0), take("failing", time.Hour, time.Hour)},
		[]bool{true, true, false, true})
	must(t, errors.Join(db.EndBackupTurn(ctx, "killed", true), db.EndBackupTurn(ctx, "failing", false)))
	testutil.Equal(t, take("a", time.Hour, time.Hour), true)
	must(t, db.EndBackupTurn(ctx, "a", true))
	testutil.Equal(t, []bool{take("a", time.Hour, time.Hour), take("b", time.Hour, time.Hour), take("b", 0, time.Hour)}, []bool{false, false, true})
}
