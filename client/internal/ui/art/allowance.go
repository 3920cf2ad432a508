package art

import "github.com/wildbond/wildbond/shared/content"

// Allowance counts one frame's sprites against what a Library keeps. A frame
// that asked for more would have them all rasterised again and again.
type Allowance struct {
	counted map[spriteKey]bool
	// spent is in pixels.
	spent int
}

// Reset starts a frame.
func (a *Allowance) Reset() {
	if a.spent = 0; a.counted == nil {
		a.counted = map[spriteKey]bool{}
	}
	clear(a.counted)
}

// Admits reports whether there is room for the sprite that Prop gives for these arguments.
func (a *Allowance) Admits(hash content.Hash, px int) bool {
	if key := (spriteKey{source: source{hash: hash}, px: min(px, maxSide)}); !a.counted[key] {
		a.counted[key], a.spent = true, a.spent+key.px*key.px
	}
	return a.spent <= spriteBudget
}
