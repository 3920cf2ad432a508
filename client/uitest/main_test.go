//go:build uitest

package uitest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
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

// shaderCache is a folder in which Mesa keeps what one client has compiled for the next.
var shaderCache string

func TestMain(m *testing.M) {
	if missing := missingTools(); len(missing) > 0 {
		fmt.Fprintf(os.Stderr, "The UI tests cannot run:\n  %s\n", strings.Join(missing, "\n  "))
		os.Exit(1)
	}
	var err error
	if shaderCache, err = os.MkdirTemp("", "wildbond-shaders"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(shaderCache)
	defer stopIdleBrowsers()
	m.Run()
}

// lookPath returns the first of some programs that is installed, or "".
func lookPath(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

var (
	chromiumPath = lookPath(os.Getenv("WILDBOND_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
	firefoxPath  = lookPath("firefox-esr", "firefox")
	// Debian keeps nginx where only root's PATH leads.
	nginxPath = lookPath("nginx", "/usr/sbin/nginx")
)

func missingTools() (missing []string) {
	for _, tool := range []struct{ path, advice string }{
		{chromiumPath, "Chromium (Debian: chromium), or name a browser in WILDBOND_CHROMIUM"},
		{firefoxPath, "Firefox (Debian: firefox-esr)"},
		{nginxPath, "nginx (Debian: nginx-light)"},
		{lookPath("Xvfb"), "Xvfb and Mesa (Debian: xvfb libgl1 libgl1-mesa-dri)"},
		{lookPath("xdotool"), "xdotool (Debian: xdotool)"},
		{lookPath("xclip"), "xclip (Debian: xclip), which the desktop client copies and pastes with"},
		{lookPath("xprop"), "xprop (Debian: x11-utils)"},
		{lookPath("setxkbmap"), "setxkbmap (Debian: x11-xkb-utils)"},
	} {
		if tool.path == "" {
			missing = append(missing, "install "+tool.advice)
		}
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

// process is a program that ends with its test at the latest.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	output testutil.Log
	exited chan struct{}
}

func start(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{t: t, cmd: cmd, exited: make(chan struct{})}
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

// printed waits for the program to print something, and returns the pattern's group.
func (p *process) printed(pattern string) string {
	p.t.Helper()
	expression := regexp.MustCompile(pattern)
	eventually(func() bool { return p.ended() || expression.MatchString(p.output.String()) })
	match := expression.FindStringSubmatch(p.output.String())
	if match == nil {
		p.t.Fatalf("%s never printed %s", p.cmd.Path, pattern)
	}
	return match[1]
}

// execute runs a program that must succeed.
func execute(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
}
