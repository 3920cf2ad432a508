package main

import (
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

// gcPercent is below Go's 100 because a running game makes so little garbage
// that collecting it more often costs almost nothing.
const gcPercent = 40

type serveCommand struct {
	Settings datadir.Settings `embed:""`
}

func (c *serveCommand) Run(line *kong.Context, data datadir.Dir) error {
	config, warnings, err := configure(c.Settings, line, data)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		config.Log.Warn("settings", "problem", warning)
	}

	ctx, stop := shutdown.Context()
	defer stop()
	// A log reader that has gone, such as tee after Ctrl+C, must not cut the last saves short.
	signal.Ignore(syscall.SIGPIPE)

	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	server, err := app.Start(ctx, config)
	if err != nil {
		return err
	}
	if err := data.NoteURL(server.URL); err != nil {
		config.Log.Warn("the address could not be noted, so account reset-link needs --url", "error", err)
	}
	fmt.Println("Wildbond is running. Open", server.URL)
	if server.AdminLink != "" {
		fmt.Println("There is no admin yet. To become one, register or log in through this one-time link:", server.AdminLink)
	}
	if config.ACME.Domain != "" {
		fmt.Println("The address works once the log says that the certificate is in use.", terms(config.ACME.Directory))
	}
	if server.MetricsURL != "" {
		fmt.Println("Metrics are at", server.MetricsURL)
	}
	if err := server.Wait(); err != nil {
		return err
	}
	fmt.Println("Stopped. Everyone is saved.")
	return nil
}

func terms(directory string) string {
	if directory == "" {
		return "It comes from Let's Encrypt, and --domain accepts their terms: https://letsencrypt.org/repository/"
	}
	return "It comes from " + directory + ", and --domain accepts that authority's terms, which the log names."
}
