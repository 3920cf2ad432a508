//go:build cluster

package store_test

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
)

// join adds nodes whose ids are their names.
func join(t *testing.T, db store.Cluster, names ...string) {
	t.Helper()
	for _, name := range names {
		must(t, db.Join(t.Context(), store.Node{ID: store.NodeID(name), Name: name}, time.Hour))
	}
}

func renew(t *testing.T, db store.Cluster, id store.NodeID, term time.Duration, players int) {
	t.Helper()
	_, err := db.Renew(t.Context(), id, term, store.NodeReport{Zones: []store.ZoneReport{{Players: players}}})
	must(t, err)
}

func expel(t *testing.T, db store.Cluster, id store.NodeID) bool {
	t.Helper()
	done, err := db.Expel(t.Context(), id)
	must(t, err)
	return done
}

func place(t *testing.T, db store.Cluster, m content.MapID, near store.NodeID) store.Instance {
	t.Helper()
	in, err := db.Place(t.Context(), m, 1, near)
	must(t, err)
	return in
}

func placeRun(t *testing.T, db store.Cluster, owners ...store.RunOwner) store.Instance {
	t.Helper()
	in, err := db.PlaceRun(t.Context(), "cave", owners, "")
	must(t, err)
	return in
}

func TestEachDatabaseIsAWorldOfItsOwn(t *testing.T) {
	world := func(u postgresURL) string {
		id, err := u.cluster(t).World(t.Context())
		must(t, err)
		return id
	}
	one, other := newPostgres(t), newPostgres(t)
	id := world(one)
	testutil.Equal(t, regexp.MustCompile(`^[a-z0-9]{16}$`).MatchString(id), true, id)
	testutil.Equal(t, world(one), id)
	testutil.Equal(t, world(other) == id, false)

	var mark string
	must(t, one.execute(t, `SELECT`).QueryRow(t.Context(), `SELECT id::text FROM world`).Scan(&mark))
	other.execute(t, `UPDATE world SET id = '`+mark+`'`) // as pg_restore would
	testutil.Equal(t, world(other) == id, false)
}

func TestALeaseCanBeRenewedUntilItIsExpelled(t *testing.T) {
	db, ctx := newPostgres(t).cluster(t), t.Context()
	b := store.Node{ID: "1", Name: "b", Version: "v2", Protocol: 3, Alone: true}
	join(t, db, "a")
	must(t, errors.Join(db.Join(ctx, b, 0), db.Drain(ctx, "b"), db.Join(ctx, b, 0)))
	wantError(t, db.Join(ctx, store.Node{ID: "2", Name: "b"}, time.Hour), store.ErrExists)
	wantError(t, db.Drain(ctx, "c"), store.ErrNotFound)
	b.Draining, b.Lapsed = true, true
	nodes, err := db.Nodes(ctx)
	must(t, err)
	testutil.Equal(t, nodes, []store.Node{{ID: "a", Name: "a"}, b})

	b.Lapsed, b.Report = false, store.NodeReport{Connections: 2, Zones: []store.ZoneReport{{Map: "town", Instance: 1, Players: 3}}}
	nodes, err = db.Renew(ctx, b.ID, time.Hour, b.Report)
	must(t, err)
	testutil.Equal(t, nodes, []store.Node{{ID: "a", Name: "a"}, b})
	testutil.Equal(t, expel(t, db, b.ID), false)

	renew(t, db, b.ID, 0, 0)
	testutil.Equal(t, []bool{expel(t, db, b.ID), expel(t, db, b.ID)}, []bool{true, false})
	_, err = db.Renew(ctx, b.ID, time.Hour, b.Report)
	wantError(t, err, store.ErrExpelled)
	testutil.Equal(t, race(t, 4, store.ErrExists, func(i int) error {
		return db.Join(ctx, store.Node{ID: store.NodeID(fmt.Sprint("new", i)), Name: "b"}, time.Hour)
	}), 1)
}

