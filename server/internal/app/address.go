package app

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// windowsAddressInUse is WSAEADDRINUSE, which syscall.EADDRINUSE does not match.
const windowsAddressInUse = syscall.Errno(10048)

// checkAddress finds what is wrong with an address without using its port. flag is where it came from.
func checkAddress(flag, address string) error {
	if address == "" {
		return nil
	}
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = net.LookupPort("tcp", port)
	}
	if err != nil {
		return notAnAddress(flag, address, err)
	}
	return nil
}

func notAnAddress(flag, address string, cause error) error {
	return fmt.Errorf("cannot listen on %q (%s takes HOST:PORT, such as 127.0.0.1:8080): %w", address, flag, cause)
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return nil, fmt.Errorf("cannot listen on %s: the port is already in use (stop what is using it, or choose another with %s)", address, flag)
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("cannot listen on %s: this user may not use the port (on Linux, one below 1024 needs root, "+
			"\"sudo setcap cap_net_bind_service=+ep wildbond-server\" or systemd's AmbientCapabilities; or choose another with %s)", address, flag)
	case err != nil:
		return nil, notAnAddress(flag, address, err)
	}
	return listener, nil
}

// reachable returns an address that a browser on this machine can open.
func reachable(bound *net.TCPAddr) string {
	if bound.IP.IsUnspecified() {
		return net.JoinHostPort("localhost", strconv.Itoa(bound.Port))
	}
	return bound.String()
}

// originPatterns takes hosts, or whole addresses as pasted from a browser.
func originPatterns(origins []string) ([]string, error) {
	var patterns []string
	for _, origin := range origins {
		host := strings.TrimSpace(origin)
		if _, rest, ok := strings.Cut(host, "://"); ok {
			host = rest
		}
		host, _, _ = strings.Cut(host, "/")
		if _, err := filepath.Match(host, ""); err != nil || host == "" {
			return nil, fmt.Errorf("the origin %q is not a host such as play.example.com or *.example.com", origin)
		}
		// An IPv6 address's brackets are not a pattern's.
		patterns = append(patterns, strings.ReplaceAll(host, "[", "[[]"))
	}
	return patterns, nil
}
