package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

// Its flags have no defaults of their own, so that server.yaml can come first.
type serveCommand struct {
	Listen string   `env:"WILDBOND_LISTEN" placeholder:"HOST:PORT" help:"Where to listen (default 127.0.0.1:8080). 0.0.0.0:8080 lets other machines in."`
	Origin []string `env:"WILDBOND_ORIGIN" placeholder:"HOST" help:"Another host whose pages may connect, for a proxy that rewrites Host."`

	Publish datadir.Publishing `env:"WILDBOND_PUBLISH" placeholder:"live|manual" help:"Whether the builder's edits reach the game at once (the default), or collect in a draft."`
}

func (c *serveCommand) Run(data datadir.Dir) error {
	file, err := data.Settings()
	if err != nil {
		return err
	}
	config := app.Config{
		Data: string(data), Listen: cmp.Or(c.Listen, file.Listen, "127.0.0.1:8080"), Origins: c.Origin,
		Publish: cmp.Or(c.Publish, file.Publish), Log: slog.New(slog.NewTextHandler(os.Stderr, nil)),
	}
	if len(config.Origins) == 0 {
		config.Origins = file.Origin
	}

	// Further signals are caught too: under make, one Ctrl+C can arrive twice.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A log reader that has gone, such as tee after Ctrl+C, must not cut the last saves short.
	signal.Ignore(syscall.SIGPIPE)

	server, err := app.Start(ctx, config)
	if err != nil {
		return err
	}
	fmt.Println("Wildbond is running. Open", server.URL)
	if server.AdminLink != "" {
		fmt.Println("There is no admin yet. To become one, register or log in through this one-time link:", server.AdminLink)
	}
	if err := server.Wait(); err != nil {
		return err
	}
	fmt.Println("Stopped. Everyone is saved.")
	return nil
}
