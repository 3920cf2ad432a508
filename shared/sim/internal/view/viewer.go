package view

import (
	"slices"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Viewer is what one client knows of the world. The zero Viewer knows nothing.
type Viewer struct {
	// SeesInvisible is set for a builder.
	SeesInvisible bool

	// stale is set when everything must be introduced again.
	stale       bool
	known, seen []ref
	lastTick    world.Tick
	// tamed holds the tames that the client may not hear of yet. Their creatures
	// stay on its screen until it may.
	tamed []protocol.Happening
	// Scratch messages, kept here so that sending one allocates nothing.
	appear protocol.Appear
	vanish protocol.Vanish
}

// Reintroduce has the next Update describe everything again, as attitudes may have changed.
func (v *Viewer) Reintroduce() { v.stale = true }

// Defer keeps a tame by this viewer's player for an Update that is not discreet.
func (v *Viewer) Defer(h protocol.Happening) { v.tamed = append(v.tamed, h) }

// Update adds what has changed around a player since the last Update, which
// need not have been on the last tick. Their pet, which may be nil, is in view
// at any distance.
func (v *Viewer) Update(s *Stage, player, pet *world.Entity, discreet bool, f *protocol.Frame) {
	s.pass += 2
	wasKnown, isSeen := s.pass, s.pass+1
	// Backwards, so that a creature that lingers gives way to the new holder of its slot.
	for _, known := range slices.Backward(v.known) {
		s.marks[known.slot] = mark{known.id, wasKnown}
	}

	v.seen = v.seen[:0]
	upToDate := v.lastTick == s.world.Tick-1 && !v.stale
	see := func(spot *spot) {
		m := &s.marks[spot.slot]
		if known := *m == (mark{spot.id, wasKnown}); !known || !spot.quiet || !upToDate {
			a := spot.actor
			if m.pass == isSeen || a.invisible && !v.SeesInvisible {
				return
			}
			if introduce := !known || v.stale || a.restyled > v.lastTick; introduce || a.changed > v.lastTick {
				v.describe(s, player, a, introduce, f)
			}
		}
		*m, v.seen = mark{spot.id, isSeen}, append(v.seen, spot.ref)
	}
	centre := player.Body.At
	for number := range s.world.Cells(centre, protocol.ViewDistance) {
		spots := s.spots(number)
		for i := range spots {
			if inView(centre, spots[i].at) {
				see(&spots[i])
			}
		}
	}
	if pet != nil {
		spot := s.spotOf(pet)
		see(&spot)
	}

	v.addHappenings(s, player, discreet, f)
	for _, known := range v.known {
		switch {
		case s.marks[known.slot] == mark{known.id, isSeen}:
		case v.lingers(known.id):
			v.seen = append(v.seen, known)
		default:
			v.vanish.ID = known.id
			f.Add(&v.vanish)
		}
	}
	v.known, v.seen, v.lastTick, v.stale = v.seen, v.known, s.world.Tick, false
}

func inView(centre, p terrain.Point) bool {
	const reach = protocol.ViewDistance * terrain.Block
	return uint32(p.X-centre.X+reach) <= 2*reach && uint32(p.Y-centre.Y+reach) <= 2*reach
}

func (v *Viewer) describe(s *Stage, player *world.Entity, a *actor, introduce bool, f *protocol.Frame) {
	e := a.entity
	if introduce {
		v.appear = s.appearance(e, player)
		f.Add(&v.appear)
	}
	switch {
	case e == player:
		// A player's own movement is in Moved.
		if introduce || a.vitalsChanged > v.lastTick {
			f.Add(&a.vitals)
		}
	case !introduce && v.lastTick == s.world.Tick-1:
		f.AddFrame(&a.delta)
	default:
		f.Add(&a.course)
		f.Add(&a.vitals)
	}
}

func (v *Viewer) addHappenings(s *Stage, player *world.Entity, discreet bool, f *protocol.Frame) {
	for _, h := range s.shows[:s.shown] {
		own := h.Source == player.ID || h.Target == player.ID
		deferred := h.Deed == protocol.DeedTamed && h.Source == player.ID
		private := h.Deed == protocol.DeedXP && !own || h.Secret && !v.SeesInvisible
		if !deferred && !private && (own || inView(player.Body.At, h.At)) {
			f.AddFrame(&h.frame)
		}
	}
	if !discreet {
		for i := range v.tamed {
			f.Add(&v.tamed[i])
		}
		v.tamed = nil
	}
}

func (v *Viewer) lingers(id protocol.ID) bool {
	for _, h := range v.tamed {
		if h.Target == id {
			return true
		}
	}
	return false
}

// appearance describes e to one player.
func (s *Stage) appearance(e, player *world.Entity) protocol.Appear {
	a := protocol.Appear{ID: e.ID, Kind: e.Kind, Name: e.Name, Level: uint8(e.ShownLevel), Attitude: protocol.Friendly}
	if e.Template != nil {
		a.Entity = e.Template.ID
		if current := s.world.Catalog.Entities[a.Entity]; current != nil && current.Name == e.Name {
			a.Name = ""
		}
	}
	switch {
	case e.IsPlayer():
		a.Class = e.Class
	case e.IsPet():
		a.Owner, a.OwnerName = e.Owner.ID, e.Owner.Name
	case e.IsMob():
		a.Elite, a.Tameable = e.Template.Elite, s.world.Tameable(e)
		a.Services, a.Invisible = s.host.Services(e), e.Invisible()
		if mob.Aggressive(e, player) {
			a.Attitude = protocol.Hostile
		} else if !combat.Friendly(e) {
			a.Attitude = protocol.Neutral
		}
	}
	return a
}
