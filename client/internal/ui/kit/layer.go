package kit

import (
	"hash/maphash"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/kit/damage"
)

// maxRepairs is how many areas are painted again one by one. Past it, one area holds them all.
const maxRepairs = 24

// Layer keeps the painted interface from frame to frame, and paints again only
// what has changed. It costs a texture of the window's size. The zero value is ready.
type Layer struct {
	image *ebiten.Image
	grid  damage.Grid
	// before keeps the last frame's pictures alive, so that no new one has the address, and so the hash, of one of them.
	before []patch
	areas  []image.Rectangle
}

var patchSeed = maphash.MakeSeed()

// Update brings the layer up to the last frame that was described, in a window of a size.
func (l *Layer) Update(u *UI, size image.Point) {
	if l.image == nil || l.image.Bounds().Size() != size {
		if l.image != nil {
			l.image.Deallocate()
		}
		*l = Layer{image: ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})}
	}
	u.cutPatches()
	l.grid.Begin(size)
	for i := range u.patches {
		l.grid.Add(u.patches[i].bounds, maphash.Comparable(patchSeed, u.patches[i]))
	}
	l.before = append(l.before[:0], u.patches...)

	if l.areas = l.grid.AppendChanged(l.areas[:0]); len(l.areas) > maxRepairs {
		for _, area := range l.areas {
			l.areas[0] = l.areas[0].Union(area)
		}
		l.areas = l.areas[:1]
	}
	for _, area := range l.areas {
		part := l.image.RecyclableSubImage(area)
		part.Clear()
		u.paintPatches(part)
		part.Recycle()
	}
}

// Draw is UI.Draw, as of the last Update.
func (l *Layer) Draw(dst *ebiten.Image) {
	l.areas = l.grid.AppendPainted(l.areas[:0])
	for _, area := range l.areas {
		var corners [4]ebiten.Vertex
		for i, p := range art.CornersOf(area.Intersect(l.image.Bounds())) {
			corners[i] = ebiten.Vertex{DstX: float32(p.X), DstY: float32(p.Y), SrcX: float32(p.X), SrcY: float32(p.Y)}
		}
		art.Copy(dst, l.image, corners, ebiten.BlendSourceOver)
	}
}
