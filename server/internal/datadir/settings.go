package datadir

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/wildbond/wildbond/server/internal/peer"
)

// Settings declares each setting once: its flag by the field's name, and its
// key in server.yaml, its variable and its default by the tags. A field's type
// checks its value.
type Settings struct {
	Listen        string       `yaml:"listen" env:"WILDBOND_LISTEN" default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default ${default}, or :443 with --domain). 0.0.0.0:8080 lets other machines in."`
	Origin        []string     `yaml:"origin" env:"WILDBOND_ORIGIN" placeholder:"HOST" help:"Another host whose pages may connect, for a proxy that rewrites Host."`
	TrustedProxy  []peer.Proxy `yaml:"trustedProxy" env:"WILDBOND_TRUSTED_PROXY" placeholder:"ADDRESS" help:"The address or CIDR range of a proxy whose X-Forwarded-For is believed."`
	TLSCert       string       `yaml:"tlsCert" env:"WILDBOND_TLS_CERT" placeholder:"FILE" help:"A PEM certificate chain, to serve HTTPS. It is read again when it changes."`
	TLSKey        string       `yaml:"tlsKey" env:"WILDBOND_TLS_KEY" placeholder:"FILE" help:"The PEM key of that certificate."`
	Domain        Domain       `yaml:"domain" env:"WILDBOND_DOMAIN" placeholder:"HOST" help:"Serve HTTPS for this name on port 443, with a certificate that is got and renewed from Let's Encrypt. This accepts the authority's terms: https://letsencrypt.org/repository/"`
	ACMEEmail     string       `name:"acme-email" yaml:"acmeEmail" env:"WILDBOND_ACME_EMAIL" placeholder:"ADDRESS" help:"With --domain, a contact address for the certificate authority."`
	ACMEDirectory string       `name:"acme-directory" yaml:"acmeDirectory" env:"WILDBOND_ACME_DIRECTORY" placeholder:"URL" help:"With --domain, the ACME directory of another authority, whose terms are then the ones accepted."`
	ACMERoot      string       `name:"acme-root" yaml:"acmeRoot" env:"WILDBOND_ACME_ROOT" placeholder:"FILE" help:"A PEM certificate to trust for that directory, if the authority is private."`
	HTTPListen    string       `name:"http-listen" yaml:"httpListen" env:"WILDBOND_HTTP_LISTEN" placeholder:"HOST:PORT|off" help:"With --domain, where plain HTTP answers the authority and leads players to HTTPS (default: port 80)."`
	MaxPlayers    Count        `yaml:"maxPlayers" env:"WILDBOND_MAX_PLAYERS" placeholder:"N" help:"The most players at once; admins always get in (default 0, no limit)."`
	Registration  Registration `yaml:"registration" env:"WILDBOND_REGISTRATION" default:"open" placeholder:"open|closed" help:"Whether anybody may make an account (default ${default})."`
	Publish       Publishing   `yaml:"publish" env:"WILDBOND_PUBLISH" default:"live" placeholder:"live|manual" help:"Whether the builder's edits reach the game at once, or collect in a draft (default ${default})."`
	BackupEvery   Interval     `yaml:"backupEvery" env:"WILDBOND_BACKUP_EVERY" default:"24h" placeholder:"TIME" help:"The time between backups; 0 makes none (default ${default})."`
	BackupKeep    Count        `yaml:"backupKeep" env:"WILDBOND_BACKUP_KEEP" default:"7" placeholder:"N" help:"How many scheduled backups are kept (default ${default})."`
	HistoryDays   Count        `yaml:"historyDays" env:"WILDBOND_HISTORY_DAYS" default:"90" placeholder:"N" help:"How many days pet history is kept; 0 keeps it for good (default ${default})."`
	Metrics       Audience     `yaml:"metrics" env:"WILDBOND_METRICS" default:"local" placeholder:"local|public" help:"Who may read /metrics (default ${default}: this machine, and not through a proxy)."`
	MetricsListen string       `yaml:"metricsListen" env:"WILDBOND_METRICS_LISTEN" placeholder:"HOST:PORT" help:"Serve /metrics and /debug/pprof/ at this address only, where no proxy leads, such as 127.0.0.1:9180."`
	Pprof         bool         `yaml:"pprof" env:"WILDBOND_PPROF" help:"Serve profiles at /debug/pprof/, to this machine only."`
	NATS          string       `name:"nats" yaml:"nats" env:"WILDBOND_NATS" placeholder:"URL" help:"Join a cluster through this NATS server, such as nats://10.0.0.2:4222. It needs --database."`
	Node          string       `yaml:"node" env:"WILDBOND_NODE" placeholder:"NAME" help:"This server's name among those on its database (default: from the machine and the data folder)."`
	Lease         Interval     `yaml:"lease" env:"WILDBOND_LEASE" default:"5s" placeholder:"TIME" help:"How long a node may be silent before the others take its maps (default ${default})."`
	LogFormat     LogFormat    `yaml:"logFormat" env:"WILDBOND_LOG_FORMAT" default:"text" placeholder:"text|json" help:"The form of the log (default ${default})."`
}

