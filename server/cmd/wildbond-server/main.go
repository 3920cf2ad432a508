// Command wildbond-server runs a Wildbond world and manages its data folder.
package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/version"
)

type commandLine struct {
	Data     string           `env:"WILDBOND_DATA" placeholder:"DIR" help:"The folder for saves, settings and your own content (default ./data)."`
	Database string           `env:"WILDBOND_DATABASE" placeholder:"URL" help:"A PostgreSQL database, as postgres://USER:PASSWORD@HOST/NAME (default SQLite, in the data folder)."`
	Version  kong.VersionFlag `help:"Print the version."`

	Serve   serveCommand    `cmd:"" help:"Run the game."`
	Check   checkCommand    `cmd:"" help:"Load the settings and content as serve does, and print every problem."`
	Render  renderCommand   `cmd:"" help:"Draw a picture or a map of the content as players see it, to a PNG file."`
	Stats   statsCommand    `cmd:"" help:"Print the default stats of a mob."`
	Schema  schemaCommand   `cmd:"" help:"Write JSON Schemas for text editors, and the field reference."`
	Init    initCommand     `cmd:"" help:"Make a data folder that Tiled and a text editor can work in."`
	Export  exportCommand   `cmd:"" help:"Write the bundled content out as files."`
	Pack    packCommands    `cmd:"" help:"Make, install and remove packs of content. These work while the server runs."`
	Account accountCommands `cmd:"" help:"Manage accounts. These work while the server runs."`
	Player  playerCommands  `cmd:"" help:"Export and import saved characters."`
	Backup  backupCommand   `cmd:"" help:"Put saves, settings, content, packs and layouts in one file. This works while the server runs."`
	Restore restoreCommand  `cmd:"" help:"Fill the data folder and the database from a backup."`
	Content contentCommands `cmd:"" help:"Move your content and layouts between the data folder and a cluster."`
	Cluster clusterCommands `cmd:"" help:"See and drain the servers that share a database."`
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
	data := datadir.Dir(cmp.Or(line.Data, "./data"))
	if err := command.Run(data, datadir.Home{Data: data, Database: line.Database}); err != nil {
		fail(err)
	}
}

func fail(err error) {
	fmt.Fprintln(os.Stderr, "wildbond-server:", withoutSecrets(err.Error(), os.Args))
	os.Exit(1)
}

// secretURL matches a URL that may hold a password.
var secretURL = regexp.MustCompile(`(?is)[a-z]+://.*(@|password).*`)

// withoutSecrets hides such URLs, since an error quotes one that was given in the wrong place.
func withoutSecrets(message string, args []string) string {
	for _, arg := range args {
		if url := secretURL.FindString(arg); url != "" {
			message = strings.NewReplacer(url, "<URL>", filepath.Clean(url), "<URL>", filepath.Dir(url), "<URL>").Replace(message)
		}
	}
	return message
}
