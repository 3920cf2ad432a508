package sim

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// lookBlocks is how far /look lists creatures outside any room.
const lookBlocks = 12

// find returns the nearest entity that typed names, or with nothing typed the
// player's target. Whole words come before beginnings, and wild mobs before
// others, so that a pet named after its kind is not picked by mistake.
func (s *Sim) find(p *player, args string) (*world.Entity, error) {
	typed := words.Join(args)
	if strings.TrimSpace(typed) == "" {
		return s.selected(p), nil
	}
	for _, loosely := range [...]bool{false, true} {
		for _, wild := range [...]bool{true, false} {
			if e := s.world.Nearest(p.Entity, protocol.ViewDistance*math.Sqrt2, func(e *world.Entity) bool {
				return e.IsMob() == wild && s.visible(p, e.ID) != nil && e.AnswersTo(typed, loosely)
			}); e != nil {
				return e, nil
			}
		}
	}
	return nil, world.Refuse("You see no %q here.", typed)
}

func (s *Sim) targetByWord(p *player, args string) error {
	target, err := s.find(p, args)
	if err != nil {
		return err
	}
	if target == nil {
		return errUsage
	}
	p.target = target
	s.inform(p, "Your target is %s.", target.Name)
	return nil
}

func (s *Sim) attackByWord(p *player, args string) error {
	target, err := s.find(p, args)
	if err != nil {
		return err
	}
	return s.attack(p, target)
}

func (s *Sim) tameByWord(p *player, args string) error {
	target, err := s.find(p, args)
	if err != nil {
		return err
	}
	return s.tame(p, target)
}

func (s *Sim) stop(p *player, _ string) error {
	s.combat.Stop(p.Entity)
	s.inform(p, "You stop attacking.")
	return nil
}

func (s *Sim) castByName(p *player, args string) error {
	if args == "" {
		return errUsage
	}
	return s.cast(p, func(a *content.Ability) bool { return words.Names(words.Join(args), string(a.ID), a.Name) })
}

func (s *Sim) look(p *player, args string) error {
	if args == "" {
		s.lookAround(p)
		return nil
	}
	e, err := s.find(p, args)
	switch {
	case err != nil:
		return err
	case e == nil:
		return errUsage
	case e.IsMob() && e.Template.LookDescription != "":
		s.inform(p, "%s", world.Prose(e.Template.LookDescription))
	case e.IsPet():
		s.inform(p, "%s is %s's level %d %s.", e.Name, e.Owner.Name, e.ShownLevel, e.Template.Name)
	case e.IsPlayer():
		s.inform(p, "%s is a level %d %s.", e.Name, e.Level, e.Class)
	default:
		s.tellPresence(p, e)
	}
	return nil
}

func (s *Sim) lookAround(p *player) {
	m := s.world.Map
	room := m.RoomAt(p.Body.At)
	if room == nil {
		s.inform(p, "%s.", m.Name)
	} else {
		s.inform(p, "%s", world.Prose(strings.TrimSpace(room.Title+". "+room.Description)))
	}
	// Each description once, however many copies stand there.
	var lines []string
	for e := range s.world.Near(p.Body.At, protocol.ViewDistance) {
		here := m.RoomAt(e.Body.At) == room && (room != nil || p.Distance(e) <= lookBlocks)
		if line := presence(e); here && e != p.Entity && s.visible(p, e.ID) != nil && !slices.Contains(lines, line) {
			lines = append(lines, line)
			s.tellPresence(p, e)
		}
	}
}

func (s *Sim) tellPresence(p *player, e *world.Entity) {
	if e.IsMob() {
		s.inform(p, "%s", world.Prose(presence(e)))
	} else {
		s.inform(p, "%s", presence(e)) // its name may be one that a player typed
	}
}

func presence(e *world.Entity) string {
	var written string
	if e.IsMob() {
		written = e.Template.RoomDescription
	}
	return cmp.Or(written, e.Name+" is here.")
}
