//go:build !cluster

package e2e

import (
	"bufio"
	"context"
	"os/exec"
	"regexp"
	"sync"

	"github.com/wildbond/wildbond/server/internal/app"
)

const serversEach = 1

// plant is what a host has besides its data folder. One server on SQLite needs nothing.
type plant struct{}

func (plant) database() string   { return "" }
func (plant) pull()              {}
func (plant) adopt()             {}
func (plant) edit(change func()) { change() }

func (h *host) serveWith(config app.Config) *app.Server {
	h.t.Helper()
	config.Limits.AttemptTime = patience // a machine that runs many tests can stall for longer than the default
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
