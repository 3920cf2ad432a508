package tmx

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/artfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

// A client keeps every picture of a map as pixels.
const (
	maxBitmapSide   = 1 << 15
	maxBitmapPixels = artfile.MaxSide * artfile.MaxSide
	maxMapPixels    = 3 * maxBitmapPixels
	maxBitmapBytes  = 32 << 20
	// vectorSample is the side at which an SVG is drawn to find its colours, in pixels.
	vectorSample = 64
)

// bitmap is a picture that tiles are cut from.
type bitmap struct {
	hash content.Hash
	// size is what Tiled takes it for, in pixels.
	size image.Point
	// One of these is set. png is what clients get of pixels.
	vector []byte
	pixels *image.RGBA
	png    []byte
}

// gallery holds the pictures that a map has asked for.
type gallery struct {
	read   map[pictureKey]pictureReading
	pixels int
	// shown lists those that the map's art names, and numbers gives their places.
	shown   []*bitmap
	numbers map[*bitmap]int
	means   map[tilemap.Cut]color.RGBA
	bitmaps map[content.Hash][]byte
}

type pictureKey struct {
	slot, transparent string
}

type pictureReading struct {
	*bitmap
	err error
}

// errReported is for a picture whose own problem has its line already.
var errReported = errors.New("the picture is broken")

// picture returns what an <image> of a file names.
func (r *mapReader) picture(from source.File, e *xmlfile.Element) (*bitmap, error) {
	written := yamlfile.Quote(e.Attr("source"))
	slot, inside := source.Resolve(from, e.Attr("source"))
	if !inside {
		return nil, fmt.Errorf("the path %s leaves the content folder", written)
	}
	key := pictureKey{slot, e.Attr("trans")}
	reading, known := r.gallery.read[key]
	if !known {
		if r.gallery.read == nil {
			r.gallery = gallery{read: map[pictureKey]pictureReading{}, numbers: map[*bitmap]int{}, means: map[tilemap.Cut]color.RGBA{}}
		}
		reading.bitmap, reading.err = r.readPicture(slot, e)
		r.gallery.read[key] = reading
	}
	if reading.err != nil && !errors.Is(reading.err, errReported) {
		return nil, fmt.Errorf("the picture %s %w", written, reading.err)
	}
	return reading.bitmap, reading.err
}

// readPicture's errors end a sentence about the picture.
func (r *mapReader) readPicture(slot string, e *xmlfile.Element) (*bitmap, error) {
	f, found := r.Files.Top(slot)
	if !found {
		return nil, errors.New("is missing")
	}
	if _, ext := source.SplitExt(f.Path); ext == ".svg" {
		return r.readVector(slot, declaredSize(e))
	}
	var unread source.Report
	data, ok := unread.Read(f, maxBitmapBytes)
	if !ok {
		return nil, fmt.Errorf("cannot be used: %s", unread.Problems[0].Message)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch area := size.Width * size.Height; {
	case err != nil:
		return nil, errors.New("is not a PNG, JPEG, GIF, BMP, WebP or SVG picture")
	case area < 1 || area > maxBitmapPixels || max(size.Width, size.Height) > maxBitmapSide:
		return nil, fmt.Errorf("is %d × %d px, where the limit is the area of %d × %[3]d", size.Width, size.Height, artfile.MaxSide)
	case r.gallery.pixels+area > maxMapPixels:
		return nil, fmt.Errorf("takes the map's pictures past the limit of %d million pixels", maxMapPixels/1_000_000)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("is damaged (%w)", err)
	}
	r.gallery.pixels += size.Width * size.Height
	img := &bitmap{size: decoded.Bounds().Size(), png: data}
	img.pixels = image.NewRGBA(image.Rectangle{Max: img.size})
	draw.Draw(img.pixels, img.pixels.Rect, decoded, decoded.Bounds().Min, draw.Src)
	// Clients read only PNG, and know of no transparent colour.
	if transparent, keyed := r.colorOf(e, "trans"); keyed || format != "png" {
		var encoded bytes.Buffer
		if keyed {
			keyOut(img.pixels, transparent)
		}
		if err := png.Encode(&encoded, img.pixels); err != nil {
			return nil, fmt.Errorf("cannot be converted (%w)", err)
		}
		img.png = encoded.Bytes()
	}
	img.hash = content.HashOf(img.png)
	return img, nil
}

func keyOut(pixels *image.RGBA, c color.NRGBA) {
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if [4]uint8(pixel) == [4]uint8{c.R, c.G, c.B, math.MaxUint8} {
			clear(pixel)
		}
	}
}

func (r *mapReader) readVector(slot string, size image.Point) (*bitmap, error) {
	// The first release did not open a tileset's picture, so a broken one is an extra.
	if f, _ := r.Files.Top(slot); r.Plain && artfile.Read(new(source.Report), f) == nil {
		return nil, errors.New("is broken")
	}
	hash, data := r.Picture(slot)
	if data == nil {
		r.at.Extras = true
		return nil, errReported
	}
	if size.X < 1 || size.Y < 1 {
		p, err := picture.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("cannot be drawn (%w)", err)
		}
		size = p.Size.Ceiled().ToStd()
	}
	return &bitmap{hash: hash, size: size, vector: data}, nil
}

// cut names a part of a picture, which it adds to those that the map shows.
func (g *gallery) cut(img *bitmap, area image.Rectangle) tilemap.Cut {
	if _, shown := g.numbers[img]; !shown {
		g.numbers[img], g.shown = len(g.shown), append(g.shown, img)
	}
	return tilemap.Cut{Image: g.numbers[img], Area: area}
}

// publish lists the pictures that the map shows.
func (g *gallery) publish() (images []tilemap.Image) {
	g.bitmaps = map[content.Hash][]byte{}
	for _, img := range g.shown {
		if images = append(images, tilemap.Image{Hash: string(img.hash), Size: img.size}); img.png != nil {
			g.bitmaps[img.hash] = img.png
		}
	}
	return images
}

// mean returns the colour that a cut has from afar. It is opaque only if all of the cut is.
func (g *gallery) mean(cut tilemap.Cut) color.RGBA {
	if c, known := g.means[cut]; known {
		return c
	}
	img := g.shown[cut.Image]
	if img.pixels == nil {
		img.pixels = image.NewRGBA(image.Rect(0, 0, 1, 1))
		if p, err := picture.Parse(img.vector); err == nil {
			img.pixels = p.Canvas(vectorSample / max(p.Size.X, p.Size.Y))
		}
	}
	// A large cut is sampled, so that many of them cost no more than small ones.
	const samples = 64
	var sum [4]int
	count, pixels, area := 0, img.pixels, cut.Area
	for y := area.Min.Y; y < area.Max.Y; y += 1 + area.Dy()/samples {
		for x := area.Min.X; x < area.Max.X; x += 1 + area.Dx()/samples {
			c := pixels.RGBAAt(x*pixels.Rect.Dx()/img.size.X, y*pixels.Rect.Dy()/img.size.Y)
			sum, count = [4]int{sum[0] + int(c.R), sum[1] + int(c.G), sum[2] + int(c.B), sum[3] + int(c.A)}, count+1
		}
	}
	g.means[cut] = color.RGBA{R: uint8(sum[0] / count), G: uint8(sum[1] / count), B: uint8(sum[2] / count), A: uint8(sum[3] / count)}
	return g.means[cut]
}
