// Command wildbond-bot is a Wildbond client without graphics, for smoke tests
// and for testing content.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/wildbond/wildbond/client/bot"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/version"
)

type runCommand struct {
	Server   string `default:"127.0.0.1:8080" placeholder:"URL" help:"The server: host:port, http(s)://… or ws(s)://…."`
	Name     string `required:"" help:"The account. A new name is registered."`
	Password string `required:"" env:"WILDBOND_PASSWORD" placeholder:"PW" help:"Its password."`
	Class    string `default:"warrior" help:"For a new character: warrior, assassin, mage or cleric."`
	File     string `arg:"" optional:"" help:"The script. Without one, or with -, it is read from standard input."`
}

func (c *runCommand) Help() string {
	return `Each line is something to type in chat, or one of:

    wait SECONDS
    walk X Y        walk or fly there
    fly ALTITUDE    0 lands
    expect TEXT     wait up to 10 s for a message containing TEXT, else exit 1
    state           print what the client knows

The output is one JSON object a line.`
}

func (c *runCommand) Run() error {
	server, err := replica.ParseAddress(c.Server)
	if err != nil {
		return err
	}
	script := os.Stdin
	if c.File != "" && c.File != "-" {
		if script, err = os.Open(c.File); err != nil {
			return fmt.Errorf("cannot read the script: %w", err)
		}
		defer script.Close()
	}
	ctx, stop := shutdown.Context()
	defer stop()
	account := bot.Account{Server: server, Name: c.Name, Password: c.Password, Class: formula.Class(strings.ToLower(c.Class))}
	if err = bot.Run(ctx, account, script, os.Stdout); errors.Is(err, context.Canceled) {
		return errors.New("interrupted before the end of the script")
	}
	return err
}

func main() {
	var cli struct {
		Version kong.VersionFlag `help:"Print the version."`
		Run     runCommand       `cmd:"" help:"Log in and act on a script."`
		Swarm   swarmCommand     `cmd:"" help:"Load a server with many players, and measure what they get."`
	}
	parser := kong.Must(&cli, kong.Name("wildbond-bot"), kong.Description("A Wildbond client without graphics."),
		kong.Vars{"version": "wildbond-bot " + version.String()})
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fail(fmt.Errorf("%w (see --help)", err))
	}
	if err := command.Run(); err != nil {
		fail(err)
	}
}

func fail(err error) {
	fmt.Fprintln(os.Stderr, "wildbond-bot:", err)
	os.Exit(1)
}
