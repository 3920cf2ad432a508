// Package picture reads SVG and PNG art and rasterises it by part. It needs no display.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/plain"
)

// Picture is a parsed file. Its units are the file's own, from the canvas's top left.
type Picture struct {
	Size gmath.Vec
	// Parts are in paint order, and there is at least one.
	Parts []Part
	// Bounds holds everything that is painted.
	Bounds gmath.Rect
	// Colors has the main colour of each dye, as it is drawn.
	Colors Palette

	// pieces are for WithHair, by id. framed is what a portrait shows, unless it is empty.
	pieces map[string]*Part
	framed gmath.Rect
}

// Role says how a part moves.
type Role uint8

// The roles.
const (
	Body Role = iota
	Head
	NearLegs
	FarLegs
	NearWings
	FarWings
	Tail
	Cape
	Weapon
	Crown
)

var roles = map[string]Role{
	"head": Head, "near-legs": NearLegs, "far-legs": FarLegs, "near-wings": NearWings, "far-wings": FarWings,
	"tail": Tail, "cape": Cape, "weapon": Weapon, "crown": Crown,
}

// Part is a top-level group of an SVG, or the whole of a PNG.
type Part struct {
	Role Role
	// Back is set for a hind leg.
	Back bool
	// Lit is set for one that the night does not darken.
	Lit    bool
	Pivot  gmath.Vec
	Bounds gmath.Rect

	paths  []plain.Shape
	shades []pathShades // match paths
	png    *bitmap
}

// Parse reads an SVG or a PNG.
func Parse(data []byte) (*Picture, error) {
	parse := parseSVG
	if bytes.HasPrefix(data, []byte("\x89PNG")) {
		parse = parsePNG
	}
	p, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("reading a picture: %w", err)
	}
	if len(p.Parts) == 0 {
		return nil, errors.New("reading a picture: it paints nothing")
	}
	for _, part := range p.Parts {
		p.Bounds = union(p.Bounds, part.Bounds)
	}
	return p, nil
}

// isLit reports whether a part is named "lit", or has that among its suffixes.
func isLit(id string) bool {
	return strings.Contains("-"+id+"-", "-lit-")
}

func roleOf(id string) Role {
	for name, role := range roles {
		if id == name || strings.HasPrefix(id, name+"-") {
			return role
		}
	}
	return Body
}

// guessPivot picks the side of a part at which such parts usually join a body that faces right.
func guessPivot(role Role, b gmath.Rect) gmath.Vec {
	share := gmath.Vec{X: 0.5, Y: 0.9}
	switch role {
	case NearLegs, FarLegs:
		share = gmath.Vec{X: 0.5, Y: 0.15}
	case NearWings, FarWings, Tail:
		share = gmath.Vec{X: 0.85, Y: 0.6}
	case Cape:
		share = gmath.Vec{X: 0.8, Y: 0.1}
	case Weapon:
		share = gmath.Vec{X: 0.15, Y: 0.7}
	}
	return b.Min.Add(b.Size().Mul(share))
}

// BoundsOf returns what the parts with a role cover, and whether there are any.
func (p *Picture) BoundsOf(role Role) (gmath.Rect, bool) {
	var bounds gmath.Rect
	for i := range p.Parts {
		if p.Parts[i].Role == role {
			bounds = union(bounds, p.Parts[i].Bounds)
		}
	}
	return bounds, !bounds.IsEmpty()
}

// Area returns the pixels that the part takes on the canvas, at scale pixels a unit.
func (p *Part) Area(scale float64) image.Rectangle {
	corner := image.Pt(int(math.Floor(p.Bounds.Min.X*scale))-1, int(math.Floor(p.Bounds.Min.Y*scale))-1)
	size := p.Bounds.Size().Mulf(scale)
	return image.Rect(0, 0, int(size.X)+4, int(size.Y)+4).Add(corner)
}

// Render draws the part. The result's bounds are its Area.
func (p *Part) Render(scale float64) *image.RGBA {
	area := p.Area(scale)
	dst := image.NewRGBA(image.Rectangle{Max: area.Size()})
	p.paint(dst, scale, gmath.VecFromStd(area.Min).Neg())
	dst.Rect = area
	return dst
}

// Square draws an area of the picture, centred in a square px wide.
func (p *Picture) Square(area gmath.Rect, px int) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, px, px))
	scale := float64(px) / max(area.Width(), area.Height())
	shift := gmath.Vec{X: float64(px) / 2, Y: float64(px) / 2}.Sub(middle(area).Mulf(scale))
	for i := range p.Parts {
		p.Parts[i].paint(dst, scale, shift)
	}
	return dst
}

// Whole draws the canvas in a square px wide.
func (p *Picture) Whole(px int) *image.RGBA {
	dst := p.Square(gmath.Rect{Max: p.Size}, px)
	// What reaches over the edge of a canvas that is not square would show beside it.
	spare := gmath.Vec{X: 1, Y: 1}.Sub(p.Size.Divf(max(p.Size.X, p.Size.Y))).Mulf(float64(px) / 2)
	left, top := int(spare.X+1e-6), int(spare.Y+1e-6)
	for y := range px {
		if row := dst.Pix[y*dst.Stride:][:4*px]; y < top || y >= px-top {
			clear(row)
		} else {
			clear(row[:4*left])
			clear(row[4*(px-left):])
		}
	}
	return dst
}

// Portrait draws the head, or everything if there is no head, in a circle px wide.
func (p *Picture) Portrait(px int) *image.RGBA {
	area, ok := p.BoundsOf(Head)
	if !p.framed.IsEmpty() {
		area = p.framed
	} else if !ok {
		area = p.Bounds
	}
	margin := area.Size().Mulf(0.08)
	dst := p.Square(gmath.Rect{Min: area.Min.Sub(margin), Max: area.Max.Add(margin)}, px)
	radius := float64(px) / 2
	for i := 0; i < len(dst.Pix); i += 4 {
		x, y := float64(i/4%px)+0.5, float64(i/4/px)+0.5
		cover := gmath.Clamp(radius-math.Hypot(x-radius, y-radius), 0, 1)
		for c := i; c < i+4; c++ {
			dst.Pix[c] = uint8(float64(dst.Pix[c]) * cover)
		}
	}
	return dst
}

func (p *Part) paint(dst *image.RGBA, scale float64, shift gmath.Vec) {
	if p.png != nil {
		p.paintPNG(dst, scale, shift)
		return
	}
	paintPaths(dst, p.paths, scale, shift)
}

func middle(r gmath.Rect) gmath.Vec { return r.Min.Add(r.Max).Mulf(0.5) }

func union(a, b gmath.Rect) gmath.Rect {
	if a.IsEmpty() {
		return b
	}
	return gmath.Rect{
		Min: gmath.Vec{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: gmath.Vec{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}
