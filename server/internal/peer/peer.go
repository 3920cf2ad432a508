// Package peer tells where a request really comes from.
package peer

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Peer is the far end of a request. The zero one has no exemptions.
type Peer struct {
	Addr netip.Addr
	// Proxied is set if the request came through a trusted proxy.
	Proxied bool
	// HTTPS is set if the client used TLS, to this server or to a trusted proxy.
	HTTPS bool
}

// Exempt reports whether the limits on addresses pass over p.
func (p Peer) Exempt() bool { return p.Addr.IsLoopback() && !p.Proxied }

// Proxy is the address, or the network, of a trusted proxy.
type Proxy netip.Prefix

// UnmarshalText takes an address or a CIDR range.
func (p *Proxy) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	network, err := netip.ParsePrefix(typed)
	if address := parseAddress(typed); address.IsValid() {
		network, err = address.Prefix(address.BitLen())
	}
	if err != nil {
		return fmt.Errorf("%q is not an IP address or a range such as 10.0.0.0/8", typed)
	}
	*p = Proxy(network.Masked())
	return nil
}

// Proxies are those whose X-Forwarded headers are believed.
type Proxies []Proxy

func (ps Proxies) trust(address netip.Addr) bool {
	return slices.ContainsFunc(ps, func(p Proxy) bool { return netip.Prefix(p).Contains(address) })
}

// Identify reads X-Forwarded-For from the right, since a client can put
// anything on the left, and stops at the first hop that is not trusted.
func (ps Proxies) Identify(r *http.Request) Peer {
	p := Peer{Addr: parseAddress(r.RemoteAddr), HTTPS: r.TLS != nil}
	if p.Proxied = ps.trust(p.Addr); !p.Proxied {
		return p
	}
	if scheme, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ","); scheme != "" {
		p.HTTPS = strings.EqualFold(strings.TrimSpace(scheme), "https")
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		address := parseAddress(strings.TrimSpace(hop))
		if !address.IsValid() || !ps.trust(p.Addr) {
			break
		}
		p.Addr = address
	}
	return p
}

// parseAddress allows a port, which some proxies add. It returns the zero address for anything else.
func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

type contextKey struct{}

// Attach returns a request for which Of gives p.
func (p Peer) Attach(r *http.Request) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), contextKey{}, p))
}

// Of returns the Peer that was attached to a request.
func Of(r *http.Request) Peer {
	p, _ := r.Context().Value(contextKey{}).(Peer)
	return p
}

// Forwarded reports whether a request has the marks of any proxy, trusted or not.
func Forwarded(r *http.Request) bool {
	marks := []string{"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip"}
	return slices.ContainsFunc(marks, func(name string) bool { return len(r.Header.Values(name)) > 0 })
}

// Local reports whether a request was made on this machine, straight to the
// server. Host must say so too, which stops a web page whose name has been
// pointed at loopback. HTTP/1.0 is what an unconfigured nginx spoke before 1.29.7;
// a proxy that speaks HTTP/1.1 and adds no header cannot be told apart.
func Local(r *http.Request) bool {
	host := (&url.URL{Host: r.Host}).Hostname()
	return parseAddress(r.RemoteAddr).IsLoopback() && !Forwarded(r) && r.ProtoAtLeast(1, 1) &&
		(strings.EqualFold(host, "localhost") || parseAddress(host).IsLoopback())
}
