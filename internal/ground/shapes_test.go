package ground

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

func mapOf(side int, grounds []content.Ground, tile func(x, y int) uint8) *content.Map {
	m := &content.Map{Width: side, Height: side, Grounds: grounds}
	for i := range side * side {
		m.Tiles = append(m.Tiles, tile(i%side, i/side))
	}
	return m
}

func paint(m *content.Map, block float64, area image.Rectangle) *image.RGBA {
	img := image.NewRGBA(area)
	NewPainter(m, block).Paint(img)
	return img
}

// primaries are plain grounds that each light one channel.
var primaries = []content.Ground{{Color: "#ff0000"}, {Color: "#00ff00"}, {Color: "#0000ff"}}

var landscape = []content.Ground{
	{Color: "#7ab75c", Surface: content.SurfaceGrass},
	{Color: "#d9b880", EdgeColor: "#629c4e", InnerColor: "#e4ca94", Surface: content.SurfacePlain},
	{Color: "#4aa3d3", EdgeColor: "#bce9f3", InnerColor: "#3a8bc4", Surface: content.SurfaceWater},
	{Color: "#7d8298", EdgeColor: "#4a475e", Surface: content.SurfaceRock, Obstacle: terrain.Cliff},
}

func blotches(x, y int) uint8 {
	dice := DiceAt((x+y/2)/7, (y+x/3)/6, 0)
	return uint8(dice.Roll() * float64(len(landscape)))
}

func strongest(c color.RGBA) uint8 {
	switch max(c.R, c.G, c.B) {
	case c.R:
		return 0
	case c.G:
		return 1
	default:
		return 2
	}
}

func TestEveryTileCentreShowsItsOwnGround(t *testing.T) {
	const side, block = 24, 33
	random := rand.New(rand.NewPCG(1, 1))
	for name, tile := range map[string]func(x, y int) uint8{
		"noise":      func(int, int) uint8 { return uint8(random.IntN(3)) },
		"lone tiles": func(x, y int) uint8 { return uint8(min(x%6+y%6, 1)+x/12) % 3 },
		"thin lines": func(x, _ int) uint8 { return uint8(x % 5 / 4 * 2) },
	} {
		m := mapOf(side, primaries, tile)
		img := paint(m, block, image.Rect(0, 0, side*block, side*block))
		for i, want := range m.Tiles {
			if got := img.RGBAAt(i%side*block+block/2, i/side*block+block/2); strongest(got) != want {
				t.Fatalf("%s: tile (%d, %d) shows %v, want ground %d", name, i%side, i/side, got, want)
			}
		}
	}
}

func TestAStaircaseOfTilesBecomesALine(t *testing.T) {
	const block = 32
	for _, slope := range []float64{0, 1.0 / 3, 0.5, 1} {
		m := mapOf(30, primaries, func(x, y int) uint8 {
			if float64(y) > 4+slope*float64(x) {
				return 2
			}
			return 0
		})
		img := paint(m, block, image.Rect(6*block, 0, 18*block, 30*block))
		low, high := math.Inf(1), math.Inf(-1)
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			y := 0
			for strongest(img.RGBAAt(x, y)) == 0 {
				y++
			}
			off := (float64(y) - slope*float64(x)) / block
			low, high = min(low, off), max(high, off)
		}
		if high-low > 0.2 {
			t.Errorf("a shore of slope %.2f wanders by %.2f blocks, want at most 0.2", slope, high-low)
		}
	}
}

func TestChunksMeetWithoutSeams(t *testing.T) {
	const block, chunk = 20, 90
	m := mapOf(40, landscape, blotches)
	whole := paint(m, block, image.Rect(-chunk, -chunk, 9*chunk, 9*chunk))
	for i := range 100 {
		area := image.Rect(0, 0, chunk, chunk).Add(image.Pt(i%10-1, i/10-1).Mul(chunk))
		part := paint(m, block, area)
		for n := range chunk * chunk {
			x, y := area.Min.X+n%chunk, area.Min.Y+n/chunk
			got, want := part.RGBAAt(x, y), whole.RGBAAt(x, y)
			if got.A != 255 || math.Abs(float64(got.R)-float64(want.R))+math.Abs(float64(got.B)-float64(want.B)) > 4 {
				t.Fatalf("pixel (%d, %d) is %v in its chunk and %v in the whole", x, y, got, want)
			}
		}
	}
}

func BenchmarkChunkOfALargeMap(b *testing.B) {
	painter := NewPainter(mapOf(2048, landscape, blotches), 56)
	img := image.NewRGBA(image.Rect(0, 0, 254, 254))
	for b.Loop() {
		painter.Paint(img)
		img.Rect = img.Rect.Add(image.Pt(37, 29))
	}
}
