//go:build uitest

package uitest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
)

const (
	root = "../.."
	// patience is how long anything may take on a busy machine. Nothing waits it out unless it fails.
	patience     = 60 * time.Second
	pollInterval = 25 * time.Millisecond
)

func TestMain(m *testing.M) {
	if missing := missingTools(); len(missing) > 0 {
		fmt.Fprintf(os.Stderr, "The UI tests cannot run:\n  %s\n", strings.Join(missing, "\n  "))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func missingTools() (missing []string) {
	if chromiumPath() == "" {
		missing = append(missing, "install Chromium (Debian: chromium), or name a browser in WILDBOND_CHROMIUM")
	}
	if _, err := exec.LookPath("Xvfb"); err != nil {
		missing = append(missing, "install Xvfb and Mesa (Debian: xvfb libgl1 libgl1-mesa-dri)")
	}
	if _, err := exec.LookPath("xdotool"); err != nil {
		missing = append(missing, "install xdotool (Debian: xdotool)")
	}
	if nginxPath() == "" {
		missing = append(missing, "install nginx (Debian: nginx-light)")
	}
	for _, name := range []string{"wildbond", "wildbond-server"} {
		if _, err := os.Stat(program(name)); err != nil {
			missing = append(missing, "run `make build` for bin/"+name)
		}
	}
	return missing
}

func program(name string) string { return filepath.Join(root, "bin", name) }

var must = testutil.Must

// eventually polls until done, and reports whether that was in time.
func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// transcript collects a program's output while it is being read.
type transcript struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (l *transcript) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.buf.Write(p)
}

func (l *transcript) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.buf.String()
}

// process is a program that ends with its test at the latest.
type process struct {
	cmd    *exec.Cmd
	output transcript
	exited chan struct{}
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // callers look at ProcessState
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.stop()
		if t.Failed() {
			t.Logf("output of %s:\n%s", filepath.Base(cmd.Path), p.output.String())
		}
	})
	return p
}

func (p *process) stop() {
	// Not SIGINT, which a shell has its background jobs ignore.
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have ended already
	select {
	case <-p.exited:
	case <-time.After(patience):
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
}

func (p *process) ended() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}
