package replica

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// Address is where a server is.
type Address struct {
	secure bool
	// root is host[:port][/prefix], with no slash at the end.
	root string
}

// ParseAddress reads what a host would paste: host:port, http(s)://… or ws(s)://….
func ParseAddress(text string) (Address, error) {
	full := strings.TrimSpace(text)
	if !strings.Contains(full, "://") {
		full = "http://" + full
	}
	u, err := url.Parse(full)
	// A host of digits alone is a port that has lost its host.
	if err != nil || strings.Trim(u.Hostname(), "0123456789") == "" {
		return Address{}, fmt.Errorf("%q is not a server address: write it like example.org:8080", text)
	}
	if _, err := strconv.ParseUint(u.Port(), 10, 16); err != nil && u.Port() != "" {
		return Address{}, fmt.Errorf("%q is not a server address: a port is at most 65535", text)
	}
	path := strings.TrimRight(u.EscapedPath(), "/")
	path = strings.TrimSuffix(strings.TrimSuffix(path, "/index.html"), "/ws")
	switch u.Scheme {
	case "http", "ws":
		return Address{root: u.Host + path}, nil
	case "https", "wss":
		return Address{root: u.Host + path, secure: true}, nil
	default:
		return Address{}, fmt.Errorf("%q is not a server address: it starts with %s://, not http, https, ws or wss", text, u.Scheme)
	}
}

// String returns the address of the server's front page.
func (a Address) String() string { return a.url("http", "") }

func (a Address) socket() string { return a.url("ws", "/ws") }

func (a Address) file(hash content.Hash) string {
	return a.url("http", "/content/"+url.PathEscape(string(hash)))
}

func (a Address) url(scheme, path string) string {
	if a.secure {
		scheme += "s"
	}
	return scheme + "://" + a.root + path
}
