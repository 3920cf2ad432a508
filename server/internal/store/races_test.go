package store_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

var errNotStored = errors.New("not stored")

func write(t *testing.T, db store.Store, commit store.Commit) error {
	outcomes, err := db.WriteCommits(t.Context(), []store.Commit{commit})
	if err == nil && outcomes[0] != store.Stored {
		return errNotStored
	}
	return err
}

func claimPeople(t *testing.T, db store.Store, n int) (claims []store.Claim) {
	for _, person := range addPeople(t, db, n) {
		claims = append(claims, claim(t, db, person.ID))
	}
	return claims
}

// newOwner returns somebody who may succeed to a claim.
func newOwner(t *testing.T, db store.Store, name string) string {
	if cluster, ok := db.(store.Cluster); ok {
		must(t, cluster.Join(t.Context(), store.Node{ID: store.NodeID(name), Name: name}, 0))
	}
	return name
}

func TestOneOfThoseWhoRaceSucceedsToAClaim(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs, ctx := twoProcesses(t, at), t.Context()
		old, heir := claimPeople(t, dbs[0], 1)[0], newOwner(t, dbs[0], "heir")
		must(t, write(t, dbs[0], store.Commit{{Claim: old, Revision: 2, Document: []byte(awkward)}}))
		want := store.Claim{Account: old.Account, Owner: heir, Epoch: old.Epoch + 1}
		testutil.Equal(t, race(t, 8, store.ErrStaleClaim, func(i int) error {
			got, save, err := dbs[i%2].Succeed(ctx, old, heir)
			if err == nil {
				testutil.Equal(t, got, want)
				testutil.Equal(t, save, store.Save{Account: old.Account, Revision: 2, Document: []byte(awkward)})
			}
			return err
		}), 1)
		holder, err := dbs[1].Holder(ctx, old.Account)
		must(t, err)
		testutil.Equal(t, holder, want)
		wantError(t, write(t, dbs[0], revision(3, old)), errNotStored)
		_, _, err = dbs[0].Claim(ctx, 999, heir)
		wantError(t, err, store.ErrNotFound)
		wantError(t, write(t, dbs[0], revision(3, store.Claim{Account: 999})), errNotStored)
	})
}

func TestAClaimThatRacesACommitGetsAllOfItOrStopsIt(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs := twoProcesses(t, at)
		p := addPeople(t, dbs[0], 2)
		for n := int64(2); n < 40; n++ {
			ash, bea := claim(t, dbs[0], p[0].ID), claim(t, dbs[0], p[1].ID)
			var taken store.Save
			stored := race(t, 2, errNotStored, func(i int) (err error) {
				if i == 1 {
					return write(t, dbs[0], revision(n, ash, bea))
				}
				for range n % 6 { // so that it comes at each point of the commit
					_, err = dbs[1].Holder(t.Context(), bea.Account)
					testutil.Equal(t, err, nil)
				}
				_, taken, err = dbs[1].Claim(t.Context(), bea.Account, "other")
				return err
			}) == 2
			other, err := dbs[0].Character(t.Context(), ash.Account)
			must(t, err)
			testutil.Equal(t, []bool{taken.Revision == n, other.Revision == n}, []bool{stored, stored}, n)
		}
	})
}

func TestARetryThatRacesItsFirstTrySendsItsLetterOnce(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs := twoProcesses(t, at)
		c := claimPeople(t, dbs[0], 2)
		must(t, write(t, dbs[0], holding(2, c[0], "bolt")))
		race(t, 8, nil, func(i int) error { return write(t, dbs[i%2], sending(3, c[0], "x", c[1], "bolt")) })
		letters, err := dbs[0].LettersTo(t.Context(), c[1].Account)
		must(t, err)
		testutil.Equal(t, letters, []store.Letter{{ID: "x", To: c[1].Account, Pet: "bolt", Document: []byte("x")}})
		box, err := dbs[0].Mailbox(t.Context(), c[1].Account)
		must(t, err)
		testutil.Equal(t, box, store.Mailbox{Character: []byte("first"), Waiting: 1})
		recipients, err := dbs[0].Recipients(t.Context())
		must(t, err)
		testutil.Equal(t, recipients, []store.AccountID{c[1].Account})

		race(t, 8, nil, func(i int) error { return write(t, dbs[i%2], receiving(2, c[1], "x", "bolt")) })
		wantLetters(t, dbs[0], c[1], "")
	})
}

func TestOfThoseWhoRaceForSomePetsOneGetsThemAll(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs := twoProcesses(t, at)
		c := claimPeople(t, dbs[0], 6)
		testutil.Equal(t, race(t, len(c), errNotStored, func(i int) error {
			pets := []protocol.PetID{"bolt", "moss"}
			if i == 0 {
				slices.Reverse(pets)
			}
			return write(t, dbs[i%2], holding(2, c[i], pets...))
		}), 1)
		holders := 0
		for _, claim := range c {
			bolt, boltErr := dbs[0].PetElsewhere(t.Context(), "bolt", claim.Account)
			moss, mossErr := dbs[0].PetElsewhere(t.Context(), "moss", claim.Account)
			must(t, errors.Join(boltErr, mossErr))
			testutil.Equal(t, bolt, moss)
			if !bolt {
				holders++
			}
		}
		testutil.Equal(t, holders, 1)
	})
}

func TestFriendshipsThatRaceStayWithinTheLimitAndOnBothSides(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs, ctx := twoProcesses(t, at), t.Context()
		p := addPeople(t, dbs[0], 11)
		full := errors.New("full")
		testutil.Equal(t, race(t, 8, full, func(i int) error {
			err := dbs[i%2].Befriend(ctx, p[i].ID, p[8].ID, 3)
			if _, ok := errors.AsType[*store.TooManyFriendsError](err); ok {
				return full
			}
			return err
		}), 3)

		for round := range 10 {
			race(t, 4, nil, func(i int) error {
				a, b := p[9+i%2].ID, p[10-i%2].ID
				err := dbs[i%2].Befriend(ctx, a, b, 3)
				if (i+round)%3 == 0 && (err == nil || errors.Is(err, store.ErrExists)) {
					err = dbs[i%2].Unfriend(ctx, a, b)
				}
				if errors.Is(err, store.ErrExists) || errors.Is(err, store.ErrNotFound) {
					return nil
				}
				return err
			})
			one, oneErr := dbs[0].FriendsOf(ctx, p[9].ID)
			other, otherErr := dbs[0].FriendsOf(ctx, p[10].ID)
			must(t, errors.Join(oneErr, otherErr))
			testutil.Equal(t, len(one), len(other))
		}
	})
}
