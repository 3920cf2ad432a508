// Command bare is the yardstick of `make bench-client`: the least that Ebitengine
// can do to show a crowd. Each frame is one solid fill and one DrawImage a sprite,
// unscaled, unfiltered and from one texture.
//
// Usage: bare WIDTHxHEIGHT COUNT SPRITEWIDTHxSPRITEHEIGHT
package main

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/probe"
)

type crowd struct {
	window     image.Point
	sprite     *ebiten.Image
	places     []image.Point
	frames     int
	afterFrame func()
}

func main() {
	if err := run(strings.Join(os.Args[1:], " ")); err != nil {
		fmt.Fprintln(os.Stderr, "bare:", err)
		os.Exit(1)
	}
}

func run(args string) error {
	var (
		c     crowd
		count int
		size  image.Point
	)
	if _, err := fmt.Sscanf(args, "%dx%d %d %dx%d", &c.window.X, &c.window.Y, &count, &size.X, &size.Y); err != nil {
		return fmt.Errorf("the arguments are like 1280x720 300 60x55: %w", err)
	}
	c.sprite = ebiten.NewImageFromImage(oval(size))
	for range count {
		c.places = append(c.places, image.Pt(rand.N(c.window.X), rand.N(c.window.Y-size.Y)))
	}
	c.afterFrame = probe.Publish(func() probe.State { return probe.State{Frame: c.frames} }, nil)

	// These are as the client has them, and vsync is on in both.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetWindowSize(c.window.X, c.window.Y)
	return ebiten.RunGame(&c)
}

func oval(size image.Point) image.Image {
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		x, y := 2*float64(i%size.X)/float64(size.X)-1, 2*float64(i/size.X)/float64(size.Y)-1
		if x*x+y*y < 1 {
			pixels.Set(i%size.X, i/size.X, color.Gray{Y: uint8(128 - 100*y)})
		}
	}
	return pixels
}

func (c *crowd) Update() error { return nil }

func (c *crowd) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{R: 0x7a, G: 0xb7, B: 0x5c, A: 0xff})
	span := c.window.X - c.sprite.Bounds().Dx()
	for _, place := range c.places {
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(float64((place.X+c.frames)%span), float64(place.Y))
		screen.DrawImage(c.sprite, &op)
	}
	c.frames++
	c.afterFrame()
}

func (c *crowd) Layout(int, int) (int, int) { return c.window.X, c.window.Y }
