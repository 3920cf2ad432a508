package tmx

import (
	// The formats in which Tiled reads a tileset's picture.
	_ "image/gif"
	_ "image/jpeg"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"
)
