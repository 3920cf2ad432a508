package art

import (
	"time"

	"github.com/wildbond/wildbond/shared/content"
)

// frameKey is a patch of an atlas. It is zero for a whole picture.
type frameKey struct {
	atlas content.Hash
	content.AtlasFrame
}

// Animation is nil unless the look is a sheet's.
func (l Look) Animation() *content.Animation { return l.animation }

// PixelArt reports whether a look is enlarged without smoothing. It is false until that is fetched.
func (l *Library) PixelArt(look Look) bool {
	p := l.picture(look.source, standIn)
	return p != nil && p.PixelArt()
}

// Frame is Creature for one frame of a sheet. It is the standing one until the atlas is fetched.
func (l *Library) Frame(look Look, frame, px int) *Sprite {
	key, a := spriteKey{source: look.source, px: px, sheen: look.sheen()}, look.animation
	if atlas, _ := l.shelf.Get(a.Atlas, time.Now()); atlas != nil && uint(frame) < uint(len(a.Frames)) {
		key.frame = frameKey{a.Atlas, a.Frames[frame]}
	}
	return l.sprite(key)
}
