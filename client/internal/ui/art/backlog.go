package art

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// writeQueue counts the bytes that Ebitengine holds until the end of a frame.
// On entering a map those would be a whole screen's worth, and more.
type writeQueue struct {
	tick   int64
	bytes  int
	images []*ebiten.Image
	// dot is drawn on and read, as only a read makes Ebitengine send what it holds.
	dot *ebiten.Image
}

var backlog writeQueue

// add notes a write to an image, and has the queue sent once it is long.
func (q *writeQueue) add(img *ebiten.Image, bytes int) {
	if now := ebiten.Tick(); now != q.tick {
		q.tick = now
		q.forget()
	}
	if q.bytes += bytes; !slices.Contains(q.images, img) {
		q.images = append(q.images, img)
	}
	// Nothing can be read before the game runs.
	if q.bytes < keptBands*bandBytes || q.tick == 0 {
		return
	}
	if q.dot == nil {
		q.dot = ebiten.NewImageWithOptions(image.Rect(0, 0, 1, 1), &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, written := range q.images {
		q.dot.DrawImage(written, nil)
	}
	q.dot.At(0, 0)
	q.forget()
}

func (q *writeQueue) forget() { q.bytes, q.images = 0, nil }
