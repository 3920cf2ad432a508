package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/cover"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	maxFrames      = 1024
	maxFrameMillis = 1 << 30
)

// tileProperties are the custom properties of a tile that is not painted ground.
type tileProperties struct {
	Obstacle       terrain.Obstacle `yaml:"obstacle"`
	Collides       bool             `yaml:"collides"`
	FootprintWidth int              `yaml:"footprintWidth" default:"1" min:"0" max:"64"`
	FootprintDepth int              `yaml:"footprintDepth" default:"1" min:"0" max:"64"`
	Flat           bool             `yaml:"flat"`
}

var tileKeys = append(keysOf[tileProperties](), lightKeys...)

// tileKind is how a tile acts, wherever it is.
type tileKind struct {
	tileProperties
	// sized is set if a footprint is written, and clears if "obstacle: none" is.
	sized, clears bool
	// shapes are in the tile's own pixels.
	shapes []cover.Shape
	prop   prop
	light  lightProperties
}

func (r *mapReader) kindOf(t tile) *tileKind {
	if r.kinds[t] == nil {
		common := []string{"collides"}
		if t.child("image") == nil {
			common = tileKeys
		}
		r.kinds[t] = r.newKind(t, propertiesOf(t.element()), common)
	}
	return r.kinds[t]
}

// newKind takes the names whose wrong values only get a warning.
func (r *mapReader) newKind(t tile, all properties, common []string) *tileKind {
	k := &tileKind{light: r.readLight(all)}
	binding := r.bindKnown(all, &k.tileProperties, common...)
	k.sized = binding.Written("footprintWidth") || binding.Written("footprintDepth")
	if group := t.child("objectgroup"); group != nil && !k.sized && r.extra() {
		for _, e := range group.All("object") {
			if o, ok := r.readObject(e, t.set.file); ok {
				k.shapes = append(k.shapes, o.shapes()...)
			}
		}
	}
	k.Collides = k.Collides && r.extra()
	if binding.Written("obstacle") && !binding.Failed("obstacle") {
		k.clears = k.Obstacle == terrain.None
	} else if k.Collides || k.shapes != nil {
		k.Obstacle = terrain.Tall
	}
	return k
}

// look is a tile's picture.
type look struct {
	frames []tilemap.Frame
	// size is in pixels.
	size           gmath.Vec
	opaque, vector bool
}

// lookOf explains a tile that has no picture.
func (r *mapReader) lookOf(t tile) (look, error) {
	img, area, err := r.areaOf(t)
	if err != nil {
		return look{}, err
	}
	l := look{size: gmath.VecFromStd(area.Size()), vector: img.vector != nil}
	if animation := t.child("animation"); animation != nil {
		l.frames = r.framesOf(t, animation)
	}
	if l.frames == nil {
		l.frames = []tilemap.Frame{{Cut: r.gallery.cut(img, area)}}
	}
	l.opaque = r.gallery.mean(l.frames[0].Cut).A == math.MaxUint8
	return l, nil
}

func (r *mapReader) framesOf(t tile, animation *xmlfile.Element) (frames []tilemap.Frame) {
	for _, e := range animation.All("frame") {
		if len(frames) == maxFrames {
			r.Warnf(e.At, "an animation shows only its first %d frames", maxFrames)
			break
		}
		img, area, err := r.areaOf(tile{t.set, uint32(gmath.Clamp(e.Number("tileid"), 0, math.MaxInt32))})
		if err != nil {
			r.problem("frame", e.At, true, "%v, so this frame is left out", err)
			continue
		}
		frames = append(frames, tilemap.Frame{Cut: r.gallery.cut(img, area), Millis: int(gmath.Clamp(e.Number("duration"), 0, maxFrameMillis))})
	}
	return frames
}

var errNoPicture = errors.New("the tile has no picture")

// areaOf returns a tile's picture, and the part of it that the tile shows.
func (r *mapReader) areaOf(t tile) (*bitmap, image.Rectangle, error) {
	e := cmp.Or(t.child("image"), t.set.sheet)
	if e == nil {
		return nil, image.Rectangle{}, errNoPicture
	}
	img, err := r.picture(t.set.file, e)
	if err != nil {
		return nil, image.Rectangle{}, err
	}
	area, fits := t.set.cell(t.id, img.size)
	if e != t.set.sheet {
		// The first release knew of no such rectangle, so a wrong one cannot be an error.
		if area, fits = t.part(img.size), true; area.Empty() {
			r.problem("", t.element().At, true, "this tile's rectangle lies outside the picture %s, so all of that is shown", yamlfile.Quote(e.Attr("source")))
			area = image.Rectangle{Max: img.size}
		}
	}
	if !fits {
		return nil, area, fmt.Errorf("the picture %s is %d × %d px, and has no room for a tile that the map uses", yamlfile.Quote(e.Attr("source")), img.size.X, img.size.Y)
	}
	return img, area, nil
}

// part returns what a tile of a collection shows of its picture.
func (t tile) part(whole image.Point) image.Rectangle {
	e := t.element()
	corner := image.Pt(pixelsOf(e, "x"), pixelsOf(e, "y"))
	size := image.Pt(cmp.Or(pixelsOf(e, "width"), whole.X), cmp.Or(pixelsOf(e, "height"), whole.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}.Intersect(image.Rectangle{Max: whole})
}

// quadOf places a tile whose picture has a size in a box of another, with the box's
// bottom left at 0, 0. All are in pixels.
func (t tile) quadOf(gid uint32, picture, box gmath.Vec) tilemap.Quad {
	scale := box.Div(picture)
	if t.set.root.Attr("fillmode") == "preserve-aspect-fit" {
		scale = gmath.Vec{X: min(scale.X, scale.Y), Y: min(scale.X, scale.Y)}
	}
	size := picture.Mul(scale)
	q := tilemap.Quad{Across: gmath.Vec{X: size.X}, Down: gmath.Vec{Y: size.Y}}
	if gid&flipDiagonal != 0 {
		q.Across, q.Down, box = gmath.Vec{Y: size.X}, gmath.Vec{X: size.Y}, gmath.Vec{X: box.Y, Y: box.X}
	}
	if gid&flipX != 0 {
		q = q.Scaled(gmath.Vec{X: -1, Y: 1})
	}
	if gid&flipY != 0 {
		q = q.Scaled(gmath.Vec{X: 1, Y: -1})
	}
	centre := gmath.Vec{X: box.X / 2, Y: -box.Y / 2}.Add(t.set.offset().Mul(scale))
	return q.Moved(centre.Sub(q.At(gmath.Vec{X: 0.5, Y: 0.5})))
}

// stands reports whether a picture hides those behind it. One that blocks nothing
// does so only if it is tall and has an outline, since a large floor has none.
func (k *tileKind) stands(l *layer, picture look, height float64) bool {
	return !k.Flat && !l.flat && height > 1 && (k.Obstacle != terrain.None || !picture.opaque)
}
