package service

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// lesson is a skill that a teacher offers and a player does not know.
type lesson struct {
	ability content.AbilityID
	price   int64
	// refusal is why they cannot learn it, gold aside, or nil.
	refusal *notice.Notice
}

// why returns the refusal, or a notice with no words.
func (l lesson) why() *notice.Notice { return cmp.Or(l.refusal, notice.Authored("")) }

func (s *Services) lessons(player, teacher *world.Entity) (lessons []lesson) {
	for _, skill := range teacher.Template.Teacher.Skills {
		ability := s.world.Catalog.Abilities[skill.Ability]
		if ability == nil || slices.Contains(player.Skills, skill.Ability) {
			continue
		}
		l := lesson{ability: skill.Ability, price: int64(skill.Cost)}
		switch {
		case player.Level < ability.Level:
			l.refusal = notice.LevelToLearn(ability.Level, ability.Name)
		case s.conditions.Meets(skill.Condition, player):
		case skill.Hint != "":
			l.refusal = notice.AuthoredRefusal(notice.Prose(skill.Hint))
		default:
			l.refusal = notice.WillNotTeach(teacher.Name, ability.Name)
		}
		lessons = append(lessons, l)
	}
	return lessons
}

// Learn teaches a player a skill.
func (s *Services) Learn(player, teacher *world.Entity, id content.AbilityID) error {
	lessons := s.lessons(player, teacher)
	i := slices.IndexFunc(lessons, func(l lesson) bool { return l.ability == id })
	switch {
	case slices.Contains(player.Skills, id):
		return notice.AlreadyKnown(s.world.AbilityName(id))
	case i < 0:
		return notice.DoesNotTeach(teacher.Name)
	case lessons[i].refusal != nil:
		return lessons[i].refusal
	}
	if err := s.deal(player, func() error { return s.items.Pay(player, lessons[i].price) }); err != nil {
		return err
	}
	s.progress.SetSkill(player, id, true)
	s.world.Tell(player, notice.Learned(s.world.AbilityName(id), notice.Gold(lessons[i].price)))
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
		return notice.NothingToUnlearn(teacher.Name)
	}
	price := int64(teacher.Template.Teacher.UnlearnCost)
	if err := s.deal(player, func() error { return s.items.Pay(player, price*int64(len(skills))) }); err != nil {
		return err
	}
	for _, id := range skills {
		s.progress.SetSkill(player, id, false)
		s.world.Tell(player, notice.Unlearned(s.world.AbilityName(id), notice.Gold(price)))
	}
	return nil
}
