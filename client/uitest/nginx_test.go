//go:build uitest

package uitest

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/internal/testutil"
)

// documentedProxy returns the flags of serve and the nginx site that the hosting page gives.
func documentedProxy(t *testing.T) (flags []string, site string) {
	page := testutil.ReadFile(t, root, "docs/hosting.md")
	match := regexp.MustCompile("(?s)## Behind a proxy.*?serve --listen 127.0.0.1:8080 ([^\n]*).*?```nginx\n(.*?)```").FindStringSubmatch(page)
	if match == nil {
		t.Fatal("the page has no command and site for a proxy")
	}
	return strings.Fields(regexp.MustCompile(`:\d+`).ReplaceAllString(match[1], ":0")), match[2]
}

// nginxConfig keeps nginx to its own folder. Its second site is a bare
// proxy_pass, speaking HTTP/1.1 as nginx does by itself from 1.29.7.
const nginxConfig = `daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    %s
    server { listen %s; location / { proxy_pass http://127.0.0.1:8080; proxy_http_version 1.1; } }
}`

// nginx is a real one in front of a server.
type nginx struct {
	t *testing.T
	// url is the documented site, with TLS, and bareURL the bare one.
	url, bareURL string
	dir          string
	certificate  testutil.Certificate
}

func startNginx(t *testing.T, site string, behind *server) *nginx {
	t.Helper()
	addresses := freeAddresses(t, 2)
	secure, bare := addresses[0], addresses[1]
	n := &nginx{t: t, url: "https://" + secure + "/", bareURL: "http://" + bare + "/", dir: t.TempDir(), certificate: testutil.NewCertificate(t)}
	testutil.WriteFile(t, n.certificateFile(), n.certificate.CertPEM)
	testutil.WriteFile(t, filepath.Join(n.dir, "privkey.pem"), n.certificate.KeyPEM)
	config := strings.NewReplacer("listen 443", "listen "+secure, "/etc/letsencrypt/live/play.example.com", n.dir, "127.0.0.1:8080", behind.address).
		Replace(fmt.Sprintf(nginxConfig, site, bare))
	if !strings.Contains(config, "listen "+secure) {
		t.Fatalf("the site would not listen on loopback:\n%s", site)
	}
	must(t, os.WriteFile(filepath.Join(n.dir, "nginx.conf"), []byte(config), 0o600))
	proxy := start(t, exec.Command(nginxPath, "-p", n.dir, "-c", "nginx.conf", "-e", "stderr"))
	listening := eventually(func() bool {
		_, err := os.Stat(filepath.Join(n.dir, "nginx.pid")) // written once its ports are open
		return err == nil || proxy.ended()
	})
	if !listening || proxy.ended() {
		t.Fatal("nginx did not start")
	}
	return n
}

// freeAddresses is for nginx, which cannot pick its own ports.
func freeAddresses(t *testing.T, n int) (addresses []string) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

func (n *nginx) certificateFile() string { return filepath.Join(n.dir, "fullchain.pem") }

// chromium returns a browser that trusts this one certificate, at an address.
func (n *nginx) chromium(t *testing.T, url string, size window) *chromium {
	sum := sha256.Sum256(n.certificate.RawSubjectPublicKeyInfo)
	b := launchChromium(t, size, chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(sum[:])))
	must(t, b.do(chromedp.Navigate(url)))
	return b
}

// browser and desktop are the platforms, trusting the certificate.
func (n *nginx) browser() platform {
	return platform{"browser", func(t *testing.T, url string, size window) driver { return n.chromium(t, url, size) }}
}

func (n *nginx) desktop() platform {
	return platform{"desktop", func(t *testing.T, url string, size window) driver {
		x := startXvfb(t, size)
		x.url, x.env = url, append(x.env, "SSL_CERT_FILE="+n.certificateFile())
		must(t, x.open())
		return x
	}}
}

// visitor makes requests from an address of its own on loopback.
type visitor struct {
	t         *testing.T
	transport *http.Transport
}

func (n *nginx) visitorFrom(address string) visitor {
	transport := n.certificate.Transport()
	transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}).DialContext
	return visitor{n.t, transport}
}

// ask posts a form, or without one gets the page. It follows no redirect.
func (v visitor) ask(url, form string, header http.Header) (status int, answer http.Header) {
	v.t.Helper()
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(v.t.Context(), method, url, strings.NewReader(form))
	must(v.t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	maps.Copy(request.Header, header)
	response, err := v.transport.RoundTrip(request)
	must(v.t, err)
	defer response.Body.Close()
	return response.StatusCode, response.Header
}
