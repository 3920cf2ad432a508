package sim

import (
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// ledger tracks which of a player's saves are safe.
type ledger struct {
	// revision is the last one made, and stored the last one known to be written.
	revision, stored int64
	// awaited is the revision that must be stored before the player hears of it; 0 for none.
	awaited int64
	// due is set from an Entrusted event until the end of its tick.
	due bool
	// since is when the wait began.
	since world.Tick
}

func (l *ledger) waiting() bool { return l.due || l.awaited != 0 }

// Join puts a character on the map, between ticks.
func (s *Sim) Join(c Character, role protocol.Role) protocol.ID {
	d := c.doc.clone()
	body := motion.Body{At: s.world.SpawnPoint(), Facing: d.Facing}
	if d.Map == s.world.Map.ID {
		body.At = s.world.FreePlace(d.body().At)
	}
	d.HP = max(d.HP, 1)
	e := s.world.Add(&world.Entity{
		Kind: protocol.KindPlayer, Name: d.Name, Class: d.Class, Faction: d.Faction, Body: body, Condition: &d.Condition,
	})
	p := s.players.Set(e, &player{Entity: e, role: role, ignored: d.Ignored, ledger: ledger{revision: d.Revision}})
	s.byID[e.ID], p.screen.sync, p.crossing = p, c.unanswered, c.crossing
	p.screen.viewer.SeesInvisible = role.Builds()
	s.items.Join(e, d.Belongings)
	s.progress.Join(e, d.progressRecord)
	s.quests.Join(e, d.questRecord)
	s.combat.Join(e)
	s.pets.Join(e, d.petRecord)
	s.taming.Join(e, d.tamingRecord)
	return e.ID
}

// Leave takes a player off the map, between ticks, and returns their last save.
func (s *Sim) Leave(id protocol.ID) Character {
	p := s.player(id)
	c := s.save(p)
	if p.destination != nil {
		c.unanswered, c.crossing = p.screen.sync, p.crossing
	}
	s.world.Remove(p.Entity)
	s.settle()
	return c
}

// Save returns a player's state under a new revision.
func (s *Sim) Save(id protocol.ID) Character { return s.save(s.player(id)) }

// Saved says that a revision of a player has been written. An id that is not a
// player's is ignored.
func (s *Sim) Saved(id protocol.ID, revision int64) {
	if p := s.player(id); p != nil {
		p.ledger.stored = max(p.ledger.stored, revision)
	}
}

func (s *Sim) save(p *player) Character {
	e := p.Entity
	p.ledger.revision++
	d := document{
		Version: documentVersion, Revision: p.ledger.revision, Name: e.Name, Class: e.Class, Faction: e.Faction,
		place: placeOf(s.world.Map, e.Body), progressRecord: s.progress.Of(e), Condition: *e.Condition,
		Belongings: *s.items.Of(e), petRecord: *s.pets.Of(e), tamingRecord: s.taming.Of(e),
		questRecord: *s.quests.Of(e), Ignored: p.ignored,
	}
	if p.destination != nil {
		d.place = *p.destination
	}
	return Character{doc: d.clone()}
}

// entrust holds back news of a player's belongings until they are stored.
func (s *Sim) entrust(e *world.Entity) {
	if p := s.players.Get(e); p != nil {
		if !p.ledger.waiting() {
			p.ledger.since = s.world.Tick
		}
		p.ledger.due = true
		s.pets.Withhold(e, true)
	}
}

func (s *Sim) requestSave(p *player) {
	if p.ledger.due {
		c := s.save(p)
		p.ledger.due, p.ledger.awaited = false, c.Revision()
		s.outcome.Saves = append(s.outcome.Saves, Save{Player: p.ID, Character: c})
	}
}

// releaseSaved ends the waits whose saves have been written.
func (s *Sim) releaseSaved() {
	for e, p := range s.players.All() {
		if p.ledger.awaited != 0 && p.ledger.stored >= p.ledger.awaited {
			p.ledger.awaited = 0
			s.pets.Withhold(e, false)
		}
	}
}
