// Package condition says whether an author's condition holds of a player or a mob.
package condition

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is conditions.
var Feature = feature.New(func(h *feature.Host) *Conditions {
	c := &Conditions{world: h.World, items: feature.Get[item.Items](h), progress: feature.Get[progress.Progress](h), pets: feature.Get[pet.Pets](h)}
	h.World.Track(&c.subjects)
	// A panel may ask about its player, and must find their subject made.
	world.On(h.World, func(e world.Joined) { c.subject(e.Player) })
	return c
})

// Conditions holds what conditions see of each character.
type Conditions struct {
	world    *world.World
	items    *item.Items
	progress *progress.Progress
	pets     *pet.Pets
	subjects world.Table[content.Subject]
	extend   []func(*world.Entity, *content.Subject)
}

// Extend lets a later feature set its own functions in each new subject.
func (c *Conditions) Extend(set func(*world.Entity, *content.Subject)) {
	c.extend = append(c.extend, set)
}

func (c *Conditions) subject(e *world.Entity) *content.Subject {
	if s := c.subjects.Get(e); s != nil {
		return s
	}
	count := func(id string) int { return c.items.Count(e, content.ItemID(id)) }
	s := &content.Subject{
		Name: e.Name, IsPlayer: e.IsPlayer(), Class: string(e.Class), CoreFaction: string(e.Faction),
		Standing:  func(id string) int { return e.Standings[content.FactionID(id)] },
		ItemCount: count, HasItem: func(id string) bool { return count(id) > 0 },
		HasPet: func(species string) bool {
			return e.IsPlayer() && e.Present() && c.pets.Keeps(e, species)
		},
	}
	if e.IsMob() {
		s.Mob, s.MobType = string(e.Template.ID), e.Template.MobType
	}
	for _, set := range c.extend {
		set(e, s)
	}
	return c.subjects.Set(e, s)
}

// Meets reports whether a condition holds of e.
func (c *Conditions) Meets(condition content.Condition, e *world.Entity) bool {
	if condition.Test == nil {
		return true
	}
	s := c.subject(e)
	c.world.Calendar.Describe(s)
	s.Level, s.Gold, s.ActivePet = e.Level, int(c.items.Of(e).Gold), ""
	if e.IsPlayer() && e.Present() {
		s.TamingLevel, s.Pets = c.progress.TamingLevel(e), len(c.pets.Of(e).Pets)+len(c.pets.Stabled(e))
		if _, out := c.pets.Out(e); out != nil {
			s.ActivePet = out.Species
		}
	}
	return condition.Holds(s)
}
