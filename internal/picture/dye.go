package picture

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/svg/plain"
	"github.com/wildbond/wildbond/shared/content"
)

// Dye is a family of a picture's colours that a player may replace.
type Dye uint8

// The dyes, in the order of plain.DyeAttributes, and how many there are.
const (
	Skin Dye = iota
	Hair
	Clothes
	Trim
	Dyes
)

// Palette has a colour for each dye, or the zero colour for none.
type Palette [Dyes]color.RGBA

// Or fills in the colours that p lacks from another palette.
func (p Palette) Or(other Palette) Palette {
	for dye := range Dyes {
		if p[dye].A == 0 {
			p[dye] = other[dye]
		}
	}
	return p
}

// shade is a colour that follows a dye: in each channel it goes evenly from low
// to high as the dye goes from black to white. The zero shade follows none.
type shade struct {
	dye       Dye
	low, high [3]float64
	follows   bool
}

// shadeOf returns the shade that is drawn while the dye is main.
func shadeOf(dye Dye, main, drawn color.RGBA) shade {
	s, to := shade{dye: dye, follows: true}, channels(drawn)
	for i, from := range channels(main) {
		if s.high[i] = 1; to[i] < from {
			s.high[i] = to[i] / from
		} else if to[i] > from {
			s.low[i] = (to[i] - from) / (1 - from)
		}
	}
	return s
}

func channels(c color.RGBA) [3]float64 {
	return [3]float64{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

// in returns what a colour that is drawn in this shade becomes.
func (s shade) in(p Palette, drawn color.NRGBA) color.NRGBA {
	if !s.follows {
		return drawn
	}
	var mixed [3]uint8
	for i, dye := range channels(p[s.dye]) {
		mixed[i] = uint8(255*(s.low[i]+dye*(s.high[i]-s.low[i])) + 0.5)
	}
	return color.NRGBA{R: mixed[0], G: mixed[1], B: mixed[2], A: drawn.A}
}

// pathShades is how one path follows the dyes.
type pathShades struct {
	fill, line shade
	stops      []shade // of a gradient
}

// readDyes returns the main colours that an SVG declares, and the shade that each declared colour is.
func readDyes(drawing *plain.Drawing) (mains Palette, shades map[color.NRGBA]shade) {
	shades = map[color.NRGBA]shade{}
	for dye := range Dyes {
		for written := range strings.FieldsSeq(drawing.Dyes[dye]) {
			// Black is also what a shape with no colour of its own has, so it cannot be dyed.
			c := ColorOf(content.Color(written), color.RGBA{})
			if c.R|c.G|c.B == 0 {
				continue
			}
			if mains[dye].A == 0 {
				mains[dye] = c
			}
			shades[color.NRGBA(c)] = shadeOf(dye, mains[dye], c)
		}
	}
	return mains, shades
}

func shadesOf(shapes []plain.Shape, shades map[color.NRGBA]shade) []pathShades {
	of := func(c color.NRGBA) shade {
		c.A = 255
		return shades[c]
	}
	all := make([]pathShades, len(shapes))
	for i, s := range shapes {
		if all[i] = (pathShades{fill: of(s.Fill), line: of(s.Stroke)}); s.Gradient != nil && len(shades) > 0 {
			for _, stop := range s.Gradient.Stops {
				all[i].stops = append(all[i].stops, of(stop.StopColor.(color.NRGBA)))
			}
		}
	}
	return all
}

// Dressable reports whether a player's choices change the picture.
func (p *Picture) Dressable() bool { return p.Colors != Palette{} || p.pieces[facePiece] != nil }

// Dyed returns the picture in other colours. A dye that the palette lacks stays as it is drawn.
func (p *Picture) Dyed(palette Palette) *Picture {
	dyed := *p
	dyed.Parts = slices.Clone(p.Parts)
	for i := range dyed.Parts {
		dyed.Parts[i] = p.Parts[i].dyed(palette.Or(p.Colors))
	}
	return &dyed
}

func (p *Part) dyed(palette Palette) Part {
	dyed := *p
	dyed.paths = slices.Clone(p.paths)
	for i, s := range p.shades {
		shape := &dyed.paths[i]
		if shape.Fill, shape.Stroke = s.fill.in(palette, shape.Fill), s.line.in(palette, shape.Stroke); s.stops == nil {
			continue
		}
		shape.Gradient = new(*shape.Gradient)
		shape.Gradient.Stops = slices.Clone(shape.Gradient.Stops)
		for j, stop := range shape.Gradient.Stops {
			shape.Gradient.Stops[j].StopColor = s.stops[j].in(palette, stop.StopColor.(color.NRGBA))
		}
	}
	return dyed
}

// Separate is Render for every palette at once. base is the part with its dyes
// black, and each mask, multiplied by a dye's colour, is the light to add to
// that. A mask is nil for a dye that the part lacks, and its alpha is its brightest channel.
func (p *Part) Separate(scale float64) (base *image.RGBA, masks [Dyes]*image.RGBA) {
	render := func(palette Palette) *image.RGBA { return new(p.dyed(palette)).Render(scale) }
	base = render(Palette{})
	for dye := range Dyes {
		uses := func(s shade) bool { return s.follows && s.dye == dye }
		if !slices.ContainsFunc(p.shades, func(s pathShades) bool { return uses(s.fill) || uses(s.line) || slices.ContainsFunc(s.stops, uses) }) {
			continue
		}
		var lit Palette
		lit[dye] = color.RGBA{R: 255, G: 255, B: 255, A: 255}
		masks[dye] = render(lit)
		for i, pix := 0, masks[dye].Pix; i < len(pix); i += 4 {
			for c := i; c < i+3; c++ {
				pix[c] -= min(pix[c], base.Pix[c])
			}
			pix[i+3] = max(pix[i], pix[i+1], pix[i+2])
		}
	}
	return base, masks
}
