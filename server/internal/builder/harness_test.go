package builder_test

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/net/html"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/gateway"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	password = "clover & Honey 7"
	square   = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="9" height="9"/></svg>`
)

// files are overrides, by path.
type files map[string]string

type server struct {
	*app.Server
	t        *testing.T
	data     string
	accounts *account.Service
	store    store.Store
}

func start(t *testing.T, publish datadir.Publishing, overrides files) *server {
	t.Helper()
	return startOver(t, nil, publish, overrides)
}

// startOver takes nil for the real bundled game.
func startOver(t *testing.T, bundled fs.FS, publish datadir.Publishing, overrides files) *server {
	t.Helper()
	t.Parallel()
	s := &server{t: t, data: t.TempDir()}
	for name, text := range overrides {
		s.write(name, text)
	}
	var err error
	patient := gateway.Limits{AttemptTime: time.Minute} // a machine that runs many tests can stall
	s.Server, err = app.Start(context.Background(), app.Config{Data: s.data, Limits: patient, Content: bundled, Publish: publish, WrapStore: func(db store.Store) store.Store {
		s.accounts, s.store = account.New(db, time.Now), db
		return db
	}})
	must(t, err)
	t.Cleanup(func() { must(t, s.Stop()) })
	return s
}

func (s *server) write(name, text string) {
	testutil.WriteFile(s.t, filepath.Join(s.data, "resources", name), text)
}

func (s *server) files() files {
	found, folder := files{}, os.DirFS(filepath.Join(s.data, "resources"))
	_ = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(folder, name); err == nil {
			found[name] = string(data)
		}
		return nil
	})
	return found
}

// browser keeps cookies and follows redirects, but runs no script.
type browser struct {
	t      *testing.T
	base   string
	client *http.Client
	header http.Header
}

func (s *server) stranger() *browser {
	jar, err := cookiejar.New(nil)
	must(s.t, err)
	return &browser{s.t, s.URL + "builder/", &http.Client{Jar: jar}, http.Header{}}
}

func (s *server) addAccount(name string, role protocol.Role) store.Account {
	made, err := s.accounts.Add(s.t.Context(), name, password, role)
	must(s.t, err)
	return made
}

func (s *server) builder(name string) *browser {
	s.t.Helper()
	s.addAccount(name, protocol.RoleBuilder)
	b := s.stranger()
	b.logIn(name, password).want(http.StatusOK)
	return b
}

func (b *browser) logIn(name, password string) *page {
	return b.post("login", url.Values{"name": {name}, "password": {password}})
}

func (b *browser) get(address string) *page { return b.send(http.MethodGet, address, "", nil) }

func (b *browser) post(address string, fields url.Values) *page {
	return b.send(http.MethodPost, address, "application/x-www-form-urlencoded", strings.NewReader(fields.Encode()))
}

func (b *browser) send(method, address, mediaType string, body io.Reader) *page {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.base+address, body)
	must(b.t, err)
	request.Header = b.header.Clone()
	request.Header.Set("Content-Type", mediaType)
	response, err := b.client.Do(request)
	must(b.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(b.t, err)
	root, err := html.Parse(bytes.NewReader(text))
	must(b.t, err)
	return &page{b, response.StatusCode, response.Header, response.Request.URL, string(text), root}
}

type page struct {
	*browser
	status  int
	headers http.Header
	url     *url.URL
	source  string
	root    *html.Node
}

func (p *page) want(status int, texts ...string) *page {
	p.t.Helper()
	if p.status != status {
		p.t.Fatalf("%s answered %d, want %d: %s", p.url, p.status, status, p.text("_alert"))
	}
	for _, text := range texts {
		if !strings.Contains(textIn(p.root), text) {
			p.t.Errorf("%s lacks %q: %s", p.url, text, p.text("_alert"))
		}
	}
	return p
}

func (p *page) element(id string) *html.Node {
	for n := range p.root.Descendants() {
		if value, _ := attribute(n, "id"); value == id {
			return n
		}
	}
	return &html.Node{}
}

func (p *page) text(id string) string {
	return strings.Join(strings.Fields(textIn(p.element(id))), " ")
}

// fields returns what a browser would post from the forms under n.
func fields(n *html.Node, into url.Values) url.Values {
	name, named := attribute(n, "name")
	value, _ := attribute(n, "value")
	kind, _ := attribute(n, "type")
	_, checked := attribute(n, "checked")
	switch {
	case n.Data == "template":
	case named && n.Data == "textarea":
		into.Add(name, strings.ReplaceAll(textIn(n), "\n", "\r\n"))
	case named && n.Data == "select":
		var chosen *html.Node
		for option := range n.Descendants() {
			if _, selected := attribute(option, "selected"); option.Data == "option" && (chosen == nil || selected) {
				chosen = option
			}
		}
		value, _ = attribute(chosen, "value")
		into.Add(name, value)
	case named && n.Data == "input" && kind == "hidden":
		into.Add(name, strings.ReplaceAll(value, "\n", "\r\n"))
	case named && n.Data == "input" && (kind != "checkbox" || checked):
		into.Add(name, strings.ReplaceAll(value, "\n", ""))
	default:
		for child := range n.ChildNodes() {
			fields(child, into)
		}
	}
	return into
}

// value returns what a field of the page holds.
func (p *page) value(name string) string { return fields(p.root, url.Values{}).Get(name) }

// press posts the editing form with some fields replaced, given as name and value
// in turn. A name that is repeated gets several values.
func (p *page) press(button string, typed ...string) *page {
	p.t.Helper()
	editor := p.element("_editor")
	posted, replaced := fields(editor, url.Values{"_do": {button}}), url.Values{}
	for i := 0; i < len(typed); i += 2 {
		replaced.Add(typed[i], typed[i+1])
		posted[typed[i]] = replaced[typed[i]]
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, values := range posted {
		for _, value := range values {
			must(p.t, form.WriteField(name, value))
		}
	}
	must(p.t, form.Close())
	action, _ := attribute(editor, "action")
	return p.send(http.MethodPost, action, form.FormDataContentType(), &body)
}

func attribute(n *html.Node, key string) (string, bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

func textIn(n *html.Node) string {
	var text strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		}
	}
	return text.String()
}

var must = testutil.Must

func (s *server) wantFiles(want files) {
	s.t.Helper()
	if diff := cmp.Diff(want, s.files(), cmpopts.EquateEmpty()); diff != "" {
		s.t.Errorf("the overrides (-want +got):\n%s", diff)
	}
}
