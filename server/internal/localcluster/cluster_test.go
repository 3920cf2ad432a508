//go:build cluster && unix

package localcluster_test

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/localcluster"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// answersTwice reports whether two new connections to an address both find a healthy node.
func answersTwice(address string, patience time.Duration) bool {
	client := http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	for range 2 {
		response, err := client.Get("http://" + address + "/healthz")
		if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
			return false
		}
	}
	return true
}

// isLimited reports whether a client is turned away for holding many connections open.
func isLimited(t *testing.T, address string) bool {
	for range 200 {
		conn, err := ws.Dial(t.Context(), "ws://"+address+"/ws")
		if err != nil {
			testutil.ErrorContains(t, err, "503")
			return true
		}
		defer conn.Abort()
	}
	return false
}

func TestOneAddressLeadsToWhicheverNodesRun(t *testing.T) {
	program := filepath.Join(t.TempDir(), "wildbond-server")
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "../../cmd/wildbond-server")
	build.Stderr = t.Output()
	testutil.Must(t, build.Run())
	t.Run("TCP", func(t *testing.T) { comeAndGo(t, program, false) })
	t.Run("HTTP", func(t *testing.T) { comeAndGo(t, program, true) })
}

func comeAndGo(t *testing.T, program string, forward bool) {
	t.Parallel()
	c, err := localcluster.New(localcluster.Config{
		Forward: forward, Program: program, Database: servicestest.Database(t), NATS: servicestest.NATS(t).URL, Flags: []string{"--lease", "1m"}, Output: t.Output(),
	})
	testutil.Must(t, err)
	t.Cleanup(func() { testutil.Must(t, c.Close()) })
	testutil.Must(t, c.Start(t.Context(), "a", "b"))
	a, b := c.Node("a"), c.Node("b")
	testutil.ErrorContains(t, a.Start(t.Context()), "running already")

	testutil.Equal(t, isLimited(t, c.Address), forward, "whether the limits on addresses apply")

	testutil.Must(t, b.Freeze())
	testutil.Equal(t, answersTwice(c.Address, time.Second), false)
	testutil.Must(t, b.Thaw())

	testutil.Must(t, b.Terminate(t.Context()))
	testutil.Contains(t, b.Log(), "Everyone is saved")
	testutil.Equal(t, answersTwice(c.Address, time.Minute), true)
	b.Flags = []string{"--lease", "soon"}
	testutil.ErrorContains(t, b.Start(t.Context()), "--lease")
	b.Flags = nil
	testutil.Must(t, b.Start(t.Context()))
	a.Kill()
	testutil.Equal(t, a.Pid(), 0)
	testutil.Equal(t, answersTwice(c.Address, time.Minute), true)

	addresses := []string{c.Address, b.Address()}
	testutil.Must(t, c.Close())
	for _, address := range addresses {
		_, err := net.Dial("tcp", address)
		testutil.ErrorContains(t, err, "refused")
	}
	_, err = os.Stat(b.Data)
	testutil.Equal(t, os.IsNotExist(err), true)
}
