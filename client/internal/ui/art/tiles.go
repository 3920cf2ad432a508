package art

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
	"github.com/wildbond/wildbond/internal/mapimage"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
)

// screensKept is how many screens' worth of pieces are kept, and screensAFrame how many are made in one frame.
const screensKept, screensAFrame = 6, 3

// Tiles turns the pieces of one map after another into images, and keeps them.
type Tiles struct {
	sources *picture.Shelf[mapimage.Source]
	// art is the map's, and last that of the one before, whose pictures are kept for the way back.
	art, last *tilemap.Art
	pieces    *cache.Cache[tilemap.Piece, *ebiten.Image]
	// screen and allowed are in pixels.
	screen, allowed int
}

// NewTiles returns tiles that are fetched as the library's pictures are.
func (l *Library) NewTiles() *Tiles {
	return &Tiles{sources: picture.NewShelf(l.fetch, mapimage.ReadSource)}
}

// Begin starts a frame of a map's art, on a screen of so many pixels.
func (t *Tiles) Begin(art *tilemap.Art, screen int) {
	if art != t.art || screen != t.screen {
		t.pieces, t.screen = cache.New[tilemap.Piece, *ebiten.Image](screensKept*screen), screen
	}
	if art != t.art {
		t.art, t.last = art, t.art
		t.sources.Retain(func(hash content.Hash) bool { return shows(t.art, hash) || shows(t.last, hash) })
	}
	t.allowed = screensAFrame * screen
}

func shows(art *tilemap.Art, hash content.Hash) bool {
	return art != nil && slices.ContainsFunc(art.Images, func(img tilemap.Image) bool { return img.Hash == string(hash) })
}

// Image is nil while the piece's picture is on its way, or if this frame has made enough.
func (t *Tiles) Image(piece tilemap.Piece) *ebiten.Image {
	if img, ok := t.pieces.Get(piece); ok {
		return img
	}
	listed := t.art.Images[piece.Image]
	source, _ := t.sources.Get(content.Hash(listed.Hash), time.Now())
	if source == nil || t.allowed < 0 {
		return nil
	}
	img, cost := Upload(source.Render(piece, listed)), piece.Size().X*piece.Size().Y
	t.pieces.Put(piece, img, cost)
	t.allowed -= cost
	return img
}
