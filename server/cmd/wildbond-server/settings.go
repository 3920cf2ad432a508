package main

import (
	"log/slog"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/backup"
	"github.com/wildbond/wildbond/server/internal/certs"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

// forgetEmptyVariables makes an empty variable count as one that is not set.
func forgetEmptyVariables() {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "WILDBOND_") && value == "" {
			_ = os.Unsetenv(name) // it fails only for a name that cannot have been set
		}
	}
}

// databaseOf returns the URL that the flag or its variable has given.
func databaseOf(line *kong.Context) string {
	return line.Model.Target.Interface().(commandLine).Database
}

// notGiven stands for --listen until server.yaml has been read, since its default depends on --domain.
const notGiven = "\x00"

// addresses fills in the defaults of --listen and --http-listen.
func addresses(s datadir.Settings, standard string) (listen, plain string) {
	if s.Domain != "" {
		standard = ":443"
	}
	if listen = s.Listen; listen == notGiven {
		listen = standard
	}
	if host, _, err := net.SplitHostPort(listen); err == nil && s.Domain != "" && s.HTTPListen == "" {
		return listen, net.JoinHostPort(host, "80")
	}
	return listen, s.HTTPListen
}

// configure takes from server.yaml each setting that no flag or variable has given.
// The warnings are of settings that load, and may not do what the host meant.
func configure(s datadir.Settings, line *kong.Context, data datadir.Dir) (_ app.Config, warnings []string, _ error) {
	overridden := func(key string) bool {
		return slices.ContainsFunc(line.Flags(), func(f *kong.Flag) bool {
			return f.Tag.Get("yaml") == key &&
				(os.Getenv(f.Envs[0]) != "" || slices.ContainsFunc(line.Path, func(p *kong.Path) bool { return p.Flag == f }))
		})
	}
	standard := s.Listen
	if !overridden("listen") {
		s.Listen = notGiven
	}
	warnings, err := data.ReadSettings(&s, overridden)
	if err != nil {
		return app.Config{}, nil, err
	}
	s.Listen, s.HTTPListen = addresses(s, standard)
	var handler slog.Handler = slog.NewTextHandler(os.Stderr, nil)
	if s.LogFormat == datadir.LogJSON {
		handler = slog.NewJSONHandler(os.Stderr, nil)
	}
	return app.Config{
		Data: string(data), Database: databaseOf(line),
		Listen: s.Listen, Origins: s.Origin, Proxies: s.TrustedProxy, TLSCert: s.TLSCert, TLSKey: s.TLSKey,
		ACME: certs.Config{Domain: string(s.Domain), Email: s.ACMEEmail, Directory: s.ACMEDirectory, Root: s.ACMERoot}, HTTPListen: s.HTTPListen,
		MaxPlayers: int(s.MaxPlayers), RegistrationClosed: s.Registration == datadir.RegistrationClosed, Publish: s.Publish,
		Backups: backup.Schedule{Every: time.Duration(s.BackupEvery), Keep: int(s.BackupKeep)},
		NATS:    s.NATS, Node: s.Node, Lease: time.Duration(s.Lease),
		HistoryDays:   int(s.HistoryDays),
		MetricsListen: s.MetricsListen, PublicMetrics: s.Metrics == datadir.AudiencePublic, Pprof: s.Pprof, Log: slog.New(handler),
	}, append(warnings, s.Warnings()...), s.Check()
}
