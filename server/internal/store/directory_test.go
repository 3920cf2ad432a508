package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestABanLapsesByItself(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ctx := at.open(t), t.Context()
		id := addPeople(t, db, 1)[0].ID
		run := holding(2, claim(t, db, id))
		run[0].Bests = []game.TrialBest{{Trial: "six", Waves: 7}}
		wantOutcomes(t, db, []store.Commit{run}, store.Stored)
		for left, want := range map[time.Duration]int{time.Hour: 1, -time.Second: 0} {
			must(t, db.BanUntil(ctx, id, "spam", time.Now().Add(left)))
			banned, err := db.FindAccounts(ctx, store.AccountQuery{Prefix: "p", Among: []store.AccountID{id}, Banned: true, Limit: 9})
			must(t, err)
			table, err := db.TrialTable(ctx, "six", 0, 9)
			must(t, err)
			a := account(t, db, "p0")
			testutil.Equal(t, []int{len(banned), len(table.Top)}, []int{want, 1 - want}, left)
			testutil.Equal(t, []bool{a.Banned, db.AddToken(ctx, a, store.TokenHash{}, store.ForGood) != nil}, []bool{want == 1, want == 1}, left)
		}
	})
}

func TestOfThoseWhoRaceOneStaysAdminOneGetsANameAndOneUsesALink(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs, ctx := twoProcesses(t, at), t.Context()
		var all []store.Account
		for _, person := range addPeople(t, dbs[0], 4) {
			must(t, errors.Join(dbs[0].SetRole(ctx, person.ID, protocol.RoleAdmin), dbs[0].NoteLogins(ctx, []store.AccountID{person.ID}, time.Now())))
			all = append(all, account(t, dbs[0], person.Name))
		}
		testutil.Equal(t, race(t, 4, store.ErrLastAdmin, func(i int) error { return dbs[i%2].ChangeRole(ctx, all[i].ID, protocol.RolePlayer) }), 3)
		testutil.Equal(t, race(t, 4, store.ErrExists, func(i int) error { return dbs[i%2].Rename(ctx, all[i], "Ash", "ash") }), 1)
		former, err := dbs[0].FormerNamesAmong(ctx, []string{"p0", "p1", "p2", "p3", awkward})
		must(t, err)
		testutil.Equal(t, len(former), 1)
		_, err = dbs[1].CreateAccount(ctx, player(former[0].Name))
		wantError(t, err, store.ErrExists)

		id, link := all[0].ID, store.TokenHash{1}
		must(t, dbs[0].SetReset(ctx, id, link, store.ForGood))
		testutil.Equal(t, race(t, 4, store.ErrNotFound, func(i int) error { return dbs[i%2].SpendReset(ctx, id, link, "new") }), 1)
		must(t, errors.Join(dbs[0].SetReset(ctx, id, link, store.ForGood), dbs[0].SetPassword(ctx, id, "newer")))
		_, _, err = dbs[0].Reset(ctx, link)
		wantError(t, err, store.ErrNotFound)
	})
}
