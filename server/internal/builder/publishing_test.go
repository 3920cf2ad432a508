package builder_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (s *server) auditPage() *page {
	s.addAccount("Root", protocol.RoleAdmin)
	b := s.stranger()
	b.logIn("Root", password)
	return b.get("admin/audit")
}

// settle presses a button of the Publish page that is in its first form.
func (p *page) settle(button string) *page {
	return p.post("publish", url.Values{"do": {button}, "stamp": {p.value("stamp")}, "_once": {p.value("_once")}})
}

func TestADraftIsPublishedRolledBackAndDiscarded(t *testing.T) {
	before := files{"entities/wolf/wolf.yaml": "level: 5\n"}
	s := start(t, datadir.PublishManual, before)
	b := s.builder("Ada")
	b.get("mobs?id=wolf").press("save", "level", "6").want(http.StatusOK, "in the draft")
	stale := b.get("publish").want(http.StatusOK, "-level: 5", "+level: 6")
	b.get("factions?new").press("save", "name", "Elves")
	stale.settle("published").want(http.StatusConflict, "+name: Elves")
	stale.settle("discarded").want(http.StatusConflict, "+name: Elves")
	s.wantFiles(before)

	p := b.get("publish").settle("published").want(http.StatusOK, "Published", "By Ada")
	s.wantFiles(files{"entities/wolf/wolf.yaml": "level: 6\n", "factions/elves.yaml": "name: Elves\n"})
	p = p.settle("rolled-back").want(http.StatusOK, "rolled back")
	s.wantFiles(before)
	p.settle("discarded").want(http.StatusOK, "The draft is empty")

	const both = ": entities/wolf/wolf.yaml, factions/elves.yaml"
	log := s.auditPage().want(http.StatusOK, "Saved Grey Wolf in the draft: entities/wolf/wolf.yaml", "Published"+both, "Rolled back"+both, "Discarded from the draft"+both)
	testutil.Equal(t, strings.Count(log.text("_deeds"), "Ada"), 5)
}

func TestPublishShowsALiveFileThatWasEditedBehindTheDraft(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	b.get("mobs?id=wolf").press("save", "level", "6")
	b.get("factions?new").press("save", "name", "Elves")
	s.write("entities/wolf/wolf.yaml", "level: 7\n")
	p := b.get("publish").want(http.StatusOK, "Keep the Live File").settle("published").want(http.StatusConflict)
	b.post("publish", url.Values{"do": {"discarded"}, "stamp": {p.value("stamp")}, "path": {"entities/wolf/wolf.yaml"}}).settle("published")
	s.wantFiles(files{"entities/wolf/wolf.yaml": "level: 7\n", "factions/elves.yaml": "name: Elves\n"})
}
