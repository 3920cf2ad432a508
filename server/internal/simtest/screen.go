package simtest

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Screen is what a player's replica showed after its last frame.
type Screen struct {
	replica.Snapshot
	// ID is the player's own, on this map.
	ID protocol.ID
	// Creatures holds the Entities in a form that a test can keep.
	Creatures map[protocol.ID]*Creature
	// Lines and Happenings hold all since the last Type or Do.
	Lines      []protocol.Line
	Happenings []protocol.Happening
	Sounds     []content.SoundID
	Deaths     []protocol.Death
}

// Creature is an entity as a player sees it. It stays up to date until it is Gone.
type Creature struct {
	entity
	motion.Body
	Gone bool
}

// entity has another name so as not to hide its own field Entity.
type entity = replica.Entity

func (s *Screen) look(client *replica.Client) {
	client.Latest(&s.Snapshot)
	s.ID = s.You.ID
	for i := range s.Entities {
		e := &s.Entities[i]
		c := s.Creatures[e.ID]
		if c == nil {
			c = &Creature{}
			s.Creatures[e.ID] = c
		}
		c.entity, c.Body = *e, motion.Body{At: terrain.PointAt(e.Pos).WithZ(terrain.Units(e.Altitude)), Facing: e.Facing}
	}
	if len(s.Creatures) > len(s.Entities) {
		for id, c := range s.Creatures {
			if _, seen := s.Entity(id); !seen {
				c.Gone = true
				delete(s.Creatures, id)
			}
		}
	}

	news := client.TakeNews()
	s.Lines = append(s.Lines, news.Lines...)
	s.Sounds = append(s.Sounds, news.Sounds...)
	for _, h := range news.Happenings {
		s.Happenings = append(s.Happenings, h.Happening)
	}
	if news.Death != nil {
		s.Deaths = append(s.Deaths, *news.Death)
	}
}

// forgetCreatures is for a new map, which uses the same ids again.
func (s *Screen) forgetCreatures() {
	for _, c := range s.Creatures {
		c.Gone = true
	}
	s.Creatures = map[protocol.ID]*Creature{}
}
