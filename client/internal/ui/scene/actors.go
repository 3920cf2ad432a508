package scene

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/rig"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// figureWidth is the side of a creature's canvas in blocks, at size 1.
	figureWidth = 1.35
	// feetLine is where a creature stands, as a share of its canvas's height.
	feetLine = 58.0 / 64
	// overTrees is the altitude from which everything but a cliff is cleared.
	overTrees = 4
	// aboveProps is added to the depth of whoever is over the trees.
	aboveProps = 1e6
	// fallTime is how long a death is shown, in seconds.
	fallTime = 1.1
	// giantSize is the size from which a creature would hide a player whole.
	giantSize = 2.5
)

// actor is an entity and what its drawing remembers.
type actor struct {
	replica.Entity
	rig  rig.Rig
	look art.Look
	// seenAt and fellAt are times on the scene's clock.
	seenAt, fellAt float64
	// fallen is set on the copy of an actor that shows its death.
	fallen bool
	plate  plate
	marker view.Perch
	speech speech
	// elbow is how far east of its true place it is drawn, in blocks. Pos includes it.
	elbow float64
	// faded goes from 0 to 1 while a giant hides the player.
	faded float64
	// glimpsed is set while it is drawn again, through the tiles that hide it.
	glimpsed bool
	riding

	// The rest is set each frame, in device pixels. sprite is nil until fetched.
	sprite       *art.Sprite
	shadow, feet gmath.Vec
	// crest is bounds, and the signs so far that are stacked on them.
	bounds, crest gmath.Rect
	// still is set if the actor is drawn as part of a crowd, and head too if that is drawn apart.
	still, head *still
}

// width is its canvas's on the ground, in blocks.
func (a *actor) width() float64 { return figureWidth*a.look.Size() + a.growth*a.grown }

// drawnWidth is its canvas's at its altitude. Its sprite is stretched to that, not rasterised anew.
func (a *actor) drawnWidth() float64 { return a.width() * view.Looming(a.Altitude) }

func (a *actor) palette() picture.Palette { return a.look.Palette().Or(a.sprite.Colors) }

// body is what its figure covers, in its sprite's units. It is the same in all frames of a sheet, so that its plate keeps still.
func (a *actor) body() gmath.Rect {
	if sheet := a.look.Animation(); sheet != nil {
		return gmath.RectFromStd(image.Rect(sheet.Body[0], sheet.Body[1], sheet.Body[2], sheet.Body[3]))
	}
	return a.sprite.Bounds
}

func (a *actor) chest() gmath.Vec { return a.bounds.Min.Add(a.bounds.Max).Mulf(0.5) }

// presence is its opacity, which is low for what others do not see or notice.
func (a *actor) presence() float64 {
	if a.glimpsed {
		return 0.35
	}
	if a.Invisible || slices.ContainsFunc(a.Effects, func(e protocol.Effect) bool { return e.Type == content.EffectSneak }) {
		return 0.45
	}
	return 1
}

func (a *actor) giant() bool { return a.look.Size() >= giantSize }

// drawBefore draws an actor so that the player, who may be nil, shows through it if it is a giant.
func (s *Scene) drawBefore(you, a *actor) {
	if you == nil || !a.giant() || a.depth() <= you.depth() || !a.bounds.Contains(you.chest()) {
		a.faded = max(0, a.faded-5*s.dt)
		s.drawActor(a)
		return
	}
	a.faded = min(1, a.faded+5*s.dt)
	s.drawActor(a)
	s.drawActor(you) // the giant's parts overlap, and so are too dense to see through
}

// drawGlimpse lets an actor, who may be nil, show through the treetops and roofs of a map of image tiles.
// Those are many small pictures, so fading the few in front would make a patchwork.
func (s *Scene) drawGlimpse(a *actor) {
	if a == nil || a.sprite == nil || !slices.Contains(s.shown, a) {
		return
	}
	chest := a.chest().Add(s.camera.Corner).ToStd()
	hides := func(t *tilemap.Stamp) bool {
		return t.Depth > a.depth() && chest.Sub(t.At).In(image.Rectangle{Max: t.Size()})
	}
	if slices.ContainsFunc(s.tiles.raised, hides) {
		a.glimpsed = true
		s.drawParts(a)
		a.glimpsed = false
	}
}

// depth brings a low flier forward by almost a tile, which passes the bush that
// it is over but not the tree that it is behind.
func (a *actor) depth() float64 {
	if a.flat() {
		return a.Pos.Y - aboveProps
	}
	if a.mount != nil {
		return a.mount.depth() + riderDepth
	}
	if a.Altitude >= overTrees {
		return a.Pos.Y + aboveProps
	}
	return a.Pos.Y + 0.95*min(a.Altitude, 1)
}

