package tilemap

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/spatial"
)

// The depths of what does not stand. That of all else is the y of its foot.
const (
	Flat  = -1e5
	Above = 1e5
)

const (
	// PieceSide bounds a piece, in pixels, so that a large picture costs only what is in view.
	PieceSide = 254
	// MaxCover is how many times over the stamps of a view may fill it. Later ones are left out.
	MaxCover = 48
	// These are the blocks of cover that count for a stamp however small, a sprite just out of view, and an empty cell.
	leastCost, missCost, cellCost = 1.0 / 4, 1.0 / 32, 1.0 / 256
)

// Stamp is a piece, and where it goes pixel for pixel.
type Stamp struct {
	Piece
	// At is its top left, in pixels from the map's.
	At   image.Point
	Tint color.NRGBA
	// Depth orders it among characters. Sorting stamps by it, and keeping the order of equals, does not change the picture.
	Depth float64
}

// Arranger lists the stamps of any part of one map.
type Arranger struct {
	art *Art
	// reach holds, for each layer, all that the sprite of the cell at 0, 0 may cover.
	reach   []gmath.Rect
	objects []spatial.Index

	// The rest belongs to one call of Arrange.
	view   image.Rectangle
	scale  gmath.Vec
	millis int64
	// budget is the blocks that may still be covered.
	budget float64
	stamps []Stamp
	// depths holds the greatest depth so far on each of blocks, row by row.
	blocks image.Rectangle
	depths []float64
	near   []int
}

// NewArranger takes art that does not change afterwards.
func NewArranger(art *Art) *Arranger {
	a := &Arranger{art: art, reach: make([]gmath.Rect, len(art.Layers)), objects: make([]spatial.Index, len(art.Layers))}
	for i, layer := range art.Layers {
		seen, reach := make([]bool, len(art.Sprites)+1), &a.reach[i]
		for _, cell := range layer.Cells {
			if cell != 0 && !seen[cell] {
				b := art.Sprites[cell-1].Quad.Bounds()
				seen[cell] = true
				reach.Min = gmath.Vec{X: min(reach.Min.X, b.Min.X), Y: min(reach.Min.Y, b.Min.Y)}
				reach.Max = gmath.Vec{X: max(reach.Max.X, b.Max.X), Y: max(reach.Max.Y, b.Max.Y)}
			}
		}
		for n, o := range layer.Objects {
			a.objects[i].Add(n, art.Sprites[o.Sprite].Quad.Moved(o.At).Bounds())
		}
	}
	return a
}

// Arrange returns what shows in a view, in paint order. The view is in pixels, of
// which a block has scale. The result is valid until the next call.
func (a *Arranger) Arrange(view image.Rectangle, scale gmath.Vec, millis int64) []Stamp {
	area := gmath.Rect{Min: gmath.VecFromStd(view.Min).Div(scale), Max: gmath.VecFromStd(view.Max).Div(scale)}
	a.view, a.scale, a.millis, a.stamps = view, scale, millis, a.stamps[:0]
	a.blocks = around(area)
	a.depths = a.depths[:0]
	for range a.blocks.Dx() * a.blocks.Dy() {
		a.depths = append(a.depths, Flat)
	}
	a.budget = MaxCover * float64(len(a.depths))
	for i := range a.art.Layers {
		layer := &a.art.Layers[i]
		a.addCells(layer, around(gmath.Rect{Min: area.Min.Sub(a.reach[i].Max), Max: area.Max.Sub(a.reach[i].Min)}.Add(layer.Offset.Neg())))
		if layer.RepeatX || layer.RepeatY {
			for _, o := range layer.Objects {
				a.addRepeats(layer, o, area)
			}
			continue
		}
		a.near = slices.AppendSeq(a.near[:0], a.objects[i].Near(area))
		slices.Sort(a.near)
		for _, n := range a.near {
			a.add(layer, layer.Objects[n])
		}
	}
	return a.stamps
}

func (a *Arranger) addCells(layer *Layer, cells image.Rectangle) {
	cells = cells.Intersect(layer.Area)
	for row := 0; row < cells.Dy() && a.budget > 0; row++ {
		y := cells.Min.Y + row
		if layer.Upwards {
			y = cells.Max.Y - 1 - row
		}
		for column := range cells.Dx() {
			x := cells.Min.X + column
			if layer.Leftwards {
				x = cells.Max.X - 1 - column
			}
			if cell := layer.Cells[(y-layer.Area.Min.Y)*layer.Area.Dx()+x-layer.Area.Min.X]; cell != 0 {
				a.add(layer, Object{int(cell) - 1, layer.Offset.Add(gmath.Vec{X: float64(x), Y: float64(y)})})
			}
		}
		a.budget -= cellCost * float64(cells.Dx())
	}
}

