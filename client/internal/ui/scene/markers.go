package scene

import (
	"math"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// In logical pixels.
const (
	markerSide = 32
	markerBob  = 3
)

var markerSides = []view.Side{view.Above, view.Right, view.Left, view.AboveRight, view.AboveLeft, view.Below}

// drawMarkers shows where there is a quest. One under way is smaller and still,
// so that its colour is not all that tells it from one that is ready.
func (s *Scene) drawMarkers(world *replica.Snapshot) {
	for _, a := range s.shown {
		state := world.MarkerOver(a.Appear)
		if state == 0 || a.fallen {
			continue
		}
		sign, tint, side, bob := markQuestion, gold, float64(markerSide), markerBob*math.Sin(s.drift()*3.5)
		switch state {
		case protocol.QuestAvailable:
			sign = markExclamation
		case protocol.QuestUnderWay:
			tint, side, bob = rgb(0xc4bfce), 0.75*side, 0
		}
		if area, ok := s.room.Place(&a.marker, markerSides, a.crest, xy(0.7*side, side+2*markerBob).Mulf(s.scale), s.dt); ok {
			s.stamp(sign, area.Center().Add(xy(0, bob*s.scale)), xy(side, side).Mulf(s.scale), 0, shade(tint, arrival(a.marker)))
			a.crown(a.marker.Side, area)
		}
	}
}

// trade returns the badge for the first service that a mob offers.
func (a *actor) trade() (badge mark, ok bool) {
	switch {
	case a.Services&protocol.ServiceKeeper != 0:
		return markHorseshoe, true
	case a.Services&protocol.ServiceMerchant != 0:
		return markCoin, true
	case a.Services&protocol.ServiceCrafter != 0:
		return markAnvil, true
	case a.Services&protocol.ServiceUpgrader != 0:
		return markUpgrade, true
	default:
		return markBook, a.Services&protocol.ServiceTeacher != 0
	}
}
