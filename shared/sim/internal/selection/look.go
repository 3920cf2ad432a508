package selection

import (
	"slices"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// lookBlocks is how far /look lists creatures outside any room.
const lookBlocks = 12

func (s *Selection) look(player *world.Entity, args string) error {
	if args == "" {
		s.lookAround(player)
		return nil
	}
	e, err := s.Find(player, args)
	switch {
	case err != nil:
		return err
	case e == nil:
		return command.ErrUsage
	case e.Thing != nil:
		return s.LookAtThing(player, e)
	case e.IsMob() && e.Template.LookDescription != "":
		s.world.Tell(player, notice.Authored(notice.Prose(e.Template.LookDescription)))
	case e.IsPet():
		s.world.Tell(player, notice.LookAtPet(e.Name, e.Owner.Name, e.ShownLevel, e.Template.Name))
	case e.IsPlayer():
		s.world.Tell(player, notice.LookAtPlayer(e.Name, e.Level, s.world.Catalog.ClassNoun(e.Class)))
	default:
		s.world.Tell(player, presence(e))
	}
	s.tellMore(player, e)
	for _, detail := range s.details {
		detail(player, e)
	}
	return nil
}

// Detail has /look call tell when a player looks at one creature, and not when they look around.
func (s *Selection) Detail(tell func(player, e *world.Entity)) { s.details = append(s.details, tell) }

// Describe has /look add what more returns about an entity, unless that is nil.
func (s *Selection) Describe(more func(*world.Entity) *notice.Notice) { s.describe = more }

func (s *Selection) tellMore(player, e *world.Entity) {
	if more := s.describe(e); more != nil {
		s.world.Tell(player, more)
	}
}

func (s *Selection) lookAround(player *world.Entity) {
	m := s.world.Map
	room := m.RoomAt(player.Body.At)
	if room == nil {
		s.world.Tell(player, notice.Place(m.Name))
	} else {
		s.world.Tell(player, describeRoom(room))
	}
	// Each description once, however many copies stand there.
	var lines []string
	for e := range s.world.Near(player.Body.At, game.ViewDistance) {
		here := m.RoomAt(e.Body.At) == room && (room != nil || player.Distance(e) <= lookBlocks)
		if !here || e == player || s.Visible(player, e.ID) == nil {
			continue
		}
		if line := presence(e).Text(); !slices.Contains(lines, line) {
			lines = append(lines, line)
			s.world.Tell(player, presence(e))
		}
		s.tellMore(player, e)
	}
}

func describeRoom(room *content.Room) *notice.Notice {
	if room.Description == "" {
		return notice.Place(room.Title)
	}
	return notice.DescribedPlace(room.Title, notice.Prose(room.Description))
}

func presence(e *world.Entity) *notice.Notice {
	if e.IsMob() && e.Template.RoomDescription != "" {
		return notice.Authored(notice.Prose(e.Template.RoomDescription))
	}
	return notice.IsHere(e.Name)
}
