package services

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/url"
	"os"
	"strings"
	"time"
)

// StartNATS returns once the server answers. ctx limits only the start.
func StartNATS(ctx context.Context) (*Server, error) {
	program, err := find("nats-server", "nats-server", "/usr/sbin")
	if err != nil {
		return nil, err
	}
	s, err := newServer("nats", os.Kill)
	if err != nil {
		return nil, err
	}
	name := rand.Text()
	s.command = func(port string) []string {
		return []string{program, "--addr", "127.0.0.1", "--port", port, "--name", name}
	}
	s.ready = func(ctx context.Context) error { return greets(ctx, s.Address, name) }
	if err := s.start(ctx, url.URL{Scheme: "nats"}); err != nil {
		return nil, err
	}
	return s, nil
}

// greets returns nil if the NATS server of that name is at an address.
func greets(ctx context.Context, address, name string) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := conn.SetDeadline(time.Now().Add(time.Second)); err != nil {
		return err
	}
	greeting, err := bufio.NewReader(conn).ReadString('\n')
	if err == nil && !strings.Contains(greeting, name) {
		return errors.New("another program has its port")
	}
	return err
}
