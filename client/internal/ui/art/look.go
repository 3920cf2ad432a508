package art

import (
	"cmp"
	"image/color"

	"github.com/wildbond/wildbond/client/internal/ui/art/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

var white = color.RGBA{R: 255, G: 255, B: 255, A: 255}

// Look is a picture with a tint and a size. It is comparable, and the zero Look is the stand-in.
type Look struct {
	source source
	tint   content.Color
	size   float64
}

// LookOf returns the look of a player, mob, pet or sack of loot.
func LookOf(c *content.Public, e protocol.Appear) Look {
	switch e.Kind {
	case protocol.KindPlayer:
		return LookOfClass(c, e.Class)
	case protocol.KindLoot:
		return Look{source: source{builtin: "loot.svg"}, size: 0.6}
	default:
		look := LookOfEntity(c, e.Entity)
		if e.Kind == protocol.KindPet && c != nil {
			look.size = cmp.Or(c.Entities[e.Entity].PetSize, look.size)
		}
		return look
	}
}

// LookOfEntity returns the look of a template.
func LookOfEntity(c *content.Public, id content.EntityID) Look {
	if c == nil {
		return Look{}
	}
	a := c.Entities[id].Art
	return Look{source: source{hash: a.File}, tint: a.Tint, size: a.Size}
}

// LookOfClass returns the look of a player.
func LookOfClass(c *content.Public, class formula.Class) Look {
	if c == nil {
		return Look{}
	}
	return Look{source: source{hash: c.PlayerArt[class]}}
}

// Tint multiplies the picture's colours.
func (l Look) Tint() color.RGBA { return picture.ColorOf(l.tint, white) }

// Size is 1 for a player.
func (l Look) Size() float64 {
	if l.size <= 0 {
		return 1
	}
	return l.size
}
