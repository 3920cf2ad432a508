package art

import (
	"cmp"
	"image"
	"image/color"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

var white = color.RGBA{R: 255, G: 255, B: 255, A: 255}

// Look is a picture with a tint and a size. It is comparable, and the zero Look is the stand-in.
type Look struct {
	source     source
	tint, glow content.Color
	size       float64
	animation  *content.Animation
	shimmering bool
	// A player's choices. With none, the picture is as it is drawn.
	palette picture.Palette
	style   hairstyle
}

// LookOf returns the look of a player, mob, pet or sack of loot.
func LookOf(c *content.Public, e protocol.Appear) Look {
	switch e.Kind {
	case protocol.KindPlayer:
		return LookOfPlayer(c, e.Class, e.Appearance)
	case protocol.KindLoot:
		return Look{source: source{builtin: "loot.svg"}, size: 0.6}
	default:
		look := LookOfEntity(c, e.Entity)
		if e.Kind == protocol.KindPet && c != nil {
			look.size = cmp.Or(c.Entities[e.Entity].PetSize, look.size)
		}
		return look.Shimmering(e.Shimmering)
	}
}

// LookOfPet returns the look of a pet that is not in the world.
func LookOfPet(c *content.Public, pet protocol.Pet) Look {
	return LookOfEntity(c, pet.Entity).Shimmering(pet.Shimmering)
}

// Shimmering returns the look in its rare colours, or in its own.
func (l Look) Shimmering(on bool) Look {
	l.shimmering = on
	return l
}

// LookOfEntity returns the look of a template.
func LookOfEntity(c *content.Public, id content.EntityID) Look {
	if c == nil {
		return Look{}
	}
	return lookOfArt(c.Entities[id].Art)
}

func lookOfArt(a content.Art) Look {
	return Look{source: source{hash: a.File}, tint: a.Tint, glow: a.Glow, size: a.Size, animation: a.Animation}
}

// LookOfClass returns the look of a player who has chosen no appearance.
func LookOfClass(c *content.Public, class formula.Class) Look {
	if c == nil {
		return Look{}
	}
	a := c.Classes[class].Art
	a.File = c.PlayerArt[class] // an older server has only this
	return lookOfArt(a)
}

// LookOfPlayer returns the look of a class with an appearance.
func LookOfPlayer(c *content.Public, class formula.Class, code content.AppearanceCode) Look {
	look := LookOfClass(c, class)
	if c == nil || code == 0 || look.animation != nil {
		return look
	}
	chosen := c.Wardrobe.Chosen(code)
	skin, hair, hairColor, clothes, trim := chosen[0], chosen[1], chosen[2], chosen[3], chosen[4]
	for dye, choice := range [...]content.Color{picture.Skin: skin.Color, picture.Hair: hairColor.Color, picture.Clothes: clothes.Color, picture.Trim: trim.Color} {
		look.palette[dye] = picture.ColorOf(choice, color.RGBA{})
	}
	// A class's own head has nothing under its hat.
	if hair.Art == "" && code.Bareheaded() && len(c.Wardrobe[content.AspectHair]) > 0 {
		hair = c.Wardrobe[content.AspectHair][0]
	}
	look.style = hairstyle{hair.Art, code.Bareheaded()}
	return look
}

// Shimmers reports whether the look is in its rare colours.
func (l Look) Shimmers() bool { return l.shimmering }

// Palette returns the colours that a player has chosen.
func (l Look) Palette() picture.Palette { return l.palette }

// Plain returns the look without a player's choices, for what only needs its outline.
func (l Look) Plain() Look { return Look{source: l.source, tint: l.tint, size: l.size} }

func (l Look) dressed() bool { return l.palette != picture.Palette{} || l.style.hair != "" }

// Tint multiplies the picture's colours. It is white for a shimmering look, whose pixels have it already.
func (l Look) Tint() color.RGBA {
	if l.shimmering {
		return white
	}
	return picture.ColorOf(l.tint, white)
}

// sheen is what is done to a picture's pixels once, so that it costs nothing to draw. The zero sheen is nothing.
type sheen struct {
	shimmering bool
	tint       content.Color
}

func (l Look) sheen() sheen {
	if !l.shimmering {
		return sheen{}
	}
	return sheen{true, l.tint}
}

func (s sheen) apply(pixels *image.RGBA) {
	if s.shimmering {
		picture.Tint(pixels, picture.ColorOf(s.tint, white))
		picture.Shimmer(pixels)
	}
}

// Glow is the colour of the light that it gives at night, and transparent if it gives none.
func (l Look) Glow() color.RGBA { return picture.ColorOf(l.glow, color.RGBA{}) }

// Size is 1 for a player.
func (l Look) Size() float64 {
	if l.size <= 0 {
		return 1
	}
	return l.size
}
