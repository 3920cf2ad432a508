package builder_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

func TestADialogueIsWrittenAndGivenToAMobInOneSave(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	page := s.builder("Ann").get("mobs?id=duck").press("write-dialogue").want(http.StatusOK, "New Dialogue")
	testutil.Equal(t, page.value("_mob"), "duck")

	typed := []string{
		"name", "Small Talk", "pages[]", "", "pages[]", "a", "pages[a].id", "hello", "pages[a].text", "Quack: hello.",
		"pages[a].choices[]", "", "pages[a].choices[]", "b", "pages[a].choices[b].text", "Hm",
	}
	page = page.press("save", append(typed, "pages[a].choices[b].next", "helo")...).want(http.StatusUnprocessableEntity, `did you mean "hello"?`)
	s.wantFiles(files{})

	page = page.press("save", "pages[0].choices[0].next", "hello").want(http.StatusOK, "is a dead end", "has this dialogue")
	testutil.Equal(t, strings.TrimSpace(s.files()["entities/duck/duck.yaml"]), "dialogue: small_talk")
	page.press("delete").want(http.StatusUnprocessableEntity, "Duck")
}
