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
)

// answers reports whether a new connection to an address finds a healthy node.
func answers(address string, patience time.Duration) bool {
	client := http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get("http://" + address + "/healthz")
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func TestOneAddressLeadsToWhicheverNodesRun(t *testing.T) {
	program := filepath.Join(t.TempDir(), "wildbond-server")
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "../../cmd/wildbond-server")
	build.Stderr = t.Output()
	testutil.Must(t, build.Run())
	c, err := localcluster.New(localcluster.Config{
		Program: program, Database: servicestest.Database(t), NATS: servicestest.NATS(t).URL, Flags: []string{"--lease", "1m"}, Output: t.Output(),
	})
	testutil.Must(t, err)
	t.Cleanup(func() { testutil.Must(t, c.Close()) })
	testutil.Must(t, c.Start(t.Context(), "a", "b"))
	a, b := c.Node("a"), c.Node("b")
	testutil.ErrorContains(t, a.Start(t.Context()), "running already")

	testutil.Must(t, b.Freeze())
	testutil.Equal(t, answers(c.Address, time.Minute), true)
	testutil.Equal(t, answers(c.Address, 200*time.Millisecond), false)
	testutil.Must(t, b.Thaw())

	testutil.Must(t, b.Terminate(t.Context()))
	testutil.Contains(t, b.Log(), "Everyone is saved")
	testutil.Equal(t, answers(c.Address, time.Minute) && answers(c.Address, time.Minute), true)
	b.Flags = []string{"--lease", "soon"}
	testutil.ErrorContains(t, b.Start(t.Context()), "--lease")
	b.Flags = nil
	testutil.Must(t, b.Start(t.Context()))
	a.Kill()
	testutil.Equal(t, a.Pid(), 0)
	testutil.Equal(t, answers(c.Address, time.Minute) && answers(c.Address, time.Minute), true)

	addresses := []string{c.Address, b.Address()}
	testutil.Must(t, c.Close())
	for _, address := range addresses {
		_, err := net.Dial("tcp", address)
		testutil.ErrorContains(t, err, "refused")
	}
	_, err = os.Stat(b.Data)
	testutil.Equal(t, os.IsNotExist(err), true)
}
