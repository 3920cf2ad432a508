package sim

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/character"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Commit is the saves of one or more players, to be stored whole or not at all.
// They hear nothing of what is in it until then.
type Commit struct {
	ID    CommitID
	Saves []Save
}

// CommitID names a commit on one map.
type CommitID uint64

// Save is a player's state to be written.
type Save struct {
	Player    protocol.ID
	Character Character
	// Letters and History are written with it.
	Letters game.Letters
	History []game.PetNote
}

// Join puts a character on the map, between ticks.
func (s *Sim) Join(c Character, role protocol.Role) protocol.ID { return s.JoinInParty(c, role, 0) }

// JoinInParty is Join for one who may be in a party.
func (s *Sim) JoinInParty(c Character, role protocol.Role, party game.PartyID) protocol.ID {
	d := c.doc
	e := s.world.Add(&world.Entity{Kind: protocol.KindPlayer, Name: d.Name, Class: d.Class, Faction: d.Faction, Player: &world.Player{Role: role, Party: party}})
	document := d.JSON()
	for _, keeper := range s.host.Keepers {
		keeper.Join(e, document)
	}
	p := &player{Entity: e, screen: s.stage.Open(e), revision: d.Revision}
	s.players[e.ID], p.screen.Sync = p, c.unanswered
	s.world.Emit(world.Joined{Player: e})
	s.world.Settle()
	return e.ID
}

// Leave takes a player off the map, between ticks, and returns their last save.
func (s *Sim) Leave(id protocol.ID) Character {
	s.instance().Leave(s.players[id].Entity)
	c := s.Save(id)
	if p := s.players[id]; p.Destination != "" {
		c.unanswered = p.screen.Sync
	}
	s.Drop(id)
	return c
}

// Drop takes a player off the map unsaved.
func (s *Sim) Drop(id protocol.ID) {
	s.world.Remove(s.players[id].Entity)
	delete(s.players, id)
	s.world.Settle()
}

// Save returns a player's state under a new revision.
func (s *Sim) Save(id protocol.ID) Character {
	p := s.players[id]
	p.revision++
	d := character.Document{
		Header: character.Header{Version: character.Version, Revision: p.revision, Name: p.Name, Class: p.Class, Faction: p.Faction},
		Map:    cmp.Or(p.Destination, s.world.Map.ID),
	}
	for _, keeper := range s.host.Keepers {
		object, owned := keeper.Save(p.Entity)
		d.Add(object, owned)
	}
	return Character{doc: d}
}

// Stored says that a commit is on disk, which releases its news.
func (s *Sim) Stored(id CommitID) { s.host.Commits.Stored(commit.ID(id)) }

// Superseded says that a commit will never be stored. Its players never hear of
// it, and must be dropped.
func (s *Sim) Superseded(id CommitID) { s.host.Commits.Superseded(commit.ID(id)) }

// sealCommits reports this tick's commits. One whose player has been dropped
// cannot be whole, so its other players are dropped too.
func (s *Sim) sealCommits() {
	for _, sealed := range s.host.Commits.Seal() {
		c := Commit{ID: CommitID(sealed.ID)}
		whole := !slices.ContainsFunc(sealed.Players, func(e *world.Entity) bool { return !e.Present() })
		for _, e := range sealed.Players {
			if whole {
				c.Saves = append(c.Saves, Save{e.ID, s.Save(e.ID), s.host.Commits.TakeLetters(e), s.host.Commits.TakeHistory(e)})
			} else if e.Present() {
				s.Drop(e.ID)
				s.report.Dropped = append(s.report.Dropped, e.ID)
			}
		}
		if whole {
			s.report.Commits = append(s.report.Commits, c)
		} else {
			s.Superseded(c.ID)
		}
	}
}
