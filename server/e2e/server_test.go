package e2e

import (
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
)

// host is a data folder, and the server that is running on it. With the build tag cluster, that is three nodes.
type host struct {
	plant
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

func (h *host) path(name string) string { return filepath.Join(h.data, "resources", name) }

// override is a host's edit of a content file by hand.
func (h *host) override(name, text string) {
	h.t.Helper()
	h.edit(func() { testutil.WriteFile(h.t, h.path(name), text) })
}

func (h *host) remove(name string) {
	h.t.Helper()
	h.edit(func() { must(h.t, os.Remove(h.path(name))) })
}

// onDisk returns "" for a file that is not there.
func (h *host) onDisk(name string) string {
	h.pull()
	data, _ := os.ReadFile(h.path(name))
	return string(data)
}

func (h *host) command(args ...string) *exec.Cmd {
	return program(h.t, "wildbond-server", append(args, "--data", h.data, "--database", h.database())...)
}

// run returns the output of a wildbond-server command, which must succeed.
func (h *host) run(args ...string) []byte {
	h.t.Helper()
	cmd := h.command(args...)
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
