//go:build uitest

package uitest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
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
	"time"

	"github.com/chromedp/chromedp"
)

func nginxPath() string {
	// Debian keeps it where only root's PATH leads.
	for _, name := range []string{"nginx", "/usr/sbin/nginx"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// documentedProxy returns the flags of serve and the nginx site that the hosting page gives.
func documentedProxy(t *testing.T) (flags []string, site string) {
	page, err := os.ReadFile(filepath.Join(root, "docs/hosting.md"))
	must(t, err)
	match := regexp.MustCompile("(?s)## Behind a proxy.*?serve --listen 127.0.0.1:8080 ([^\n]*).*?```nginx\n(.*?)```").FindStringSubmatch(string(page))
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
	certificate  *x509.Certificate
}

func startNginx(t *testing.T, site string, behind *server) *nginx {
	t.Helper()
	addresses := freeAddresses(t, 2)
	secure, bare := addresses[0], addresses[1]
	n := &nginx{t: t, url: "https://" + secure + "/", bareURL: "http://" + bare + "/", dir: t.TempDir()}
	n.makeCertificate()
	config := strings.NewReplacer("listen 443", "listen "+secure, "/etc/letsencrypt/live/play.example.com", n.dir, "127.0.0.1:8080", behind.address).
		Replace(fmt.Sprintf(nginxConfig, site, bare))
	if !strings.Contains(config, "listen "+secure) {
		t.Fatalf("the site would not listen on loopback:\n%s", site)
	}
	must(t, os.WriteFile(filepath.Join(n.dir, "nginx.conf"), []byte(config), 0o600))
	proxy := start(t, exec.Command(nginxPath(), "-p", n.dir, "-c", "nginx.conf", "-e", "stderr"))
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

func (n *nginx) makeCertificate() {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(n.t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotBefore: time.Now(), NotAfter: time.Now().Add(time.Hour)}
	template.Subject.CommonName = "Wildbond test"
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(n.t, err)
	n.certificate, err = x509.ParseCertificate(der)
	must(n.t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	must(n.t, err)
	must(n.t, os.WriteFile(n.certificateFile(), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), 0o600))
	must(n.t, os.WriteFile(filepath.Join(n.dir, "privkey.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}), 0o600))
}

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
	roots := x509.NewCertPool()
	roots.AddCert(n.certificate)
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}
	transport := &http.Transport{DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{RootCAs: roots}}
	n.t.Cleanup(transport.CloseIdleConnections)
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
