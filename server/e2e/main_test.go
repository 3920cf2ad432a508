package e2e

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
)

const (
	// patience bounds every wait. Only a failing test uses it up.
	patience = time.Minute
	password = "correct horse"
)

// programs is the folder of the built wildbond-server and wildbond-bot.
var programs string

var mainPackages = []string{"../cmd/wildbond-server", "../../client/cmd/wildbond-bot"}

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) (err error) {
	// These tests mostly wait for ticks, so more can run than there are cores.
	if err := flag.Set("test.parallel", "16"); err != nil {
		return err
	}
	if programs, err = os.MkdirTemp("", "wildbond-e2e"); err != nil {
		return err
	}
	defer os.RemoveAll(programs)
	build := exec.Command("go", append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", programs}, mainPackages...)...)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the programs: %w\n%s", err, output)
	}
	m.Run()
	return nil
}

// program returns a command that ends with the test at the latest.
func program(t *testing.T, name string, args ...string) *exec.Cmd {
	// Reading the sources makes go test's cache notice a change in them.
	for _, dir := range mainPackages {
		_, err := os.ReadDir(dir)
		must(t, err)
	}
	return exec.CommandContext(patient(t), filepath.Join(programs, name), args...)
}

func patient(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	t.Cleanup(cancel)
	return ctx
}

var must, wantText = testutil.Must, testutil.Contains
