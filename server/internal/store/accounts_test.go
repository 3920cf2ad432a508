package store_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// awkward is what a database might change or refuse.
const awkward = "a\x00b\xff \\x41 \\ 'é' \r\n{\"b\":1,  \"a\":1e3}"

func account(t *testing.T, db store.Store, key string) store.Account {
	t.Helper()
	a, err := db.Account(t.Context(), key)
	must(t, err)
	return a
}

func TestRegistrationIsWholeOrNotAtAll(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db := at.open(t)
		at.fail(t, "INSERT", "characters", "TRUE")
		_, err := db.CreateAccount(t.Context(), player("ash"))
		testutil.ErrorContains(t, err, "disk full")
		_, err = db.Account(t.Context(), "ash")
		wantError(t, err, store.ErrNotFound)
	})
}

func TestAnAccountKeepsWhatIsSetAndIsListedByTheBytesOfItsKey(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ctx := at.open(t), t.Context()
		want := store.Account{Name: "Émile", Key: "émile", PasswordHash: "old", Role: protocol.RolePlayer, Created: time.Unix(1<<33, 0)}
		id, err := db.CreateAccount(ctx, store.NewAccount{Account: want})
		must(t, err)
		want.ID = id
		testutil.Equal(t, account(t, db, "émile"), want)
		_, err = db.Character(ctx, id)
		wantError(t, err, store.ErrNotFound)

		must(t, errors.Join(db.SetRole(ctx, id, protocol.RoleBuilder), db.ReplacePassword(ctx, want, "new"), db.Mute(ctx, id, store.ForGood), db.Ban(ctx, id, awkward)))
		wantError(t, db.ReplacePassword(ctx, want, "newer"), store.ErrNotFound)
		want.Role, want.PasswordHash, want.MutedUntil, want.Banned, want.BanReason = protocol.RoleBuilder, "new", store.ForGood.Local(), true, awkward
		testutil.Equal(t, account(t, db, "émile"), want)
		must(t, errors.Join(db.Unban(ctx, id), db.Mute(ctx, id, time.Time{})))
		want.MutedUntil, want.Banned, want.BanReason = time.Time{}, false, ""
		some, err := db.AccountsByID(ctx, []store.AccountID{id, 999})
		must(t, err)
		testutil.Equal(t, some, []store.Account{want})
		some, err = db.AccountsByID(ctx, nil)
		must(t, err)
		testutil.Empty(t, some)

		for _, name := range []string{"zed", "Zed", "abe"} {
			addPlayer(t, db, name)
		}
		all, err := db.AllAccounts(ctx)
		must(t, err)
		var keys []string
		for _, a := range all {
			keys = append(keys, a.Key)
		}
		testutil.Equal(t, keys, []string{"Zed", "abe", "zed", "émile"})

		_, unknown := db.Account(ctx, awkward)
		for _, err := range []error{unknown, db.SetRole(ctx, 999, protocol.RoleAdmin), db.SetPassword(ctx, 999, ""), db.Ban(ctx, 999, ""), db.Unban(ctx, 999), db.Mute(ctx, 999, store.ForGood)} {
			wantError(t, err, store.ErrNotFound)
		}
	})
}

func TestOfThoseWhoRaceOneGetsANameAndOneIsTheFirstAdmin(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs, ctx := twoProcesses(t, at), t.Context()
		testutil.Equal(t, race(t, 8, store.ErrExists, func(i int) error {
			_, err := dbs[i%2].CreateAccount(ctx, player("ash"))
			return err
		}), 1)

		people := addPeople(t, dbs[0], 8)
		for round := range 5 {
			testutil.Equal(t, race(t, 8, store.ErrAdminExists, func(i int) error {
				if i < 4 {
					return dbs[i%2].MakeFirstAdmin(ctx, people[i].ID)
				}
				a := player(fmt.Sprint("new", round, i))
				a.Role, a.FirstAdmin = protocol.RoleAdmin, true
				_, err := dbs[i%2].CreateAccount(ctx, a)
				return err
			}), 1)
			all, err := dbs[0].AllAccounts(ctx)
			must(t, err)
			for _, a := range all {
				if a.Role == protocol.RoleAdmin {
					must(t, dbs[0].SetRole(ctx, a.ID, protocol.RolePlayer))
				}
			}
		}
	})
}

// liveTokens lists which of the first n tokens still log in.
func liveTokens(t *testing.T, db store.Store, n byte) (live []byte) {
	t.Helper()
	for i := range n {
		if _, _, err := db.Token(t.Context(), store.TokenHash{i}); err == nil {
			live = append(live, i)
		} else {
			wantError(t, err, store.ErrNotFound)
		}
	}
	return live
}

func TestOnlyAnAccountsNewestTokensAreKept(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs, ctx := twoProcesses(t, at), t.Context()
		db := dbs[0]
		addPlayer(t, db, "ash")
		ash, soon, later := account(t, db, "ash"), time.Unix(1000, 0), time.Unix(2000, 0)
		for i := range byte(20) {
			must(t, db.AddToken(ctx, ash, store.TokenHash{i}, soon))
		}
		must(t, errors.Join(db.ExtendToken(ctx, store.TokenHash{0}, later), db.AddToken(ctx, ash, store.TokenHash{20}, soon), db.DeleteToken(ctx, store.TokenHash{3})))
		testutil.Equal(t, liveTokens(t, db, 5), []byte{0, 2, 4})
		owner, expires, err := db.Token(ctx, store.TokenHash{0})
		must(t, err)
		testutil.Equal(t, owner, ash)
		testutil.Equal(t, expires, later)

		race(t, 16, nil, func(i int) error { return dbs[i%2].AddToken(ctx, ash, store.TokenHash{byte(21 + i)}, later) })
		testutil.Equal(t, len(liveTokens(t, db, 37)), 20)
	})
}

func TestNoTokenOutlivesABanOrANewPasswordThatItRaces(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs, ctx := twoProcesses(t, at), t.Context()
		for round, person := range addPeople(t, dbs[0], 10) {
			a := account(t, dbs[0], person.Name)
			race(t, 7, store.ErrNotFound, func(i int) error {
				switch {
				case i != 3:
					return dbs[0].AddToken(ctx, a, store.TokenHash{byte(i)}, store.ForGood)
				case round%2 == 0:
					return dbs[1].Ban(ctx, a.ID, "")
				default:
					return dbs[1].SetPassword(ctx, a.ID, "new")
				}
			})
			if live := liveTokens(t, dbs[0], 7); len(live) > 0 {
				t.Fatalf("round %d left the tokens %v", round, live)
			}
		}
	})
}
