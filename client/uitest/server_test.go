//go:build uitest

package uitest

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

// sureTaming is a host's override under which every attempt on a goat succeeds.
var sureTaming = map[string]string{
	"world.yaml":              "taming: {maxChance: 1}\n",
	"entities/goat/goat.yaml": "tameBaseChance: 1\n",
}

// server is wildbond-server with a data folder of its own.
type server struct {
	t    *testing.T
	data string
	// address is host:port, and stays the same over a restart.
	address string
	// flags are added to serve.
	flags []string
	*process
}

func startServer(t *testing.T, overrides map[string]string, flags ...string) *server {
	t.Helper()
	s := &server{t: t, data: t.TempDir(), address: "127.0.0.1:0", flags: flags}
	// The server is on the real clock, so the bundled event is moved into the past.
	if !strings.Contains(overrides["world.yaml"], "bundled: false") {
		s.write("events/weekend_market.yaml", "{override: true, every: [], starts: 2000-01-01T00:00:00Z, ends: 2000-01-02T00:00:00Z}\n")
	}
	for name, text := range overrides {
		s.write(name, text)
	}
	s.start()
	return s
}

func (s *server) start() {
	s.t.Helper()
	s.process = start(s.t, exec.Command(program("wildbond-server"), append([]string{"--data", s.data, "serve", "--listen", s.address}, s.flags...)...))
	s.address = s.printed(`Open http://([0-9.:]+)\S*\n`)
}

func (s *server) url() string { return "http://" + s.address + "/" }

func (s *server) adminLink() string { return s.printed(`(http://\S+#admin=\S+)\n`) }

func (s *server) write(name, text string) {
	testutil.WriteFile(s.t, filepath.Join(s.data, "resources", name), text)
}

// account runs one of the host's account commands, with a line of input.
func (s *server) account(input string, args ...string) {
	s.t.Helper()
	cmd := exec.Command(program("wildbond-server"), append([]string{"--data", s.data, "account"}, args...)...)
	cmd.Stdin = strings.NewReader(input + "\n")
	execute(s.t, cmd)
}

// addAccount makes an account that has no character yet.
func (s *server) addAccount(name string, role protocol.Role) {
	s.account(password, "add", name, "--password-stdin", "--role", string(role))
}
