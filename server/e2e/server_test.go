package e2e

import (
	"bufio"
	"context"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
)

// host is a data folder, and the server that is running on it.
type host struct {
	t       *testing.T
	data    string
	address string
	// stop is a clean stop after serve, and a kill after serveAsProcess.
	stop func()
}

// newHost makes the test parallel, and has the bundled game.
func newHost(t *testing.T) *host {
	t.Parallel()
	return &host{t: t, data: t.TempDir()}
}

// newYard has the content of testdata, and a builder named Ash with no character.
func newYard(t *testing.T) *host {
	h := newHost(t)
	must(t, os.CopyFS(filepath.Join(h.data, "resources"), os.DirFS("testdata/resources")))
	h.addBuilder("Ash")
	return h
}

func (h *host) addBuilder(name string) {
	h.run("account", "add", name, "--role", "builder", "--password-stdin")
}

func (h *host) override(name, text string) {
	testutil.WriteFile(h.t, filepath.Join(h.data, "resources", name), text)
}

// run returns the output of a wildbond-server command, which must succeed.
func (h *host) run(args ...string) []byte {
	h.t.Helper()
	cmd := program(h.t, "wildbond-server", append(args, "--data", h.data)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(password+"\n"), h.t.Output()
	output, err := cmd.Output()
	must(h.t, err)
	return output
}

// serve runs the server inside the test, where the race detector sees it.
func (h *host) serve() *host {
	h.t.Helper()
	h.serveWith(app.Config{Log: slog.New(slog.NewTextHandler(h.t.Output(), nil))})
	return h
}

func (h *host) serveWith(config app.Config) *app.Server {
	h.t.Helper()
	config.Data = h.data
	server, err := app.Start(context.Background(), config)
	must(h.t, err)
	h.address, h.stop = server.Address, func() { must(h.t, server.Stop()) }
	h.t.Cleanup(h.stop)
	return server
}

// serveAsProcess runs the real program, which the race detector does not slow.
func (h *host) serveAsProcess() *host {
	h.t.Helper()
	return h.serveBy(program(h.t, "wildbond-server", "serve", "--listen", "127.0.0.1:0", "--data", h.data))
}

func (h *host) serveBy(cmd *exec.Cmd) *host {
	h.t.Helper()
	cmd.Stderr = h.t.Output()
	output, err := cmd.StdoutPipe()
	must(h.t, err)
	must(h.t, cmd.Start())
	h.stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // the end of the test may have killed it already
		_ = cmd.Wait()
	})
	h.t.Cleanup(h.stop)

	line, _ := bufio.NewReader(output).ReadString('\n')
	address := regexp.MustCompile(`http://(.+)/`).FindStringSubmatch(line)
	if address == nil {
		h.t.Fatalf("no address in %q", line)
	}
	h.address = address[1]
	return h
}
