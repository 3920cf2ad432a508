package view

import (
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Viewer is what one client knows of the world. The zero Viewer knows nothing.
type Viewer struct {
	// SeesInvisible is set for a builder.
	SeesInvisible bool

	// stale is set when everything must be introduced again.
	stale       bool
	known, seen []*world.Entity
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
	for _, e := range v.known {
		if a := s.actors.Get(e); a != nil {
			a.mark = wasKnown
		}
	}

	v.seen = v.seen[:0]
	see := func(e *world.Entity) {
		if a := s.actors.Ensure(e); a.mark != isSeen {
			v.describe(s, player, e, a, a.mark == wasKnown, f)
			a.mark, v.seen = isSeen, append(v.seen, e)
		}
	}
	for e := range s.world.Near(player.Body.At, protocol.ViewDistance) {
		if v.SeesInvisible || !e.Invisible() {
			see(e)
		}
	}
	if pet != nil {
		see(pet)
	}

	v.addHappenings(s, player, discreet, f)
	for _, e := range v.known {
		switch a := s.actors.Get(e); {
		case a != nil && a.mark == isSeen:
		case v.lingers(e):
			v.seen = append(v.seen, e)
		default:
			v.vanish.ID = e.ID
			f.Add(&v.vanish)
		}
	}
	clear(v.known)
	v.known, v.seen, v.lastTick, v.stale = v.seen, v.known, s.world.Tick, false
}

func (v *Viewer) describe(s *Stage, player, e *world.Entity, a *actor, known bool, f *protocol.Frame) {
	s.publish(e, a)
	introduce := !known || v.stale || e.Restyled > v.lastTick
	if introduce {
		v.appear = s.appearance(e, player)
		f.Add(&v.appear)
	}
	switch {
	case !introduce && a.changed <= v.lastTick:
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
		if !deferred && !private && (own || world.Within(player.Body.At, h.At, protocol.ViewDistance)) {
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

func (v *Viewer) lingers(e *world.Entity) bool {
	for _, h := range v.tamed {
		if h.Target == e.ID {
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
