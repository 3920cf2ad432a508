package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
	"github.com/wildbond/wildbond/client/internal/ui/art/picture"
	"github.com/wildbond/wildbond/client/internal/ui/scene/rig"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// A crowd starts and ends at these numbers of creatures on screen.
	crowdFrom, crowdUntil = 60, 45
	// stillBudget is in square blocks, and holds every pose of over thirty looks.
	stillBudget = 1000
	// widestStill is in blocks. Giants are few, and their stills would crowd out the rest.
	widestStill = 2 * figureWidth
)

// crowd draws those who only stand or walk in a crowd as one finished picture
// each, shadow and all, instead of part by part.
type crowd struct {
	dense  bool
	stills *cache.Cache[stillKey, still]
}

type stillKey struct {
	sprite *art.Sprite
	// side is the canvas's, in pixels.
	side  float64
	frame rig.Still
}

// still is a creature facing right. corner is its top left, from the feet.
type still struct {
	image  *ebiten.Image
	corner gmath.Vec
}

// castExtras decides who is drawn as a still on this frame.
func (s *Scene) castExtras(target protocol.ID) {
	s.crowd.dense = len(s.shown) >= crowdFrom || s.crowd.dense && len(s.shown) > crowdUntil
	for _, a := range s.shown {
		a.still = still{}
		leads := a.ID == s.you || a.Owner == s.you || a.ID == target || a.ID == s.hovered
		if frame, ok := a.rig.Still(); ok && s.crowd.dense && !leads && !a.fallen && a.sprite != nil && a.width() <= widestStill {
			a.still = s.stillOf(stillKey{a.sprite, a.width() * s.block, frame})
		}
	}
}

func (s *Scene) stillOf(key stillKey) still {
	if s.crowd.stills == nil {
		s.crowd.stills = cache.New[stillKey, still](stillBudget)
	}
	made, ok := s.crowd.stills.Get(key)
	if !ok {
		made = s.makeStill(key)
		s.crowd.stills.Put(key, made, int(math.Ceil(key.side*key.side/(s.block*s.block))))
	}
	return made
}

func (s *Scene) makeStill(key stillKey) still {
	pose, sprite := key.frame.Rig(), key.sprite
	place, unit := fromPicture(sprite)
	place.Scale(key.side/64, key.side/64)
	place.Translate(0, pose.Offset().Y*s.block)

	shadow := shadowSize.Mulf(key.side)
	var hull picture.Hull
	for i := range 16 {
		hull.Add(polar(float64(i)*math.Pi/8, 0.5).Mul(shadow))
	}
	for i := range sprite.Parts {
		m := placeLayer(sprite, i, jointOf(&pose, &sprite.Parts[i], unit), place)
		for _, corner := range sprite.Hulls[i].Corners() {
			hull.Add(xy(m.Apply(corner.X, corner.Y)))
		}
	}
	area := hull.Bounds()
	corner := area.Min
	sheet := s.canvas
	sheet.covers = nil
	sheet.dst = art.Blank(int(area.Width()), int(area.Height()))
	sheet.stamp(markDisc, corner.Neg(), shadow, 0, shade(ink, shadowAlpha))
	place.Translate(-corner.X, -corner.Y)
	for i := range sprite.Parts {
		sheet.part(sprite, i, jointOf(&pose, &sprite.Parts[i], unit), place, shade(white, 1))
	}
	return still{sheet.dst, corner}
}

func (s *Scene) drawStill(a *actor) {
	var place ebiten.GeoM
	place.Translate(a.still.corner.X, a.still.corner.Y)
	if a.rig.Left {
		place.Scale(-1, 1)
	}
	place.Translate(a.feet.X, a.feet.Y)
	s.blit(a.still.image, place, shade(a.look.Tint(), a.presence()))
}
