// Package sim is the authoritative simulation of one map.
//
// It has no I/O, clock or goroutines. Joins, commands, wall time and new content
// are its inputs, so a seed and the inputs reproduce a run. A Sim serves one
// goroutine at a time.
package sim

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/combat"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/progress"
	"github.com/wildbond/wildbond/shared/sim/internal/quest"
	"github.com/wildbond/wildbond/shared/sim/internal/reaction"
	"github.com/wildbond/wildbond/shared/sim/internal/service"
	"github.com/wildbond/wildbond/shared/sim/internal/steer"
	"github.com/wildbond/wildbond/shared/sim/internal/taming"
	"github.com/wildbond/wildbond/shared/sim/internal/view"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Sim is one map and everybody on it.
type Sim struct {
	world       *world.World
	items       *item.Items
	progress    *progress.Progress
	combat      *combat.Combat
	mobs        *mob.Manager
	pets        *pet.Manager
	coordinator *pet.Coordinator
	quests      *quest.Quests
	services    *service.Services
	taming      *taming.Taming
	reactions   *reaction.Reactions
	stage       *view.Stage

	players  world.Table[player]
	byID     map[protocol.ID]*player
	listed   []*world.Entity
	commands []command
	outcome  Outcome
	guard    Guard
}

// player is the part of a player that belongs to no feature.
type player struct {
	*world.Entity
	role   protocol.Role
	inputs steer.Inputs
	// target is what they have selected.
	target       *world.Entity
	attackOrders uint8
	// counter is the mob that they are dealing with, and shows the service that they asked it for.
	counter *world.Entity
	shows   protocol.Services
	ignored []string
	// mutedUntil is when they may speak again.
	mutedUntil world.Moment
	// destination is set once they are on their way to another map.
	destination *place
	crossing    *crossing
	ledger      ledger
	screen      screen
}

// Outcome is what a tick asks of the server. It is valid until the next Step.
type Outcome struct {
	// Saves must be written now. Their players hear nothing of what is in them
	// until Saved is called.
	Saves []Save
	// Departures are the players to move to another map: View, Leave, then Join
	// on the Character's MapIn.
	Departures []protocol.ID
	// Relays are to be answered with Tell.
	Relays []Relay
	// Warnings are faults in content that showed while it ran. Each names its file.
	Warnings []string
}

// Save is a player's state to be written.
type Save struct {
	Player    protocol.ID
	Character Character
}

// RelayKind says what a Relay asks for.
type RelayKind uint8

// The relays.
const (
	RelayWho      RelayKind = iota // list who is online
	RelayWorld                     // say Text to everybody
	RelayWhisper                   // say Text to the player named To
	RelayReload                    // read the content again
	RelayAnnounce                  // show Text to everybody, from the server
	RelayKick                      // disconnect the player named To, for the reason in Text
	RelayBan                       // kick To, and keep them out
	RelayUnban                     // let To in again
	RelayMute                      // silence To, for the time in Text or else for good
	RelayUnmute                    // let To speak again
)

// Relay is a command that reaches beyond the map.
type Relay struct {
	Player   protocol.ID
	Kind     RelayKind
	To, Text string
}

// New returns the simulation of one of the catalog's maps.
func New(catalog *content.Catalog, id content.MapID, seed uint64) *Sim {
	w := world.New(catalog, id, seed)
	s := &Sim{world: w, items: item.New(w), progress: progress.New(w), combat: combat.New(w), byID: map[protocol.ID]*player{}}
	s.mobs = mob.NewManager(w, s.combat, s.items)
	s.pets = pet.NewManager(w, s.combat, s.items)
	s.coordinator = pet.NewCoordinator(w, s.combat, s.pets)
	s.taming = taming.New(w, s.combat, s.items, s.progress, s.pets)
	above := newOracle(s)
	s.quests = quest.New(w, s.items, s.progress, above)
	s.services = service.New(w, s.items, s.progress, above, above)
	s.reactions = reaction.New(w, reaction.Features{
		Combat: s.combat, Items: s.items, Progress: s.progress, Mobs: s.mobs, Quests: s.quests, Judge: above, Ledger: above,
	})
	s.stage = view.NewStage(w, s.combat, above)
	return s
}

// SetCatalog swaps the content between ticks. Taming rules and tuning apply at
// once; live mobs keep their templates, but idle friendly ones are replaced.
func (s *Sim) SetCatalog(catalog *content.Catalog) {
	s.world.SetCatalog(catalog)
	s.mobs.Reload()
	s.quests.Reload()
	for e, p := range s.players.All() {
		s.items.Arm(e)
		s.progress.Refresh(e)
		s.pets.Refresh(e)
		if catalog.Maps[s.world.Map.ID] == nil {
			p.destination = new(startOf(catalog))
		}
	}
	s.settle()
	s.mobs.ReplaceFriendly(s.reactions.Busy)
	s.settle()
}

// Outdated counts the live copies of a template that were made before it was last edited.
func (s *Sim) Outdated(id content.EntityID) int { return len(s.mobs.Outdated(id)) }

// ReplaceOutdated replaces those copies between ticks, except any that is being
// tamed, and returns how many it replaced.
func (s *Sim) ReplaceOutdated(id content.EntityID) (replaced int) {
	for _, e := range s.mobs.Outdated(id) {
		if s.mobs.Replace(e) {
			replaced++
		}
	}
	s.settle()
	return replaced
}

// retarget keeps a replaced mob selected, and its window open.
func (s *Sim) retarget(old, e *world.Entity) {
	for _, p := range s.players.All() {
		if p.target == old {
			p.target = e
		}
		if p.counter == old {
			p.counter = e
		}
	}
}

// Mobs counts the mobs on the map, without pets.
func (s *Sim) Mobs() int { return s.world.Mobs() }

// player returns nil for an id that is not a player's.
func (s *Sim) player(id protocol.ID) *player { return s.byID[id] }
