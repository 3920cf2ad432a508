package replica

import (
	"time"

	"github.com/wildbond/wildbond/shared/motion"
)

// Until returns the time left before one of the server's ticks, or 0 if it has passed.
func (s *Snapshot) Until(tick uint32) time.Duration {
	return max(0, time.Duration((float64(tick)-s.Tick)*float64(motion.Tick)))
}

// PetCooldown returns the wait before the pet that is out can use its signature ability.
func (s *Snapshot) PetCooldown() Cooldown {
	wait := Cooldown{Ability: s.PetBar.Ability, Left: s.Until(s.PetBar.Ready)}
	if a := s.Catalog.Abilities[wait.Ability]; a != nil {
		wait.Total = max(wait.Left, time.Duration(a.CooldownSeconds*float64(time.Second)))
	}
	return wait
}
