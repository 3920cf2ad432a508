package scene

import (
	"cmp"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// seatHeight is how far above their feet a player sits, in 64ths of their canvas.
	seatHeight = 9
	// riderDepth paints a rider just after their mount.
	riderDepth = 1e-4
	// longestCall is the distance, in blocks, from which a mount is seen to run to its rider.
	longestCall = 4
)

// riding is what an actor remembers as a rider or a mount.
type riding struct {
	// mount is set for a rider, each frame.
	mount *actor
	// perch is the way from a rider's place to their feet in the saddle, and jolt what
	// the mount's gait adds to that. Both are in blocks, and outlast the ride for the leap down.
	perch, jolt gmath.Vec

	// gap is how far a mount is still drawn from under its rider, in blocks.
	gap gmath.Vec
	// growth is what a pet has gained in width as a mount, in blocks, and grown how much of that shows yet.
	growth, grown float64
	// saddle is in the sprite's units, and was found for saddled.
	saddle  gmath.Vec
	saddled saddling
}

type saddling struct {
	look art.Look
	kind content.Mount
}

// noteMounting is told the actor's next state, before it takes it.
func (a *actor) noteMounting(next *replica.Entity) {
	switch gap := a.Pos.Sub(next.Pos).Sub(xy(a.elbow, 0)); {
	case a.ID == 0 && (next.Ridden || next.Riding()): // they have come into view as they are
		a.grown = 1
		if next.Riding() {
			a.rig.Seat = 1
		}
	case next.Ridden && !a.Ridden && gap.Len() < longestCall:
		a.gap = gap
	}
}

// settleMount runs a pet in under its rider and grows it to a mount's size, or undoes that.
func (s *Scene) settleMount(a *actor) {
	if !a.Ridden && a.grown == 0 {
		return
	}
	a.gap = a.gap.Mulf(math.Exp(-16 * s.dt))
	a.Pos = a.Pos.Add(a.gap)
	if a.Ridden {
		a.growth = max(0, figureWidth*(s.catalog.Entities[a.Entity.Entity].Mount.Size-a.look.Size()))
		a.grown = min(1, a.grown+5*s.dt)
	} else {
		a.grown = max(0, a.grown-5*s.dt)
	}
}

// seatRider follows the placing of every mount.
func (s *Scene) seatRider(a *actor) {
	m := s.actors[a.Mount]
	if a.mount = m; m == nil {
		a.rig.Ride(nil, s.dt)
		return
	}
	if a.rig.Ride(&m.rig, s.dt); m.sprite == nil {
		return
	}
	place, unit := fromPicture(m.sprite)
	saddle := s.saddleOf(m)
	at := xy(place.Apply(saddle.X, saddle.Y))
	rest := at.Mulf(m.drawnWidth() / 64)
	if m.rig.Left {
		rest.X = -rest.X
		if !m.mirrored() {
			at.X = -at.X
		}
	}
	if !m.rigid() {
		at.Y += unit * jointOf(&m.rig, &picture.Part{Role: picture.Body}, unit).sink
	}
	pose := s.poseOf(m)
	moved := xy(pose.Apply(at.X, at.Y)).Sub(m.feet).Divf(s.block).Add(m.Pos.Sub(a.Pos))
	// Only the height is in the perch, so that the name plate keeps still when the mount turns or bobs.
	a.perch = xy(0, rest.Y+seatHeight*a.drawnWidth()/64)
	a.jolt = moved.Sub(xy(0, rest.Y))
}

// saddleOf returns where a mount is sat on, in its sprite's units.
func (s *Scene) saddleOf(m *actor) gmath.Vec {
	now := saddling{m.look, s.catalog.Entities[m.Entity.Entity].Mount}
	if now == m.saddled {
		return m.saddle
	}
	written := xy(now.kind.SaddleX, now.kind.SaddleY).Mul(m.sprite.Size).Divf(64)
	// A sheet also shows the creature from the front, where its top edge is its head.
	found := m.body().Min.Add(m.body().Size().Mul(xy(0.5, 0.4)))
	if m.look.Animation() == nil && (written.X == 0 || written.Y == 0) {
		found = m.sprite.Back(written.X)
	}
	m.saddle, m.saddled = xy(cmp.Or(written.X, found.X), cmp.Or(written.Y, found.Y)), now
	return m.saddle
}

// drawSaddle draws the saddle under a rider. It tilts with the mount.
func (s *Scene) drawSaddle(a *actor) {
	if a.mount == nil || a.fallen || a.rigid() || a.mount.sprite == nil || a.mount.rigid() {
		return
	}
	side := a.drawnWidth() * s.block
	at := a.feet.Add(a.jolt.Add(a.perch.Mulf(1 - a.rig.Seat)).Add(xy(0, a.rig.Hop())).Mulf(s.block)).Sub(xy(0, seatHeight*side/64))
	var place ebiten.GeoM
	place.Translate(-32, -32)
	place.Rotate(a.mount.rig.Lean())
	if place.Scale(side/64, side/64); a.rig.Left {
		place.Scale(-1, 1)
	}
	place.Translate(at.X, at.Y)
	saddle := s.library.BuiltinSprite("saddle.svg", s.rasterSide(a.width()*s.block))
	s.part(saddle, 0, joint{}, place, lit(shade(white, a.rig.Seat*a.presence()), s.lightOn(a)))
}
