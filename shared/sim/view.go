package sim

import (
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/view"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

const (
	// maxLines bounds the lines that wait for a slow reader or a slow disk.
	maxLines = 400
	// movedInterval is how often a walking player's moves are acknowledged, in ticks.
	movedInterval = 4
)

// screen is what a player's client has been told.
type screen struct {
	entered bool
	viewer  view.Viewer
	lines   []protocol.Line
	// death is the last, until it has been told.
	death *protocol.Death
	// sync is a Sync that has been carried out and not yet answered.
	sync     *uint32
	syncHeld bool

	tick    protocol.Tick
	moved   sent[protocol.Moved]
	movedAt world.Tick
	status  sent[protocol.Status]
	target  sent[protocol.Target]
	channel sent[protocol.Channel]
	panels  panels
}

// sent is the last message of its kind that a client was sent.
type sent[T comparable] struct {
	last  T
	known bool
}

// update reports whether now is news, and remembers it.
func (s *sent[T]) update(now T) bool {
	changed := !s.known || s.last != now
	s.last, s.known = now, true
	return changed
}

// View adds to f what has changed for a player since their last View. Call it
// after Step; it may be skipped on any tick, and the next one catches up. Every
// frame that it fills must be delivered.
func (s *Sim) View(id protocol.ID, f *protocol.Frame) {
	p := s.player(id)
	sc, waiting := &p.screen, p.ledger.waiting()
	if !sc.entered {
		sc.entered = true
		f.Add(&protocol.Enter{Map: s.world.Map.ID, You: id})
	}
	sc.tick.N = uint32(s.world.Tick)
	f.Add(&sc.tick)

	pet, _ := s.pets.Out(p.Entity)
	sc.viewer.Update(s.stage, p.Entity, pet, waiting, f)
	s.viewMoved(p, f)
	s.viewSelf(p, f)
	if sc.death != nil {
		f.Add(sc.death)
		sc.death = nil
	}
	if !waiting {
		s.viewPanels(p, f)
	}
	sc.lines = slices.DeleteFunc(sc.lines, func(line protocol.Line) bool {
		if waiting && tellsOfBelongings(line.Voice) {
			return false
		}
		f.Add(new(line))
		return true
	})
	if sc.sync != nil && !sc.syncHeld && !waiting && p.destination == nil {
		f.Add(&protocol.Synced{N: *sc.sync})
		sc.sync = nil
	}
}

// HoldSync keeps a player's Sync unanswered, or lets it go, for a Relay whose
// answer takes more than a tick.
func (s *Sim) HoldSync(id protocol.ID, held bool) { s.player(id).screen.syncHeld = held }

func tellsOfBelongings(v protocol.Voice) bool {
	return v == protocol.VoiceSystem || v == protocol.VoiceReward || v == protocol.VoiceTaming
}

// viewMoved acknowledges a steady walk only now and then: it is predicted.
func (s *Sim) viewMoved(p *player, f *protocol.Frame) {
	sc := &p.screen
	now := protocol.Moved{Seq: p.inputs.Seq(), Body: p.Body, Gait: s.gait(p.Entity)}
	if pet := s.coordinator.Escorting(p.Entity); pet != nil {
		now.Escort, now.EscortBody = pet.ID, pet.Body
	}
	last := &sc.moved.last
	steady := p.inputs.Moving() && now.Gait == last.Gait && now.Escort == last.Escort && sc.sync == nil
	if (!steady || s.world.Tick >= sc.movedAt+movedInterval) && sc.moved.update(now) {
		sc.movedAt = s.world.Tick
		f.Add(last)
	}
}

func (s *Sim) viewSelf(p *player, f *protocol.Frame) {
	e, sc := p.Entity, &p.screen
	record := s.progress.Of(e)
	status := protocol.Status{
		XP: int32(record.XP), Mana: int32(e.Mana), MaxMana: int32(e.Stats.Mana), Gold: s.items.Of(e).Gold,
		TamingLevel: uint8(s.progress.TamingLevel(e)), TamingXP: int32(record.TamingXP),
		Attacking: world.IDOf(s.combat.Foe(e)), InCombat: s.combat.Fighting(e), AttackOrders: p.attackOrders,
	}
	if last := sc.status.last; p.ledger.waiting() && sc.status.known {
		status.Gold, status.TamingLevel, status.TamingXP = last.Gold, last.TamingLevel, last.TamingXP
	}
	if sc.status.update(status) {
		f.Add(&sc.status.last)
	}

	target := protocol.Target{ID: world.IDOf(s.selected(p))}
	target.Offer, target.Tameable = s.taming.Offer(e, p.target)
	if sc.target.update(target) {
		f.Add(&sc.target.last)
	}

	channel := s.taming.Channel(e)
	if cast := s.combat.Casting(e); cast.Ability != nil {
		channel = protocol.Channel{Label: cast.Ability.Name, Starts: uint32(cast.Starts), Ends: uint32(cast.Ends), Ability: cast.Ability.ID}
	}
	if sc.channel.update(channel) {
		f.Add(&sc.channel.last)
	}
}

// keepForTamer holds the sight of a tame back from the tamer, like the word of it.
func (s *Sim) keepForTamer(h world.Shown) {
	if h.Deed == protocol.DeedTamed {
		s.player(h.Source).screen.viewer.Defer(h.Happening)
	}
}

// Tell gives a player a line from outside the map. An id that is not a player's
// is ignored.
func (s *Sim) Tell(id protocol.ID, line protocol.Line) { s.hear(s.player(id), line) }

// hear queues a line for p, who may be nil. When too many wait, the oldest that
// is not a reward goes.
func (s *Sim) hear(p *player, line protocol.Line) {
	if p == nil || line.Voice != protocol.VoiceWhisperSent && !line.FromMob && p.ignores(line.From) {
		return
	}
	sc := &p.screen
	if len(sc.lines) >= maxLines {
		i := max(0, slices.IndexFunc(sc.lines, func(l protocol.Line) bool { return l.Voice != protocol.VoiceReward }))
		sc.lines = slices.Delete(sc.lines, i, i+1)
	}
	sc.lines = append(sc.lines, line)
}

func (p *player) ignores(name string) bool {
	return slices.ContainsFunc(p.ignored, func(ignored string) bool { return strings.EqualFold(ignored, name) })
}
