package world

import (
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// Player is what every feature may know of a player.
type Player struct {
	Role game.Role
	// Party is set from outside the map, which keeps parties.
	Party game.PartyID
	// Appearance is what viewers are told.
	Appearance content.AppearanceCode
	// Quirked is what the quirks of their pet add up to, while it is out.
	Quirked content.QuirkEffects
	// MutedUntil is when they may speak again.
	MutedUntil Moment
	// Destination is set once they are on their way to another map, or another instance of this one.
	Destination content.MapID
	// Mount is the pet that they ride, or nil. The riding feature owns it.
	Mount *Entity
	// Touches counts the calls of Touch.
	Touches int
}

// Touch has a player's panels built again for their next frame. Without it a
// change that comes with no command and no news shows within half a second.
func (e *Entity) Touch() {
	if e.Player != nil {
		e.Touches++
	}
}

// Riding reports whether e is a player in the saddle.
func (e *Entity) Riding() bool { return e.Player != nil && e.Mount != nil }

// Ridden reports whether e is a pet that carries its owner.
func (e *Entity) Ridden() bool { return e.Owner != nil && e.Owner.Mount == e }

// Players returns the players, newest first. The list never changes.
func (w *World) Players() []*Entity { return w.players }

// CheckMute refuses a muted player, wherever others would read their words.
func (w *World) CheckMute(player *Entity) error {
	return command.CheckMute(player.MutedUntil.Sub(w.Now))
}

// Due reports whether it is e's turn for something that is done every so many
// ticks. The turns of a crowd are spread over the ticks.
func (w *World) Due(e *Entity, every Tick) bool { return (w.Tick+Tick(e.ID))%every == 0 }
