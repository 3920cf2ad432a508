package localcluster

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/services"
)

var running = regexp.MustCompile(`^Wildbond is running\. Open https?://(.+)/`)

// Node is a data folder and the server that runs on it, if one does. Its methods are safe for concurrent use.
type Node struct {
	Name string
	// These begin as a new folder and as the cluster's. A change takes effect at the next Start.
	Data, Program, Database, NATS string
	Flags                         []string
	// Env is added to the server's environment.
	Env []string

	output io.Writer
	// folder is the one that goes with the node, whatever Data is.
	folder string
	guard  *services.Guard

	mu sync.Mutex
	// run is nil unless a process is running.
	run *run
	log strings.Builder
}

// run is one life of a node.
type run struct {
	process *os.Process
	// address is set when ready closes, and err when exited does.
	address       string
	err           error
	ready, exited chan struct{}
}

// Start returns once the node accepts players. ctx limits only the start.
// After a Kill that takes until the old lease has lapsed.
func (n *Node) Start(ctx context.Context) error {
	r, err := n.launch()
	if err != nil {
		return fmt.Errorf("starting node %s: %w", n.Name, err)
	}
	select {
	case <-r.ready:
		return nil
	case <-r.exited:
		err = r.err
	case <-ctx.Done():
		err = ctx.Err()
		n.Kill()
	}
	return fmt.Errorf("node %s did not start: %w\n%s", n.Name, err, n.Log())
}

func (n *Node) launch() (*run, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.run != nil {
		return nil, fmt.Errorf("it is running already, as process %d", n.run.process.Pid)
	}
	cmd := exec.Command(n.Program, append([]string{"--data", n.Data, "serve", "--listen", "127.0.0.1:0", "--node", n.Name}, n.Flags...)...)
	// The URLs hold passwords, and anybody can read a command line.
	cmd.Env = append(append(os.Environ(), "WILDBOND_DATABASE="+n.Database, "WILDBOND_NATS="+n.NATS), n.Env...)
	cmd.SysProcAttr = ownGroup()
	printed, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	n.guard.Watch(cmd.Process.Pid)
	r := &run{process: cmd.Process, ready: make(chan struct{}), exited: make(chan struct{})}
	n.run = r
	go func() {
		n.read(r, bufio.NewReader(printed))
		r.err = cmd.Wait()
		n.guard.Watch(0)
		n.mu.Lock()
		n.run = nil
		n.mu.Unlock()
		close(r.exited)
	}()
	return r, nil
}

// read returns when the process has closed its output.
func (n *Node) read(r *run, printed *bufio.Reader) {
	for {
		line, err := printed.ReadString('\n')
		if line != "" && n.output != nil {
			fmt.Fprint(n.output, n.Name+": "+line)
		}
		n.mu.Lock()
		n.log.WriteString(line)
		if found := running.FindStringSubmatch(line); found != nil && r.address == "" {
			r.address = found[1]
			close(r.ready)
		}
		n.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (n *Node) current() *run {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.run
}

// Address returns the node's own host:port, which changes with each Start. It is empty while the node is down.
func (n *Node) Address() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.run == nil {
		return ""
	}
	return n.run.address
}

// Pid returns 0 while the node is down.
func (n *Node) Pid() int {
	if r := n.current(); r != nil {
		return r.process.Pid
	}
	return 0
}

// Log returns all that the node has printed, in all its lives.
func (n *Node) Log() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.log.String()
}

// Kill ends it as a crash would, and returns once it has gone.
func (n *Node) Kill() {
	if r := n.current(); r != nil {
		_ = r.process.Kill() // it fails only if it has gone
		<-r.exited
	}
}

// Terminate sends SIGTERM, and returns nil once the node has drained and stopped cleanly.
// If ctx ends first, it kills the node.
func (n *Node) Terminate(ctx context.Context) error {
	r := n.current()
	if err := n.signal(r, terminate); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = r.process.Kill() })() // it fails only if it has gone
	if <-r.exited; r.err != nil {
		return fmt.Errorf("node %s did not stop cleanly: %w", n.Name, r.err)
	}
	return nil
}

// Freeze sends SIGSTOP to a node that is not frozen, and returns once it has stopped.
// The node's port still takes connections, and nothing answers them.
func (n *Node) Freeze() error { return n.signal(n.current(), freeze) }

// Thaw sends SIGCONT.
func (n *Node) Thaw() error { return n.signal(n.current(), thaw) }

func (n *Node) signal(r *run, send func(*os.Process) error) error {
	if r == nil {
		return fmt.Errorf("node %s is not running", n.Name)
	}
	if err := send(r.process); err != nil {
		return fmt.Errorf("signalling node %s: %w", n.Name, err)
	}
	return nil
}
