// Package selection owns what each player has selected, and finds what they name or point at.
package selection

import (
	"math"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// Feature is selecting and looking.
var Feature = feature.New(func(h *feature.Host) *Selection {
	s := &Selection{world: h.World}
	h.World.Track(&s.targets)
	h.Step(feature.Watch, s.dropLost)
	feature.Intent(h, func(player *world.Entity, m *game.Select) error {
		s.Set(player, s.Visible(player, m.Target))
		return nil
	})
	h.Command("/target", s.targetByWord)
	h.Command("/look", s.look)
	return s
})

// Selection holds the targets of the players on a map.
type Selection struct {
	world   *world.World
	targets world.Table[world.Entity]
	// LookAtThing is set by the feature that owns things.
	LookAtThing func(player, thing *world.Entity) error
	// describe is set by a later feature.
	describe func(*world.Entity) *notice.Notice
	details  []func(player, e *world.Entity)
}

// Visible returns an entity if it is in the player's view, or nil.
func (s *Selection) Visible(player *world.Entity, id game.ID) *world.Entity {
	e := s.world.Entity(id)
	if e == nil || e.HiddenFrom(player) || e.Invisible() && !player.Role.Builds() || e.Owner != player && !world.Within(player.Body.At, e.Body.At, game.ViewDistance) {
		return nil
	}
	return e
}

// Of returns a player's target, or nil if it is gone or out of view.
func (s *Selection) Of(player *world.Entity) *world.Entity {
	return s.Visible(player, world.IDOf(s.targets.Get(player)))
}

// Set selects an entity, or with nil nothing.
func (s *Selection) Set(player, target *world.Entity) {
	if target == nil {
		s.targets.Delete(player)
	} else {
		s.targets.Set(player, target)
	}
}

// Replace has whoever has selected one entity select another.
func (s *Selection) Replace(old, e *world.Entity) {
	for player, target := range s.targets.All() {
		if target == old {
			s.targets.Set(player, e)
		}
	}
}

// dropLost keeps a target that comes back into view from being selected still.
func (s *Selection) dropLost() {
	for player := range s.targets.All() {
		if s.Of(player) == nil {
			s.targets.Delete(player)
		}
	}
}

// Find returns the nearest entity that typed names, or with nothing typed the
// player's target. Whole words come before beginnings, and wild mobs before
// others, so that a pet named after its kind is not picked by mistake.
func (s *Selection) Find(player *world.Entity, args string) (*world.Entity, error) {
	typed := words.Join(args)
	if strings.TrimSpace(typed) == "" {
		return s.Of(player), nil
	}
	for _, loosely := range [...]bool{false, true} {
		for _, wild := range [...]bool{true, false} {
			if e := s.world.Nearest(player, game.ViewDistance*math.Sqrt2, func(e *world.Entity) bool {
				return e.IsMob() == wild && s.Visible(player, e.ID) != nil && e.AnswersTo(typed, loosely)
			}); e != nil {
				return e, nil
			}
		}
	}
	return nil, notice.NotSeen(typed)
}

func (s *Selection) targetByWord(player *world.Entity, args string) error {
	target, err := s.Find(player, args)
	// A member's own name means them, whatever else answers to it.
	for _, member := range s.world.Party(player) {
		if strings.EqualFold(words.Join(args), member.Name) && s.Visible(player, member.ID) != nil && (member != player || err != nil) {
			target, err = member, nil
		}
	}
	if err != nil {
		return err
	}
	if target == nil {
		return command.ErrUsage
	}
	s.Set(player, target)
	s.world.Tell(player, notice.Targeted(target.Name))
	return nil
}

// Command returns a command that acts on what it names, or with no name on the player's target.
func (s *Selection) Command(act func(player, target *world.Entity) error) feature.Command {
	return func(player *world.Entity, args string) error {
		target, err := s.Find(player, args)
		if err != nil {
			return err
		}
		return act(player, target)
	}
}
