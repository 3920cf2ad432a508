package world

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// The types here are saved as JSON, so their keys are kept for ever.

// Vitals is the part of a creature that wears and recovers.
type Vitals struct {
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

// Pet is a pet for life. It is in exactly one of a roster, a bag and the mail.
type Pet struct {
	ID   game.PetID `json:"id"`
	Name string     `json:"name"`
	// Species is a species, or for a Common animal the template that it was tamed from.
	Species string      `json:"species"`
	Common  bool        `json:"common,omitempty"`
	Level   int         `json:"level"`
	XP      int         `json:"xp"`
	Stance  game.Stance `json:"stance"`
	Vitals
	// ReviveAt is when a fallen pet can be resurrected.
	ReviveAt Moment `json:"reviveAt,omitempty"`
}
