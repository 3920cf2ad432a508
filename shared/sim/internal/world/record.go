package world

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The types here are saved as JSON, so their keys are kept for ever.

// Condition is the part of a creature that wears and recovers.
type Condition struct {
	HP   int `json:"hp"`
	Mana int `json:"mana"`
	// Cooldowns holds when each ability is ready again.
	Cooldowns map[content.AbilityID]Moment `json:"cooldowns,omitempty"`
	Effects   []Effect                     `json:"effects,omitempty"`
}

// Effect is a lasting effect. Its time passes only while its bearer is in the world.
type Effect struct {
	Ability content.AbilityID  `json:"ability"`
	Type    content.EffectType `json:"type"`
	// Amount is damage a round, what a shield has left, or a buff's or debuff's share.
	Amount float64 `json:"amount"`
	Left   Tick    `json:"ticksLeft"`
	Source *Entity `json:"-"`
}

// Clone returns a copy that shares nothing with c.
func (c Condition) Clone() Condition {
	c.Cooldowns, c.Effects = maps.Clone(c.Cooldowns), slices.Clone(c.Effects)
	for i := range c.Effects {
		c.Effects[i].Source = nil
	}
	return c
}

// Pet is a pet for life. It is in exactly one of a roster, a bag and the mail.
type Pet struct {
	ID   protocol.PetID `json:"id"`
	Name string         `json:"name"`
	// Species is a species, or for a Common animal the template that it was tamed from.
	Species string          `json:"species"`
	Common  bool            `json:"common,omitempty"`
	Level   int             `json:"level"`
	XP      int             `json:"xp"`
	Stance  protocol.Stance `json:"stance"`
	Condition
	// ReviveAt is when a fallen pet can be resurrected.
	ReviveAt Moment `json:"reviveAt,omitempty"`
}

// Clone returns a copy that shares nothing with p, or nil for nil.
func (p *Pet) Clone() *Pet {
	if p == nil {
		return nil
	}
	clone := *p
	clone.Condition = p.Condition.Clone()
	return &clone
}
