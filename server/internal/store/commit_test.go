package store_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
)

func claim(t *testing.T, db store.Store, id store.AccountID) store.Claim {
	t.Helper()
	c, _, err := db.Claim(t.Context(), id, "test")
	must(t, err)
	return c
}

// revision returns a commit of one revision of each claimed character.
func revision(n int64, claims ...store.Claim) (commit store.Commit) {
	for _, c := range claims {
		commit = append(commit, store.Write{Claim: c, Revision: n, Document: fmt.Appendf(nil, "revision %d", n)})
	}
	return commit
}

func wantOutcomes(t *testing.T, db store.Store, commits []store.Commit, want ...store.Outcome) {
	t.Helper()
	got, err := db.WriteCommits(t.Context(), commits)
	must(t, err)
	testutil.Equal(t, got, want)
}

func TestOnlyTheNewestClaimWrites(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db := at.open(t)
		id := addPlayer(t, db, "ash")
		stale, fresh := claim(t, db, id), claim(t, db, id)
		borrowed := fresh
		borrowed.Owner = "another"
		commits := []store.Commit{revision(2, fresh), revision(9, stale), revision(9, borrowed), revision(3, fresh)}
		for range 2 { // an answer can be lost, and the commits sent again
			wantOutcomes(t, db, commits, store.Stored, store.Superseded, store.Superseded, store.Stored)
		}
		if err := db.CreateCharacter(t.Context(), store.Save{Account: id, Revision: 9}); !errors.Is(err, store.ErrExists) {
			t.Errorf("a second character: %v, want ErrExists", err)
		}
		must(t, db.Close())
		wantDocument(t, at.open(t), id, "revision 3")
	})
}

func TestACommitOfTwoIsFencedWholeAndNoLaterSaveCarriesHalfOfIt(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db := at.open(t)
		ash, bea, cal := claim(t, db, addPlayer(t, db, "ash")), claim(t, db, addPlayer(t, db, "bea")), claim(t, db, addPlayer(t, db, "cal"))
		wantOutcomes(t, db, []store.Commit{revision(2, ash, bea)}, store.Stored)
		successor := claim(t, db, bea.Account)
		wantOutcomes(t, db, []store.Commit{revision(3, ash, bea), revision(4, ash), revision(5, cal)}, store.Superseded, store.Superseded, store.Stored)
		wantDocument(t, db, ash.Account, "revision 2")
		wantDocument(t, db, bea.Account, "revision 2")
		wantOutcomes(t, db, []store.Commit{revision(6, successor)}, store.Stored)
	})
}

func TestACommitThatFailsBetweenItsWritesLeavesNeither(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db := at.open(t)
		ash, bea := claim(t, db, addPlayer(t, db, "ash")), claim(t, db, addPlayer(t, db, "bea"))
		mend := at.fail(t, "UPDATE", "characters", fmt.Sprint("new.account = ", bea.Account))
		if _, err := db.WriteCommits(t.Context(), []store.Commit{revision(2, ash, bea)}); err == nil {
			t.Fatal("the write did not fail")
		}
		wantDocument(t, db, ash.Account, "first")
		mend()
		wantOutcomes(t, db, []store.Commit{revision(2, ash, bea)}, store.Stored)
	})
}