func (s *Scene) actorFor(e *replica.Entity, world *replica.Snapshot) *actor {
	a := s.actors[e.ID]
	if a == nil {
		a = &actor{}
		s.actors[e.ID] = a
	}
	if e.HasFallen() && !a.HasFallen() {
		a.fellAt = s.clock
	}
	a.noteMounting(e)
	a.Entity, a.look = *e, art.LookOf(world.Catalog, e.Appear)
	s.settleMount(a)
	return a
}

func (s *Scene) placeActors(world *replica.Snapshot) {
	s.shown, s.hotspots, s.riders = s.shown[:0], s.hotspots[:0], s.riders[:0]
	s.elbowApart(world)
	for i := range world.Entities {
		a := s.actors[world.Entities[i].ID]
		a.seenAt = s.clock
		// A pet takes its owner's rhythm.
		if !a.Scenery {
			a.rig.Advance(a.Pose, s.clock+float64(cmp.Or(a.Owner, a.ID)%64)*0.73, s.dt, s.calm)
		}
		if a.Riding() || a.mount != nil || a.rig.Seat > 0 {
			s.riders = append(s.riders, a)
		} else {
			s.placeToPick(a)
		}
	}
	for _, a := range s.riders {
		s.seatRider(a)
		s.placeToPick(a)
	}
	for id, a := range s.actors {
		if a.seenAt != s.clock {
			delete(s.actors, id)
		}
	}
	for i := range s.effects {
		if body := s.effects[i].body; body != nil {
			body.rig.Advance(body.Pose, body.rig.Clock, s.dt, s.calm)
			s.place(body)
		}
	}
}

func (s *Scene) placeToPick(a *actor) {
	if s.place(a) && s.onScreen(a.bounds) {
		s.hotspots = append(s.hotspots, view.Hotspot{ID: a.ID, Kind: a.Kind, Bounds: a.bounds})
	}
}

// place works out where an actor is on screen, and shows it if that is near enough.
func (s *Scene) place(a *actor) bool {
	pixel := s.camera.Fixed
	if !a.Velocity.IsZero() || a.Altitude > 0 {
		pixel = s.camera.Moving
	}
	a.shadow, a.feet = pixel(a.Pos), pixel(a.Pos.Sub(xy(0, view.Lift(a.Altitude))))
	a.feet.Y += (a.perch.Y*a.rig.Seat - a.rig.Hop()) * s.block
	side := a.drawnWidth() * s.block
	a.bounds = gmath.Rect{Min: a.feet.Sub(xy(side*0.4, side*0.85)), Max: a.feet.Add(xy(side*0.4, 0))}
	if !s.onScreen(view.Grow(gmath.Rect{Min: a.bounds.Min, Max: xy(a.bounds.Max.X, a.shadow.Y)}, 1.5*s.block)) {
		return false
	}
	if a.sprite = s.spriteOf(a); a.sprite != nil {
		unit := side / max(a.sprite.Size.X, a.sprite.Size.Y)
		a.bounds = a.body().Add(xy(-a.sprite.Size.X/2, -a.sprite.Size.Y*feetLine))
		if a.mirrored() {
			a.bounds.Min.X, a.bounds.Max.X = -a.bounds.Max.X, -a.bounds.Min.X
		}
		a.bounds = gmath.Rect{Min: a.bounds.Min.Mulf(unit), Max: a.bounds.Max.Mulf(unit)}.Add(a.feet)
	}
	if a.HasFallen() {
		a.bounds = gmath.Rect{Min: a.feet.Sub(xy(side*0.5, side*0.45)), Max: a.feet.Add(xy(side*0.5, side*0.1))}
	}
	s.shown = append(s.shown, a)
	return true
}

// rasterSide oversamples where pixels are large, so that turned parts stay crisp.
func (c *canvas) rasterSide(side float64) int {
	if c.block < 100 {
		side *= 1.5
	}
	return int(math.Round(side))
}

func (s *Scene) drawActor(a *actor) {
	switch {
	case a.sprite == nil:
		return
	case a.still != nil:
		s.drawStill(a)
	default:
		s.drawUpdraught(a)
		s.drawSaddle(a)
		s.drawParts(a)
	}
	s.drawConditions(a)
	s.drawSparkles(a)
}

