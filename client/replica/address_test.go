package replica

import (
	"strings"
	"testing"
)

func TestWhatAHostWouldPasteIsAnAddress(t *testing.T) {
	for pasted, socket := range map[string]string{
		"example.org":                           "ws://example.org/ws",
		"localhost:8080":                        "ws://localhost:8080/ws",
		"127.0.0.1:8080":                        "ws://127.0.0.1:8080/ws",
		"[::1]:8080":                            "ws://[::1]:8080/ws",
		"http://example.org:8080/":              "ws://example.org:8080/ws",
		"HTTPS://example.org":                   "wss://example.org/ws",
		"ws://example.org/ws":                   "ws://example.org/ws",
		"wss://example.org/ws/":                 "wss://example.org/ws",
		"ws://ws":                               "ws://ws/ws",
		"http://example.org:8080/#admin=CODE":   "ws://example.org:8080/ws",
		"https://example.org/play/index.html?a": "wss://example.org/play/ws",
		"https://example.org/my%20news/":        "wss://example.org/my%20news/ws",
	} {
		address, err := ParseAddress(" " + pasted + "\r\n")
		if err != nil || address.socket() != socket {
			t.Errorf("%q gives %q, %v; want %q", pasted, address.socket(), err, socket)
		}
		page := "http" + strings.TrimSuffix(socket[len("ws"):], "/ws")
		if address.String() != page || address.file("abc") != page+"/content/abc" {
			t.Errorf("%q has the page %q and the file %q, want them at %q", pasted, address, address.file("abc"), page)
		}
	}
}

func TestABadAddressIsRefusedWithTheCause(t *testing.T) {
	for pasted, cause := range map[string]string{
		"":                  "example.org:8080",
		":8080":             "example.org:8080",
		"8080":              "example.org:8080",
		"http://":           "example.org:8080",
		"my server":         "example.org:8080",
		"example.org:http":  "example.org:8080",
		"example.org:80800": "port",
		"ftp://example.org": "ftp://, not http",
	} {
		if _, err := ParseAddress(pasted); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v, want an error with %q", pasted, err, cause)
		}
	}
}
