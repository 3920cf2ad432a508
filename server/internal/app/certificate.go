package app

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"sync"
)

// certificate follows a pair of files, so that a renewal needs no restart.
type certificate struct {
	certFile, keyFile string
	log               *slog.Logger

	mu      sync.Mutex
	current *tls.Certificate
	// loaded is the stamp of current's files, and failure the last fault that was logged.
	loaded, failure string
}

// tlsConfig returns nil if no files are named.
func tlsConfig(certFile, keyFile string, log *slog.Logger) (secure *tls.Config, err error) {
	if certFile == "" && keyFile == "" {
		return nil, nil
	}
	c := &certificate{certFile: certFile, keyFile: keyFile, log: log}
	if err := c.load(c.stamp()); err != nil {
		return nil, err
	}
	secure = newTLSConfig()
	secure.GetCertificate = c.get
	return secure, nil
}

func newTLSConfig() *tls.Config {
	// A WebSocket takes over its connection, which HTTP/2 does not allow.
	return &tls.Config{MinVersion: tls.VersionTLS12, NextProtos: []string{"http/1.1"}}
}

func (c *certificate) stamp() (stamp string) {
	for _, name := range []string{c.certFile, c.keyFile} {
		if info, err := os.Stat(name); err == nil {
			stamp += fmt.Sprintln(info.ModTime().UnixNano(), info.Size())
		}
	}
	return stamp
}

func (c *certificate) load(stamp string) error {
	pair, err := tls.LoadX509KeyPair(c.certFile, c.keyFile)
	if err != nil {
		return fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w", c.certFile, c.keyFile, err)
	}
	c.current, c.loaded, c.failure = &pair, stamp, ""
	return nil
}

// get keeps the old pair while the new one is unusable, as it is halfway through a renewal.
func (c *certificate) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	stamp := c.stamp()
	c.mu.Lock()
	defer c.mu.Unlock()
	if stamp == c.loaded {
		return c.current, nil
	}
	if err := c.load(stamp); err == nil {
		c.log.Info("the TLS certificate was read again", "file", c.certFile)
	} else if err.Error() != c.failure {
		c.failure = err.Error()
		c.log.Warn("the TLS certificate has changed, but the old one stays in use", "error", err)
	}
	return c.current, nil
}
