package main

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/certs/certstest"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

func TestOneCommandServesADomain(t *testing.T) {
	a, h := certstest.New(t, time.Hour), newHost(t)
	h.write("server.yaml", "acmeRoot: "+a.Config.Root+"\nlisten: 127.0.0.1:0\n")
	h.env = []string{"WILDBOND_HTTP_LISTEN=off"}
	server := h.serve("--domain " + strings.ToUpper(certstest.Domain) + " --acme-directory " + a.Config.Directory)
	local := strings.Replace(server.address, certstest.Domain, "127.0.0.1", 1)
	a.Port443.Lead(local)
	link, _ := server.output.ReadString('\n')
	notice, _ := server.output.ReadString('\n')
	testutil.Contains(t, link, "https://"+certstest.Domain+":", "/#admin=")
	testutil.Contains(t, notice, "--domain accepts")
	a.Served(t, local, nil)

	// ws.Dial has no other way to be given a root.
	defer func(usual http.RoundTripper) { http.DefaultTransport = usual }(http.DefaultTransport)
	http.DefaultTransport = a.Transport()
	conn, err := ws.Dial(h.patience(), "wss://"+local+"/ws")
	must(t, err)
	defer conn.Abort()
	must(t, conn.Write(h.patience(), protocol.Encode(&protocol.Hello{Version: protocol.Version}, &protocol.Register{Name: "Ash", Password: "pw", Class: formula.Mage})))
	await[*protocol.Enter](h, conn)

	backup := filepath.Join(t.TempDir(), "world.zip")
	h.run("backup "+backup, 0)
	testutil.Equal(t, strings.Contains(testutil.ReadFile(t, backup), "certificates/"), false, "the backup has the keys")
}

// These use check, which contacts nobody even if a refusal is missed.
func TestBadSettingsForADomainAreRefused(t *testing.T) {
	h := newHost(t)
	h.run("check --domain https://a.test", 1, "--domain", "is a URL")
	h.run("check --domain a.test --tls-cert c.pem --tls-key k.pem", 1, "does not go with --tls-cert")
	h.run("check --acme-email me@a.test", 1, "need --domain")
	h.run("check --domain a.test --acme-email me --http-listen 80", 1, "--acme-email is one address", "--http-listen takes HOST:PORT")
}

func TestADomainMovesTheDefaultPorts(t *testing.T) {
	for _, c := range []struct {
		given         datadir.Settings
		listen, plain string
	}{
		{datadir.Settings{Listen: notGiven}, "127.0.0.1:8080", ""},
		{datadir.Settings{Listen: notGiven, Domain: "a.test"}, ":443", ":80"},
		{datadir.Settings{Listen: notGiven, Domain: "a.test", HTTPListen: "off"}, ":443", "off"},
		{datadir.Settings{Listen: "127.0.0.1:8080", Domain: "a.test"}, "127.0.0.1:8080", "127.0.0.1:80"},
	} {
		listen, plain := addresses(c.given, "127.0.0.1:8080")
		testutil.Equal(t, listen, c.listen)
		testutil.Equal(t, plain, c.plain)
	}
}
