// Package certs gets a domain's certificate from an ACME authority, and renews it.
//
// It drives the acme package itself. autocert, which is built on that, hides why a
// challenge or a renewal failed, and lets every node of a cluster order at once.
package certs

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
)

const (
	// attemptTime bounds one attempt, and so how long a node that died at it holds the others up.
	attemptTime = 3 * time.Minute
	// shelfTime bounds a use of the shelf that somebody waits for.
	shelfTime = 3 * time.Second
	// With these, failures stay near the five an hour that Let's Encrypt allows.
	defaultRetry = 5 * time.Minute
	longestRetry = 4 * time.Hour
)

// Keeper holds the certificate for one server. Those that share a Shelf share the
// certificate, take turns to ask for it, and answer each other's challenges.
type Keeper struct {
	config Config
	shelf  Shelf
	web    *http.Client
	log    *slog.Logger

	current atomic.Pointer[tls.Certificate]
	// answering lets strangers' requests use one connection to the database at most.
	answering sync.Mutex
	// tried is set once this server has made an attempt or seen another's. Only Run uses it.
	tried bool
}

// Open takes up the certificate that the shelf has, if any. It does not contact the authority.
func Open(ctx context.Context, config Config, shelf Shelf, log *slog.Logger) (*Keeper, error) {
	web, err := config.client()
	if err != nil {
		return nil, err
	}
	config.Directory, config.Retry = cmp.Or(config.Directory, acme.LetsEncryptURL), cmp.Or(config.Retry, defaultRetry)
	k := &Keeper{config: config, shelf: shelf, web: web, log: log.With("domain", config.Domain)}
	r, _, err := k.read(ctx)
	if err != nil {
		return nil, err
	}
	if k.adopt(r); k.due() && r.Problem != "" {
		k.log.Warn("the last request for a certificate failed", "problem", r.Problem, "retry", later(r.Hold, time.Now()).Truncate(time.Second))
	}
	return k, nil
}

// Run gets the certificate and keeps it fresh until ctx ends. plainHTTP says whether Handler is being served.
func (k *Keeper) Run(ctx context.Context, plainHTTP bool) {
	defer k.web.CloseIdleConnections()
	for {
		err := k.step(ctx, plainHTTP)
		wait := k.config.Retry
		switch {
		case ctx.Err() != nil:
			return
		case err != nil:
			k.log.Warn("the certificate's record cannot be used", "error", err)
			wait /= 10
		case k.due():
			wait /= 60 // another node may be about to store it
		}
		if !sleep(ctx, wait) {
			return
		}
	}
}

// step asks for a certificate if one is due and it is this server's turn. Its errors are the shelf's.
func (k *Keeper) step(ctx context.Context, plainHTTP bool) error {
	r, mine, err := k.update(ctx, func(r *record) bool {
		k.adopt(*r)
		now := time.Now()
		k.tried = k.tried || r.Busy && now.Before(r.Hold)
		if !k.due() || now.Before(r.Hold) || k.tried && now.Before(r.Retry) {
			return false
		}
		r.Busy, r.Hold = true, now.Add(attemptTime+shelfTime)
		return true
	})
	if err != nil || !mine {
		return err
	}
	k.tried = true
	attempt, cancel := context.WithTimeout(ctx, attemptTime)
	defer cancel()
	pair, failure := k.obtain(attempt, r, plainHTTP)
	r = k.conclude(r, pair, failure, ctx.Err() != nil)

	// The authority issues few certificates for a name, so one is not given up for a fault of the shelf.
	for {
		saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), shelfTime)
		_, _, err := k.update(saving, func(stored *record) bool {
			stored.outcome, stored.Token = r.outcome, ""
			stored.Pair = cmp.Or(pair, stored.Pair)
			return true
		})
		if cancel(); err == nil {
			return nil
		}
		k.log.Warn("the certificate's record cannot be written", "error", err)
		if !sleep(ctx, k.config.Retry/10) {
			return err
		}
	}
}

// conclude logs how an attempt ended, and sets the time of the next.
func (k *Keeper) conclude(r record, pair string, failure error, stopping bool) record {
	now := time.Now()
	// Even a success is followed by a pause: by a wrong clock, a new certificate is due at once.
	r.Busy, r.Hold, r.Retry = false, now.Add(k.config.Retry/10), now.Add(k.config.Retry)
	switch {
	case failure == nil:
		r.Pair, r.Failures, r.Problem = pair, 0, ""
		k.adopt(r)
	case stopping:
		r.Hold, r.Retry = now, now
	default:
		if limit, ok := errors.AsType[*acme.Error](failure); ok {
			if wait, limited := acme.RateLimit(limit); limited {
				r.Hold = now.Add(cmp.Or(wait, time.Hour))
			}
		}
		r.Retry = later(r.Hold, now.Add(min(k.config.Retry<<min(r.Failures, 16), longestRetry)))
		r.Failures, r.Problem = r.Failures+1, k.explain(failure)
		log, message := k.log, "there is no certificate, so players cannot connect"
		if old := k.current.Load(); old != nil && now.Before(old.Leaf.NotAfter) {
			log, message = log.With("expires", old.Leaf.NotAfter), "the certificate was not renewed, and the old one stays in use"
		}
		log.Error(message, "problem", r.Problem, "error", failure, "retry", r.Retry.Truncate(time.Second))
	}
	return r
}

// adopt serves the record's certificate if it is newer. One that is missing or damaged stays due.
func (k *Keeper) adopt(r record) {
	pair, err := tls.X509KeyPair([]byte(r.Pair), []byte(r.Pair))
	if old := k.current.Load(); err != nil || old != nil && (old.Leaf.Equal(pair.Leaf) || pair.Leaf.NotBefore.Before(old.Leaf.NotBefore)) {
		return
	}
	k.current.Store(&pair)
	k.log.Info("the certificate is in use", "expires", pair.Leaf.NotAfter)
}

// due reports whether there is no certificate, or it is in the last third of its life.
func (k *Keeper) due() bool {
	c := k.current.Load()
	return c == nil || time.Until(c.Leaf.NotAfter) < c.Leaf.NotAfter.Sub(c.Leaf.NotBefore)/3
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// sleep reports false if ctx ends first.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
