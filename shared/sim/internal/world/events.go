package world

import (
	"reflect"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Event is something that has happened. A feature declares its own events by
// embedding Past.
type Event interface{ past() }

// Past marks a struct as an Event.
type Past struct{}

func (Past) past() {}

// Removed says that an entity has left the world.
type Removed struct {
	Past
	Entity *Entity
}

// Joined says that a player has arrived, with every record in place.
type Joined struct {
	Past
	Player *Entity
}

// Reloaded says that the world has a new catalog.
type Reloaded struct{ Past }

// Departing says that a player has set off for another map.
type Departing struct {
	Past
	Player *Entity
}

// Heard is a line for a player from somebody else, here or on another map.
type Heard struct {
	Past
	Player *Entity
	Line   game.Line
}

// Shown is something for everybody near to see.
type Shown struct {
	Past
	game.Happening
	At terrain.Point
	// Secret is set when a party to it is invisible.
	Secret bool
	// Except is a player who is shown it another way.
	Except *Entity
}

// Faulted is a fault in the content that has shown while it ran, for its author.
type Faulted struct {
	Past
	Warning *notice.Notice
}

type events struct {
	listeners map[reflect.Type][]func(Event)
	tables    []interface{ Delete(*Entity) }
	queue     []Event
	// routed counts the events of the queue that have been handed out.
	routed int
}

// On has listen called for every event of its type, after the listeners that were added before it.
func On[E Event](w *World, listen func(E)) {
	kind := reflect.TypeFor[E]()
	w.listeners[kind] = append(w.listeners[kind], func(e Event) { listen(e.(E)) })
}

// Track has tables forget each entity that leaves, once every listener has heard of it.
func (w *World) Track(tables ...interface{ Delete(*Entity) }) { w.tables = append(w.tables, tables...) }

// Emit queues an event.
func (w *World) Emit(e Event) { w.queue = append(w.queue, e) }

// Settle routes every queued event, in order, and then those that they cause.
// If a listener panics, the next call goes on with the next event.
func (w *World) Settle() {
	for w.routed < len(w.queue) {
		event := w.queue[w.routed]
		w.routed++
		for _, listen := range w.listeners[reflect.TypeOf(event)] {
			listen(event)
		}
		if removed, ok := event.(Removed); ok {
			for _, table := range w.tables {
				table.Delete(removed.Entity)
			}
		}
	}
	clear(w.queue)
	w.queue, w.routed = w.queue[:0], 0
	w.slots.recycle()
}
