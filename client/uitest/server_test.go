//go:build uitest

package uitest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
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
	for name, text := range overrides {
		path := filepath.Join(s.data, "resources", name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(text), 0o644))
	}
	s.start()
	return s
}

func (s *server) start() {
	s.t.Helper()
	s.process = start(s.t, exec.Command(program("wildbond-server"), append([]string{"--data", s.data, "serve", "--listen", s.address}, s.flags...)...))
	s.address = s.printed(`Open http://([0-9.:]+)\S*\n`)
}

// printed waits for the server to print something, and returns the pattern's group.
func (s *server) printed(pattern string) string {
	s.t.Helper()
	expression := regexp.MustCompile(pattern)
	eventually(func() bool { return s.ended() || expression.MatchString(s.output.String()) })
	match := expression.FindStringSubmatch(s.output.String())
	if match == nil {
		s.t.Fatalf("the server never printed %s", pattern)
	}
	return match[1]
}

func (s *server) url() string { return "http://" + s.address + "/" }

func (s *server) adminLink() string { return s.printed(`(http://\S+#admin=\S+)\n`) }

// addAccount makes an account that has no character yet.
func (s *server) addAccount(name string, flags ...string) {
	s.t.Helper()
	cmd := exec.Command(program("wildbond-server"), append([]string{"--data", s.data, "account", "add", name, "--password-stdin"}, flags...)...)
	cmd.Stdin = strings.NewReader(password + "\n")
	if output, err := cmd.CombinedOutput(); err != nil {
		s.t.Fatalf("adding %s: %v\n%s", name, err, output)
	}
}
