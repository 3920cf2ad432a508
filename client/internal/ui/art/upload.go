package art

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// bandBytes is the most that is written to an image at once. Ebitengine copies each
// write into one of 31 buffers, which it keeps, and which would all grow to the largest.
const bandBytes = 64 << 10

// largeArea is in pixels. A picture with more seldom finds a gap in the atlas, and few are on screen at once.
const largeArea = 240 * 240

var uploads int

// Upload turns what was rasterised into an image, for the caller to keep. A large one is kept apart.
func Upload(pixels image.Image) *ebiten.Image { return upload(pixels, isLarge(pixels.Bounds())) }

func isLarge(area image.Rectangle) bool { return area.Dx()*area.Dy() > largeArea }

// UploadApart is Upload into a texture of its own, whose sides are rounded up to powers of two. That goes when
// the image does, whereas Ebitengine's atlas doubles and never shrinks. Drawing it takes a call to the graphics card.
func UploadApart(pixels image.Image) *ebiten.Image { return upload(pixels, true) }

func upload(pixels image.Image, apart bool) *ebiten.Image {
	rgba, ok := pixels.(*image.RGBA)
	if !ok || len(rgba.Pix) <= bandBytes || rgba.Stride != 4*rgba.Rect.Dx() {
		uploads++
		return ebiten.NewImageFromImageWithOptions(pixels, &ebiten.NewImageFromImageOptions{Unmanaged: apart})
	}
	img := newImage(rgba.Rect.Size(), apart)
	Write(img, rgba.Pix)
	return img
}

func newImage(size image.Point, apart bool) *ebiten.Image {
	uploads++
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: apart})
}

// Write is dst.WritePixels, a band of rows at a time.
func Write(dst *ebiten.Image, pix []byte) {
	area := dst.Bounds()
	stride := 4 * area.Dx()
	rows := max(1, bandBytes/stride)
	for y := area.Min.Y; y < area.Max.Y; y += rows {
		band := image.Rect(area.Min.X, y, area.Max.X, min(y+rows, area.Max.Y))
		dst.SubImage(band).(*ebiten.Image).WritePixels(pix[(y-area.Min.Y)*stride:][:band.Dy()*stride])
	}
}

// Uploads counts the calls of Upload, which stop once a scene has been drawn.
func Uploads() int { return uploads }

// Blank returns an empty image to draw on once and keep. It counts as an upload.
func Blank(width, height int) *ebiten.Image { return newImage(image.Pt(width, height), false) }
