// Package mapimage draws a map's pictures without a display: one piece for the
// client to keep, or the whole map for the server to show.
package mapimage

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/tilemap"
)

const (
	maxPixels = 4096 * 4096
	// maxVectorSide bounds the raster of an SVG, in pixels.
	maxVectorSide = 2048
)

// Source is a picture that tiles are cut from. It is not safe for concurrent use.
type Source struct {
	pixels *image.RGBA
	// vector is set for an SVG, of which pixels is the last raster, at scale.
	vector *picture.Picture
	scale  float64
}

// ReadSource reads a published PNG or SVG.
func ReadSource(data []byte) (*Source, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		vector, err := picture.Parse(data)
		if err != nil {
			return nil, err
		}
		return &Source{vector: vector}, nil
	}
	if size.Width*size.Height > maxPixels {
		return nil, errors.New("reading a tileset: it is too large")
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("reading a tileset: %w", err)
	}
	s := &Source{pixels: image.NewRGBA(decoded.Bounds())}
	draw.Draw(s.pixels, s.pixels.Rect, decoded, image.Point{}, draw.Src)
	return s, nil
}

// Render draws a piece that is cut from the source, which the map lists as img.
func (s *Source) Render(piece tilemap.Piece, img tilemap.Image) *image.RGBA {
	if s.vector != nil {
		side := min(piece.Zoom()*float64(max(img.Size.X, img.Size.Y)), maxVectorSide)
		// A finer raster serves too, which spares drawing one for every size of an object.
		if scale := side / max(s.vector.Size.X, s.vector.Size.Y); s.pixels == nil || scale > s.scale || scale < s.scale/3 {
			s.pixels, s.scale = s.vector.Canvas(scale), scale
		}
	}
	return piece.Render(s.pixels, img.Size)
}
