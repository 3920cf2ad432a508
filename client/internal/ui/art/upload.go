package art

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

var uploads int

// Upload turns what was rasterised into an image, for the caller to keep.
func Upload(pixels image.Image) *ebiten.Image {
	uploads++
	return ebiten.NewImageFromImage(pixels)
}

// Uploads counts the calls of Upload, which stop once a scene has been drawn.
func Uploads() int { return uploads }

// Blank returns an empty image to draw on once and keep. It counts as an upload.
func Blank(width, height int) *ebiten.Image {
	uploads++
	return ebiten.NewImage(width, height)
}
