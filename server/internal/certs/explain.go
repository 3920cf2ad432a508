package certs

import (
	"context"
	"crypto/tls"
	"errors"
	"net/url"
	"strings"

	"golang.org/x/crypto/acme"
)

// problemOf returns the authority's word for a failure, such as "dns", or "".
func problemOf(err error) string {
	if failed, ok := errors.AsType[*acme.AuthorizationError](err); ok {
		err = errors.Join(failed.Errors...)
	}
	if problem, ok := errors.AsType[*acme.Error](err); ok {
		return strings.TrimPrefix(problem.ProblemType, "urn:ietf:params:acme:error:")
	}
	return ""
}

// unreached reports whether a problem means that a challenge did not get to this server.
func unreached(problem string) bool {
	return problem == "connection" || problem == "tls" || problem == "unauthorized" || problem == "incorrectResponse"
}

// explain tells a host what to do about a failure.
func (k *Keeper) explain(err error) string {
	domain := k.config.Domain
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	_, disproved := errors.AsType[*acme.AuthorizationError](err)
	_, unanswered := errors.AsType[*url.Error](err)
	switch problem := problemOf(err); {
	case problem == "dns":
		return "DNS has no address for " + domain + ": add an A or AAAA record with this machine's public address"
	case problem == "connection":
		return "the authority could not connect to " + domain + ": check that its DNS records lead to this machine, and that the firewall and router let port 443 or 80 through to this server"
	case unreached(problem):
		return "something else answered for " + domain + ": check that all its DNS records lead to this machine, and that no other web server or proxy has ports 443 and 80"
	case problem == "rateLimited":
		return "the authority's rate limit has been reached: the server waits as long as it was told to, and a restart does not help"
	case problem == "caa":
		return "a CAA record in the DNS of " + domain + " forbids this authority"
	case problem == "rejectedIdentifier":
		return "the authority does not issue certificates for " + domain + ": use a public name of your own"
	case problem == "invalidContact", problem == "unsupportedContact":
		return "the authority refuses the address in --acme-email"
	case problem == "externalAccountRequired":
		return "the authority serves only its own customers: get the certificate with another program, and use --tls-cert"
	case disproved, errors.Is(err, errUndecided):
		return "the authority could not confirm that " + domain + " leads here: check its DNS records, and ports 443 and 80"
	case untrusted:
		return "the authority's own certificate is not trusted: install the system's root certificates, or name a private authority's with --acme-root"
	case unanswered, errors.Is(err, context.DeadlineExceeded):
		return "the authority does not answer: check this machine's way out to " + k.config.Directory
	}
	return "the request to " + k.config.Directory + " failed"
}
