// Package chart paints a map as it looks from far above, for the minimap and the world map. It needs no display.
package chart

import (
	"image"
	"image/color"
	"slices"

	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// leastSmooth is the side of a block, in pixels, below which smooth shapes cost much and show nothing.
const leastSmooth = 2

// shades darken what a prop blocks.
var shades = [terrain.Cliff + 1]color.NRGBA{terrain.Low: {R: 40, G: 45, B: 30, A: 70}, terrain.Tall: {R: 20, G: 50, B: 40, A: 140}}

// Paint returns an area of a map, at block pixels a block. The area is in pixels from
// the map's corner. Its cost goes by its size, and not by the map's. footprints shades where props stand.
func Paint(m *content.Map, area image.Rectangle, block float64, footprints bool) *image.RGBA {
	pixels := image.NewRGBA(area)
	// Squares keep the walls of a map of image tiles, which smooth shapes would round away.
	smooth := m.Painted() && block >= leastSmooth
	if smooth {
		// Tufts and pebbles are only noise at this size.
		plain := *m
		plain.Grounds = slices.Clone(m.Grounds)
		for i := range plain.Grounds {
			plain.Grounds[i].Surface = content.SurfacePlain
		}
		ground.NewPainter(&plain, block).Paint(pixels)
	}
	colors := flatColors(m)
	tile := func(pixel int) int { return int((float64(pixel) + 0.5) / block) }
	for y := area.Min.Y; y < area.Max.Y && tile(y) < m.Height; y++ {
		for x := area.Min.X; x < area.Max.X && tile(x) < m.Width; x++ {
			i := tile(y)*m.Width + tile(x)
			if !smooth {
				pixels.SetRGBA(x, y, colors[m.Tiles[i]])
			}
			// What the ground does not explain is a prop.
			if footprints && m.Painted() && m.Obstacles[i] > m.Grounds[m.Tiles[i]].Obstacle {
				pixels.SetRGBA(x, y, over(shades[m.Obstacles[i]], pixels.RGBAAt(x, y)))
			}
		}
	}
	return pixels
}

func flatColors(m *content.Map) []color.RGBA {
	colors := make([]color.RGBA, len(m.Grounds))
	for i, g := range m.Grounds {
		if colors[i] = picture.ColorOf(g.Color, picture.Ink); !m.Painted() && g.Obstacle != terrain.None {
			colors[i] = over(color.NRGBA{A: 64}, colors[i])
		}
	}
	return colors
}

func over(top color.NRGBA, under color.RGBA) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*int(top.A) + int(b)*(255-int(top.A))) / 255) }
	return color.RGBA{R: mix(top.R, under.R), G: mix(top.G, under.G), B: mix(top.B, under.B), A: 255}
}
