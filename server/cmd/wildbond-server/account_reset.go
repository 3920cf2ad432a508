package main

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/reset"
	"github.com/wildbond/wildbond/server/internal/store"
)

type accountResetLink struct {
	Name string `arg:"" help:"The account."`
	URL  string `env:"WILDBOND_URL" placeholder:"URL" help:"The address at which players open the game (default: where this data folder was last served)."`
}

func (c *accountResetLink) Run(home datadir.Home, data datadir.Dir) error {
	game := cmp.Or(c.URL, data.LastURL(), "http://127.0.0.1:8080/")
	if u, err := url.Parse(game); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.RawQuery+u.Fragment != "" {
		return fmt.Errorf("%q is not an address such as https://play.example.com/ (give one with --url)", game)
	}
	return withAccount(home, c.Name, func(ctx context.Context, db store.Store, a store.Account) error {
		token, err := account.New(db, time.Now).OfferReset(ctx, a.ID)
		if err != nil {
			return err
		}
		recordDeed(ctx, db, audit.Password, a, "made a reset link")
		fmt.Println(reset.Link(game, token))
		fmt.Fprintf(os.Stderr, "Give this link to %s alone. It works once, for %d hours, and ends any earlier one.\n", a.Name, account.ResetHours)
		if c.URL == "" {
			fmt.Fprintf(os.Stderr, "If players do not reach the game at %s, change the start of the link, or use --url.\n", game)
		}
		return nil
	})
}
