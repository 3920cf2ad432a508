package simtest

import (
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Screen is what a player's client has been told.
type Screen struct {
	Tick      uint32
	Creatures map[protocol.ID]*Creature
	Moved     protocol.Moved
	Status    protocol.Status
	Target    protocol.Target
	Channel   protocol.Channel
	Roster    protocol.Roster
	Bag       protocol.Bag
	Mail      protocol.Mail
	Abilities protocol.Abilities
	Guide     protocol.Guide
	Sheet     protocol.Sheet
	Quests    protocol.Quests
	Dialog    protocol.Dialog
	Deaths    []protocol.Death
	synced    uint32
}

// Creature is an entity as a player sees it. It stays up to date until it is Gone.
type Creature struct {
	protocol.Appear
	motion.Body
	Vitals protocol.Vitals
	Gone   bool
	course protocol.Course
}

// Health returns the creature's health.
func (c *Creature) Health() int { return int(c.Vitals.HP) }

// receive takes this tick's frame through the real codec.
func (p *Player) receive() {
	p.g.t.Helper()
	p.audit.refusals = 0
	if p.Lagging {
		return
	}
	var frame protocol.Frame
	p.sim().View(p.ID, &frame)
	data := frame.AppendTo(nil)
	p.Bytes += len(data)
	messages, err := protocol.Decode(data)
	if err != nil {
		p.g.t.Fatalf("%s got a bad frame: %v", p.Name, err)
	}
	for _, m := range messages {
		p.applyToWorld(m)
		p.applyToSelf(m)
	}
	p.Self().Body = p.Moved.Body
}

func (p *Player) applyToWorld(message protocol.Message) {
	switch m := message.(type) {
	case *protocol.Enter:
		for _, c := range p.Creatures {
			c.Gone = true
		}
		p.Screen = Screen{Creatures: map[protocol.ID]*Creature{}}
	case *protocol.Tick:
		for ; p.Tick < m.N && len(p.Creatures) > 0; p.Tick++ {
			for _, c := range p.Creatures {
				c.At = c.At.Add(c.course.Step)
			}
		}
		p.Tick = m.N
	case *protocol.Appear:
		if p.Creatures[m.ID] == nil {
			p.Creatures[m.ID] = &Creature{}
		}
		if def := p.g.catalog.Entities[m.Entity]; m.Name == "" {
			m.Name = def.Name
		}
		p.Creatures[m.ID].Appear = *m
	case *protocol.Course:
		c := p.Creatures[m.ID]
		c.course, c.Body = *m, motion.Body{At: m.At, Facing: m.Facing}
	case *protocol.Vitals:
		p.Creatures[m.ID].Vitals = *m
	case *protocol.Vanish:
		p.Creatures[m.ID].Gone = true
		delete(p.Creatures, m.ID)
	case *protocol.Happening:
		p.Happenings = append(p.Happenings, *m)
	}
}

func (p *Player) applyToSelf(message protocol.Message) {
	switch m := message.(type) {
	case *protocol.Moved:
		p.Moved = *m
	case *protocol.Status:
		p.Status = *m
	case *protocol.Target:
		p.Target = *m
	case *protocol.Channel:
		p.Channel = *m
	case *protocol.Roster:
		p.Roster = *m
	case *protocol.Bag:
		p.Bag = *m
	case *protocol.Mail:
		p.Mail = *m
	case *protocol.Abilities:
		p.Abilities = *m
	case *protocol.Guide:
		p.Guide = *m
	case *protocol.Sheet:
		p.Sheet = *m
	case *protocol.Quests:
		p.Quests = *m
	case *protocol.Dialog:
		p.Dialog = *m
	case *protocol.Death:
		p.Deaths = append(p.Deaths, *m)
	case *protocol.Synced:
		p.synced = m.N
	case *protocol.Line:
		p.Lines = append(p.Lines, *m)
		if m.Voice == protocol.VoiceRefusal {
			p.audit.refusals++
		}
	}
}
