package ground

import (
	"image"
	"math"

	"github.com/wildbond/wildbond/shared/content"
)

// field is a value at each tile centre of a window on the map, with a
// Catmull-Rom surface between them. A shape is where it passes some level.
type field struct {
	window image.Rectangle
	values []float64
}

func newField(window image.Rectangle) field {
	return field{window, make([]float64, window.Dx()*window.Dy())}
}

func (f field) at(x, y int) *float64 {
	return &f.values[(y-f.window.Min.Y)*f.window.Dx()+x-f.window.Min.X]
}

// tileAt continues the map's border tiles outwards for ever.
func tileAt(m *content.Map, x, y int) uint8 {
	return m.Tiles[min(max(y, 0), m.Height-1)*m.Width+min(max(x, 0), m.Width-1)]
}

// kernel is a Gaussian, from −radius to radius tiles.
type kernel []float64

func gaussian(sigma float64, radius int) kernel {
	k := make(kernel, 2*radius+1)
	for i := range k {
		d := float64(i-radius) / sigma
		k[i] = math.Exp(-d * d / 2)
	}
	return k
}

var (
	edgeBlur  = gaussian(1.25, 3)
	depthBlur = gaussian(2, 5)
)

// share says how much of each tile's neighbourhood is ground g. Higher grounds
// do not count, so g carries on beneath them and no gap opens between the two.
func share(m *content.Map, g uint8, window image.Rectangle, k kernel) field {
	f, radius := newField(window), len(k)/2
	for y := window.Min.Y; y < window.Max.Y; y++ {
		for x := window.Min.X; x < window.Max.X; x++ {
			var own, lower float64
			for j, wy := range k {
				for i, wx := range k {
					if tile := tileAt(m, x+i-radius, y+j-radius); tile == g {
						own += wx * wy
					} else if tile < g {
						lower += wx * wy
					}
				}
			}
			if own > 0 {
				*f.at(x, y) = own / (own + lower)
			}
		}
	}
	return f
}

// outline corrects a blurred field so that its 0.5 level keeps every tile centre
// on its own side, and thin strips and gaps keep their width. It is a tile smaller all round.
func outline(m *content.Map, g uint8, blurred field) field {
	const solid, margin = 0.78, 0.03
	f := newField(blurred.window.Inset(1))
	for y := f.window.Min.Y; y < f.window.Max.Y; y++ {
		for x := f.window.Min.X; x < f.window.Max.X; x++ {
			peak, trough := 0.0, 1.0
			for n := range 9 {
				nx, ny := x+n%3-1, y+n/3-1
				if v := *blurred.at(nx, ny); tileAt(m, nx, ny) >= g {
					peak = max(peak, v)
				} else {
					trough = min(trough, v)
				}
			}
			v := *blurred.at(x, y)
			if tile := tileAt(m, x, y); tile == g {
				v = max(v+max(0, solid-peak), 0.5+margin)
			} else if tile < g {
				v = min(v-max(0, trough-(1-solid)), 0.5-margin)
			}
			*f.at(x, y) = v
		}
	}
	return f
}

// cubic is a Catmull-Rom span, as a polynomial over 0 to 1.
type cubic [4]float64

func through(a, b, c, d float64) cubic {
	return cubic{b, (c - a) / 2, a - 2.5*b + 2*c - d/2, (d-a)/2 + 1.5*(b-c)}
}

func (c *cubic) at(t float64) float64    { return c[0] + t*(c[1]+t*(c[2]+t*c[3])) }
func (c *cubic) slope(t float64) float64 { return c[1] + t*(2*c[2]+3*t*c[3]) }

// far stands for any distance too great to matter, in pixels.
const far = 1000

// distances fills out with how far inside the level each pixel of a row lies,
// from world pixel (left, y) on. It reports whether any is near or inside.
func (f field) distances(out []float32, level, block float64, left int, y float64) (touched bool) {
	row := math.Floor(y/block - 0.5)
	ty, iy := y/block-0.5-row, int(row)
	for i := 0; i < len(out); {
		column := math.Floor((float64(left+i)+0.5)/block - 0.5)
		end := min(len(out), max(i+1, int(math.Ceil((column+1.5)*block-0.5))-left))
		var v, dv [4]float64
		for n := range v {
			x := int(column) + n - 1
			down := through(*f.at(x, iy-1), *f.at(x, iy), *f.at(x, iy+1), *f.at(x, iy+2))
			v[n], dv[n] = down.at(ty)-level, down.slope(ty)
		}
		across, slopes := through(v[0], v[1], v[2], v[3]), through(dv[0], dv[1], dv[2], dv[3])
		const clear = 0.16 // a span that stays this far from the level holds no rim
		if middle := across.at(0.5); min(v[1], middle, v[2]) > clear || max(v[1], middle, v[2]) < -clear {
			flat := float32(math.Copysign(far, middle))
			for ; i < end; i++ {
				out[i] = flat
			}
			touched = touched || middle > 0
			continue
		}
		touched = true
		for t := (float64(left+i)+0.5)/block - 0.5 - column; i < end; i, t = i+1, t+1/block {
			dx, dy := across.slope(t), slopes.at(t)
			out[i] = float32(across.at(t) * block / math.Sqrt(dx*dx+dy*dy+0.002))
		}
	}
	return touched
}
