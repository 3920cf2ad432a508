package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestALayoutIsSavedOrTheClientIsToldThatItWasNot(t *testing.T) {
	h := newYard(t).serve()
	line := testutil.NewProxy(t, h.address, 100*time.Millisecond)
	p := join(t, line.Address, logIn("Ash"))
	layout, err := hudlayout.Parse("test", []byte("{version: 1, name: one, widgets: {pet: {anchor: top, width: 9, height: 9}}}"))
	must(t, err)
	must(t, <-p.client.SaveLayout(layout, ""))

	layout.Name = "two"
	unanswered := p.client.SaveLayout(layout, "one")
	line.Lead("")
	if <-unanswered == nil {
		t.Error("a save over a cut line succeeded")
	}
	if <-p.client.SaveLayout(layout, "one") == nil {
		t.Error("a save with no line succeeded")
	}

	line.Lead(h.address)
	p.reach(replica.Playing)
	must(t, <-p.client.SaveLayout(layout, "one"))
	if own := p.client.Layouts().Own; len(own) != 1 || own[0].Document != string(layout.YAML()) {
		t.Errorf("after renaming: %q", own)
	}
	must(t, <-p.client.DeleteLayout("TWO"))
	testutil.Empty(t, p.client.Layouts().Own)
}

// The other device's save may reach the disk only after this one has logged in.
func TestAClientLearnsOfANewerLayoutInsteadOfReplacingIt(t *testing.T) {
	h := newYard(t).serve()
	p := join(t, h.address, logIn("Ash"))
	layout, err := hudlayout.Parse("test", []byte("{version: 1, name: one, widgets: {pet: {anchor: top, width: 9, height: 9}}}"))
	must(t, err)
	must(t, <-p.client.SaveLayout(layout, ""))

	db, err := datadir.Home{Data: datadir.Dir(h.data), Database: h.database()}.OpenStore(t.Context())
	must(t, err)
	defer db.Close()
	ash, err := db.Account(t.Context(), account.Key("Ash"))
	must(t, err)
	newer := protocol.StoredLayout{Name: "one", Document: strings.ReplaceAll(string(layout.YAML()), "9", "20")}
	must(t, db.SaveLayout(t.Context(), ash.ID, newer, "one", ""))

	if err := <-p.client.SaveLayout(layout, "one"); err == nil || p.client.Layouts().Own[0] != newer {
		t.Fatalf("a stale save gave %v, and the client has %q", err, p.client.Layouts().Own)
	}
	must(t, <-p.client.SaveLayout(layout, "one"))
}