func TestExpellingEndsEveryClaimAndInstanceAndLeavingKeepsTheClaims(t *testing.T) {
	u := newPostgres(t)
	db, ctx := u.cluster(t), t.Context()
	join(t, db, "test", "other")
	ash, town := claim(t, db, addPlayer(t, db, "ash")), place(t, db, "town", "test")
	bea, _, err := db.Claim(ctx, addPlayer(t, db, "bea"), "other")
	must(t, err)
	behind := u.execute(t, `
		INSERT INTO accounts (name, name_key, password_hash, role, created) SELECT n, n, '', 'player', 0 FROM generate_series(1, 4500) n;
		INSERT INTO characters (account, revision, document, owner) SELECT id, 1, '', 'test' FROM accounts ON CONFLICT DO NOTHING`)

	renew(t, db, "test", 0, 0)
	testutil.Equal(t, place(t, db, "town", ""), town)
	testutil.Equal(t, expel(t, db, "test"), true)
	wantError(t, write(t, db, revision(2, ash)), errNotStored)
	var owned int
	must(t, behind.QueryRow(ctx, `SELECT count(*) FROM characters WHERE owner <> '' OR epoch = 0`).Scan(&owned))
	testutil.Equal(t, owned, 1)
	_, _, err = db.Succeed(ctx, bea, "test")
	wantError(t, err, store.ErrExpelled)
	testutil.Equal(t, place(t, db, "town", "test").Node, "other")

	must(t, db.Leave(ctx, "other"))
	must(t, write(t, db, revision(2, bea)))
	_, err = db.Place(ctx, "town", 1, "")
	wantError(t, err, store.ErrNoNode)
}

func TestNoClaimOutlivesAnExpulsionThatItRaces(t *testing.T) {
	u := newPostgres(t)
	db, other, ctx := u.cluster(t), u.cluster(t), t.Context()
	people := addPeople(t, db, 4)
	for round := range 20 {
		id := store.NodeID(fmt.Sprint(round))
		must(t, db.Join(ctx, store.Node{ID: id, Name: "a"}, 0))
		var claims []store.Claim
		for _, p := range people {
			claims = append(claims, claim(t, db, p.ID))
		}
		var expelled, renewed bool
		race(t, 6, store.ErrExpelled, func(i int) (err error) {
			switch {
			case i < 4:
				_, _, err = db.Succeed(ctx, claims[i], string(id))
			case i == 4 && round%2 == 0:
				if _, err = db.Renew(ctx, id, time.Hour, store.NodeReport{}); err == nil {
					renewed = true
				}
			case i == 5:
				expelled, err = other.Expel(ctx, id)
			}
			return err
		})
		testutil.Equal(t, expelled, !renewed, round)
		for _, p := range people {
			holder, err := db.Holder(ctx, p.ID)
			must(t, err)
			testutil.Equal(t, holder.Owner == string(id), renewed, round)
		}
		must(t, db.Leave(ctx, id))
	}
}

func TestAnInstanceGoesToTheLeastLoadAndLeavesADrainingNode(t *testing.T) {
	db, ctx := newPostgres(t).cluster(t), t.Context()
	join(t, db, "a", "b", "c", "lapsed")
	renew(t, db, "lapsed", 0, 0)
	renew(t, db, "c", time.Hour, 11)
	var got []store.NodeID
	for i, near := range []store.NodeID{"b", "b", "", "c", "lapsed"} {
		got = append(got, place(t, db, content.MapID(fmt.Sprint(i)), near).Node)
	}
	testutil.Equal(t, got, []store.NodeID{"b", "a", "a", "b", "c"})

	before := place(t, db, "4", "a")
	must(t, db.DrainUnlessLast(ctx, "c"))
	after := place(t, db, "4", "c")
	testutil.Equal(t, after.Node, "a")
	testutil.Equal(t, after.Epoch > before.Epoch, true)
	_, err := db.Occupy(ctx, "4", 1, "c")
	wantError(t, err, store.ErrNotFound)

	testutil.Equal(t, race(t, 2, store.ErrLastNode, func(i int) error { return db.DrainUnlessLast(ctx, "ab"[i:i+1]) }), 1)
	must(t, errors.Join(db.Drain(ctx, "a"), db.Drain(ctx, "b")))
	_, err = db.Place(ctx, "4", 1, "")
	wantError(t, err, store.ErrNoNode)
}

