package sim

import (
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/view"
)

// Viewer builds players' frames. Building one changes nothing in the game, so
// between ticks several Viewers may work at once, each on different players.
type Viewer struct {
	sim  *Sim
	pass view.Pass
}

// NewViewer returns a Viewer for one goroutine.
func (s *Sim) NewViewer() *Viewer { return &Viewer{sim: s} }

// View adds to f what has changed for a player since their last view. Call it
// after Tick; it may be skipped on any tick, and the next one catches up. Every
// frame that it fills must be delivered.
func (v *Viewer) View(id protocol.ID, f *protocol.Frame) {
	v.pass.Update(v.sim.stage, v.sim.players[id].screen, f)
}

// Lines returns the speech that the last View has added, until the next one. Nobody may change it.
func (v *Viewer) Lines() []*protocol.Line { return v.pass.Lines }

// View is that of the Sim's own Viewer.
func (s *Sim) View(id protocol.ID, f *protocol.Frame) { s.viewer.View(id, f) }

// Pack has a player's views use protocol.Changes. Call it before their first.
func (s *Sim) Pack(id protocol.ID) { s.players[id].screen.Packed = true }
