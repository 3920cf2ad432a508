package store_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func note(event game.PetEvent, gone bool) game.PetNote {
	return game.PetNote{At: time.Unix(1000, 0), Event: event, Pet: "bolt", Gone: gone, Document: []byte(awkward)}
}

func noting(commit store.Commit, event game.PetEvent) store.Commit {
	commit[0].History = append(commit[0].History, note(event, len(commit[0].Pets) == 0))
	return commit
}

// wantHistory returns the last line.
func wantHistory(t *testing.T, db store.Store, want string) (last store.HistoryLine) {
	t.Helper()
	lines, err := db.PetHistory(t.Context(), store.HistoryQuery{Page: store.Page{Limit: 99}, Pet: "bolt"})
	must(t, err)
	var got []string
	for _, last = range slices.Backward(lines) {
		got = append(got, strings.TrimSpace(fmt.Sprint(last.Owner.Name, " ", last.Event, " ", last.Other.Name)))
		testutil.Equal(t, string(last.Document), awkward)
	}
	testutil.Equal(t, strings.Join(got, ", "), want)
	return last
}

func TestHistoryIsWrittenWithItsSaveOrNotAtAll(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, bea, cal := three(t, at)
		tame := []store.Commit{noting(holding(2, ash, "bolt"), game.EventTamed)}
		mend := at.fail(t, "INSERT", "pet_history", "TRUE")
		if _, err := db.WriteCommits(t.Context(), tame); err == nil {
			t.Fatal("the save was written without its history")
		}
		wantDocument(t, db, ash.Account, "first")
		mend()
		commits := []store.Commit{
			tame[0], slices.Concat(noting(holding(3, bea, "bolt"), game.EventTraded), noting(holding(3, ash), game.EventTraded)),
			noting(sending(4, bea, "x", ash, "bolt"), game.EventMailed), noting(receiving(4, ash, "x", "bolt"), game.EventReceived),
		}
		for range 2 {
			wantOutcomes(t, db, commits, store.Stored, store.Stored, store.Stored, store.Stored)
		}
		claim(t, db, ash.Account)
		wantOutcomes(t, db, []store.Commit{noting(holding(5, ash), game.EventReleased), noting(holding(2, cal, "bolt"), game.EventTamed)}, store.Superseded, store.Doubled)
		wantHistory(t, db, "ash tamed, ash traded bea, bea traded ash, bea mailed ash, ash received bea")
	})
}

func TestAPetIsRestoredOnceAndOnlyFromItsLastLine(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, _, _ := three(t, at)
		dbs := twoProcesses(t, at)
		restore := func(i int, line store.HistoryLine) error {
			letter := store.Letter{ID: protocol.LetterID(fmt.Sprint(i)), To: ash.Account, Pet: "bolt", Document: []byte("back"), Note: note(game.EventRestored, false)}
			return dbs[i%2].RestorePet(t.Context(), line.ID, letter)
		}
		wantOutcomes(t, db, []store.Commit{noting(holding(2, ash, "bolt"), game.EventTamed), noting(holding(3, ash), game.EventReleased)}, store.Stored, store.Stored)
		first := wantHistory(t, db, "ash tamed, ash released")
		testutil.Equal(t, race(t, 8, store.ErrExists, func(i int) error { return restore(i, first) }), 1)
		letters, err := db.LettersTo(t.Context(), ash.Account)
		must(t, err)
		wantOutcomes(t, db, []store.Commit{receiving(4, ash, letters[0].ID, "bolt"), noting(holding(5, ash), game.EventReleased)}, store.Stored, store.Stored)

		wantError(t, restore(9, first), store.ErrNotLast)
		wantLetters(t, db, ash, "")
		must(t, restore(9, wantHistory(t, db, "ash tamed, ash released, ash restored, ash released")))
		wantLetters(t, db, ash, "back")
	})
}

func TestOldHistoryIsPrunedInBatchesOldestFirst(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, _, _ := three(t, at)
		commit := noting(noting(noting(holding(2, ash), game.EventTamed), game.EventEvolved), game.EventReleased)
		commit[0].History[2].At = time.Unix(2000, 0)
		wantOutcomes(t, db, []store.Commit{commit}, store.Stored)
		for _, left := range []string{"ash evolved, ash released", "ash released", "ash released"} {
			_, err := db.PruneHistory(t.Context(), time.Unix(2000, 0), 1)
			must(t, err)
			wantHistory(t, db, left)
		}
	})
}