func (a *Arranger) addRepeats(layer *Layer, o Object, area gmath.Rect) {
	b := a.art.Sprites[o.Sprite].Quad.Moved(o.At).Bounds()
	copies := around(gmath.Rect{Min: area.Min.Sub(b.Min).Div(b.Size()), Max: area.Max.Sub(b.Min).Div(b.Size())})
	if !layer.RepeatX {
		copies.Min.X, copies.Max.X = 0, 1
	}
	if !layer.RepeatY {
		copies.Min.Y, copies.Max.Y = 0, 1
	}
	for y := copies.Min.Y; y < copies.Max.Y && a.budget > 0; y++ {
		for x := copies.Min.X; x < copies.Max.X && a.budget > 0; x++ {
			a.add(layer, Object{o.Sprite, o.At.Add(b.Size().Mul(gmath.VecFromStd(image.Pt(x, y))))})
		}
	}
}

func (a *Arranger) add(layer *Layer, o Object) {
	sprite := &a.art.Sprites[o.Sprite]
	quad, bounds := settle(sprite.Quad, o.At, a.scale)
	shown := bounds.Intersect(a.view)
	if a.budget -= missCost; shown.Empty() || a.budget <= 0 {
		return
	}
	a.budget -= max(float64(shown.Dx()*shown.Dy())/(a.scale.X*a.scale.Y), leastCost)
	depth := float64(Flat)
	if layer.Above {
		depth = Above
	} else if sprite.Stands {
		depth = float64(bounds.Max.Y)/a.scale.Y - footDepth
	}
	piece := Piece{Cut: sprite.cutAt(a.millis), quad: quad, smooth: sprite.Smooth, tinted: layer.Tint.R&layer.Tint.G&layer.Tint.B != math.MaxUint8}
	stamp := Stamp{Piece: piece, Tint: layer.Tint, Depth: a.deepen(shown, depth)}
	shown = shown.Sub(bounds.Min)
	for y := shown.Min.Y / PieceSide * PieceSide; y < shown.Max.Y; y += PieceSide {
		for x := shown.Min.X / PieceSide * PieceSide; x < shown.Max.X; x += PieceSide {
			stamp.part = image.Rect(x, y, min(x+PieceSide, bounds.Dx()), min(y+PieceSide, bounds.Dy()))
			stamp.At = bounds.Min.Add(stamp.part.Min)
			a.stamps = append(a.stamps, stamp)
		}
	}
}

// footDepth is how far behind its picture's lower edge something stands, in blocks.
const footDepth = 0.3

// deepen brings a depth forward to that of whatever has been drawn on the same
// blocks, since the editor shows the later picture on top.
func (a *Arranger) deepen(pixels image.Rectangle, depth float64) float64 {
	covered := around(gmath.Rect{Min: gmath.VecFromStd(pixels.Min).Div(a.scale), Max: gmath.VecFromStd(pixels.Max).Div(a.scale)})
	covered = covered.Intersect(a.blocks).Sub(a.blocks.Min)
	row := func(y int) []float64 { return a.depths[y*a.blocks.Dx():][covered.Min.X:covered.Max.X] }
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		depth = max(depth, slices.Max(row(y)))
	}
	for y := covered.Min.Y; y < covered.Max.Y && depth > Flat; y++ {
		for x := range row(y) {
			row(y)[x] = depth
		}
	}
	return depth
}

// settle returns the whole pixels that a placed quad covers, and the quad within them.
// Each edge of a square one is rounded by itself, so neighbours meet without a seam at any scale.
func settle(q Quad, at, scale gmath.Vec) (Quad, image.Rectangle) {
	if !q.Square() {
		q = q.Scaled(scale)
		bounds := around(q.Bounds())
		return q.Moved(gmath.VecFromStd(bounds.Min).Neg()), bounds.Add(nearest(at.Mul(scale)))
	}
	exact := q.Moved(at).Scaled(scale).Bounds()
	bounds := image.Rectangle{Min: nearest(exact.Min), Max: nearest(exact.Max)}
	signs := func(v gmath.Vec) gmath.Vec { return gmath.Vec{X: sign(v.X), Y: sign(v.Y)} }
	unit := Quad{Across: signs(q.Across), Down: signs(q.Down)}
	return unit.Moved(unit.Bounds().Min.Neg()).Scaled(gmath.VecFromStd(bounds.Size())), bounds
}

func sign(n float64) float64 {
	if n == 0 {
		return 0
	}
	return math.Copysign(1, n)
}

// nearest rounds halves up, even those that arithmetic has left a little short.
func nearest(v gmath.Vec) image.Point {
	const half = 0.5 + 1e-6
	return image.Pt(int(math.Floor(v.X+half)), int(math.Floor(v.Y+half)))
}

// around returns the whole cells that r touches.
func around(r gmath.Rect) image.Rectangle {
	return image.Rect(int(math.Floor(r.Min.X)), int(math.Floor(r.Min.Y)), int(math.Ceil(r.Max.X)), int(math.Ceil(r.Max.Y)))
}
