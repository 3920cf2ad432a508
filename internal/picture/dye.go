package picture

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/srwiley/oksvg"

	"github.com/wildbond/wildbond/shared/content"
)

// Dye is a family of a picture's colours that a player may replace.
type Dye uint8

// The dyes, and how many there are.
const (
	Skin Dye = iota
	Hair
	Clothes
	Trim
	Dyes
)

// dyeAttributes are on an SVG's root. Each lists a main colour and then its shades.
var dyeAttributes = [Dyes]string{Skin: "data-skin", Hair: "data-hair", Clothes: "data-clothes", Trim: "data-trim"}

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

func (s shade) in(p Palette) color.NRGBA {
	var mixed [3]uint8
	for i, dye := range channels(p[s.dye]) {
		mixed[i] = uint8(255*(s.low[i]+dye*(s.high[i]-s.low[i])) + 0.5)
	}
	return color.NRGBA{R: mixed[0], G: mixed[1], B: mixed[2], A: 255}
}

// pathShades is how one path follows the dyes.
type pathShades struct{ fill, line shade }

// readDyes returns the main colours that an SVG declares, and the shade that each declared colour is.
func readDyes(root *element) (mains Palette, shades map[color.Color]shade) {
	shades = map[color.Color]shade{}
	for dye := range Dyes {
		for written := range strings.FieldsSeq(root.attr(dyeAttributes[dye])) {
			// The SVG library gives black for no paint at all, so black cannot be dyed.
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

func shadesOf(paths []oksvg.SvgPath, shades map[color.Color]shade) []pathShades {
	all := make([]pathShades, len(paths))
	for i := range paths {
		all[i] = pathShades{shades[paths[i].GetFillColor()], shades[paths[i].GetLineColor()]}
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
		if s.fill.follows {
			dyed.paths[i].SetFillColor(s.fill.in(palette))
		}
		if s.line.follows {
			dyed.paths[i].SetLineColor(s.line.in(palette))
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
		if !slices.ContainsFunc(p.shades, func(s pathShades) bool { return uses(s.fill) || uses(s.line) }) {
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
