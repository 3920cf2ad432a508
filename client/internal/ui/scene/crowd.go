package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
	"github.com/wildbond/wildbond/client/internal/ui/scene/rig"
	"github.com/wildbond/wildbond/internal/picture"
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
	stills *cache.Cache[stillKey, *still]
}

type stillKey struct {
	sprite *art.Sprite
	// side is the canvas's, in pixels.
	side  float64
	frame rig.Still
	cut   cut
}

// cut is which of a sprite's parts a still holds. Players' heads are kept apart,
// so that there is one for each hairstyle and not one for each pose of each.
type cut uint8

const (
	whole cut = iota
	headless
	headOnly
)

// still is a creature facing right. Its places are in pixels, from the feet.
type still struct {
	image *ebiten.Image
	// corner is its top left, and neck where the head is moved to in this pose.
	corner, neck gmath.Vec
	// hull and masks are as in a sprite.
	hull  picture.Hull
	masks []art.Mask
}

// castExtras decides who is drawn as a still on this frame.
func (s *Scene) castExtras(target protocol.ID) {
	s.crowd.dense = len(s.shown) >= crowdFrom || s.crowd.dense && len(s.shown) > crowdUntil
	if s.crowd.dense {
		s.lull = min(1, s.lull+s.dt)
	} else {
		s.lull = max(0, s.lull-s.dt)
	}
	for _, a := range s.shown {
		a.still, a.head = nil, nil
		leads := a.ID == s.you || a.Owner == s.you || a.ID == target || a.ID == s.hovered || a.HasFallen() || a.grown > 0 && a.grown < 1
		frame, ok := a.rig.Still()
		if !ok || !s.crowd.dense || leads || a.fallen || a.sprite == nil || a.rigid() || a.Scenery || a.width() > widestStill {
			continue
		}
		if side := a.width() * s.block; a.sprite.Body == nil || a.sprite.HeadIndex() < 0 {
			a.still = s.stillOf(stillKey{a.sprite, side, frame, whole})
		} else {
			a.still, a.head = s.stillOf(stillKey{a.sprite.Body, side, frame, headless}), s.stillOf(stillKey{a.sprite, side, rig.AtRest, headOnly})
		}
	}
}

func (s *Scene) stillOf(key stillKey) *still {
	if s.crowd.stills == nil {
		s.crowd.stills = cache.New[stillKey, *still](stillBudget)
	}
	made, ok := s.crowd.stills.Get(key)
	if !ok {
		made = s.makeStill(key)
		size := made.image.Bounds().Size()
		s.crowd.stills.Put(key, made, int(math.Ceil(float64(size.X*size.Y)/(s.block*s.block))))
	}
	return made
}

// posed is the parts of a sprite that a still holds, and how each is turned.
type posed struct {
	sprite *art.Sprite
	parts  []int
	joints []joint
	place  ebiten.GeoM
}

func (s *Scene) pose(key stillKey) (p posed, neck gmath.Vec) {
	pose := key.frame.Rig()
	place, unit := fromPicture(key.sprite)
	place.Scale(key.side/64, key.side/64)
	place.Translate(0, pose.Offset().Y*s.block)
	p = posed{sprite: key.sprite, place: place}
	for i := range key.sprite.Parts {
		j, isHead := jointOf(&pose, &key.sprite.Parts[i], unit), i == key.sprite.HeadIndex()
		if isHead {
			neck.Y = math.Round(pose.Offset().Y*s.block + j.sink*unit*key.side/64)
		}
		if key.cut == whole || isHead == (key.cut == headOnly) {
			p.parts, p.joints = append(p.parts, i), append(p.joints, j)
		}
	}
	return p, neck
}

// surround grows a hull around the posed parts, or with a dye around their masks for it.
func (p posed) surround(hull *picture.Hull, dye *picture.Dye) {
	for n, i := range p.parts {
		within := []picture.Hull{p.sprite.Hulls[i]}
		if dye != nil {
			within = nil
			for _, mask := range p.sprite.Masks[i] {
				if mask.Dye == *dye {
					within = append(within, mask.Hull)
				}
			}
		}
		m := placeLayer(p.sprite, i, p.joints[n], p.place)
		for _, h := range within {
			for _, corner := range h.Corners() {
				hull.Add(xy(m.Apply(corner.X, corner.Y)))
			}
		}
	}
}

func (p posed) draw(sheet *canvas, shift gmath.Vec, palette picture.Palette, baseTint ebiten.ColorScale) {
	p.place.Translate(shift.X, shift.Y)
	for n, i := range p.parts {
		sheet.dyedPart(p.sprite, i, p.joints[n], &palette, p.place, shade(white, 1), baseTint)
	}
}

func (s *Scene) makeStill(key stillKey) *still {
	figure, neck := s.pose(key)
	shadow := shadowSize.Mulf(key.side)
	var hull picture.Hull
	for i := 0; i < 16 && key.cut != headOnly; i++ {
		hull.Add(polar(float64(i)*math.Pi/8, 0.5).Mul(shadow))
	}
	figure.surround(&hull, nil)
	area := hull.Bounds()
	made := &still{corner: area.Min, neck: neck}
	for _, corner := range [...]gmath.Vec{{}, {X: area.Width()}, {Y: area.Height()}, area.Size()} {
		made.hull.Add(corner)
	}
	figure.place.Translate(-area.Min.X, -area.Min.Y)
	for dye := range picture.Dyes {
		mask := art.Mask{Dye: dye}
		if figure.surround(&mask.Hull, &dye); !mask.Hull.Bounds().IsEmpty() {
			made.masks = append(made.masks, mask)
		}
	}
	size := art.Arrange(area.Size().ToStd(), made.masks)
	made.image = art.Blank(size.X, size.Y)

	sheet := s.canvas
	sheet.covers, sheet.dst = nil, made.image
	if key.cut != headOnly {
		sheet.stamp(markDisc, area.Min.Neg(), shadow, 0, shade(ink, shadowAlpha))
	}
	figure.draw(&sheet, gmath.Vec{}, picture.Palette{}, shade(white, 1))
	// In a mask, a part that is in front hides the dye behind it.
	sheet.blend = maskBlend
	for _, mask := range made.masks {
		var lit picture.Palette
		lit[mask.Dye] = white
		sheet.dst = made.image.SubImage(mask.Hull.Bounds().Add(mask.Shift).ToStd()).(*ebiten.Image)
		figure.draw(&sheet, mask.Shift, lit, shade(rgb(0), 1))
	}
	return made
}

func (s *Scene) drawStill(a *actor) {
	tint, palette := lit(shade(a.look.Tint(), a.presence()), s.lightOn(a)), a.palette()
	draw := func(still *still, corner gmath.Vec) {
		var place ebiten.GeoM
		place.Translate(corner.X, corner.Y)
		if a.rig.Left {
			place.Scale(-1, 1)
		}
		if place.Translate(a.feet.X, a.feet.Y); len(still.masks) == 0 {
			s.blit(still.image, place, tint)
		} else {
			s.blitDyed(still.image, &still.hull, still.masks, &palette, place, tint, tint)
		}
	}
	if draw(a.still, a.still.corner); a.head != nil {
		draw(a.head, a.head.corner.Add(a.still.neck))
	}
}
