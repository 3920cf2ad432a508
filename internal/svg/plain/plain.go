// Package plain reads and writes the form of SVG that servers send: a small subset that every
// client draws as the specification says, those of the first release too.
//
// Read defines that subset. It refuses whatever one of those clients would get wrong, so a
// file that it accepts can be sent as it is. It is part of the browser's download, and needs no XML library.
package plain

import (
	"image/color"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

const (
	// Namespace is SVG's.
	Namespace = "http://www.w3.org/2000/svg"
	// MaxSide is the longest side of a canvas.
	MaxSide = 4096
	// Reach is how far a shape may paint beyond the canvas, in lengths of its longer side.
	Reach = 10
	// Dot is the size, in those lengths, up to which a stroked subpath may vanish when it is drawn small.
	Dot = 1.0 / 1000
)

// DyeAttributes are the root's attributes that list the colours of skin, hair, clothes and trim.
var DyeAttributes = [...]string{"data-skin", "data-hair", "data-clothes", "data-trim"}

// Drawing is a picture, measured from its canvas's top left.
type Drawing struct {
	Size gmath.Vec
	// Dyes has the value of each of DyeAttributes.
	Dyes [len(DyeAttributes)]string
	// Groups are in paint order.
	Groups []Group
}

// Group is a child of the root or of its definitions.
type Group struct {
	ID string
	// Pivot is nil if none is given.
	Pivot *gmath.Vec
	// Spare is set for a group among the definitions, which is not painted with the rest.
	Spare  bool
	Shapes []Shape
}

// Shape is a path that is filled by the non-zero rule, and then stroked.
type Shape struct {
	Path geom.Path
	// A colour with no alpha paints nothing. With a Gradient, only Fill's alpha counts.
	Fill, Stroke color.NRGBA
	// Gradient is measured in the path's bounding box.
	Gradient *rasterx.Gradient
	Pen      geom.Pen
}

// NewGradient returns one that runs from x = 0 to x = 1, or from the centre of the unit circle to its rim.
func NewGradient(radial bool) *rasterx.Gradient {
	if radial {
		return &rasterx.Gradient{IsRadial: true, Points: [5]float64{4: 1}, Matrix: geom.Identity}
	}
	return &rasterx.Gradient{Points: [5]float64{2: 1}, Matrix: geom.Identity}
}

// Spreads names each rasterx.SpreadMethod.
var Spreads = []string{rasterx.PadSpread: "pad", rasterx.ReflectSpread: "reflect", rasterx.RepeatSpread: "repeat"}
