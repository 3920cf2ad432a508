package service

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Lessons returns what a teacher offers that a player does not know.
func (s *Services) Lessons(player, teacher *world.Entity) (lessons []protocol.Lesson) {
	for _, skill := range teacher.Template.Teacher.Skills {
		ability := s.world.Catalog.Abilities[skill.Ability]
		if ability == nil || slices.Contains(player.Skills, skill.Ability) {
			continue
		}
		lesson := protocol.Lesson{Ability: skill.Ability, Price: int64(skill.Cost)}
		if player.Level < ability.Level {
			lesson.Refusal = fmt.Sprintf("You need to be level %d to learn %s.", ability.Level, ability.Name)
		} else if !s.judge.Meets(skill.Condition, player) {
			hint := world.Prose(cmp.Or(skill.Hint, fmt.Sprintf("%s will not teach you %s yet.", teacher.Name, ability.Name)))
			lesson.Refusal, lesson.KeyedRefusal = hint.String(), hint.Keyed()
		}
		lessons = append(lessons, lesson)
	}
	return lessons
}

// Hindrance returns why a lesson is refused, as its author wrote it.
func Hindrance(l protocol.Lesson) world.Prose { return world.Prose(cmp.Or(l.KeyedRefusal, l.Refusal)) }

// Learn teaches a player a skill.
func (s *Services) Learn(player, teacher *world.Entity, id content.AbilityID) error {
	lessons := s.Lessons(player, teacher)
	i := slices.IndexFunc(lessons, func(l protocol.Lesson) bool { return l.Ability == id })
	switch {
	case slices.Contains(player.Skills, id):
		return world.Refuse("You already know %s.", s.world.AbilityName(id))
	case i < 0:
		return world.Refuse("%s does not teach that.", teacher.Name)
	case lessons[i].Refusal != "":
		return Hindrance(lessons[i])
	}
	if err := s.deal(player, func() error { return s.items.Pay(player, lessons[i].Price) }); err != nil {
		return err
	}
	s.progress.SetSkill(player, id, true)
	s.world.Tell(player, protocol.VoiceReward, "You learn %s for %d gold.", s.world.AbilityName(id), lessons[i].Price)
	return nil
}

// Unlearnable returns the player's skills that a teacher takes back.
func (s *Services) Unlearnable(player, teacher *world.Entity) []content.AbilityID {
	t := teacher.Template.Teacher
	return slices.DeleteFunc(slices.Clone(player.Skills), func(id content.AbilityID) bool {
		if t.UnlearnSkills != nil {
			return !slices.Contains(*t.UnlearnSkills, id)
		}
		return !t.UnlearnAny && !slices.ContainsFunc(t.Skills, func(l content.Lesson) bool { return l.Ability == id })
	})
}

// Unlearn takes skills back from a player, all of them or none.
func (s *Services) Unlearn(player, teacher *world.Entity, skills []content.AbilityID) error {
	skills = slices.Compact(slices.Sorted(slices.Values(skills)))
	unlearnable := s.Unlearnable(player, teacher)
	if len(skills) == 0 || slices.ContainsFunc(skills, func(id content.AbilityID) bool { return !slices.Contains(unlearnable, id) }) {
		return world.Refuse("You have no such skill that %s takes back.", teacher.Name)
	}
	price := int64(teacher.Template.Teacher.UnlearnCost)
	if err := s.deal(player, func() error { return s.items.Pay(player, price*int64(len(skills))) }); err != nil {
		return err
	}
	for _, id := range skills {
		s.progress.SetSkill(player, id, false)
		s.world.Tell(player, protocol.VoiceSystem, "You unlearn %s for %d gold.", s.world.AbilityName(id), price)
	}
	return nil
}
