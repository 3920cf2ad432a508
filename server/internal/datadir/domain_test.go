package datadir

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestADomainIsOneFullNameInAnyCaseOrScript(t *testing.T) {
	for given, want := range map[string]Domain{"Play.Example.TEST.": "play.example.test", "BÜCHER.test": "xn--bcher-kva.test", "": ""} {
		s, err := readSettings(t, "domain: '"+given+"'")
		testutil.Must(t, err)
		testutil.Equal(t, s.Domain, want)
	}
	for given, want := range map[string]string{
		"https://a.test/": "is a URL", "127.0.0.1": "is an IP address", "[::1]": "is an IP address", "*.a.test": "is a wildcard",
		"a.test:443": "has a port", "a.test,b.test": "more than one", "localhost": "not a full name",
		"a..test": "not a valid", "a.test..": "not a valid", "a_b.test": "not a valid", strings.Repeat("a", 64) + ".test": "not a valid",
	} {
		_, err := readSettings(t, "domain: '"+given+"'")
		testutil.ErrorContains(t, err, want)
	}
}
