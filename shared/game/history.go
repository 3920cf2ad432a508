package game

import "time"

// PetEvent names something that has happened to a pet. It has no place on the wire.
type PetEvent string

// The events. They are stored, so they never change.
const (
	EventTamed PetEvent = "tamed"
	// EventRewarded is a script's gift, and EventUnpacked the first use of a pet item that no tame has filled.
	EventRewarded PetEvent = "rewarded"
	EventUnpacked PetEvent = "unpacked"
	// EventLoaded is a builder's /load.
	EventLoaded PetEvent = "loaded"
	// EventBred is the laying of the pet's egg.
	EventBred     PetEvent = "bred"
	EventHatched  PetEvent = "hatched"
	EventEvolved  PetEvent = "evolved"
	EventTraded   PetEvent = "traded"
	EventMailed   PetEvent = "mailed"
	EventReceived PetEvent = "received"
	EventReleased PetEvent = "released"
	// EventGifted and EventRestored are letters from an admin.
	EventGifted   PetEvent = "gifted"
	EventRestored PetEvent = "restored"
	// EventImported and EventRemoved are the work of player import.
	EventImported PetEvent = "imported"
	EventRemoved  PetEvent = "removed"
)

// PetEvents lists the events.
func PetEvents() []PetEvent {
	return []PetEvent{
		EventTamed, EventRewarded, EventUnpacked, EventLoaded, EventBred, EventHatched, EventEvolved, EventTraded,
		EventMailed, EventReceived, EventReleased, EventGifted, EventRestored, EventImported, EventRemoved,
	}
}

// PetNote is a line of a player's pet history, as it is stored.
type PetNote struct {
	At    time.Time
	Event PetEvent
	Pet   PetID
	// Gone is set if the pet has left the player.
	Gone bool
	// Document is the whole pet as it then was, in its saved form.
	Document []byte
}
