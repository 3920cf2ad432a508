// Package sim is the authoritative simulation of one map. It steps a list of
// features and routes their events, and holds no rules itself.
//
// It has no I/O, clock or goroutines. Joins, commands, wall time and new content
// are its inputs, so a seed and the inputs reproduce a run. A Sim serves one
// goroutine at a time, except for its Viewers.
package sim

import (
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/mob"
	"github.com/wildbond/wildbond/shared/sim/internal/movement"
	"github.com/wildbond/wildbond/shared/sim/internal/view"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Sim is one map and everybody on it.
type Sim struct {
	host     *feature.Host
	world    *world.World
	stage    *view.Stage
	movement *movement.Movement
	viewer   Viewer

	players  map[protocol.ID]*player
	commands []queuedCommand
	guard    Guard
	report   Report
	legacy   legacy
}

type player struct {
	*world.Entity
	screen *view.Screen
	// revision is that of their last save.
	revision int64
}

// Report is what a tick asks of the server.
type Report struct {
	// Commits must be stored in order, and before any later save of their
	// players. Each is answered by Stored or Superseded.
	Commits []Commit
	// Departures are the players to move to another map or instance: View, Leave, store the
	// Character, then Join on its MapIn.
	Departures []protocol.ID
	// Dropped are the players who have been taken off the map unsaved, because a
	// command of theirs, or of somebody in a commit with them, did not return.
	Dropped []protocol.ID
	// Warnings are faults in content that showed while it ran. Each names its file.
	Warnings []string
	// StaffCommands are those that need a role, and were carried out.
	StaffCommands []StaffCommand
}

// StaffCommand is a typed line or an intent of a builder or an admin.
type StaffCommand struct {
	Player  protocol.ID
	Message protocol.Message
}

// New returns the simulation of one of the catalog's maps.
func New(catalog *content.Catalog, id content.MapID, seed uint64) *Sim {
	h := feature.Start(world.New(catalog, id, seed), features)
	s := &Sim{host: h, world: h.World, stage: view.NewStage(h), movement: feature.Get[movement.Movement](h), players: map[protocol.ID]*player{}}
	s.viewer.sim = s
	world.On(s.world, func(e world.Faulted) { s.report.Warnings = append(s.report.Warnings, e.Warning.Text()) })
	s.relayServerCommands()
	return s
}

// Tick runs one tick. now is the wall clock, for cooldowns and countdowns that
// outlast a log-in.
func (s *Sim) Tick(now time.Time) Report {
	s.world.Tick++
	s.world.Now = world.Moment(now.UnixMilli())
	s.stage.NewTick()
	s.runCommands()
	for _, phase := range s.host.Steps {
		for _, step := range phase {
			step()
		}
		s.world.Settle()
	}
	s.sealCommits()
	s.stage.Publish()
	for _, e := range s.world.Players() {
		if e.Destination != "" && !s.host.Commits.Outbox(e).Waiting() {
			s.report.Departures = append(s.report.Departures, e.ID)
		}
	}
	report := s.report
	s.report = Report{}
	return report
}

// SetCatalog swaps the content between ticks. Taming rules and tuning apply at
// once; live mobs keep their templates, but idle friendly ones are replaced.
func (s *Sim) SetCatalog(catalog *content.Catalog) {
	s.world.SetCatalog(catalog)
	s.world.Emit(world.Reloaded{})
	s.world.Settle()
}

// Mobs counts the mobs on the map, without pets.
func (s *Sim) Mobs() int { return s.world.Mobs() }

// Places returns where everything on the map is.
func (s *Sim) Places() map[protocol.ID]terrain.Point {
	places := map[protocol.ID]terrain.Point{}
	for _, e := range s.world.All() {
		places[e.ID] = e.Body.At
	}
	return places
}

// Outdated counts the live copies of a template that were made before it was last edited.
func (s *Sim) Outdated(id content.EntityID) int {
	return len(feature.Get[mob.Manager](s.host).Outdated(id))
}

// ReplaceOutdated replaces those copies between ticks, except any that is being
// tamed, and returns how many it replaced.
func (s *Sim) ReplaceOutdated(id content.EntityID) (replaced int) {
	mobs := feature.Get[mob.Manager](s.host)
	for _, e := range mobs.Outdated(id) {
		if mobs.Replace(e) {
			replaced++
		}
	}
	s.world.Settle()
	return replaced
}

// Observe has see called for every notice that the rules report to a player,
// on the tick that they report it and whether or not it is shown.
func (s *Sim) Observe(see func(name string, n *notice.Notice)) {
	world.On(s.world, func(news world.Told) {
		if news.Notice != nil {
			see(news.Player.Name, news.Notice)
		}
	})
}
