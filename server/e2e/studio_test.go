package e2e

import (
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/workshop"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// studio is the yard, with its builder Ash in it, while its content is changed.
type studio struct {
	*host
	*workshop.Workshop
	publishing datadir.Publishing
	ash        *player
	log        testutil.Log
}

func newStudio(t *testing.T, publishing datadir.Publishing) *studio {
	s := &studio{host: newYard(t), publishing: publishing}
	s.open()
	return s
}

func (s *studio) open() {
	s.t.Helper()
	s.Workshop = s.serveWith(app.Config{Publish: s.publishing, Log: slog.New(slog.NewTextHandler(&s.log, nil))}).Workshop
	s.ash = join(s.t, s.address, logIn("Ash"))
}

func (s *studio) reopen() {
	s.t.Helper()
	s.ash.client.Close()
	s.stop()
	s.open()
}

func (s *studio) drafted(name string) string {
	data, _ := fs.ReadFile(s.Working().Overrides, name)
	return string(data)
}

// changes takes paths and texts in turn. An empty text removes the file.
func (s *studio) changes(pathsAndTexts ...string) (changes []workshop.Change) {
	view := s.Working()
	for pair := range slices.Chunk(pathsAndTexts, 2) {
		change := workshop.Change{Path: pair[0], Stamp: view.Stamp(pair[0])}
		if pair[1] != "" {
			change.Data = []byte(pair[1])
		}
		changes = append(changes, change)
	}
	return changes
}

func (s *studio) save(pathsAndTexts ...string) {
	s.t.Helper()
	if problems, err := s.Save("Ash", s.changes(pathsAndTexts...)...); err != nil {
		s.t.Fatal(err, problems)
	}
}

func (s *studio) discard(paths ...string) error {
	_, stamp := s.Pending()
	return s.Discard("Ash", stamp, paths...)
}

func (s *studio) rollBack() (load.Problems, error) {
	_, when, _, _ := s.LastPublish()
	return s.RollBack("Ash", when)
}

func (s *studio) fetch(hash content.Hash) (body string, status int) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(patient(s.t), http.MethodGet, "http://"+s.address+"/content/"+string(hash), nil)
	must(s.t, err)
	response, err := http.DefaultClient.Do(request)
	must(s.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(s.t, err)
	return string(data), response.StatusCode
}

// itemName returns "" for an item that the player's catalog lacks.
func (p *player) itemName(id content.ItemID) string {
	if item := p.Catalog.Items[id]; item != nil {
		return item.Name
	}
	return ""
}

func (p *player) awaitItem(id content.ItemID, name string) {
	p.t.Helper()
	p.until("the item "+name, func() bool { return p.itemName(id) == name })
}

// wantItem allows no more time than the answer to a Sync takes.
func (p *player) wantItem(id content.ItemID, name string) {
	p.t.Helper()
	p.sync()
	testutil.Equal(p.t, p.itemName(id), name, id)
}

func (p *player) wantNoWordOf(text string) {
	p.t.Helper()
	p.sync()
	testutil.Lacks(p.t, strings.Join(p.unread, "\n"), text)
}
