package world

import (
	"encoding/json"
	"time"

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

// Nature is what a creature is born with. It keeps it when it is tamed, traded or evolved.
type Nature struct {
	// Quirks never changes, so it may be shared. One that has left the content does nothing until it returns.
	Quirks     []content.QuirkID `json:"quirks,omitempty"`
	Shimmering bool              `json:"shimmering,omitempty"`
}

// Pet is a pet for life. It is in exactly one of a roster, a stable, an egg, a bag and the mail.
type Pet struct {
	ID   game.PetID `json:"id"`
	Name string     `json:"name"`
	content.PetKindID
	Nature
	Lineage game.Lineage `json:"lineage,omitzero"`
	// Bred counts the eggs that it has had, with any owner.
	Bred   int         `json:"bred,omitempty"`
	Level  int         `json:"level"`
	XP     int         `json:"xp"`
	Stance game.Stance `json:"stance"`
	Vitals
	// ReviveAt is when a fallen pet can be resurrected.
	ReviveAt Moment `json:"reviveAt,omitempty"`
}

// Note returns a line of pet history that holds p as it is now.
func (p *Pet) Note(at time.Time, event game.PetEvent, gone bool) game.PetNote {
	document, _ := json.Marshal(p) // it holds only text and finite numbers
	return game.PetNote{At: at, Event: event, Pet: p.ID, Gone: gone, Document: document}
}
