package tmx

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	maxGrounds = 256

	standInGround content.Color = "#808080"
)

// groundProperties are the custom properties of a ground's tile.
type groundProperties struct {
	Color      content.Color    `yaml:"color"`
	EdgeColor  content.Color    `yaml:"edgeColor"`
	InnerColor content.Color    `yaml:"innerColor"`
	Surface    content.Surface  `yaml:"surface" default:"plain"`
	Obstacle   terrain.Obstacle `yaml:"obstacle"`
	Collides   bool             `yaml:"collides"`
}

// groundPlan is what the tile layers have laid on each cell so far.
type groundPlan struct {
	// cells holds 0, or one more than an index of kinds.
	cells   []uint16
	kinds   []groundKind
	numbers map[groundKind]uint16
	// topLayer is the highest that has painted ground.
	topLayer int
	// obstacles are those of image tiles, and covered is set where one hides the ground.
	obstacles []terrain.Obstacle
	covered   []bool
	// scratch holds the layer that is being read.
	scratch []uint32
}

// groundKind is a tile under a layer's tint. gid has no flips.
type groundKind struct {
	tile
	gid  uint32
	tint color.NRGBA
}

func newGroundPlan(cells int) groundPlan {
	return groundPlan{
		cells: make([]uint16, cells), numbers: map[groundKind]uint16{},
		obstacles: make([]terrain.Obstacle, cells), covered: make([]bool, cells), scratch: make([]uint32, cells),
	}
}

func (g *groundPlan) lay(i int, ground uint16, layer int) {
	g.cells[i], g.obstacles[i], g.covered[i], g.topLayer = ground, terrain.None, false, layer
}

// cover takes away the obstacle of a cell's painted ground, and of low tiles, as land hides the sea
// beneath it. A wall stays under its window, unless all go.
func (g *groundPlan) cover(i int, all bool) {
	if g.covered[i] = true; all || g.obstacles[i] == terrain.Low {
		g.obstacles[i] = terrain.None
	}
}

// raise adds the obstacles of image tiles to a map's.
func (g *groundPlan) raise(obstacles []terrain.Obstacle) {
	for i, o := range g.obstacles {
		obstacles[i] = max(obstacles[i], o)
	}
}

// groundKind returns what a tile that is painted does on a layer. Hidden layers
// count, because authors hide them to reach what is underneath.
func (r *mapReader) groundKind(l *layer, t tile, gid uint32) (*cellKind, error) {
	if !l.offset.IsZero() {
		r.Warnf(l.At, "painted ground stays on the grid, so the offset of the layer %s does not move it", l.title())
	}
	kind := groundKind{t, gid &^ flipBits, l.color()}
	if kind.tint.A != math.MaxUint8 {
		r.Warnf(l.At, "painted ground is opaque, so the opacity of the layer %s does not fade it", l.title())
		kind.tint.A = math.MaxUint8
	}
	g := &r.ground
	if g.numbers[kind] == 0 {
		if len(g.kinds) == math.MaxUint16-1 {
			return nil, fmt.Errorf("is far past the limit of %d kinds of ground", maxGrounds)
		}
		g.kinds = append(g.kinds, kind)
		g.numbers[kind] = uint16(len(g.kinds))
	}
	k := &cellKind{ground: g.numbers[kind]}
	// Painted ground has obstacles of its own, so a bridge that shows on a layer named Collision stays open.
	if l.obstacle != nil || l.collision && (l.marked || l.hidden) && r.groundOf(kind).Obstacle == terrain.None {
		k.obstacle, k.blocks = l.wall(), []image.Point{{}}
	}
	return k, nil
}

// fillGrounds numbers the grounds that the map shows, and lays them on the tiles.
func (r *mapReader) fillGrounds() {
	g := &r.ground
	// An empty cell has the first ground.
	first, found := r.firstGround()
	if !found {
		first = g.kinds[0]
	}
	kinds, used := append([]groundKind{first}, g.kinds...), make([]bool, len(g.kinds)+1)
	for _, cell := range g.cells {
		used[cell] = true
	}
	shown := []groundKind{first}
	for i, kind := range kinds {
		if used[i] && kind != first {
			shown = append(shown, kind)
		}
	}
	if len(shown) > maxGrounds {
		r.Errorf(r.root.At, "the map uses %d kinds of ground; the limit is %d", len(shown), maxGrounds)
		return
	}
	slices.SortStableFunc(shown, func(a, b groundKind) int { return cmp.Compare(a.gid, b.gid) })
	for _, kind := range shown {
		r.m.Grounds = append(r.m.Grounds, r.groundOf(kind))
	}
	index := make([]uint8, len(kinds))
	for i, kind := range kinds {
		index[i] = uint8(slices.Index(shown, kind))
	}
	r.m.Tiles = make([]uint8, len(g.cells))
	for i, cell := range g.cells {
		if r.m.Tiles[i] = index[cell]; !g.covered[i] {
			r.m.Obstacles[i] = max(r.m.Obstacles[i], r.m.Grounds[index[cell]].Obstacle)
		}
	}
}

// firstGround returns the lowest tile that can only be painted.
func (r *mapReader) firstGround() (groundKind, bool) {
	for _, set := range r.tilesets {
		ids := source.SortedKeys(set.tiles)
		if len(ids) == 0 && set.root.Number("tilecount") > 0 {
			ids = []uint32{0}
		}
		for _, id := range ids {
			if t := (tile{set.tileset, id}); t.isGround() || t.child("image") == nil && set.sheet == nil {
				return groundKind{t, set.first + id, plainLayer.color()}, true
			}
		}
	}
	return groundKind{}, false
}

func (r *mapReader) groundOf(kind groundKind) content.Ground {
	var p groundProperties
	common := []string{"collides"}
	if !kind.isGround() {
		common = keysOf[groundProperties]()
	}
	if binding := r.bindKnown(propertiesOf(kind.element()), &p, common...); p.Collides && !binding.Written("obstacle") {
		p.Obstacle = terrain.Tall
	}
	ground := content.Ground{
		Color: tinted(cmp.Or(p.Color, standInGround), kind.tint), EdgeColor: tinted(p.EdgeColor, kind.tint), InnerColor: tinted(p.InnerColor, kind.tint),
		Surface: cmp.Or(p.Surface, content.SurfacePlain), Obstacle: p.Obstacle,
	}
	if e := kind.element(); e != nil {
		ground.Name = classOf(e)
	}
	return ground
}

func tinted(text content.Color, by color.NRGBA) content.Color {
	c, ok := parseColor(string(text))
	if !ok {
		return text
	}
	return content.Color(fmt.Sprintf("#%02x%02x%02x", int(c.R)*int(by.R)/255, int(c.G)*int(by.G)/255, int(c.B)*int(by.B)/255))
}
