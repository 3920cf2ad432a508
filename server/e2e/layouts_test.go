package e2e

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

func TestALayoutIsSavedOrTheClientIsToldThatItWasNot(t *testing.T) {
	h := newYard(t).serve()
	line := newProxy(t, h.address, 100*time.Millisecond)
	p := join(t, line.address, logIn("Ash"))
	layout, err := hudlayout.Parse("test", []byte("{version: 1, name: one, widgets: {pet: {anchor: top, width: 9, height: 9}}}"))
	must(t, err)
	must(t, <-p.client.SaveLayout(layout, ""))

	layout.Name = "two"
	unanswered := p.client.SaveLayout(layout, "one")
	line.lead("")
	if <-unanswered == nil {
		t.Error("a save over a cut line succeeded")
	}
	if <-p.client.SaveLayout(layout, "one") == nil {
		t.Error("a save with no line succeeded")
	}

	line.lead(h.address)
	p.reach(replica.Playing)
	must(t, <-p.client.SaveLayout(layout, "one"))
	if own := p.client.Layouts().Own; len(own) != 1 || own[0].Document != string(layout.YAML()) {
		t.Errorf("after renaming: %q", own)
	}
	must(t, <-p.client.DeleteLayout("TWO"))
	if own := p.client.Layouts().Own; len(own) != 0 {
		t.Errorf("after deleting: %q", own)
	}
}
