//go:build !js

package app

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io/fs"
	"log/slog"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/assets/ui"
	"github.com/wildbond/wildbond/client/internal/retry"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/shared/content"
)

// choosesServer is set where the player can type a server's address.
const choosesServer = true

// alwaysDirect is unset because it depends on the graphics library whether a frame can go straight onto the window.
const alwaysDirect = false

// keepsUI is set because a desktop has the memory for a kit.Layer.
const keepsUI = true

const gameName = "Wildbond"

const minWidth, minHeight = 640, 480

func runWindow(game ebiten.Game, options Options) error {
	typeset.UseSystemFonts()
	setTitle("") // until the world is known
	setIcon(context.Background(), "", nil)
	ebiten.SetWindowSize(max(minWidth, cmp.Or(options.Width, 1280)), max(minHeight, cmp.Or(options.Height, 720)))
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)

	err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: gameName, X11InstanceName: "wildbond"})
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

// firstName stands for the world's until a server has answered.
func firstName() string { return gameName }

// setIcon blocks until the picture has come. No hash means the client's own icon.
func setIcon(ctx context.Context, hash content.Hash, fetch retry.Fetcher) {
	data, err := fs.ReadFile(ui.FS, "logo.svg")
	if hash != "" {
		data, _ = fetch.Get(ctx, hash)
	}
	var icons []image.Image
	for _, px := range []int{32, 48, 128} {
		if err == nil {
			var icon image.Image
			icon, err = art.Rasterise(data, px)
			icons = append(icons, icon)
		}
	}
	switch {
	case ctx.Err() != nil:
	case err != nil:
		slog.Warn("the window's icon cannot be drawn", "cause", err)
	default:
		ebiten.SetWindowIcon(icons)
	}
}

func setTitle(title string) { ebiten.SetWindowTitle(title) }

func announceReady() {}

func hasWoken() bool { return false }

func forgetAdminLink() {}

const startsFullScreen = true

func isFullScreen() bool { return ebiten.IsFullscreen() }

func setFullScreen(on bool) { ebiten.SetFullscreen(on) }