// poseOf turns 64ths of an actor's canvas, from its feet, into pixels.
func (s *Scene) poseOf(a *actor) (pose ebiten.GeoM) {
	side := a.drawnWidth() * s.block
	offset, lean, upright := a.rig.Offset(), a.rig.Lean(), 1.0
	if sheet := a.look.Animation(); sheet != nil {
		offset, lean = a.rig.SheetPose(sheet)
	}
	if a.mount != nil {
		lean += 0.5 * a.mount.rig.Lean()
	}
	at := a.feet.Add(offset.Add(a.jolt.Mulf(a.rig.Seat)).Mulf(s.block))
	if a.fallen {
		t := (s.clock - a.fellAt) / fallTime
		if !s.calm {
			drop := min(1, 12*t*t)
			if a.Kind == protocol.KindPlayer {
				lean = -drop * math.Pi / 2
			} else { // an animal rolls onto its back
				upright = 1 - 1.75*drop
			}
			at.Y += (a.shadow.Y - a.feet.Y) * drop
		}
	}
	if a.HasFallen() {
		drop := 1.0
		if t := (s.clock - a.fellAt) / fallTime; !s.calm {
			drop = min(1, 12*t*t)
		}
		lean, at = -drop*math.Pi/2, a.feet.Add(xy(0, 0.16*side*drop))
	}
	hips := gmath.Lerp(20, seatHeight, a.rig.Seat)
	pose.Translate(0, hips)
	pose.Rotate(lean)
	pose.Scale(1, upright)
	pose.Translate(0, -hips)
	pose.Scale(side/64, side/64)
	if a.mirrored() {
		pose.Scale(-1, 1)
	} else if a.rig.Left { // a sheet is not mirrored, but leans the other way
		var unmirrored ebiten.GeoM
		unmirrored.Scale(-1, 1)
		unmirrored.Concat(pose)
		pose = unmirrored
		pose.Scale(-1, 1)
	}
	pose.Translate(at.X, at.Y)
	return pose
}

func (s *Scene) drawParts(a *actor) {
	pose, alpha := s.poseOf(a), a.presence()*(1-0.35*a.faded)
	if a.fallen {
		alpha *= min(1, 2.2*(1-(s.clock-a.fellAt)/fallTime))
	}
	place, unit := fromPicture(a.sprite)
	if a.rig.Flight > 0.02 && !a.fallen && !hasWings(a.sprite) {
		s.drawSpiritWings(a, place, pose)
	}
	place.Concat(pose)

	tint := shade(a.look.Tint(), alpha)
	glow := float32(1)
	if a.ID == s.hovered && a.ID != s.you {
		glow = 1.18
	} else if a.HasFallen() {
		glow = 0.72
	}
	flash := float32(a.rig.Flash())
	tint.Scale(glow+2.2*flash, glow+0.3*flash, glow+0.2*flash, 1)
	shaded := lit(tint, s.lightOn(a))
	if a.rigid() {
		s.drawRigid(a.sprite, place, shaded)
		return
	}
	palette := a.palette()
	for i := range a.sprite.Parts {
		if a.sprite.Parts[i].Role == picture.FarLegs && a.rig.Seat > 0.5 {
			continue // it is behind the mount
		}
		own := shaded
		if a.sprite.Parts[i].Lit {
			own = tint
		}
		s.dyedPart(a.sprite, i, jointOf(&a.rig, &a.sprite.Parts[i], unit), &palette, place, own, own)
	}
}

// fromPicture turns a creature's own units into 64ths of its canvas, from the
// feet. unit is one of the first in the second.
func fromPicture(sprite *art.Sprite) (place ebiten.GeoM, unit float64) {
	unit = 64 / max(sprite.Size.X, sprite.Size.Y)
	place.Translate(-sprite.Size.X/2, -sprite.Size.Y*feetLine)
	place.Scale(unit, unit)
	return place, unit
}

func jointOf(r *rig.Rig, part *picture.Part, unit float64) joint {
	angle, sink := r.Joint(part)
	return joint{angle, sink / unit, r.Spread(part) - 1}
}

func hasWings(sprite *art.Sprite) bool {
	return slices.ContainsFunc(sprite.Parts, func(p picture.Part) bool {
		return p.Role == picture.NearWings || p.Role == picture.FarWings
	})
}

// drawSpiritWings roots a pair of wings behind the shoulders. They unfold with take-off.
func (s *Scene) drawSpiritWings(a *actor, body, pose ebiten.GeoM) {
	const span = 1.15
	back, ok := a.sprite.BoundsOf(picture.Body)
	if !ok || len(a.sprite.Parts) == 1 {
		back = a.body()
		back.Min.Y += back.Height() * 0.2
	}
	ways, opened := []float64{1}, span*a.rig.Flight
	if sheet := a.look.Animation(); sheet != nil {
		if ways = a.rig.WingSides(sheet); len(ways) > 1 {
			opened *= 0.65 // or the two would hide whoever flies beside it
		}
	}
	var place ebiten.GeoM
	place.Translate(-32, -48)
	place.Scale(opened, opened)
	place.Translate(body.Apply(back.Min.X+back.Width()*0.4, back.Min.Y+back.Height()*0.35))
	wings := s.library.BuiltinSprite("wings.svg", s.rasterSide(a.width()*s.block))
	for _, way := range ways {
		side := place
		side.Scale(way, 1)
		side.Concat(pose)
		for i := range wings.Parts {
			angle, _ := a.rig.Joint(&wings.Parts[i])
			s.part(wings, i, joint{angle: angle}, side, shade(white, a.rig.Flight*a.presence()))
		}
	}
}
