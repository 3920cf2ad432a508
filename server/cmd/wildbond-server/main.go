// Command wildbond-server runs a Wildbond world and manages its data folder.
package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/version"
)

type commandLine struct {
	Data    string           `env:"WILDBOND_DATA" placeholder:"DIR" help:"The folder for saves, settings and your own content (default ./data)."`
	Version kong.VersionFlag `help:"Print the version."`

	Serve   serveCommand    `cmd:"" help:"Run the game."`
	Check   checkCommand    `cmd:"" help:"Load the settings and content as serve does, and print every problem."`
	Stats   statsCommand    `cmd:"" help:"Print the default stats of a mob."`
	Schema  schemaCommand   `cmd:"" help:"Write JSON Schemas for text editors, and the field reference."`
	Account accountCommands `cmd:"" help:"Manage accounts. These work while the server runs."`
	Player  playerCommands  `cmd:"" help:"Export and import saved characters."`
	Backup  backupCommand   `cmd:"" help:"Put saves, settings, content and layouts in one file. This works while the server runs."`
	Restore restoreCommand  `cmd:"" help:"Fill the data folder from a backup."`
}

func main() {
	forgetEmptyVariables()
	var line commandLine
	parser := kong.Must(&line, kong.Name("wildbond-server"), kong.Description("The Wildbond game server."),
		kong.Vars{"version": "wildbond-server " + version.String()})
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		fail(fmt.Errorf("%w (see --help)", err))
	}
	if err := command.Run(datadir.Dir(cmp.Or(line.Data, "./data"))); err != nil {
		fail(err)
	}
}

func fail(err error) {
	fmt.Fprintln(os.Stderr, "wildbond-server:", err)
	os.Exit(1)
}
