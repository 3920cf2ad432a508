package store_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
)

func addPeople(t *testing.T, db store.Store, n int) (people []store.Person) {
	for i := range n {
		name := fmt.Sprint("p", i)
		people = append(people, store.Person{ID: addPlayer(t, db, name), Name: name})
	}
	return people
}

func saveParty(t *testing.T, db store.Store, party store.Party) store.Party {
	t.Helper()
	saved, err := db.SaveParty(t.Context(), party)
	must(t, err)
	return saved
}

func wantParty(t *testing.T, db store.Store, of store.Person, want store.Party) {
	t.Helper()
	got, err := db.PartyOf(t.Context(), of.ID)
	must(t, err)
	testutil.Equal(t, got, want, of.Name)
}

func TestAPartyIsReplacedOnlyFromItsLatestRevisionAndItsIDIsNeverReused(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db := at.open(t)
		p := addPeople(t, db, 4)
		first := saveParty(t, db, store.Party{Leader: p[1].ID, Members: []store.Person{p[1], p[0]}})
		second := first
		second.Leader, second.Members = p[2].ID, []store.Person{p[0], p[2]}
		second = saveParty(t, db, second)
		for what, stale := range map[string]store.Party{"an old revision": first, "a second party": {Leader: p[3].ID, Members: []store.Person{p[3], p[2]}}} {
			if _, err := db.SaveParty(t.Context(), stale); !errors.Is(err, store.ErrStaleParty) {
				t.Errorf("%s: %v", what, err)
			}
		}
		testutil.Equal(t, second.ID, first.ID)
		wantParty(t, db, p[2], second)
		wantParty(t, db, p[1], store.Party{})
		wantParty(t, db, p[3], store.Party{})

		second.Members = nil
		saveParty(t, db, second)
		must(t, db.Close())
		db = at.open(t)
		wantParty(t, db, p[0], store.Party{})
		if next := saveParty(t, db, store.Party{Leader: p[0].ID, Members: p[:2]}); next.ID <= first.ID {
			t.Errorf("the id %d follows %d", next.ID, first.ID)
		}
	})
}

func TestTwoProcessesNeitherOverfillAPartyNorShareAMember(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		const size = 5
		dbs := []store.Store{at.open(t), at.open(t)}
		p := addPeople(t, dbs[0], 12)
		leaders := p[:2]
		for _, leader := range leaders {
			saveParty(t, dbs[0], store.Party{Leader: leader.ID, Members: []store.Person{leader}})
		}
		var joining sync.WaitGroup
		for i := range 2 * len(p[2:]) {
			db, joiner, leader := dbs[i/3%2], p[2+i/2], leaders[i%2]
			joining.Go(func() {
				for {
					party, err := db.PartyOf(t.Context(), leader.ID)
					own, ownErr := db.PartyOf(t.Context(), joiner.ID)
					if err = errors.Join(err, ownErr); err == nil && own.ID == 0 && len(party.Members) < size {
						party.Members = append(party.Members, joiner)
						_, err = db.SaveParty(t.Context(), party)
					}
					if !errors.Is(err, store.ErrStaleParty) {
						testutil.Equal(t, err, nil)
						return
					}
				}
			})
		}
		joining.Wait()
		var members []store.AccountID
		for _, leader := range leaders {
			party, err := dbs[1].PartyOf(t.Context(), leader.ID)
			must(t, err)
			testutil.Equal(t, len(party.Members), size)
			for _, member := range party.Members {
				members = append(members, member.ID)
			}
		}
		slices.Sort(members)
		testutil.Equal(t, len(slices.Compact(members)), 2*size)
	})
}

func TestAFriendshipHoldsForBothSidesOrNeither(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ctx := at.open(t), t.Context()
		p := addPeople(t, db, 4)
		wantFriends := func(of store.Person, want ...store.Person) {
			t.Helper()
			got, err := db.FriendsOf(ctx, of.ID)
			must(t, err)
			testutil.Equal(t, got, want, of.Name)
		}
		must(t, db.Befriend(ctx, p[1].ID, p[2].ID, 2))
		must(t, db.Befriend(ctx, p[1].ID, p[0].ID, 2))
		testutil.Equal(t, db.Befriend(ctx, p[0].ID, p[1].ID, 2), store.ErrExists)
		testutil.Equal(t, db.Befriend(ctx, p[3].ID, p[1].ID, 2), error(&store.TooManyFriendsError{Account: p[1].ID}))
		wantFriends(p[1], p[0], p[2])
		wantFriends(p[3])

		must(t, db.Unfriend(ctx, p[2].ID, p[1].ID))
		testutil.Equal(t, db.Unfriend(ctx, p[1].ID, p[2].ID), store.ErrNotFound)
		wantFriends(p[1], p[0])
		wantFriends(p[2])
	})
}