func TestOnlyTheNewestEpochChangesAnInstance(t *testing.T) {
	db, ctx := newPostgres(t).cluster(t), t.Context()
	join(t, db, "a")
	placed := placeRun(t, db, "ash")
	occupied, err := db.Occupy(ctx, "cave", 1, "a")
	must(t, err)
	placed.Run = "bea"
	must(t, errors.Join(db.PassRun(ctx, placed), db.Vacate(ctx, placed)))
	testutil.Equal(t, placeRun(t, db, "ash"), occupied)

	occupied.Run = "party"
	must(t, db.PassRun(ctx, occupied))
	testutil.Equal(t, placeRun(t, db, "cal", "party"), occupied)
	second := placeRun(t, db, "ash", "bea")
	testutil.Equal(t, second, store.Instance{Map: "cave", Number: 2, Node: "a", Epoch: second.Epoch, Run: "ash"})
	testutil.Equal(t, placeRun(t, db, "ash", "party"), second)

	must(t, db.Vacate(ctx, occupied))
	again := placeRun(t, db, "party")
	testutil.Equal(t, again.Number, 1)
	testutil.Equal(t, placed.Epoch < occupied.Epoch && occupied.Epoch < second.Epoch && second.Epoch < again.Epoch, true)

	join(t, db, "b")
	must(t, db.Drain(ctx, "a"))
	moved := placeRun(t, db, "bea", "ash")
	testutil.Equal(t, moved, store.Instance{Map: "cave", Number: 2, Node: "b", Epoch: moved.Epoch, Run: "ash"})
}

func TestThoseWhoRaceToPlaceGetTheSame(t *testing.T) {
	u := newPostgres(t)
	dbs := []*store.Postgres{u.cluster(t), u.cluster(t)}
	join(t, dbs[0], "a", "b")
	got := make([]store.Instance, 24)
	race(t, len(got), nil, func(i int) (err error) {
		near := store.NodeID("ab"[i%2 : i%2+1])
		if group := i / 6; group == 0 {
			got[i], err = dbs[i%2].Place(t.Context(), "town", 1, near)
		} else {
			got[i], err = dbs[i%2].PlaceRun(t.Context(), "cave", []store.RunOwner{store.RunOwner(fmt.Sprint(group))}, near)
		}
		return err
	})
	var numbers []int
	load := map[store.NodeID]int{}
	for _, in := range slices.Compact(got) {
		numbers = append(numbers, in.Number)
		load[in.Node]++
	}
	slices.Sort(numbers)
	testutil.Equal(t, numbers, []int{1, 1, 2, 3})
	testutil.Equal(t, load, map[store.NodeID]int{"a": 2, "b": 2})
}

// BenchmarkHandover is the database's part in a change of map.
func BenchmarkHandover(b *testing.B) {
	ctx := b.Context()
	db, err := store.OpenPostgres(ctx, servicestest.Database(b))
	must(b, err)
	defer db.Close()
	id, err := db.CreateAccount(ctx, player("ash"))
	must(b, errors.Join(err, db.Join(ctx, store.Node{ID: "a", Name: "a"}, time.Hour)))
	held, _, err := db.Claim(ctx, id, "a")
	must(b, err)
	document := bytes.Repeat([]byte(rand.Text()), 200)
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		_, writeErr := db.WriteCommits(ctx, []store.Commit{{{Claim: held, Revision: 2, Document: document}}})
		_, placeErr := db.Place(ctx, "town", 1, "a")
		held, _, err = db.Succeed(ctx, held, "a")
		must(b, errors.Join(writeErr, placeErr, err))
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
