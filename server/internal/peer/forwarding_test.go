package peer_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/peer"
)

func TestOnlyTrustedProxiesAreBelievedAndFromTheRight(t *testing.T) {
	proxies := make(peer.Proxies, 2)
	for i, text := range []string{"127.0.0.1", "10.0.0.0/8"} {
		testutil.Must(t, proxies[i].UnmarshalText([]byte(text)))
	}
	for _, c := range []struct {
		socket        string
		header        []string
		want          string
		exempt, https bool
	}{
		{"192.0.2.1:9", []string{"127.0.0.1"}, "192.0.2.1", false, false},
		{"[::1]:9", []string{"192.0.2.1"}, "::1", true, false},
		{"127.0.0.1:9", nil, "127.0.0.1", false, true},
		{"127.0.0.1:9", []string{"127.0.0.2"}, "127.0.0.2", false, true},
		{"127.0.0.1:9", []string{"192.0.2.9, 192.0.2.1"}, "192.0.2.1", false, true},
		{"[::ffff:10.1.1.1]:9", []string{"192.0.2.9", "[2001:db8::1]:77, 10.2.2.2"}, "2001:db8::1", false, true},
		{"10.1.1.1:9", []string{"192.0.2.9, unknown"}, "10.1.1.1", false, true},
	} {
		r := &http.Request{RemoteAddr: c.socket, Header: http.Header{"X-Forwarded-For": c.header, "X-Forwarded-Proto": {"https"}}}
		if got := proxies.Identify(r); got.Addr.String() != c.want || got.Exempt() != c.exempt || got.HTTPS != c.https {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestALocalRequestComesFromLoopbackAndNamesIt(t *testing.T) {
	for _, c := range []struct {
		socket, host string
		want         bool
	}{
		{"127.0.0.1:9", "localhost:8080", true},
		{"[::1]:9", "[::1]:8080", true},
		{"192.0.2.1:9", "localhost:8080", false},
		{"127.0.0.1:9", "play.example.com", false},
	} {
		r := httptest.NewRequest(http.MethodGet, "/metrics", nil)
		r.RemoteAddr, r.Host = c.socket, c.host
		testutil.Equal(t, peer.Local(r), c.want, c)
	}
}
