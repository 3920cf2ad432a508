package world

import (
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Event is something that has happened. A feature declares its own events by
// embedding Past.
type Event interface{ past() }

// Past marks a struct as an Event.
type Past struct{}

func (Past) past() {}

// Removed says that an entity has left the world.
type Removed struct{ Entity *Entity }

// Told is a line for a player.
type Told struct {
	Player *Entity
	Line   protocol.Line
}

// Shown is something for everybody near to see.
type Shown struct {
	protocol.Happening
	At terrain.Point
	// Secret is set when a party to it is invisible.
	Secret bool
}

// Entrusted says that a player's belongings have changed in a way that they
// must not hear of until it is safely stored.
type Entrusted struct{ Player *Entity }

func (Removed) past()   {}
func (Told) past()      {}
func (Shown) past()     {}
func (Entrusted) past() {}

// Emit queues an event.
func (w *World) Emit(e Event) { w.events = append(w.events, e) }

// Tell queues a line for a player. For anything else it does nothing. Pass text
// from the content as Prose.
func (w *World) Tell(player *Entity, voice protocol.Voice, format string, args ...any) {
	if player.Present() && player.IsPlayer() {
		w.Emit(Told{player, lineOf(voice, format, args...)})
	}
}

// Show queues a happening at its target. source may be nil.
func (w *World) Show(h protocol.Happening, source, target *Entity) {
	h.Source, h.Target = IDOf(source), IDOf(target)
	if target == nil {
		target = source
	}
	w.Emit(Shown{h, target.Body.At, source.Invisible() || target.Invisible()})
}

// Drain hands every queued event to react, in order, and those that react
// causes after them. If react panics, the next call goes on with the next event.
func (w *World) Drain(react func(Event)) {
	for w.drained < len(w.events) {
		w.drained++
		react(w.events[w.drained-1])
	}
	clear(w.events)
	w.events, w.drained = w.events[:0], 0
	w.slots.recycle()
}
