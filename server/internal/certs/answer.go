package certs

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/crypto/acme"
)

var (
	errNoCertificate = errors.New("there is no certificate yet")
	errNoChallenge   = errors.New("no challenge is under way")
)

// Secure makes a TLS configuration serve the certificate and answer challenges.
func (k *Keeper) Secure(config *tls.Config) {
	config.GetCertificate, config.NextProtos = k.certificate, append(config.NextProtos, acme.ALPNProto)
}

// certificate ignores the name that is asked for, so that a health check can go by address.
func (k *Keeper) certificate(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
		client, token, err := k.challenge(hello.Context())
		if err != nil {
			return nil, err
		}
		answer, err := client.TLSALPN01ChallengeCert(token, k.config.Domain)
		return &answer, err
	}
	if current := k.current.Load(); current != nil {
		return current, nil
	}
	return nil, errNoCertificate
}

// Handler is for plain HTTP. It answers challenges, and leads all else to the same path under site.
func (k *Keeper) Handler(site string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /.well-known/acme-challenge/{token}", func(w http.ResponseWriter, r *http.Request) {
		client, token, err := k.challenge(r.Context())
		var answer string
		if err == nil {
			answer, err = client.HTTP01ChallengeResponse(token)
		}
		if err != nil || token != r.PathValue("token") {
			http.NotFound(w, r)
			return
		}
		_, _ = io.WriteString(w, answer) // the authority reports an answer that did not arrive
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if k.current.Load() == nil {
			http.Error(w, "This server is waiting for its certificate. If that lasts, its log says why.", http.StatusServiceUnavailable)
			return
		}
		http.Redirect(w, r, site+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusTemporaryRedirect)
	})
	return mux
}

// challenge returns the token of the one that is under way on any node, and what can answer it.
func (k *Keeper) challenge(ctx context.Context) (*acme.Client, string, error) {
	ctx, cancel := context.WithTimeout(ctx, shelfTime)
	defer cancel()
	k.answering.Lock()
	defer k.answering.Unlock()
	r, _, err := k.read(ctx)
	if err != nil {
		return nil, "", err
	} else if r.Token == "" {
		return nil, "", errNoChallenge
	}
	key, err := parseKey(r.Account)
	return &acme.Client{Key: key}, r.Token, err
}
