// Package sheet turns a sprite sheet of any layout into what clients get: one
// standing frame, an atlas, and the clips that play it.
package sheet

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// The limits. A sheet may be larger than other pictures, because clients never get it.
const (
	MaxBytes     = 32 << 20
	MaxJSONBytes = 4 << 20
	maxSide      = 16384
	maxPixels    = 4096 * 4096
	maxFrameSide = 1024
	maxClip      = 64 // frames
)

// Error is why a sheet cannot be cut.
type Error struct {
	// Key is the one under art.sheet to mend. It is empty if a file is at fault.
	Key string
	// InJSON is set if that file is Aseprite's JSON and not the PNG. Offset is then in bytes, or 0.
	InJSON  bool
	Offset  int
	Message string
}

func (e *Error) Error() string { return e.Message }

func faultIn(key, format string, args ...any) *Error {
	return &Error{Key: key, Message: fmt.Sprintf(format, args...)}
}

// Result is a sheet that has been cut.
type Result struct {
	// Standing and Atlas are PNGs.
	Standing, Atlas []byte
	Animation       *content.Animation
}

// frame is a patch of the sheet.
type frame struct {
	area image.Rectangle
	// at is where the patch's top left lies in the layout's cell.
	at       image.Point
	mirrored bool
}

type step struct {
	frame
	millis int
}

type clip []step

// clips is by action and direction.
type clips [3][4]clip

// cutting is what a layout finds in a sheet.
type cutting struct {
	clips
	cell image.Point
	// tile is how many pixels make a block, or 0 if the layout does not tell.
	tile int
}

var (
	actionKeys     = [...]string{content.ActionIdle: "idle", content.ActionWalk: "walk", content.ActionAttack: "attack"}
	directionNames = [...]string{content.FacingDown: "down", content.FacingLeft: "left", content.FacingRight: "right", content.FacingUp: "up"}
)

func wordsByAction(s content.Sheet) [3]string {
	return [...]string{string(s.Idle), string(s.Walk), string(s.Attack)}
}

// Cut reads a PNG by a layout. Only Aseprite's needs json.
func Cut(s content.Sheet, data, json []byte) (*Result, *Error) {
	if err := checkKeys(s); err != nil {
		return nil, err
	}
	pixels, err := decode(data)
	if err != nil {
		return nil, err
	}
	clearBackground(pixels)
	var c cutting
	switch s.Layout {
	case content.SheetRPGMaker:
		c, err = cutRPGMaker(s, pixels)
	case content.SheetLPC:
		c, err = cutLPC(s, pixels)
	case content.SheetAseprite:
		c, err = cutAseprite(s, pixels.Rect.Size(), json)
	default:
		c, err = cutGrid(s, pixels)
	}
	if err != nil {
		return nil, err
	}
	if max(c.cell.X, c.cell.Y) > maxFrameSide {
		return nil, faultIn("layout", "a frame is %s px; the limit is %d a side", by(c.cell), maxFrameSide)
	}
	for action := range c.clips {
		for _, steps := range c.clips[action] {
			for i := 0; s.FPS != nil && i < len(steps); i++ {
				steps[i].millis = int(math.Round(1000 / *s.FPS))
			}
		}
	}
	c.tile = or(s.Tile, c.tile)
	c.complete()
	return pack(c, pixels)
}

// checkKeys refuses a key that the layout would pass over.
func checkKeys(s content.Sheet) *Error {
	for _, k := range []struct {
		key     string
		written bool
		layouts string
	}{
		{"index", s.Index != nil, "rpgmaker"},
		{"width", s.Width != nil, "grid rpgmaker"}, {"height", s.Height != nil, "grid rpgmaker"},
		{"margin", s.Margin != nil, "grid"}, {"spacing", s.Spacing != nil, "grid"}, {"stride", s.Stride != nil, "grid"},
		{"directions", s.Directions != "", "grid aseprite"},
		{"idle", s.Idle != "", "grid aseprite lpc"}, {"walk", s.Walk != "", "grid aseprite lpc"}, {"attack", s.Attack != "", "grid aseprite lpc"},
	} {
		if layouts := strings.Fields(k.layouts); k.written && !slices.Contains(layouts, string(s.Layout)) {
			return faultIn(k.key, "the layout %s does not use this key; remove it, or choose %s", s.Layout, strings.Join(layouts, " or "))
		}
	}
	return nil
}

func decode(data []byte) (*image.NRGBA, *Error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	var decoded image.Image
	if err == nil {
		if max(size.Width, size.Height) > maxSide || size.Width*size.Height > maxPixels {
			return nil, faultIn("", "the sheet is %d × %d px; the limit is %d a side, and the area of 4096 × 4096", size.Width, size.Height, maxSide)
		}
		decoded, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, faultIn("", "this is not a whole PNG picture (%v); export it again as PNG", err)
	}
	pixels, ok := decoded.(*image.NRGBA)
	if !ok {
		pixels = image.NewNRGBA(decoded.Bounds())
		draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	}
	return pixels, nil
}

// clearBackground makes a flat background transparent. Older tools export one in place of alpha.
func clearBackground(pixels *image.NRGBA) {
	last, ground := pixels.Rect.Max.Sub(image.Pt(1, 1)), pixels.NRGBAAt(0, 0)
	if !pixels.Opaque() || pixels.NRGBAAt(last.X, 0) != ground || pixels.NRGBAAt(0, last.Y) != ground || pixels.NRGBAAt(last.X, last.Y) != ground {
		return
	}
	key := [4]byte(pixels.Pix)
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if [4]byte(pixel) == key {
			clear(pixel)
		}
	}
}

// inkIn returns the box around what is painted in an area.
func inkIn(pixels *image.NRGBA, area image.Rectangle) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		left, right := area.Min.X, area.Max.X
		for left < right && pixels.NRGBAAt(left, y).A == 0 {
			left++
		}
		for left < right && pixels.NRGBAAt(right-1, y).A == 0 {
			right--
		}
		ink = ink.Union(image.Rect(left, y, right, y+1))
	}
	return ink
}

func or[T any](written *T, fallback T) T {
	if written == nil {
		return fallback
	}
	return *written
}

func by(size image.Point) string { return fmt.Sprintf("%d × %d", size.X, size.Y) }
