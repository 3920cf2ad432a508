package terrain

import "math"

// Obstacle says how high a body must be to pass over a tile.
type Obstacle uint8

// The obstacles, from lowest to highest.
const (
	None  Obstacle = iota
	Low            // water, fences, bushes: cleared from 1 block up
	Tall           // trees, houses: cleared from 4 blocks up; they block sight
	Cliff          // never cleared
)

func (o Obstacle) clearance() int32 {
	switch o {
	case None:
		return 0
	case Low:
		return Block
	case Tall:
		return 4 * Block
	default:
		return math.MaxInt32
	}
}

// bodyRadius is half the side of every body, in units. A body fits through a
// one-block gap with room to spare.
const bodyRadius = 24

// Grid holds a map's obstacles. It is safe for concurrent use.
type Grid struct {
	width, height int32
	cells         []Obstacle
}

// NewGrid wraps cells, which lists whole rows from north to south and must not
// change afterwards.
func NewGrid(width int, cells []Obstacle) *Grid {
	if width <= 0 {
		return &Grid{}
	}
	return &Grid{width: int32(width), height: int32(len(cells) / width), cells: cells}
}

// at treats everything beyond the map's edge as cliff.
func (g *Grid) at(t tile) Obstacle {
	if t.x < 0 || t.y < 0 || t.x >= g.width || t.y >= g.height {
		return Cliff
	}
	return g.cells[t.y*g.width+t.x]
}

// Floor returns the lowest altitude at which a body fits over p, in units.
func (g *Grid) Floor(p Point) int32 {
	west, east := tileOf(p.X-bodyRadius), tileOf(p.X+bodyRadius-1)
	north, south := tileOf(p.Y-bodyRadius), tileOf(p.Y+bodyRadius-1)
	return max(
		g.at(tile{west, north}), g.at(tile{east, north}),
		g.at(tile{west, south}), g.at(tile{east, south}),
	).clearance()
}

// Fits reports whether a body at p is outside every obstacle.
func (g *Grid) Fits(p Point) bool { return p.Z >= g.Floor(p) }

// Passable reports whether a body can go straight from one point to the other
// at from's altitude.
func (g *Grid) Passable(from, to Point) bool { return alongLine(from, to, g.Fits) }

// Sees reports whether no tall obstacle stands between two points.
func (g *Grid) Sees(from, to Point) bool {
	eye := max(from.Z, to.Z, Block)
	return alongLine(from, to, func(p Point) bool { return g.at(p.tile()).clearance() <= eye })
}

// alongLine reports whether ok holds at close intervals after from, up to and
// including to.
func alongLine(from, to Point, ok func(Point) bool) bool {
	const interval = 8 // units
	dx, dy := int64(to.X-from.X), int64(to.Y-from.Y)
	steps := max(dx, -dx, dy, -dy)/interval + 1
	for i := int64(1); i <= steps; i++ {
		if !ok(Point{from.X + int32(dx*i/steps), from.Y + int32(dy*i/steps), from.Z}) {
			return false
		}
	}
	return true
}

// NearestFit returns p if a body fits there, or else the nearest tile centre
// within the given number of blocks where one does, at p's altitude.
func (g *Grid) NearestFit(p Point, blocks int) (Point, bool) {
	if g.Fits(p) {
		return p, true
	}
	origin, reach := p.tile(), int32(blocks)
	best, bestDistance := p, math.Inf(1)
	for y := origin.y - reach; y <= origin.y+reach; y++ {
		for x := origin.x - reach; x <= origin.x+reach; x++ {
			candidate := tile{x, y}.centre(p.Z)
			if d := p.Distance(candidate); d < bestDistance && g.Fits(candidate) {
				best, bestDistance = candidate, d
			}
		}
	}
	return best, best != p
}
