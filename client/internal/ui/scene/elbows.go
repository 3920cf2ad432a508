package scene

import (
	"cmp"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// maxElbow bounds how far from its true place a creature is drawn, in blocks.
const maxElbow = 1.1

// elbowApart draws pets and fighting mobs a little to one side of whoever they
// would hide. Players are always drawn where they are, and so are giants, whose
// warnings lie around them.
func (s *Scene) elbowApart(world *replica.Snapshot) {
	s.jostling = s.jostling[:0]
	near := s.camera.Visible(6)
	for i := range world.Entities {
		a := s.actorFor(&world.Entities[i], world)
		involved := a.Kind == protocol.KindPlayer || a.Kind == protocol.KindPet || a.Foe != 0 || a.Tamer != 0
		if (involved || a.elbow != 0) && near.Contains(a.Pos) {
			s.jostling = append(s.jostling, a)
		}
	}
	turn := func(a *actor) int {
		return slices.Index([]protocol.EntityKind{protocol.KindPlayer, protocol.KindMob, protocol.KindPet}, a.Kind)
	}
	slices.SortStableFunc(s.jostling, func(a, b *actor) int { return cmp.Compare(turn(a), turn(b)) })
	for i, a := range s.jostling {
		want := 0.0
		if a.Kind == protocol.KindPet && !a.Ridden || a.Kind == protocol.KindMob && !a.giant() && (a.Foe != 0 || a.Tamer != 0) {
			for _, other := range s.jostling[:i] {
				if math.Abs(a.Altitude-other.Altitude) < 1 {
					want += view.Elbow(a.Pos.Sub(other.Pos).Add(xy(want, 0)), 0.37*(a.width()+other.width()), a.elbow)
				}
			}
		}
		want = gmath.Clamp(want, -maxElbow, maxElbow)
		if a.elbow += (want - a.elbow) * (1 - math.Exp(-8*s.dt)); math.Abs(want-a.elbow) < 0.005 {
			a.elbow = want
		}
		a.Pos.X += a.elbow
	}
}
