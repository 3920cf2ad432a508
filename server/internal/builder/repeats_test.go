package builder_test

import (
	"net/http"
	"net/url"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

// twice posts two at once and then a third, and wants the same success from each.
func twice(t *testing.T, text string, post func() *page) *page {
	t.Helper()
	var pages [3]*page
	var both sync.WaitGroup
	both.Go(func() { pages[0] = post() })
	both.Go(func() { pages[1] = post() })
	both.Wait()
	pages[2] = post()
	for _, p := range pages {
		p.want(http.StatusOK).wantIn("_status", text)
	}
	return pages[2]
}

func TestARepeatedPostIsCarriedOutOnce(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	blank := b.get("factions?new")
	made := twice(t, "Saved", func() *page { return blank.press("save", "name", "Duo") })
	edited := twice(t, "Saved", func() *page { return made.press("save", "name", "Trio") })
	s.wantFiles(files{"factions/duo.yaml": "name: Trio\n"})
	twice(t, "Deleted", func() *page { return edited.press("delete") })

	wolf := b.get("mobs?id=wolf")
	place := func() *page { return wolf.press("place", "_room", "old_orchard") }
	wolf = twice(t, "Saved", place)
	testutil.Equal(t, len(s.files()), 1)
	place()
	testutil.Equal(t, len(s.files()), 2, "the same press on a fresh page is no repeat")
}

func TestARepeatedPublishIsNoConflict(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	b.get("factions?new").press("save", "name", "Elves")
	p := b.get("publish")
	for _, step := range [][2]string{{"published", "Published"}, {"rolled-back", "rolled back"}, {"published", "Published"}, {"rolled-back", "rolled back"}, {"discarded", "Discarded"}} {
		p = twice(t, step[1], func() *page { return p.settle(step[0]) })
	}
	s.wantFiles(nil)
}

func TestTypingOutlivesTheSession(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	blank, wolf := b.get("mobs?new"), b.get("mobs?id=wolf")
	logIn := func(door *page, password string) *page {
		posted := fields(door.root, url.Values{})
		posted.Set("name", "Ada")
		posted.Set("password", password)
		return b.post("login", posted)
	}

	b.post("logout", nil)
	door := blank.press("save", "name", "Imp & <Co>", "lookDescription", "Two\r\nlines", "_picture", square).want(http.StatusUnauthorized, "What you typed is kept")
	door = logIn(door, "a slip").want(http.StatusUnauthorized, "Wrong password", "What you typed is kept")
	s.wantFiles(nil)
	twice(t, "Saved", func() *page { return logIn(door, password) })
	s.wantFiles(files{"entities/imp_co/imp_co.yaml": "name: Imp & <Co>\nlookDescription: |\n  Two\n  lines\n", "entities/imp_co/imp_co.svg": square})

	b.post("logout", nil)
	refused := logIn(wolf.press("save", "name", "Kept", "level", "many"), password).want(http.StatusUnprocessableEntity, "not a number")
	refused.press("save", "level", "3").want(http.StatusOK, "Saved", "Kept")
}
