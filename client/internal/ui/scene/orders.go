package scene

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// drawOrders rings the foe while it is open to an order, and the player and their pet while they rally.
func (s *Scene) drawOrders(world *replica.Snapshot) {
	bar := world.PetBar
	// A player who gives no orders is spared a ring that blinks through every fight.
	if foe := s.actors[bar.Foe]; foe != nil && bar.Open && bar.Saving {
		s.lay(markDisc, s.camera.Moving(foe.Pos), 2.4, shade(gold, 0.6))
		s.lay(markWave, s.camera.Moving(foe.Pos), 2.6, shade(gold, 1))
		s.lay(markWave, s.camera.Moving(foe.Pos), 2, shade(cream, 0.9))
	}
	if bar.RallyEnds == 0 {
		return
	}
	duelling := world.Duel.Result == "" && (world.Duel.Left.ID == bar.Pet || world.Duel.Right.ID == bar.Pet)
	for _, id := range [...]protocol.ID{bar.Pet, s.you} {
		if a := s.actors[id]; a != nil && (id == bar.Pet || !duelling) {
			s.lay(markWave, s.camera.Moving(a.Pos), 1.6, shade(rgb(0xff9a3d), min(0.9, world.Until(bar.RallyEnds).Seconds())))
		}
	}
}

// noticePerfect celebrates an ability that a pet was ordered to use in an opening.
func (s *Scene) noticePerfect(on effect) {
	s.add(on.as(effectWave, markWave, gold, 0.6).reaching(2.2))
	s.add(on.as(effectBurst, markStar, gold, 0.9).reaching(1.5))
	s.addNumber(on, "Perfect!", 22, gold)
}
