package admin_test

import (
	"context"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/gateway"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	password = "clover & Honey 7"
	// markup would run, or break the page, if it were not kept as text.
	markup = `"'></textarea><marquee onstart=alert(1)>`
)

// server is a whole server on the bundled content.
type server struct {
	*app.Server
	t        *testing.T
	data     string
	accounts *account.Service
	store    store.Store
}

func start(t *testing.T) *server {
	t.Helper()
	t.Parallel()
	s := &server{t: t, data: t.TempDir()}
	var err error
	patient := gateway.Limits{AttemptTime: time.Minute} // a machine that runs many tests can stall
	s.Server, err = app.Start(context.Background(), app.Config{Data: s.data, Limits: patient, WrapStore: func(db store.Store) store.Store {
		s.accounts, s.store = account.New(db, time.Now), db
		return db
	}})
	testutil.Must(t, err)
	t.Cleanup(func() { testutil.Must(t, s.Stop()) })
	return s
}

func (s *server) addAccount(name string, role protocol.Role) store.Account {
	s.t.Helper()
	made, err := s.accounts.Add(s.t.Context(), name, password, role)
	testutil.Must(s.t, err)
	return made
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
	testutil.Must(s.t, err)
	return &browser{s.t, s.URL + "builder/admin/", &http.Client{Jar: jar}, http.Header{}}
}

// admin makes an admin, and logs them in.
func (s *server) admin(name string) *browser {
	s.t.Helper()
	s.addAccount(name, protocol.RoleAdmin)
	b := s.stranger()
	b.post("../login", "name", name, "password", password, "next", "admin/").want(http.StatusOK)
	return b
}

func (b *browser) get(address string) *page {
	b.t.Helper()
	return b.send(http.MethodGet, address)
}

// post takes names and values in turn.
func (b *browser) post(address string, fields ...string) *page {
	b.t.Helper()
	return b.send(http.MethodPost, address, fields...)
}

func (b *browser) send(method, address string, fields ...string) *page {
	b.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	base, err := url.Parse(b.base)
	testutil.Must(b.t, err)
	to, err := base.Parse(address)
	testutil.Must(b.t, err)
	request, err := http.NewRequestWithContext(b.t.Context(), method, to.String(), strings.NewReader(form.Encode()))
	testutil.Must(b.t, err)
	request.Header = b.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := b.client.Do(request)
	testutil.Must(b.t, err)
	defer response.Body.Close()
	source, err := io.ReadAll(response.Body)
	testutil.Must(b.t, err)
	root, err := html.Parse(strings.NewReader(string(source)))
	testutil.Must(b.t, err)
	return &page{b, response.StatusCode, response.Header, response.Request.URL, string(source), root}
}

type page struct {
	*browser
	status  int
	headers http.Header
	url     *url.URL
	source  string
	root    *html.Node
}

// want checks the status, that the page shows each text, and that no markup has got in.
func (p *page) want(status int, texts ...string) *page {
	p.t.Helper()
	if p.status != status {
		p.t.Fatalf("%s answered %d, want %d: %s", p.url, p.status, status, p.text("#_alert"))
	}
	for _, text := range texts {
		testutil.Contains(p.t, p.text("body"), text)
	}
	testutil.Equal(p.t, len(p.all("marquee")), 0, p.url)
	return p
}

func (p *page) all(selector string) []*html.Node {
	return cascadia.MustCompile(selector).MatchAll(p.root)
}

// text returns the words of all that a selector matches.
func (p *page) text(selector string) string {
	var words []string
	for _, match := range p.all(selector) {
		for n := range match.Descendants() {
			if n.Type == html.TextNode {
				words = append(words, strings.Fields(n.Data)...)
			}
		}
	}
	return strings.Join(words, " ")
}

// attribute returns one of the first element that a selector matches.
func (p *page) attribute(selector, key string) string {
	p.t.Helper()
	for _, n := range p.all(selector) {
		for _, a := range n.Attr {
			if a.Key == key {
				return a.Val
			}
		}
	}
	p.t.Fatalf("%s has no %s with %s", p.url, selector, key)
	return ""
}

// follow clicks a link.
func (p *page) follow(selector string) *page {
	p.t.Helper()
	to, err := p.url.Parse(p.attribute(selector, "href"))
	testutil.Must(p.t, err)
	return p.get(to.String())
}

// submit posts a form with its hidden fields, and with names and values that are typed in turn.
func (p *page) submit(form string, typed ...string) *page {
	p.t.Helper()
	var fields []string
	for _, input := range p.all(form + " input[type=hidden]") {
		attributes := map[string]string{}
		for _, a := range input.Attr {
			attributes[a.Key] = a.Val
		}
		fields = append(fields, attributes["name"], attributes["value"])
	}
	return p.post(p.attribute(form, "action"), append(fields, typed...)...)
}
