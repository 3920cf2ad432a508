package store_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// holding returns a commit of one character with some pets.
func holding(n int64, c store.Claim, pets ...protocol.PetID) store.Commit {
	commit := revision(n, c)
	commit[0].Pets = pets
	return commit
}

func sending(n int64, from store.Claim, id protocol.LetterID, to store.Claim, pet protocol.PetID) store.Commit {
	commit := revision(n, from)
	commit[0].Sent = []store.Letter{{ID: id, To: to.Account, Pet: pet, Document: []byte(id)}}
	return commit
}

func receiving(n int64, c store.Claim, id protocol.LetterID, pets ...protocol.PetID) store.Commit {
	commit := holding(n, c, pets...)
	commit[0].Received = []protocol.LetterID{id}
	return commit
}

func wantLetters(t *testing.T, db store.Store, to store.Claim, want string) {
	t.Helper()
	letters, err := db.LettersTo(t.Context(), to.Account)
	must(t, err)
	var got []string
	for _, letter := range letters {
		got = append(got, string(letter.Document))
	}
	testutil.Equal(t, strings.Join(got, " "), want)
}

func three(t *testing.T, at site) (db store.Store, ash, bea, cal store.Claim) {
	db = at.open(t)
	return db, claim(t, db, addPlayer(t, db, "ash")), claim(t, db, addPlayer(t, db, "bea")), claim(t, db, addPlayer(t, db, "cal"))
}

func TestALetterIsTakenInOnceAndOnlyByItsRecipient(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, bea, cal := three(t, at)
		wantOutcomes(t, db, []store.Commit{sending(2, ash, "z", bea, ""), sending(3, ash, "a", bea, "")}, store.Stored, store.Stored)
		wantLetters(t, db, bea, "z a")
		wantOutcomes(t, db, []store.Commit{receiving(2, cal, "z"), receiving(2, bea, "z"), receiving(3, bea, "z")}, store.Doubled, store.Stored, store.Doubled)
		wantLetters(t, db, bea, "a")
		wantDocument(t, db, bea.Account, "revision 2")
	})
}

func TestASupersededCommitMovesNoLetter(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, bea, _ := three(t, at)
		wantOutcomes(t, db, []store.Commit{sending(2, ash, "first", bea, "")}, store.Stored)
		claim(t, db, ash.Account)
		claim(t, db, bea.Account)
		wantOutcomes(t, db, []store.Commit{sending(3, ash, "second", bea, ""), receiving(2, bea, "first")}, store.Superseded, store.Superseded)
		wantLetters(t, db, bea, "first")
	})
}

func TestARetryAfterALostAnswerDoesNotSendALetterThatHasArrived(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, bea, _ := three(t, at)
		sent, received := []store.Commit{holding(2, ash, "bolt"), sending(3, ash, "x", bea, "bolt")}, []store.Commit{receiving(2, bea, "x", "bolt")}
		for range 2 {
			wantOutcomes(t, db, sent, store.Stored, store.Stored)
			wantOutcomes(t, db, received, store.Stored)
			wantLetters(t, db, bea, "")
		}
	})
}

func TestANewClaimMayWriteALowerRevision(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, _, _ := three(t, at)
		wantOutcomes(t, db, []store.Commit{revision(9, ash)}, store.Stored)
		wantOutcomes(t, db, []store.Commit{revision(4, claim(t, db, ash.Account))}, store.Stored)
		wantDocument(t, db, ash.Account, "revision 4")
	})
}

func TestAPetIDCannotExistTwice(t *testing.T) {
	for name, double := range map[string]func(ash, bea store.Claim) store.Commit{
		"in two characters":    func(_, bea store.Claim) store.Commit { return holding(3, bea, "new", "bolt") },
		"in one character":     func(_, bea store.Claim) store.Commit { return holding(3, bea, "new", "new") },
		"in a letter and kept": func(ash, bea store.Claim) store.Commit { return sending(3, bea, "y", ash, "bolt") },
		"in two letters":       func(ash, bea store.Claim) store.Commit { return sending(3, bea, "y", ash, "posted") },
		"taken from a letter":  func(_, bea store.Claim) store.Commit { return holding(3, bea, "posted") },
	} {
		t.Run(name, func(t *testing.T) {
			eachStore(t, func(t *testing.T, at site) {
				db, ash, bea, cal := three(t, at)
				wantOutcomes(t, db, []store.Commit{sending(2, ash, "x", bea, "posted"), holding(3, ash, "bolt"), holding(2, bea, "own")}, store.Stored, store.Stored, store.Stored)
				wantOutcomes(t, db, []store.Commit{double(ash, bea), revision(4, bea), holding(2, cal, "new")}, store.Doubled, store.Superseded, store.Stored)
				wantDocument(t, db, bea.Account, "revision 2")
				wantLetters(t, db, ash, "")
				wantOutcomes(t, db, []store.Commit{holding(3, cal, "own")}, store.Doubled)
			})
		})
	}
}

func TestPetsChangeHandsInOneCommit(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, bea, _ := three(t, at)
		swap := append(holding(3, ash, "moss"), holding(3, bea, "bolt")...)
		half := append(holding(4, ash, "moss", "bolt"), holding(4, bea, "bolt")...)
		wantOutcomes(t, db, []store.Commit{holding(2, ash, "bolt"), holding(2, bea, "moss"), swap, half}, store.Stored, store.Stored, store.Stored, store.Doubled)
		wantDocument(t, db, ash.Account, "revision 3")
	})
}

func TestASaveWithTheSamePetsLeavesTheirTableAlone(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db := at.open(t)
		ash := claim(t, db, addPlayer(t, db, "ash"))
		wantOutcomes(t, db, []store.Commit{holding(2, ash, "bolt", "moss")}, store.Stored)
		for _, change := range []string{"INSERT", "UPDATE", "DELETE"} {
			at.fail(t, change, "pets", "TRUE")
		}
		wantOutcomes(t, db, []store.Commit{holding(3, ash, "moss", "bolt")}, store.Stored)
	})
}
