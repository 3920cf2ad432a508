// Package sketch gives a map of image tiles a few grounds in its own colours, for the
// minimap and for clients that draw no tiles.
package sketch

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// colorsEach is for each kind of obstacle. Every ground on screen costs a client that paints them.
	colorsEach = 16
	// maxPasses is how many times over objects may colour the map.
	maxPasses = 32
)

// rgb has channels from 0 to 255.
type rgb [3]uint8

// Fill sets the Grounds and Tiles of a map from its Art and Obstacles. mean gives the colour of a cut.
func Fill(m *content.Map, mean func(tilemap.Cut) color.RGBA) {
	colors := blockColors(m, mean)
	type kind struct {
		obstacle terrain.Obstacle
		shade    rgb
	}
	type tally struct {
		sum   [3]int
		count int
	}
	kindAt := func(i int) kind {
		const coarse = 0xf0
		// A cliff would be drawn with a rock face.
		return kind{min(m.Obstacles[i], terrain.Tall), rgb{colors[i][0] & coarse, colors[i][1] & coarse, colors[i][2] & coarse}}
	}
	tallies := map[kind]*tally{}
	for i, c := range colors {
		t := tallies[kindAt(i)]
		if t == nil {
			t = &tally{}
			tallies[kindAt(i)] = t
		}
		t.sum, t.count = [3]int{t.sum[0] + int(c[0]), t.sum[1] + int(c[1]), t.sum[2] + int(c[2])}, t.count+1
	}
	// Obstacles come last, so that they are painted over the open ground.
	kinds := slices.SortedFunc(maps.Keys(tallies), func(a, b kind) int {
		return cmp.Or(cmp.Compare(a.obstacle, b.obstacle), tallies[b].count-tallies[a].count, slices.Compare(a.shade[:], b.shade[:]))
	})
	numbers, kept := map[kind]uint8{}, map[terrain.Obstacle][]kind{}
	for _, k := range kinds {
		if common := kept[k.obstacle]; len(common) == colorsEach {
			numbers[k] = numbers[slices.MinFunc(common, func(a, b kind) int { return distance(a.shade, k.shade) - distance(b.shade, k.shade) })]
			continue
		}
		numbers[k], kept[k.obstacle] = uint8(len(m.Grounds)), append(kept[k.obstacle], k)
		m.Grounds = append(m.Grounds, groundOf(tallies[k].sum, tallies[k].count, k.obstacle))
	}
	m.Tiles = make([]uint8, len(colors))
	for i := range m.Tiles {
		m.Tiles[i] = numbers[kindAt(i)]
	}
}

func groundOf(sum [3]int, count int, obstacle terrain.Obstacle) content.Ground {
	hex := func(count int) content.Color {
		return content.Color(fmt.Sprintf("#%02x%02x%02x", sum[0]/count, sum[1]/count, sum[2]/count))
	}
	ground := content.Ground{Color: hex(count), Surface: content.SurfacePlain, Obstacle: obstacle}
	if obstacle != terrain.None {
		ground.EdgeColor = hex(2 * count)
	}
	return ground
}

func distance(a, b rgb) (sum int) {
	for c := range a {
		sum += (int(a[c]) - int(b[c])) * (int(a[c]) - int(b[c]))
	}
	return sum
}

// blockColors lays each sprite's mean colour on the blocks whose centres it covers.
func blockColors(m *content.Map, mean func(tilemap.Cut) color.RGBA) []rgb {
	art := m.Art
	colors := slices.Repeat([]rgb{{art.Background.R, art.Background.G, art.Background.B}}, m.Width*m.Height)
	means := make([]color.RGBA, len(art.Sprites))
	for i, s := range art.Sprites {
		means[i] = mean(s.Frames[0].Cut)
	}
	budget := maxPasses * len(colors)
	for _, layer := range art.Layers {
		lay := func(x, y int, c color.RGBA) {
			under, tint := &colors[y*m.Width+x], layer.Tint
			for i, over := range [3]int{int(c.R) * int(tint.R), int(c.G) * int(tint.G), int(c.B) * int(tint.B)} {
				under[i] = uint8((over*int(tint.A)/255 + int(under[i])*(255*255-int(c.A)*int(tint.A))/255) / 255)
			}
		}
		for i, cell := range layer.Cells {
			if cell != 0 {
				lay(layer.Area.Min.X+i%layer.Area.Dx(), layer.Area.Min.Y+i/layer.Area.Dx(), means[cell-1])
			}
		}
		for _, o := range layer.Objects {
			area := blocksUnder(art.Sprites[o.Sprite].Quad.Moved(o.At).Bounds())
			if layer.RepeatX {
				area.Min.X, area.Max.X = 0, m.Width
			}
			if layer.RepeatY {
				area.Min.Y, area.Max.Y = 0, m.Height
			}
			area = area.Intersect(image.Rect(0, 0, m.Width, m.Height))
			for y := area.Min.Y; y < area.Max.Y && budget > 0; y, budget = y+1, budget-area.Dx() {
				for x := area.Min.X; x < area.Max.X; x++ {
					lay(x, y, means[o.Sprite])
				}
			}
		}
	}
	return colors
}

func blocksUnder(r gmath.Rect) image.Rectangle {
	return image.Rect(int(math.Round(r.Min.X)), int(math.Round(r.Min.Y)), int(math.Round(r.Max.X)), int(math.Round(r.Max.Y)))
}
