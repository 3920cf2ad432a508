package simtest

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Self returns the player as they see themselves.
func (p *Player) Self() *Creature { return p.Creatures[p.ID] }

// Pet returns the player's pet in the world, or nil.
func (p *Player) Pet() *Creature {
	for _, c := range p.Creatures {
		if c.Owner == p.ID {
			return c
		}
	}
	return nil
}

// Mobs returns the wild copies of a template in view, oldest first.
func (p *Player) Mobs(id content.EntityID) []*Creature {
	var mobs []*Creature
	for _, c := range p.Creatures {
		if c.Kind == protocol.KindMob && c.Entity == id {
			mobs = append(mobs, c)
		}
	}
	slices.SortFunc(mobs, func(a, b *Creature) int { return int(a.ID) - int(b.ID) })
	return mobs
}

// Named returns the roster's pet with exactly this name.
func (p *Player) Named(name string) protocol.Pet {
	p.g.t.Helper()
	i := slices.IndexFunc(p.Roster.Pets, func(pet protocol.Pet) bool { return pet.Name == name })
	if i < 0 {
		p.g.t.Fatalf("%s has no pet %q in %+v", p.Name, name, p.Roster.Pets)
	}
	return p.Roster.Pets[i]
}

// Count returns how many of an item the bag shows.
func (p *Player) Count(id content.ItemID) int {
	n := 0
	for _, s := range p.Bag {
		if s.Item == id {
			n += int(s.Count)
		}
	}
	return n
}

// Slot returns a reference to what a bag slot shows.
func (p *Player) Slot(slot int) protocol.SlotRef {
	return p.Bag[slot].Ref(slot)
}

// Load makes a mob beside the player, and selects it.
func (p *Player) Load(id content.EntityID) *Creature {
	p.g.t.Helper()
	p.Type("/load mob %s", id)
	return p.Creatures[p.Target.ID]
}

// WithPet adds a level 1 pet of a species to the roster. The first is summoned.
func (p *Player) WithPet(species, name string) *Player {
	p.g.t.Helper()
	p.Type("/load item %s_charm", species)
	p.Type("/use %s_charm", species)
	p.Do(&protocol.PetOrder{Verb: protocol.PetRename, Pets: []protocol.PetID{p.Roster.Pets[len(p.Roster.Pets)-1].ID}, Name: name})
	return p
}

// Tame makes an attempt on the player's target, and reports whether it succeeded.
func (p *Player) Tame() bool {
	p.g.t.Helper()
	p.Type("/tame")
	for p.Heard("You tamed") == 0 && p.Heard("The taming failed") == 0 {
		p.g.Step()
	}
	return p.Heard("You tamed") > 0
}

// Steer queues one tick of movement.
func (p *Player) Steer(input motion.Input) {
	p.moveSeq++
	p.Queue(&protocol.Move{Seq: p.moveSeq, Input: input})
}

// Walk goes one way for some ticks, calling each after every one, and stops.
func (p *Player) Walk(heading motion.Heading, ticks int, each ...func()) {
	p.g.t.Helper()
	for range ticks {
		p.Steer(motion.Input{Walk: true, Heading: heading})
		p.Locate()
		p.g.Step()
		for _, f := range each {
			f()
		}
	}
	p.Steer(motion.Input{})
	p.g.Step()
}

// Fly climbs or sinks towards an altitude for as long as the whole climb could take.
func (p *Player) Fly(altitude float64) {
	p.g.t.Helper()
	most := motion.PerTick(p.g.Catalog().World.Player.ClimbSpeed)
	for left := terrain.Units(altitude) - p.Self().At.Z; left != 0; {
		climb := min(max(left, -most), most)
		left -= climb
		p.Steer(motion.Input{Climb: int8(climb)})
		p.g.Step()
	}
	p.Steer(motion.Input{})
	p.g.Step()
}
