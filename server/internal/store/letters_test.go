package store_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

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

func three(t *testing.T) (db store.Store, ash, bea, cal store.Claim) {
	db = open(t, newPath(t))
	return db, claim(t, db, addPlayer(t, db, "ash")), claim(t, db, addPlayer(t, db, "bea")), claim(t, db, addPlayer(t, db, "cal"))
}

func TestALetterIsTakenInOnceAndOnlyByItsRecipient(t *testing.T) {
	db, ash, bea, cal := three(t)
	wantOutcomes(t, db, []store.Commit{sending(2, ash, "z", bea, ""), sending(3, ash, "a", bea, "")}, store.Stored, store.Stored)
	wantLetters(t, db, bea, "z a")
	wantOutcomes(t, db, []store.Commit{receiving(2, cal, "z"), receiving(2, bea, "z"), receiving(3, bea, "z")}, store.Doubled, store.Stored, store.Doubled)
	wantLetters(t, db, bea, "a")
	wantDocument(t, db, bea.Account, "revision 2")
}

func TestASupersededCommitMovesNoLetter(t *testing.T) {
	db, ash, bea, _ := three(t)
	wantOutcomes(t, db, []store.Commit{sending(2, ash, "first", bea, "")}, store.Stored)
	claim(t, db, ash.Account)
	claim(t, db, bea.Account)
	wantOutcomes(t, db, []store.Commit{sending(3, ash, "second", bea, ""), receiving(2, bea, "first")}, store.Superseded, store.Superseded)
	wantLetters(t, db, bea, "first")
}

func TestARetryAfterALostAnswerDoesNotSendALetterThatHasArrived(t *testing.T) {
	db, ash, bea, _ := three(t)
	sent, received := []store.Commit{holding(2, ash, "bolt"), sending(3, ash, "x", bea, "bolt")}, []store.Commit{receiving(2, bea, "x", "bolt")}
	for range 2 {
		wantOutcomes(t, db, sent, store.Stored, store.Stored)
		wantOutcomes(t, db, received, store.Stored)
		wantLetters(t, db, bea, "")
	}
}

func TestANewClaimMayWriteALowerRevision(t *testing.T) {
	db, ash, _, _ := three(t)
	wantOutcomes(t, db, []store.Commit{revision(9, ash)}, store.Stored)
	wantOutcomes(t, db, []store.Commit{revision(4, claim(t, db, ash.Account))}, store.Stored)
	wantDocument(t, db, ash.Account, "revision 4")
}

// forgetful loses the answers to its first writes.
type forgetful struct {
	store.Store
	losses int
}

func (f *forgetful) WriteCommits(ctx context.Context, commits []store.Commit) ([]store.Outcome, error) {
	outcomes, err := f.Store.WriteCommits(ctx, commits)
	if f.losses--; f.losses >= 0 {
		return nil, errors.New("connection reset")
	}
	return outcomes, err
}

func TestTheWriterNeitherDropsNorRepeatsALetterAmongMergedSaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, ash, bea, _ := three(t)
		w := store.NewWriter(&forgetful{db, 1}, quiet)
		for _, commit := range []store.Commit{revision(2, ash), sending(3, ash, "x", bea, ""), revision(4, ash), sending(5, ash, "y", bea, "")} {
			w.Write(commit, &journal{})
		}
		go w.Run(t.Context())
		synctest.Wait()
		// Another machine delivers one before the retry.
		wantOutcomes(t, db, []store.Commit{receiving(2, bea, "y")}, store.Stored)
		w.Write(revision(6, ash), &journal{})
		time.Sleep(time.Second)
		wantLetters(t, db, bea, "x")
		wantDocument(t, db, ash.Account, "revision 6")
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
			db, ash, bea, cal := three(t)
			wantOutcomes(t, db, []store.Commit{sending(2, ash, "x", bea, "posted"), holding(3, ash, "bolt"), holding(2, bea, "own")}, store.Stored, store.Stored, store.Stored)
			wantOutcomes(t, db, []store.Commit{double(ash, bea), revision(4, bea), holding(2, cal, "new")}, store.Doubled, store.Superseded, store.Stored)
			wantDocument(t, db, bea.Account, "revision 2")
			wantLetters(t, db, ash, "")
			wantOutcomes(t, db, []store.Commit{holding(3, cal, "own")}, store.Doubled)
		})
	}
}

func TestPetsChangeHandsInOneCommit(t *testing.T) {
	db, ash, bea, _ := three(t)
	swap := append(holding(3, ash, "moss"), holding(3, bea, "bolt")...)
	half := append(holding(4, ash, "moss", "bolt"), holding(4, bea, "bolt")...)
	wantOutcomes(t, db, []store.Commit{holding(2, ash, "bolt"), holding(2, bea, "moss"), swap, half}, store.Stored, store.Stored, store.Stored, store.Doubled)
	wantDocument(t, db, ash.Account, "revision 3")
}

func TestASaveWithTheSamePetsLeavesTheirTableAlone(t *testing.T) {
	path := newPath(t)
	db := open(t, path)
	ash := claim(t, db, addPlayer(t, db, "ash"))
	wantOutcomes(t, db, []store.Commit{holding(2, ash, "bolt", "moss")}, store.Stored)
	for _, change := range []string{"INSERT", "UPDATE", "DELETE"} {
		execute(t, path, fmt.Sprintf(`CREATE TRIGGER on_%s BEFORE %[1]s ON pets BEGIN SELECT RAISE(ABORT, 'touched'); END`, change))
	}
	wantOutcomes(t, db, []store.Commit{holding(3, ash, "moss", "bolt")}, store.Stored)
}

func TestAReleasedDatabaseWithCopiedPetsOpensWhole(t *testing.T) {
	const save = `{"bag":[{},{"item":"charm","count":1,"pet":{"id":"b"}}],"mail":[{"id":"l","holds":{"pet":{"id":"c"}}}],"pets":[{"id":"a","name":"a"}],"activePetId":"a"}`
	path := newPath(t)
	db := open(t, path)
	ash, copied, damaged := addPlayer(t, db, "ash"), addPlayer(t, db, "bea"), addPlayer(t, db, "cal")
	must(t, db.Close())
	execute(t, path, fmt.Sprintf(`UPDATE characters SET document = '%s' WHERE account <> %d; DELETE FROM goose_db_version WHERE version_id = 7`, save, damaged))

	db = open(t, path)
	wantDocument(t, db, ash, save)
	wantDocument(t, db, damaged, "first")
	now, err := db.Character(t.Context(), copied)
	must(t, err)
	var ids []protocol.PetID
	for _, rest := range strings.Split(string(now.Document), `{"id":"`)[1:] {
		id, _, _ := strings.Cut(rest, `"`)
		ids = append(ids, protocol.PetID(id))
	}
	b, c, a := ids[0], ids[2], ids[3]
	testutil.Equal(t, strings.NewReplacer(string(a), "a", string(b), "b", string(c), "c").Replace(string(now.Document)), save)
	testutil.Contains(t, string(now.Document), `"name":"a"`, `"activePetId":"`+string(a))
	wantOutcomes(t, db, []store.Commit{holding(2, claim(t, db, ash), "a", "b", "c"), holding(2, claim(t, db, copied), a, b, c)}, store.Stored, store.Stored)
	wantOutcomes(t, db, []store.Commit{holding(2, claim(t, db, damaged), "c")}, store.Doubled)
}
