package kittest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
)

// shotsFolder is where Shoot saves pictures. It is set only while Main has a window open.
var shotsFolder string

// Main is a package's TestMain. If WILDBOND_SHOTS names a folder, it runs the tests in a
// window, which needs a display, and Shoot saves its pictures there.
func Main(m *testing.M) {
	if shotsFolder = os.Getenv("WILDBOND_SHOTS"); shotsFolder == "" {
		m.Run()
	} else if err := ebiten.RunGame(studio{m}); err != nil {
		log.Fatal(err)
	}
}

// studio runs the tests within a frame, where images can be read.
type studio struct{ tests *testing.M }

func (s studio) Update() error {
	s.tests.Run()
	return ebiten.Termination
}

func (studio) Draw(*ebiten.Image) {}

func (studio) Layout(int, int) (width, height int) { return 1, 1 }

// Shoot saves a picture of the interface, if Main is taking pictures.
func (d *Driver) Shoot(moment string) {
	d.T.Helper()
	if shotsFolder == "" {
		return
	}
	for range 5 { // pictures are fetched in the background
		time.Sleep(10 * time.Millisecond)
		d.FrameAfter(0, input.Frame{Cursor: d.UI.Input.Cursor})
	}
	canvas := ebiten.NewImage(int(d.Screen.X), int(d.Screen.Y))
	defer canvas.Deallocate()
	canvas.Fill(color.NRGBA{R: 0x5a, G: 0x9a, B: 0x50, A: 255})
	d.UI.Draw(canvas)
	pixels := image.NewRGBA(canvas.Bounds())
	canvas.ReadPixels(pixels.Pix)
	var file bytes.Buffer
	testutil.Must(d.T, png.Encode(&file, pixels))
	testutil.WriteFile(d.T, filepath.Join(shotsFolder, strings.ReplaceAll(d.T.Name(), "/", "-")+"-"+moment+".png"), file.String())
}
