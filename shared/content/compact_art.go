package content

import (
	"encoding/binary"
	"image"
	"image/color"

	"github.com/wildbond/wildbond/internal/tilemap"
)

// What the art of a compact map may claim. The loader's limits lie within these.
const (
	maxCompactPixels = 1 << 16
	maxCompactFrames = 1024
	maxCompactMillis = 1 << 30
	maxCompactLayers = 1024
)

// artMagic and the art follow the portals, in a map that has any.
const artMagic = "ART"

func (w *compactWriter) art(a *tilemap.Art) {
	*w = append(*w, artMagic...)
	w.switches(a.Painted, false)
	w.color(a.Background)
	w.count(len(a.Images))
	for _, img := range a.Images {
		w.texts(img.Hash)
		w.points(img.Size)
	}
	w.count(len(a.Sprites))
	for _, s := range a.Sprites {
		w.count(len(s.Frames))
		for _, f := range s.Frames {
			w.count(f.Image)
			w.points(f.Area.Min, f.Area.Size())
			w.count(f.Millis)
		}
		w.vecs(s.Quad.Corner, s.Quad.Across, s.Quad.Down)
		w.switches(s.Smooth, s.Stands)
	}
	w.count(len(a.Layers))
	for _, l := range a.Layers {
		w.color(l.Tint)
		w.switches(l.Above, false)
		w.switches(l.Leftwards, l.Upwards)
		w.switches(l.RepeatX, l.RepeatY)
		w.vecs(l.Offset)
		w.points(l.Area.Min, l.Area.Size())
		for _, cell := range l.Cells {
			w.count(int(cell))
		}
		w.count(len(l.Objects))
		for _, o := range l.Objects {
			w.count(o.Sprite)
			w.vecs(o.At)
		}
	}
}

func (w *compactWriter) color(c color.NRGBA) { *w = append(*w, c.R, c.G, c.B, c.A) }

func (w *compactWriter) points(points ...image.Point) {
	for _, p := range points {
		*w = binary.AppendUvarint(binary.AppendUvarint(*w, uint64(p.X)), uint64(p.Y))
	}
}

func (r *compactReader) art() *tilemap.Art {
	a := &tilemap.Art{}
	a.Painted, _ = r.switches()
	a.Background = r.color()
	a.Images = readList(r, "images", maxCompactObjects, 3, func() tilemap.Image {
		return tilemap.Image{Hash: r.text(), Size: r.point(maxCompactPixels)}
	})
	a.Sprites = readList(r, "sprites", maxCompactObjects, 14, func() tilemap.Sprite { return r.sprite(a.Images) })
	a.Layers = readList(r, "layers", maxCompactLayers, 14, func() tilemap.Layer { return r.layer(len(a.Sprites)) })
	return a
}

func (r *compactReader) sprite(images []tilemap.Image) (s tilemap.Sprite) {
	s.Frames = readList(r, "frames", maxCompactFrames, 6, func() (f tilemap.Frame) {
		f.Image, f.Area, f.Millis = r.count("a frame's image", len(images)-1), r.area(maxCompactPixels), r.count("a frame's time", maxCompactMillis)
		if r.err == nil && (f.Area.Empty() || !f.Area.In(image.Rectangle{Max: images[f.Image].Size})) {
			r.failf("a frame lies outside its image")
		}
		return f
	})
	s.Quad = tilemap.Quad{Corner: r.vec(), Across: r.vec(), Down: r.vec()}
	if s.Smooth, s.Stands = r.switches(); len(s.Frames) == 0 {
		r.failf("a sprite has no frame")
	}
	return s
}

func (r *compactReader) layer(sprites int) (l tilemap.Layer) {
	l.Tint = r.color()
	l.Above, _ = r.switches()
	l.Leftwards, l.Upwards = r.switches()
	l.RepeatX, l.RepeatY = r.switches()
	l.Offset, l.Area = r.vec(), r.area(maxCompactSide)
	if cells := l.Area.Dx() * l.Area.Dy(); cells > len(r.rest) {
		r.failf("it ends early")
	} else if cells > 0 {
		l.Cells = make([]uint16, cells)
	}
	for i := range l.Cells {
		l.Cells[i] = uint16(r.count("a cell's sprite", sprites))
	}
	l.Objects = readList(r, "objects", maxCompactObjects, 3, func() tilemap.Object {
		return tilemap.Object{Sprite: r.count("an object's sprite", sprites-1), At: r.vec()}
	})
	return l
}

func (r *compactReader) color() color.NRGBA {
	if c := r.take(4); c != nil {
		return color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]}
	}
	return color.NRGBA{}
}

func (r *compactReader) point(limit int) image.Point {
	return image.Pt(r.count("a measure", limit), r.count("a measure", limit))
}

func (r *compactReader) area(limit int) image.Rectangle {
	corner := r.point(limit)
	return image.Rectangle{Min: corner, Max: corner.Add(r.point(limit))}
}
