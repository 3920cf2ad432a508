package tmx

import (
	"image"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/cover"
	"github.com/wildbond/wildbond/shared/terrain"
)

// maxShapeWork bounds the steps that a map's collision shapes and footprints take together.
const maxShapeWork = 400e6

// afford counts steps, and reports whether they may be taken.
func (r *mapReader) afford(steps float64) bool {
	// Written this way round, the test also refuses NaN.
	if r.shapeWork += steps; r.shapeWork <= maxShapeWork {
		return true
	}
	r.Errorf(r.root.At, "the map's collision shapes are too large or too many; draw them on a collision layer of tiles")
	r.at.Solid = false
	return false
}

// blocksOf returns those that shapes make solid, once place has taken their points to blocks.
func (r *mapReader) blocksOf(shapes []cover.Shape, place func(gmath.Vec) gmath.Vec) (blocks []image.Point) {
	for _, shape := range shapes {
		if shape = shape.Mapped(place); isNear(shape.Points...) && r.afford(shape.Cost()) {
			blocks = append(blocks, shape.Blocks()...)
		}
	}
	return blocks
}

// footprint returns the blocks whose centres lie in that of a tile which stands with
// the middle of its front edge at foot. Like a room, it holds its north and west edges only.
func (k *tileKind) footprint(foot gmath.Vec) (blocks []image.Point) {
	first := func(edge float64) int { return int(math.Ceil(edge - 0.5)) }
	west, north := first(foot.X-float64(k.FootprintWidth)/2), first(foot.Y-float64(k.FootprintDepth))
	for y := range k.FootprintDepth {
		for x := range k.FootprintWidth {
			blocks = append(blocks, image.Pt(west+x, north+y))
		}
	}
	return blocks
}

// footOf returns the middle of a picture's lower edge.
func footOf(q tilemap.Quad) gmath.Vec {
	b := q.Bounds()
	return gmath.Vec{X: (b.Min.X + b.Max.X) / 2, Y: b.Max.Y}
}

// obstacleOf returns what a tile blocks on a layer. quad is in blocks from its cell, and size in pixels.
func (r *mapReader) obstacleOf(l *layer, kind *tileKind, quad tilemap.Quad, size gmath.Vec) *cellKind {
	k := &cellKind{obstacle: kind.Obstacle, clears: kind.clears}
	if l.obstacle != nil || l.collision && kind.Obstacle == terrain.None && !kind.clears {
		k.obstacle, k.clears = l.wall(), l.wall() == terrain.None
	}
	offset := l.offset.Div(r.tile)
	quad = quad.Moved(offset)
	switch {
	case k.obstacle == terrain.None:
	case kind.shapes != nil:
		k.blocks = r.blocksOf(kind.shapes, func(p gmath.Vec) gmath.Vec { return quad.At(p.Div(size)) })
	case kind.sized:
		k.blocks = kind.footprint(footOf(quad))
	default:
		k.blocks = []image.Point{offset.Rounded().ToStd()}
	}
	return k
}

// raiseAround lays the obstacle of a tile. A higher layer can take it away, unless it lasts.
func (r *mapReader) raiseAround(cell image.Point, k *cellKind, lasts bool) {
	if len(k.blocks) > 1 && !r.afford(float64(len(k.blocks))) {
		return
	}
	into := r.ground.obstacles
	if lasts {
		into = r.m.Obstacles
	}
	for _, block := range k.blocks {
		r.raise(into, cell.Add(block), k.obstacle)
	}
}

func (r *mapReader) raise(obstacles []terrain.Obstacle, block image.Point, to terrain.Obstacle) {
	if block.In(image.Rect(0, 0, r.m.Width, r.m.Height)) {
		i := block.Y*r.m.Width + block.X
		obstacles[i] = max(obstacles[i], to)
	}
}

// block lays the obstacle of an object.
func (r *mapReader) block(blocks []image.Point, obstacle terrain.Obstacle) {
	for _, block := range blocks {
		r.raise(r.m.Obstacles, block, obstacle)
	}
}

// blockVoid closes the cells of an infinite map that have no tile, since it has no other edge.
func (r *mapReader) blockVoid() {
	laid := make([]bool, len(r.m.Obstacles))
	for _, l := range r.m.Art.Layers {
		for i, cell := range l.Cells {
			if cell != 0 {
				laid[(l.Area.Min.Y+i/l.Area.Dx())*r.m.Width+l.Area.Min.X+i%l.Area.Dx()] = true
			}
		}
	}
	if !slices.Contains(laid, true) {
		return
	}
	for i := range laid {
		if !laid[i] {
			r.m.Obstacles[i] = terrain.Cliff
		}
	}
}
