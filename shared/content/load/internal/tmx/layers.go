package tmx

import (
	"cmp"
	"image"
	"image/color"
	"regexp"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
	"github.com/wildbond/wildbond/shared/terrain"
)

// layer is a layer of any kind, with what it has from its groups.
type layer struct {
	*xmlfile.Element
	// offset is in pixels.
	offset gmath.Vec
	// tint has red, green, blue and opacity, from 0 to 1.
	tint                [4]float64
	hidden, above, flat bool
	// collision is set if all that is on it blocks the way, for good. marked is set if a property says so, and not just a name.
	collision, marked bool
	// obstacle is that of all its tiles, if it is set.
	obstacle *terrain.Obstacle
}

var plainLayer = layer{tint: [4]float64{1, 1, 1, 1}}

// layerProperties are the custom properties of a layer or a group.
type layerProperties struct {
	Above     bool             `yaml:"above"`
	Flat      bool             `yaml:"flat"`
	Collision bool             `yaml:"collision"`
	Collides  bool             `yaml:"collides"`
	Obstacle  terrain.Obstacle `yaml:"obstacle"`
}

// These are the names that other games' maps give such layers.
var (
	aboveName     = regexp.MustCompile(`(?i)^(above|over|overhead|foreground|roofs?)($|[^a-z])`)
	collisionName = regexp.MustCompile(`(?i)(^|[^a-z])(collisions?|colliders?)($|[^a-z])`)
)

// listLayers goes from the bottom layer up.
func (r *mapReader) listLayers(parent *xmlfile.Element, group layer) (layers []*layer) {
	for _, e := range parent.Children {
		switch e.Name {
		case "group":
			layers = append(layers, r.listLayers(e, r.layerOf(e, group))...)
		case "layer", "objectgroup", "imagelayer":
			layers = append(layers, new(r.layerOf(e, group)))
		}
	}
	return layers
}

func (r *mapReader) layerOf(e *xmlfile.Element, l layer) layer {
	l.Element, l.hidden = e, l.hidden || isHidden(e.Attr("visible"))
	l.offset = l.offset.Add(gmath.Vec{X: e.Number("offsetx"), Y: e.Number("offsety")})
	if c, ok := r.colorOf(e, "tintcolor"); ok {
		for i, channel := range [...]uint8{c.R, c.G, c.B, c.A} {
			l.tint[i] *= float64(channel) / 255
		}
	}
	if e.Attr("opacity") != "" {
		l.tint[3] *= gmath.Clamp(e.Number("opacity"), 0, 1)
	}
	if cmp.Or(e.Attr("parallaxx"), "1") != "1" || cmp.Or(e.Attr("parallaxy"), "1") != "1" {
		r.Warnf(e.At, "the game does not use a parallax factor: every layer moves with the ground")
	}
	if cmp.Or(e.Attr("mode"), "normal") != "normal" {
		r.Warnf(e.At, "the game does not use a blend mode: the layer is drawn as Normal")
	}
	var p layerProperties
	binding := r.bindProperties(propertiesOf(e), &p, keysOf[layerProperties]()...)
	written := func(key string) bool { return binding.Written(key) && !binding.Failed(key) }
	if l.above = l.above || aboveName.MatchString(e.Attr("name")); written("above") {
		l.above = p.Above
	}
	if written("flat") {
		l.flat = p.Flat
	}
	if l.collision = l.collision || collisionName.MatchString(e.Attr("name")); written("collision") || written("collides") {
		l.collision = p.Collision || p.Collides
	}
	if written("obstacle") {
		l.obstacle = &p.Obstacle
	}
	l.marked = l.marked || written("collision") || written("collides")
	if (l.collision || l.obstacle != nil) && !r.extra() {
		l.collision, l.obstacle = false, nil
	}
	return l
}

func (l *layer) title() string { return yamlfile.Quote(l.Attr("name")) }

func (l *layer) color() color.NRGBA {
	channel := func(i int) uint8 { return uint8(l.tint[i]*255 + 0.5) }
	return color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: channel(3)}
}

// wall returns what the things on a collision layer are.
func (l *layer) wall() terrain.Obstacle {
	if l.obstacle != nil {
		return *l.obstacle
	}
	return terrain.Tall
}

// leastRepeat is the side of the smallest picture that an image layer repeats, in blocks.
const leastRepeat = 0.25

// readImageLayer takes the layer's place among all.
func (r *mapReader) readImageLayer(l *layer, number int) {
	e := l.First("image")
	if l.hidden || e == nil || e.Attr("source") == "" || !r.extra() {
		return
	}
	if number < r.ground.topLayer {
		r.Warnf(l.At, "the image layer %s is not drawn: the painted ground over it covers the whole map", l.title())
		return
	}
	img, err := r.picture(r.file, e)
	if err != nil {
		r.Warnf(e.At, "%v, so the image layer %s is not drawn", err, l.title())
		return
	}
	// Early versions of Tiled gave the place as x and y.
	at, size := r.blocks(l.offset.Add(gmath.Vec{X: l.Number("x"), Y: l.Number("y")})), gmath.VecFromStd(img.size).Div(r.tile)
	if !isNear(at, size) {
		r.Warnf(l.At, "the image layer %s is not drawn: it reaches far outside the map", l.title())
		return
	}
	into := &r.art.Layers[number]
	into.RepeatX, into.RepeatY = isOn(l.Attr("repeatx")), isOn(l.Attr("repeaty"))
	if (into.RepeatX || into.RepeatY) && size.X*size.Y < leastRepeat*leastRepeat {
		r.Warnf(l.At, "the picture of the image layer %s is too small to repeat; make it the size of a tile", l.title())
		into.RepeatX, into.RepeatY = false, false
	}
	into.Objects = []tilemap.Object{{Sprite: len(r.art.Sprites), At: at}}
	r.art.Sprites = append(r.art.Sprites, tilemap.Sprite{
		Frames: []tilemap.Frame{{Cut: r.gallery.cut(img, image.Rectangle{Max: img.size})}},
		Quad:   tilemap.Quad{Across: gmath.Vec{X: size.X}, Down: gmath.Vec{Y: size.Y}}, Smooth: img.vector != nil,
	})
}
