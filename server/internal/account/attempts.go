package account

import (
	"errors"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// An address gets more tries than a name, because a household shares one.
	addressBurst, addressEvery = 30, 2 * time.Second
	nameBurst, nameEvery       = 10, 10 * time.Second
	// maxTracked bounds the memory that made-up names and addresses can take.
	maxTracked = 50_000
	sweepEvery = time.Minute
)

// Network returns what limits count as one address: an IPv6 host is handed a
// whole /64.
func Network(address netip.Addr) netip.Prefix {
	address = address.Unmap().WithZone("")
	return netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()
}

// attempt is one try at logging in. Key is empty if it names nobody.
type attempt struct {
	From netip.Prefix
	Key  string
}

// admit counts an attempt, on every node.
func (s *Service) admit(from peer.Peer, key string) error {
	if from.Exempt() {
		return nil
	}
	a := attempt{Network(from.Addr), key}
	err := s.count(a)
	// What is refused for its address costs nothing, so a flood stays off the bus.
	if s.attempted != nil && !errors.Is(err, errBusyAddress) {
		s.attempted.Others(a)
	}
	return err
}

var errBusyAddress = refusal.New(protocol.CauseBusy, "Too many log-in attempts from your address. Wait a minute and try again.")

func (s *Service) count(a attempt) error {
	switch now := s.now(); {
	case !s.byAddress.allow(a.From, now):
		return errBusyAddress
	case a.Key != "" && !s.byName.allow(a.Key, now):
		return refusal.New(protocol.CauseBusy, "Too many log-in attempts for that name. Wait a minute and try again.")
	}
	return nil
}

// attempts is a token bucket for each key.
type attempts[K comparable] struct {
	every time.Duration
	burst int

	mu      sync.Mutex
	buckets map[K]*rate.Limiter
	swept   time.Time
}

func newAttempts[K comparable](every time.Duration, burst int) *attempts[K] {
	return &attempts[K]{every: every, burst: burst, buckets: map[K]*rate.Limiter{}}
}

func (a *attempts[K]) allow(key K, now time.Time) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if now.Sub(a.swept) >= sweepEvery {
		a.swept = now
		maps.DeleteFunc(a.buckets, func(_ K, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(a.burst) })
	}
	bucket := a.buckets[key]
	if bucket == nil {
		if len(a.buckets) >= maxTracked {
			return false
		}
		bucket = rate.NewLimiter(rate.Every(a.every), a.burst)
		a.buckets[key] = bucket
	}
	return bucket.AllowN(now, 1)
}
