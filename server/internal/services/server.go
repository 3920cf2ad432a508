// Package services runs a throw-away PostgreSQL and NATS from installed programs,
// on loopback, for trying a cluster out and for tests.
package services

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"
)

const (
	startTime = 30 * time.Second
	stopTime  = 5 * time.Second
	// Ports come from below the ranges that systems hand out, so that none is taken while its server is down.
	firstPort, ports = 20000, 12000
)

// Server is a running program with a folder of its own. Except on Windows, both
// go when this process ends, however it does. It is safe for concurrent use.
type Server struct {
	// Address is its host:port, and URL what a client is given. Neither ever changes.
	Address, URL string

	name, folder string
	// command returns the program and its arguments, and ready nil once it is this very server that answers.
	command func(port string) []string
	ready   func(context.Context) error
	// quit ends it at once, and cleanly.
	quit  os.Signal
	owner *owner
	guard *Guard

	mu      sync.Mutex
	process *os.Process
	exited  chan struct{}
	stopped bool
}

// find returns the path of a program that is on PATH, or else in the last folder that matches a pattern.
func find(program, install string, patterns ...string) (string, error) {
	if path, err := exec.LookPath(program); err == nil {
		return filepath.EvalSymlinks(path)
	}
	for _, pattern := range patterns {
		folders, _ := filepath.Glob(pattern) // the patterns are well formed
		for _, folder := range slices.Backward(folders) {
			if path, err := exec.LookPath(filepath.Join(folder, program)); err == nil {
				return path, nil
			}
		}
	}
	return "", fmt.Errorf("%s is not installed, or not on PATH: install the package %s (on Debian: apt-get install %[2]s)", program, install)
}

func newServer(name string, quit os.Signal) (s *Server, err error) {
	s = &Server{name: name, quit: quit}
	if s.owner, err = unprivileged(); err != nil {
		return nil, err
	}
	if s.folder, err = os.MkdirTemp(s.owner.temp(), "wildbond-"+name+"-"); err != nil {
		return nil, err
	}
	if err = s.owner.give(s.folder); err == nil {
		s.guard, err = StartGuard(s.folder)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(s.folder))
	}
	return s, nil
}

func (s *Server) prepare(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.SysProcAttr = s.folder, s.owner.attributes()
	return cmd
}

// start tries other ports, since one that is free may be taken before the program listens.
func (s *Server) start(ctx context.Context, address url.URL) (err error) {
	for range 3 {
		if s.Address, err = freeAddress(); err != nil {
			break
		}
		address.Host = s.Address
		s.URL = address.String()
		if err = s.launch(ctx); err == nil {
			return nil
		}
	}
	return errors.Join(err, s.Stop())
}

func freeAddress() (_ string, err error) {
	for range 100 {
		var listener net.Listener
		if listener, err = net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(firstPort+rand.IntN(ports)))); err == nil {
			return listener.Addr().String(), listener.Close()
		}
	}
	return "", err
}

// launch returns once the program answers, or has gone.
func (s *Server) launch(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	log, err := os.Create(filepath.Join(s.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	_, port, _ := net.SplitHostPort(s.Address) // start has joined them
	line := s.command(port)
	cmd := s.prepare(context.Background(), line[0], line[1:]...)
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("starting %s: %w", s.name, err)
	}
	exited := make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	s.guard.Watch(cmd.Process.Pid)
	go func() {
		_ = cmd.Wait() // the log says why
		s.guard.Watch(0)
		close(exited)
	}()
	for {
		if err = s.ready(ctx); err == nil {
			return nil
		}
		select {
		case <-time.After(10 * time.Millisecond):
			continue
		case <-exited:
		case <-ctx.Done():
		}
		s.end(os.Kill)
		return fmt.Errorf("%s did not start: %w\n%s", s.name, err, s.Log())
	}
}

// end returns once the process has gone.
func (s *Server) end(signal os.Signal) {
	if s.process == nil {
		return
	}
	if s.process.Signal(signal) == nil {
		resume(s.process)
		select {
		case <-s.exited:
		case <-time.After(stopTime):
		}
	}
	_ = s.process.Kill() // it fails only if it has gone
	<-s.exited
	s.process = nil
}

// Log returns what the program has printed since it last started.
func (s *Server) Log() string {
	text, _ := os.ReadFile(filepath.Join(s.folder, "log")) // none, after Stop
	return string(text)
}

// Pid returns its process id, or 0 after Kill. PostgreSQL has a child of that process for each connection.
func (s *Server) Pid() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.process == nil {
		return 0
	}
	return s.process.Pid
}

// Kill ends it as a crash would, and keeps its data.
func (s *Server) Kill() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.end(os.Kill)
}

// Restart kills it if it is running, and returns once it answers again at the same address.
func (s *Server) Restart(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		return fmt.Errorf("%s has been stopped for good", s.name)
	}
	s.end(os.Kill)
	// PostgreSQL refuses to start until the children of the last one have gone.
	for limit := time.Now().Add(startTime); ; time.Sleep(50 * time.Millisecond) {
		if err := s.launch(ctx); err == nil || ctx.Err() != nil || time.Now().After(limit) {
			return err
		}
	}
}

// Stop ends it and deletes its data. It may be called more than once.
func (s *Server) Stop() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stopped {
		return nil
	}
	s.stopped = true
	s.end(s.quit)
	s.guard.Dismiss()
	return os.RemoveAll(s.folder)
}

// Through returns a server's URL with another host:port, such as a proxy's.
func Through(serverURL, address string) string {
	parsed, err := url.Parse(serverURL)
	if err != nil {
		panic("services: Through needs a URL from this package")
	}
	parsed.Host = address
	return parsed.String()
}
