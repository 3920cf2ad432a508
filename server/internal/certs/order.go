package certs

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"golang.org/x/crypto/acme"
)

// The challenges, which an authority makes on ports 443 and 80.
const (
	overTLS  = "tls-alpn-01"
	overHTTP = "http-01"
)

// challengeTime ends the wait for an authority that keeps trying a challenge instead of failing it.
const challengeTime = time.Minute

var (
	errNotOffered = errors.New("the authority does not offer this challenge")
	errUndecided  = errors.New("the authority has not confirmed the challenge")
)

// obtain returns a new key and its chain, in PEM.
func (k *Keeper) obtain(ctx context.Context, r record, plainHTTP bool) (pair string, err error) {
	client, err := k.register(ctx, r)
	if err != nil {
		return "", err
	}
	order, err := k.authorize(ctx, client, overTLS)
	// The other port is of no use if the name leads nowhere, and each failure counts against a limit.
	if plainHTTP && (errors.Is(err, errNotOffered) || errors.Is(err, errUndecided) || unreached(problemOf(err))) {
		k.log.Info("the authority did not find this server on port 443, and will try port 80", "error", err)
		order, err = k.authorize(ctx, client, overHTTP)
	}
	if err != nil {
		return "", err
	}
	key, pair, err := newKey()
	if err != nil {
		return "", err
	}
	request, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{DNSNames: []string{k.config.Domain}}, key)
	if err != nil {
		return "", err
	}
	chain, _, err := client.CreateCertFromOrder(ctx, order, request, true)
	if err != nil {
		return "", err
	}
	for _, der := range chain {
		pair += string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	}
	issued, err := tls.X509KeyPair([]byte(pair), []byte(pair))
	if err == nil {
		err = issued.Leaf.VerifyHostname(k.config.Domain)
	}
	if err != nil {
		return "", fmt.Errorf("the authority's certificate is unusable: %w", err)
	}
	return pair, nil
}

// register returns a client whose account the authority knows, and whose key is on the shelf.
func (k *Keeper) register(ctx context.Context, r record) (*acme.Client, error) {
	key, err := parseKey(r.Account)
	if err != nil {
		var text string
		if key, text, err = newKey(); err != nil {
			return nil, err
		}
		if _, _, err := k.update(ctx, func(r *record) bool { r.Account = text; return true }); err != nil {
			return nil, err
		}
	}
	client := &acme.Client{Key: key, DirectoryURL: k.config.Directory, HTTPClient: k.web, UserAgent: "wildbond-server", RetryBackoff: backOff}
	directory, err := client.Discover(ctx)
	if err != nil {
		return nil, err
	}
	k.log.Info("asking for a certificate; --domain accepts the authority's terms", "authority", k.config.Directory, "terms", directory.Terms)
	account := &acme.Account{}
	if k.config.Email != "" {
		account.Contact = []string{"mailto:" + k.config.Email}
	}
	if _, err = client.Register(ctx, account, acme.AcceptTOS); !errors.Is(err, acme.ErrAccountAlreadyExists) {
		return client, err
	}
	if k.config.Email != "" {
		if _, err := client.UpdateReg(ctx, account); err != nil {
			k.log.Warn("the authority did not take --acme-email", "error", err)
		}
	}
	return client, nil
}

// backOff repeats a request only after a passing fault. Longer waits are the Keeper's, which logs them.
func backOff(failures int, _ *http.Request, response *http.Response) time.Duration {
	if failures > 4 || response.StatusCode == http.StatusTooManyRequests {
		return -1
	}
	return time.Duration(failures*failures) * 100 * time.Millisecond
}

// authorize returns an order that is ready. A failed challenge spoils its order, so each kind has its own.
func (k *Keeper) authorize(ctx context.Context, client *acme.Client, kind string) (*acme.Order, error) {
	order, err := client.AuthorizeOrder(ctx, acme.DomainIDs(k.config.Domain))
	if err != nil {
		return nil, err
	}
	for _, url := range order.AuthzURLs {
		if err := k.prove(ctx, client, url, kind); err != nil {
			return nil, fmt.Errorf("%s: %w", kind, err)
		}
	}
	return client.WaitOrder(ctx, order.URI)
}

func (k *Keeper) prove(ctx context.Context, client *acme.Client, url, kind string) error {
	authorization, err := client.GetAuthorization(ctx, url)
	if err != nil || authorization.Status == acme.StatusValid {
		return err
	}
	i := slices.IndexFunc(authorization.Challenges, func(c *acme.Challenge) bool { return c.Type == kind })
	if i < 0 {
		return errNotOffered
	}
	challenge := authorization.Challenges[i]
	if _, _, err := k.update(ctx, func(r *record) bool { r.Token = challenge.Token; return true }); err != nil {
		return err
	}
	if _, err := client.Accept(ctx, challenge); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, challengeTime)
	defer cancel()
	if _, err = client.WaitAuthorization(ctx, url); errors.Is(err, context.DeadlineExceeded) {
		return errUndecided
	}
	return err
}

func newKey() (key *ecdsa.PrivateKey, text string, err error) {
	if key, err = ecdsa.GenerateKey(elliptic.P256(), rand.Reader); err != nil {
		return nil, "", err
	}
	der, err := x509.MarshalECPrivateKey(key)
	return key, string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der})), err
}

func parseKey(text string) (*ecdsa.PrivateKey, error) {
	block, _ := pem.Decode([]byte(text))
	if block == nil {
		return nil, errors.New("there is no key")
	}
	return x509.ParseECPrivateKey(block.Bytes)
}
