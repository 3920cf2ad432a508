package scene

// noticeEvolution sends rings and stars from a pet in three beats, through a cloud that hides its change of shape.
func (s *Scene) noticeEvolution(on effect) {
	s.add(on.as(effectPuff, markDisc, white, 1))
	s.add(on.as(effectRise, markSpark, gold, 2.4))
	s.addNumber(on, "Evolved!", 28, gold)
	for _, beat := range [...]effect{
		on.as(effectBurst, markSpark, white, 1.1).reaching(1.5),
		on.as(effectBurst, markStar, gold, 1.4).reaching(2.3),
		on.as(effectBurst, markStar, violet, 1.5).reaching(3),
	} {
		beat.start, on.start = on.start, on.start+0.3
		s.add(beat)
		s.add(beat.as(effectWave, markWave, beat.tint, 0.9))
	}
}
