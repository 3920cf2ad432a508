package datadir

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"golang.org/x/net/idna"
)

// Domain is a host's name in lower-case ASCII, or empty.
type Domain string

var domainRules = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// UnmarshalText accepts any letter case and script, and a dot at the end.
func (d *Domain) UnmarshalText(text []byte) error {
	given := strings.TrimSpace(string(text))
	name, err := domainRules.ToASCII(strings.TrimSuffix(given, "."))
	_, notAddress := netip.ParseAddr(strings.Trim(given, "[]."))
	var fault string
	switch {
	case given == "":
		name = ""
	case strings.Contains(given, "/"):
		fault = "is a URL"
	case notAddress == nil:
		fault = "is an IP address"
	case strings.Contains(given, "*"):
		fault = "is a wildcard"
	case strings.Contains(given, ":"):
		fault = "has a port, which belongs in --listen"
	case strings.ContainsAny(given, ", "):
		fault = "is more than one"
	case err != nil || strings.HasSuffix(name, "."):
		fault = "is not a valid name"
	case !strings.Contains(name, "."):
		fault = "is not a full name"
	}
	if fault != "" {
		return fmt.Errorf("is a name such as play.example.com, and %q %s", given, fault)
	}
	*d = Domain(name)
	return nil
}

func (s *Settings) checkDomain() error {
	switch {
	case s.Domain != "" && s.TLSCert+s.TLSKey != "":
		return errors.New("--domain gets its own certificate, so it does not go with --tls-cert or --tls-key; choose one way")
	case s.Domain == "" && s.ACMEEmail+s.ACMEDirectory+s.ACMERoot+s.HTTPListen != "":
		return errors.New("--acme-email, --acme-directory, --acme-root and --http-listen need --domain")
	}
	return nil
}
