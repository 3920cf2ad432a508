//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/wildbond/wildbond/client/internal/ui/app"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/version"
)

const usage = `Usage: wildbond [--server URL] [--size WIDTHxHEIGHT]

Opens the Wildbond client in a window.

  --server URL   host:port, http(s)://… or ws(s)://… (default: the last one used)
  --size WxH     the window's size (default: 1280x720)
  --version      print the version
`

func options() (o app.Options) {
	flag.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	flag.Func("server", "", func(text string) error {
		o.Server = text
		_, err := replica.ParseAddress(text)
		return err
	})
	flag.Func("size", "", func(text string) error {
		const largest = 8192
		if _, err := fmt.Sscanf(text, "%dx%d", &o.Width, &o.Height); err != nil || min(o.Width, o.Height) < 1 || max(o.Width, o.Height) > largest {
			return errors.New("write it like 1280x720, at most 8192 a side")
		}
		return nil
	})
	flag.BoolFunc("version", "", func(string) error {
		fmt.Println("wildbond", version.String())
		os.Exit(0)
		return nil
	})
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "wildbond: unexpected %q; a server's address goes after --server\n", flag.Arg(0))
		os.Exit(2)
	}
	return o
}
