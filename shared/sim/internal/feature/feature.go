// Package feature is how a mechanic plugs into the simulation: its saved record,
// its part of a tick, its intents and commands, and its panels.
package feature

import (
	"reflect"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Feature is one mechanic.
type Feature struct {
	Start func(*Host)
	// Record is nil if it saves nothing.
	Record Record
}

// New returns a feature that start sets up on each map. Later features can Get what it returns.
func New[T any](start func(*Host) *T) Feature {
	return Feature{Start: func(h *Host) { h.started[reflect.TypeFor[*T]()] = start(h) }}
}

// Saving returns f with a record in every character. Its start must call Keep.
func (f Feature) Saving(record Record) Feature {
	f.Record = record
	return f
}

// Phase is a part of a tick. Events are routed after each.
type Phase int

// The phases, in order. Commands come before them all.
const (
	Think   Phase = iota // pets and mobs
	Move                 // players
	Fight                // blows and effects
	Resolve              // what ends after a time
	Load                 // new mobs
	React                // scripts
	Watch                // noting how things stand; nothing comes or goes
	phases
)

// Host is a map, and all that its features have added to it, in their order.
type Host struct {
	World   *world.World
	Commits *commit.Commits

	Steps    [phases][]func()
	Keepers  []Keeper
	Panels   []func(player *world.Entity) Panel
	Intents  map[reflect.Type]func(player *world.Entity, m game.Message) error
	Commands map[string]Command

	started map[reflect.Type]any
	// starting is the record of the feature that is being set up.
	starting Record
}

// Command carries out a slash command. Like an intent, it returns a refusal
// only if it has changed nothing.
type Command func(player *world.Entity, args string) error

// Start sets features up on a world.
func Start(w *world.World, features []Feature) *Host {
	h := &Host{
		World: w, Commits: commit.New(w), Commands: map[string]Command{},
		Intents: map[reflect.Type]func(*world.Entity, game.Message) error{}, started: map[reflect.Type]any{},
	}
	for _, f := range features {
		h.starting = f.Record
		f.Start(h)
	}
	return h
}

// Get returns a feature that is earlier in the list.
func Get[T any](h *Host) *T { return h.started[reflect.TypeFor[*T]()].(*T) }

// Step has step called in a phase of every tick.
func (h *Host) Step(phase Phase, step func()) { h.Steps[phase] = append(h.Steps[phase], step) }

// Panel has a panel made for each player who joins.
func (h *Host) Panel(open func(player *world.Entity) Panel) { h.Panels = append(h.Panels, open) }

// Command has run carry out the command that the table lists under a name.
func (h *Host) Command(name string, run Command) { h.Commands[name] = run }

// Intent has run carry out every intent of its type. Nothing in an intent is trusted.
func Intent[M game.Message](h *Host, run func(player *world.Entity, m M) error) {
	h.Intents[reflect.TypeFor[M]()] = func(player *world.Entity, m game.Message) error { return run(player, m.(M)) }
}
