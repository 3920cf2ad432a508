// Package artfile checks that clients can draw an SVG or a PNG file.
package artfile

import (
	"bytes"
	"image/png"

	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

const (
	maxPNGBytes = 32 << 20
	// MaxSide is in pixels.
	MaxSide = 4096
)

// Read returns a picture as clients get it, or nil if it is broken.
func Read(r *source.Report, f source.File) []byte {
	if _, ext := source.SplitExt(f.Path); ext == ".png" {
		return readPNG(r, f)
	}
	return readSVG(r, f)
}

func readPNG(r *source.Report, f source.File) []byte {
	data, ok := r.Read(f, maxPNGBytes)
	if !ok {
		return nil
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil {
		if !checkPictureSize(r, f, float64(size.Width), float64(size.Height)) {
			return nil
		}
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		r.Errorf(f.Start(), "this is not a whole PNG picture (%v); export it again as PNG", err)
		return nil
	}
	return data
}

func checkPictureSize(r *source.Report, f source.File, width, height float64) bool {
	fits := width <= MaxSide && height <= MaxSide
	if !fits {
		r.Errorf(f.Start(), "the picture is %g × %g px; the limit is %d a side", width, height, MaxSide)
	}
	return fits
}
