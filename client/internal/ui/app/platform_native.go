//go:build !js

package app

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
)

// choosesServer is set where the player can type a server's address.
const choosesServer = true

const minWidth, minHeight = 640, 480

func runWindow(game ebiten.Game, options Options) error {
	icons, err := windowIcons()
	if err != nil {
		return fmt.Errorf("drawing the window's icon: %w", err)
	}
	typeset.UseSystemFonts()
	ebiten.SetWindowIcon(icons)
	setTitle(gameName)
	ebiten.SetWindowSize(max(minWidth, cmp.Or(options.Width, 1280)), max(minHeight, cmp.Or(options.Height, 720)))
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)

	err = ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: gameName, X11InstanceName: "wildbond"})
	switch {
	case err == nil:
		return nil
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return fmt.Errorf("cannot show the game: %w", err)
	case os.Getenv("DISPLAY") == "":
		return fmt.Errorf("there is no display, because DISPLAY is not set: run this on a desktop, or open the server's address in a browser (%w)", err)
	default:
		return fmt.Errorf("cannot show the game on display %s: %w", os.Getenv("DISPLAY"), err)
	}
}

func windowIcons() ([]image.Image, error) {
	logo, err := fs.ReadFile(ui.FS, "logo.svg")
	if err != nil {
		return nil, err
	}
	var icons []image.Image
	for _, px := range []int{32, 48, 128} {
		icon, err := art.Rasterise(logo, px)
		if err != nil {
			return nil, err
		}
		icons = append(icons, icon)
	}
	return icons, nil
}

func setTitle(title string) { ebiten.SetWindowTitle(title) }

func announceReady() {}

func forgetAdminLink() {}

const startsFullScreen = true

func isFullScreen() bool { return ebiten.IsFullscreen() }

func setFullScreen(on bool) { ebiten.SetFullscreen(on) }
