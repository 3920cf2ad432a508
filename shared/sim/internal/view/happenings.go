package view

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// strangersShown is how many minor happenings between strangers a tick shows in a crowd.
const strangersShown = 2

type show struct {
	world.Shown
	frame protocol.Frame
	// masters are the players who are, or own, its source and target.
	masters [2]game.ID
	// minor is set for a blow, a heal, or a cast by a player or a pet, which a
	// crowd may go without. A mob's cast is a warning.
	minor bool
	// slot is that of whom a minor happening is at.
	slot int32
}

// reel is one tick's happenings. Those past shown keep their buffers.
type reel struct {
	shows []*show
	shown int
}

func (s *Stage) reelOf(tick world.Tick) *reel { return &s.reels[int(tick)%len(s.reels)] }

// show publishes a happening for this tick.
func (s *Stage) show(h world.Shown) {
	r := s.reelOf(s.world.Tick)
	if r.shown == len(r.shows) {
		r.shows = append(r.shows, &show{})
	}
	next := r.shows[r.shown]
	r.shown++
	next.Shown, next.masters, next.minor = h, [2]game.ID{h.Source, h.Target}, false
	s.encode(&next.frame, &next.Happening)
	for i, id := range next.masters {
		if e := s.world.Entity(id); e != nil {
			next.masters[i], next.slot = e.Master().ID, e.Slot()
			next.minor = next.minor || h.Deed == game.DeedHit || h.Deed == game.DeedDodge || h.Deed == game.DeedHeal ||
				h.Deed == game.DeedCast && i == 0 && !e.IsMob()
		}
	}
}

// addHappenings includes those of skipped frames, for as long as a client would show them.
func (p *Pass) addHappenings() {
	now := p.stage.world.Tick
	for ago := min(now-p.lastTick, world.Tick(len(p.stage.reels))); ago > 0; ago-- {
		p.addReel(p.stage.reelOf(now + 1 - ago))
	}
}

func (p *Pass) addReel(r *reel) {
	player, strangers := p.player, 0
	for _, h := range r.shows[:r.shown] {
		if p.crowded && h.minor && h.masters[0] != player.ID && h.masters[1] != player.ID {
			if strangers == strangersShown || !p.live.has(h.slot) {
				continue
			}
			strangers++
		}
		own := h.Source == player.ID || h.Target == player.ID
		private := h.Deed == game.DeedXP && !own || h.Secret && !player.Role.Builds()
		if h.Except != player && !private && (own || inView(player.Body.At, h.At)) {
			p.frame.AddFrame(&h.frame)
		}
	}
}
