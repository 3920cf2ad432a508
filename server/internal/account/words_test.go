package account_test

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
)

func TestAFilteredWordRefusesANewNameAndSparesAnOldOne(t *testing.T) {
	f := newFixture(t)
	f.mustRegister("OldRat")
	must(t, f.db.SetWordList(t.Context(), store.WordList{Text: "rat"}))
	_, err := f.register(credentials("NewRat"))
	testutil.ErrorContains(t, err, "a word that this server does not allow")
	_, err = f.Login(t.Context(), credentials("OldRat"))
	must(t, err)
}
