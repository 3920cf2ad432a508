// Command wildbond is the game's client, for the desktop and the browser.
package main

import (
	"fmt"
	"os"

	"github.com/wildbond/wildbond/client/internal/ui/app"
)

func main() {
	if err := app.Run(options()); err != nil {
		fmt.Fprintln(os.Stderr, "wildbond:", err)
		os.Exit(1)
	}
}
