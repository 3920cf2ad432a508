package view

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// addEntities adds what has changed around a player since their last frame,
// which need not have been on the last tick.
func (v *Screen) addEntities(s *Stage, scratch *Scratch, f *protocol.Frame) {
	if missing := s.slots - len(scratch.marks); missing > 0 {
		scratch.marks = append(scratch.marks, make([]mark, missing)...)
	}
	player, marks := v.player, scratch.marks
	scratch.pass += 2
	wasKnown, isSeen := scratch.pass, scratch.pass+1
	// Backwards, so that a creature that lingers gives way to the new holder of its slot.
	for _, known := range slices.Backward(v.known) {
		marks[known.slot] = mark{known.id, wasKnown}
	}

	v.seen = v.seen[:0]
	for number := range s.world.Cells(player.Body.At, game.ViewDistance) {
		v.scan(s, scratch, s.spots(number), f)
	}
	if v.pet.actor != nil {
		v.see(s, scratch, &v.pet, f)
	}

	v.addHappenings(s, player, f)
	v.addNews(f)
	for _, known := range v.known {
		switch {
		case marks[known.slot] == mark{known.id, isSeen}:
		case v.outbox.Mentions(known.id): // it stays until the player has seen what became of it
			v.seen = append(v.seen, known)
		default:
			v.vanish.ID = known.id
			f.Add(&v.vanish)
		}
	}
	v.known, v.seen, v.lastTick, v.stale = v.seen, v.known, s.world.Tick, false
}

// scan sees the spots that are in view. Most are known and unchanged, and take the short way.
func (v *Screen) scan(s *Stage, scratch *Scratch, spots []spot, f *protocol.Frame) {
	centre, upToDate := v.player.Body.At, v.lastTick == s.world.Tick-1 && !v.stale
	for i := range spots {
		spot := &spots[i]
		if !inView(centre, spot.at) {
			continue
		}
		if m := &scratch.marks[spot.slot]; upToDate && spot.quiet && *m == (mark{spot.id, scratch.pass}) {
			m.pass++
			v.seen = append(v.seen, spot.ref)
		} else {
			v.see(s, scratch, spot, f)
		}
	}
}

// see marks a spot as seen in this frame, and adds whatever is news of it.
func (v *Screen) see(s *Stage, scratch *Scratch, spot *spot, f *protocol.Frame) {
	m, a, isSeen := &scratch.marks[spot.slot], spot.actor, scratch.pass+1
	if m.pass == isSeen || a.invisible && !v.player.Role.Builds() {
		return
	}
	known := *m == mark{spot.id, scratch.pass}
	if introduce := !known || v.stale || a.restyled > v.lastTick; introduce || a.changed > v.lastTick {
		v.describe(s, v.player, a, introduce, f)
	}
	*m, v.seen = mark{spot.id, isSeen}, append(v.seen, spot.ref)
}

func inView(centre, p terrain.Point) bool {
	const reach = game.ViewDistance * terrain.Block
	return uint32(p.X-centre.X+reach) <= 2*reach && uint32(p.Y-centre.Y+reach) <= 2*reach
}

func (v *Screen) describe(s *Stage, player *world.Entity, a *actor, introduce bool, f *protocol.Frame) {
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

func (v *Screen) addHappenings(s *Stage, player *world.Entity, f *protocol.Frame) {
	for _, h := range s.shows[:s.shown] {
		own := h.Source == player.ID || h.Target == player.ID
		private := h.Deed == game.DeedXP && !own || h.Secret && !player.Role.Builds()
		if h.Except != player && !private && (own || inView(player.Body.At, h.At)) {
			f.AddFrame(&h.frame)
		}
	}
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
		a.Services, a.Invisible = s.dialogs.Services(e), e.Invisible()
		if mob.Aggressive(e, player) {
			a.Attitude = protocol.Hostile
		} else if !combat.Friendly(e) {
			a.Attitude = protocol.Neutral
		}
	}
	return a
}
