// Package scene draws the world.
package scene

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Frame is what one drawing of the world needs. Size and Cursor are in device pixels.
type Frame struct {
	Snapshot      *replica.Snapshot
	Size          gmath.Vec
	Scale         float64
	Now           time.Time
	Cursor        gmath.Vec
	ReducedMotion bool
}

// Scene is the view of the world.
type Scene struct{ library *art.Library }

func New(library *art.Library) *Scene                    { return &Scene{library: library} }
func (s *Scene) Notice(replica.News, Frame)              {}
func (s *Scene) Draw(*ebiten.Image, Frame)               {}
func (s *Scene) DrawBackdrop(*ebiten.Image, Frame)       {}
func (s *Scene) EntityAt(gmath.Vec) protocol.ID          { return 0 }
func (s *Scene) GroundAt(p gmath.Vec) gmath.Vec          { return p }
func (s *Scene) BoundsOf(protocol.ID) (gmath.Rect, bool) { return gmath.Rect{}, false }
