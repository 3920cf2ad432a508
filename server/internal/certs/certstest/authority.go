// Package certstest runs Pebble, Let's Encrypt's authority for tests, on loopback.
// It has a DNS server of its own, so no name is ever looked up outside the test.
package certstest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/certs"
)

// Domain is a name that cannot exist on the internet.
const Domain = "play.wildbond.test"

// Authority issues a certificate only after a real challenge.
type Authority struct {
	// Config asks it for Domain, with short waits.
	Config certs.Config
	// Port443 and Port80 are where it makes its challenges.
	Port443, Port80 *Port
	// NoDNS takes Domain's address away, and Limited refuses orders for an hour.
	NoDNS, Limited atomic.Bool
	// Orders counts those that were asked for, and Issued those that were finished.
	Orders, Issued atomic.Int32

	roots *x509.CertPool
}

// Pebble takes these only from the environment. They turn off its random delays and faults.
var steady = sync.OnceValue(func() error {
	for name, value := range map[string]string{"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PEBBLE_AUTHZREUSE": "0"} {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
})

// New starts an authority whose certificates last for life.
func New(t *testing.T, life time.Duration) *Authority {
	testutil.Must(t, steady())
	a := &Authority{Port443: newPort(t), Port80: newPort(t), roots: x509.NewCertPool()}
	quiet, memory := log.New(io.Discard, "", 0), db.NewMemoryStore()
	signer := ca.New(quiet, memory, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(life.Seconds())}})
	validator := va.New(quiet, a.Port80.number, a.Port443.number, true, a.serveDNS(t), memory)
	front := wfe.New(quiet, memory, validator, signer, []string{"authority.test"}, true, false, 0, 0)
	server := httptest.NewUnstartedServer(a.watch(front.Handler()))
	server.Config.ErrorLog = quiet
	server.StartTLS()
	t.Cleanup(server.Close)

	a.roots.AddCert(signer.GetRootCert(0).Cert)
	a.Config = certs.Config{Domain: Domain, Directory: server.URL + wfe.DirectoryPath, Root: filepath.Join(t.TempDir(), "root.pem"), Retry: 300 * time.Millisecond}
	testutil.WriteFile(t, a.Config.Root, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})))
	return a
}

func (a *Authority) watch(pebble http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/order-plz":
			if a.Orders.Add(1); a.Limited.Load() {
				w.Header().Set("Retry-After", "3600")
				http.Error(w, `{"type":"urn:ietf:params:acme:error:rateLimited","detail":"too many"}`, http.StatusTooManyRequests)
				return
			}
		case strings.HasPrefix(r.URL.Path, "/authZ/"):
			w = dnsProblems{w}
		case strings.HasPrefix(r.URL.Path, "/finalize-order/"):
			a.Issued.Add(1)
			fallthrough
		case strings.HasPrefix(r.URL.Path, "/chalZ/"):
			// A client that finds the work unfinished waits a whole second.
			defer time.Sleep(50 * time.Millisecond)
		}
		pebble.ServeHTTP(w, r)
	})
}

// dnsProblems gives a name with no address the problem type that RFC 8555 has for it. Pebble calls it malformed.
type dnsProblems struct{ http.ResponseWriter }

func (d dnsProblems) Write(body []byte) (int, error) {
	text := string(body)
	if strings.Contains(text, "Could not resolve") {
		text = strings.ReplaceAll(text, "error:malformed", "error:dns")
	}
	_, err := io.WriteString(d.ResponseWriter, text)
	return len(body), err
}

func (a *Authority) serveDNS(t *testing.T) (address string) {
	listener := listen(t)
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if q := query.Question[0]; q.Qtype == dns.TypeA && q.Name == Domain+"." && !a.NoDNS.Load() {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply) // the challenge fails without it
	})}
	go func() { _ = server.ActivateAndServe() }() // it ends with its listener
	return listener.Addr().String()
}

// Transport trusts the authority's certificates, and finds every name on loopback.
func (a *Authority) Transport() *http.Transport {
	return &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: a.roots, ServerName: Domain, MinVersion: tls.VersionTLS12}, DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			_, port, err := net.SplitHostPort(address)
			if err != nil {
				return nil, err
			}
			return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
		},
	}
}

// Served waits until address serves a valid certificate for Domain other than old, which may be nil.
func (a *Authority) Served(t *testing.T, address string, old *x509.Certificate) *x509.Certificate {
	t.Helper()
	for end := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		conn, err := tls.Dial("tcp", address, &tls.Config{RootCAs: a.roots, ServerName: Domain, MinVersion: tls.VersionTLS12})
		if err == nil {
			leaf := conn.ConnectionState().PeerCertificates[0]
			if conn.Close(); !leaf.Equal(old) {
				return leaf
			}
		}
		if time.Now().After(end) {
			t.Fatalf("%s never served a new certificate: %v", address, err)
		}
	}
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

// Port is a router's forwarded port. Connections wait until it has been led somewhere.
type Port struct {
	number int
	target atomic.Pointer[string]
	led    chan struct{}
}

func newPort(t *testing.T) *Port {
	listener := listen(t)
	p := &Port{number: int(netip.MustParseAddrPort(listener.Addr().String()).Port()), led: make(chan struct{})}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go p.carry(t.Context(), conn)
		}
	}()
	return p
}

// Lead forwards to an address, or with "" hangs up.
func (p *Port) Lead(address string) {
	if p.target.Swap(&address) == nil {
		close(p.led)
	}
}

func (p *Port) carry(ctx context.Context, from net.Conn) {
	defer from.Close()
	select {
	case <-ctx.Done():
		return
	case <-p.led:
	}
	to, err := net.Dial("tcp", *p.target.Load())
	if err != nil {
		return
	}
	go func() {
		defer to.Close()
		_, _ = io.Copy(to, from) // either side may hang up
	}()
	_, _ = io.Copy(from, to)
}