// nodeName leaves the length out, which would take milliseconds to compile at every start.
var nodeName = regexp.MustCompile(`^[\pL\pN._-]+$`)

// Check finds the faults that no one value shows.
func (s *Settings) Check() error {
	if err := s.checkDomain(); err != nil {
		return err
	}
	switch {
	case (s.TLSCert == "") != (s.TLSKey == ""):
		return errors.New("--tls-cert and --tls-key go together, and only one is set")
	case s.Lease == 0 || time.Duration(s.Lease) > time.Minute:
		return errors.New("--lease is from 1s to 1m")
	case s.Node != "" && (!nodeName.MatchString(s.Node) || utf8.RuneCountInString(s.Node) > 64):
		return fmt.Errorf("--node takes up to 64 letters, digits, dots, hyphens and underscores, not %q", s.Node)
	case s.BackupKeep < 1:
		return errors.New("--backup-keep is at least 1; to make no backups, use --backup-every 0")
	}
	return nil
}

// Warnings finds the settings that work together, but not safely.
func (s *Settings) Warnings() []string {
	var private []string
	if s.Metrics != AudiencePublic {
		private = append(private, "/metrics")
	}
	if s.Pprof {
		private = append(private, "/debug/pprof/")
	}
	if proxied := len(s.TrustedProxy) > 0 || len(s.Origin) > 0; !proxied || s.MetricsListen != "" || len(private) == 0 {
		return nil
	}
	return []string{"warning: a proxy on this machine that adds no header cannot be told from a local client, and would show " +
		strings.Join(private, " and ") + " to everybody; set --metrics-listen, such as 127.0.0.1:9180"}
}

type (
	// Publishing says when the builder's edits reach the game.
	Publishing string
	// Registration says whether players may make their own accounts.
	Registration string
	// Audience says who may read the metrics.
	Audience string
	// LogFormat is the form of the log's lines.
	LogFormat string
	// Count is a whole number that is not negative.
	Count int
	// Interval is at least a second, or 0 for never.
	Interval time.Duration
)

// The choices.
const (
	PublishLive        Publishing   = "live"
	PublishManual      Publishing   = "manual"
	RegistrationOpen   Registration = "open"
	RegistrationClosed Registration = "closed"
	AudienceLocal      Audience     = "local"
	AudiencePublic     Audience     = "public"
	LogText            LogFormat    = "text"
	LogJSON            LogFormat    = "json"
)

// UnmarshalText accepts any letter case.
func (p *Publishing) UnmarshalText(text []byte) error {
	return choose(p, text, PublishLive, PublishManual)
}

// UnmarshalText accepts any letter case.
func (r *Registration) UnmarshalText(text []byte) error {
	return choose(r, text, RegistrationOpen, RegistrationClosed)
}

// UnmarshalText accepts any letter case.
func (a *Audience) UnmarshalText(text []byte) error {
	return choose(a, text, AudienceLocal, AudiencePublic)
}

// UnmarshalText accepts any letter case.
func (l *LogFormat) UnmarshalText(text []byte) error { return choose(l, text, LogText, LogJSON) }

func choose[T ~string](into *T, text []byte, one, other T) error {
	if *into = T(strings.ToLower(string(text))); !slices.Contains([]T{one, other}, *into) {
		return fmt.Errorf("is %s or %s, not %q", one, other, text)
	}
	return nil
}

// UnmarshalText reads decimal digits.
func (c *Count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 31)
	if err != nil {
		return fmt.Errorf("is a whole number from 0 up, not %q", text)
	}
	*c = Count(n)
	return nil
}

// UnmarshalText reads what time.ParseDuration does.
func (i *Interval) UnmarshalText(text []byte) error {
	length, err := time.ParseDuration(string(text))
	if err != nil || length != 0 && length < time.Second {
		return fmt.Errorf("is a time of at least 1s, such as 30m or 24h, or 0 for never, not %q", text)
	}
	*i = Interval(length)
	return nil
}
