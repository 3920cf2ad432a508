package certs

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"net/mail"
	"net/url"
	"os"
	"time"
)

// Config says which certificate to keep. Only Domain is required.
type Config struct {
	// Domain is in lower-case ASCII.
	Domain string
	// Email is a contact for the authority.
	Email string
	// Directory is the authority's URL. The default is Let's Encrypt's.
	Directory string
	// Root is a PEM file of certificates to trust for Directory, beside the system's.
	Root string
	// Retry is the wait after a first failure, which the other waits follow. Only tests set it.
	Retry time.Duration
}

// Check returns what Open would find wrong.
func (c Config) Check() error {
	_, err := c.client()
	return err
}

// client checks the settings, and returns what speaks to the authority.
func (c Config) client() (*http.Client, error) {
	if address, err := mail.ParseAddress(c.Email); c.Email != "" && (err != nil || address.Address != c.Email) {
		return nil, fmt.Errorf("--acme-email is one address, such as you@example.com, not %q", c.Email)
	}
	if u, err := url.Parse(c.Directory); c.Directory != "" && (err != nil || u.Scheme != "https" || u.Host == "") {
		return nil, fmt.Errorf("--acme-directory is a URL that starts with https://, not %q", c.Directory)
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute}
	if c.Root != "" {
		text, err := os.ReadFile(c.Root)
		if err != nil {
			return nil, fmt.Errorf("cannot use --acme-root: %w", err)
		}
		roots, err := x509.SystemCertPool()
		if err != nil {
			roots = x509.NewCertPool()
		}
		if !roots.AppendCertsFromPEM(text) {
			return nil, fmt.Errorf("cannot use --acme-root: %s holds no PEM certificate", c.Root)
		}
		transport.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
	}
	return &http.Client{Transport: transport, Timeout: 30 * time.Second}, nil
}
