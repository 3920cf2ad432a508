package app_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/shared/content"
)

type answer struct {
	status int
	header http.Header
	body   string
}

// request returns the body as it was sent, packed or not, and follows no redirect.
func (s *server) request(method, path, body, header, value string) answer {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	must(s.t, err)
	request.Header.Set(header, value)
	response, err := http.DefaultTransport.RoundTrip(request)
	must(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(s.t, err)
	return answer{response.StatusCode, response.Header, string(text)}
}

func (s *server) get(path, acceptEncoding string) answer {
	return s.request(http.MethodGet, path, "", "Accept-Encoding", acceptEncoding)
}

// upgrade asks for a WebSocket as a page from origin would.
func (s *server) upgrade(origin string) (status int, rest *bufio.Reader) {
	s.t.Helper()
	socket, err := net.Dial("tcp", s.Address)
	must(s.t, err)
	s.t.Cleanup(func() { socket.Close() })
	must(s.t, socket.SetDeadline(time.Now().Add(patience)))
	fmt.Fprintf(socket, "GET /ws HTTP/1.1\r\nHost: %s\r\nOrigin: %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n", s.Address, origin)
	rest = bufio.NewReader(socket)
	response, err := http.ReadResponse(rest, nil)
	must(s.t, err)
	response.Body.Close()
	return response.StatusCode, rest
}

func TestThePageNamesItsFilesByHash(t *testing.T) {
	t.Parallel()
	wasm := strings.Repeat("wasm", 100)
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	fmt.Fprint(w, wasm)
	must(t, w.Close())
	serve := func(loader string) (*server, []string) {
		s := start(t, func(c *app.Config) {
			c.Web = fstest.MapFS{
				"index.html":             {Data: []byte(`{{.Title}}|{{.WasmSize}}|{{asset "loader.js"}}|{{asset "build/wildbond.wasm"}}`)},
				"loader.js":              {Data: []byte(loader)},
				"build/wildbond.wasm.gz": {Data: packed.Bytes()},
				"build/wildbond.wasm.br": {Data: []byte("smaller")},
			}
		})
		page := s.get("", "identity")
		wantText(t, page.header.Get("Cache-Control"), "no-cache")
		return s, strings.Split(page.body, "|")
	}

	s, page := serve("one()")
	if page[0] != "Ash &amp; &lt;Co&gt;" || page[1] != "400" || s.get(page[2], "gzip").body != "one()" {
		t.Errorf("the page is %q", page)
	}
	if got := s.get(page[3], "gzip, deflate, br, zstd"); got.body != "smaller" || got.header.Get("Content-Encoding") != "br" {
		t.Errorf("with Brotli: %+v", got)
	}
	got := s.get(page[3], "br;q=0, gzip;q=0.5")
	if got.body != packed.String() || got.header.Get("Content-Encoding") != "gzip" || got.header.Get("Content-Type") != "application/wasm" {
		t.Errorf("with gzip: %+v", got)
	}
	wantText(t, got.header.Get("Cache-Control"), "immutable")
	if got := s.get(page[3], "gzip;q=0"); got.body != wasm || got.header.Get("Content-Encoding") != "" {
		t.Errorf("without gzip: %+v", got)
	}

	if _, later := serve("two()"); later[2] == page[2] || later[3] != page[3] {
		t.Errorf("changing the loader turned %q into %q", page, later)
	}
}

func TestWithoutTheBrowserClientThePageSaysHowToAddIt(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.Web = fstest.MapFS{} })
	wantText(t, s.get("", "identity").body, "make build", "--server")
	s.join(registration("Ash"))
	testutil.Equal(t, s.get("healthz", "identity").status, http.StatusOK)
}

func TestContentIsServedByHashAndCannotRun(t *testing.T) {
	t.Parallel()
	s := start(t)
	root := s.greeted().greeting.Content
	got := s.get("content/"+string(root), "identity")
	var public content.Public
	must(t, json.Unmarshal([]byte(got.body), &public))
	testutil.Equal(t, content.HashOf([]byte(got.body)), root)

	art := s.get("content/"+string(public.Entities["lamb"].Art.File), "gzip")
	for name, want := range map[string]string{
		"Content-Type": "image/svg+xml", "Content-Encoding": "gzip", "Cache-Control": "immutable",
		"X-Content-Type-Options": "nosniff", "Content-Security-Policy": "sandbox",
	} {
		wantText(t, art.header.Get(name), want)
	}
	for _, path := range []string{"content/abc", "content/..%2Fwildbond.db", "static/index.html", "wildbond.db"} {
		testutil.Equal(t, s.get(path, "identity").status, http.StatusNotFound, path)
	}
}

func TestARefusedOriginIsLoggedWithTheSettingThatMendsIt(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.Origins = []string{"https://*.example.org/", "[::1]:9"} })
	for origin, want := range map[string]int{
		"http://" + s.Address: 101, "https://play.example.org": 101, "http://[::1]:9": 101, "https://play.example.com": 403,
	} {
		got, _ := s.upgrade(origin)
		testutil.Equal(t, got, want, origin)
	}
	wantText(t, s.log.String(), "origin=https://play.example.com", "host="+s.Address, "--origin play.example.com")
}
