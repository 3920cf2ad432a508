package service

import (
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// atNearest returns a command for the mob in reach that offers a service.
func (s *Services) atNearest(service game.Services, run func(player, mob *world.Entity, args string) error) feature.Command {
	return func(player *world.Entity, args string) error {
		e, err := s.dialogs.Nearest(player, service)
		if err != nil {
			return err
		}
		return run(player, e, args)
	}
}

func (s *Services) buyByName(player, merchant *world.Entity, args string) error {
	if args == "" {
		s.dialogs.Open(player, merchant, game.ServiceMerchant)
		for _, ware := range s.Wares(merchant) {
			s.world.Tell(player, notice.PriceRow(s.items.Goods(ware), notice.Gold(s.Price(merchant, ware))))
		}
		return nil
	}
	name, count, err := item.CutCount(args)
	if err != nil {
		return err
	}
	wares := s.Wares(merchant)
	if i := s.items.FindNamed(name, wares); i >= 0 {
		return s.Buy(player, merchant, wares[i].Item, s.items.GearOf(wares[i]).ID, int(count))
	}
	return notice.NoSuchWare(merchant.Name, name)
}

func (s *Services) sellByName(player *world.Entity, args string) error {
	name, count, err := item.CutCount(args)
	if err != nil {
		return err
	}
	ref, err := s.items.SlotNamed(player, name)
	if err != nil {
		return err
	}
	merchant, err := s.dialogs.Nearest(player, game.ServiceMerchant)
	if err != nil {
		return err
	}
	return s.Sell(player, merchant, ref, int(count))
}

func (s *Services) buyBackByName(player, merchant *world.Entity, args string) error {
	sold, typed := s.items.Of(player).Sold, words.Join(args)
	for _, sale := range sold {
		if goods := sale.Goods; typed == "" {
			s.world.Tell(player, notice.PriceRow(s.items.Goods(goods), notice.Gold(sale.Paid)))
		} else if s.items.Called(typed, goods) {
			return s.BuyBack(player, goods.Item, s.items.GearOf(goods).ID, goods.Count)
		}
	}
	switch {
	case typed != "":
		return notice.NoSuchSale(typed)
	case len(sold) == 0:
		s.world.Tell(player, notice.NoSales)
	}
	s.dialogs.Open(player, merchant, game.ServiceMerchant)
	return nil
}

func (s *Services) craftByName(player, crafter *world.Entity, args string) error {
	typed := words.Join(args)
	for _, base := range s.items.Bases(nil) {
		if typed == "" {
			s.world.Tell(player, notice.CraftRow(base.Name, string(base.WornAt()), notice.Gold(s.CraftPrice(player, crafter, base))))
		} else if words.Names(typed, string(base.ID), base.Name) || strings.EqualFold(typed, string(base.WornAt())) {
			return s.Craft(player, crafter, base.ID)
		}
	}
	if typed != "" {
		return notice.DoesNotMake(crafter.Name, typed)
	}
	s.dialogs.Open(player, crafter, game.ServiceCrafter)
	return nil
}

func (s *Services) upgradeByName(player, upgrader *world.Entity, args string) error {
	if args == "" {
		s.dialogs.Open(player, upgrader, game.ServiceUpgrader)
		s.world.Tell(player, notice.UpgradeChance(upgrader.Name, 100*float64(upgrader.Template.Upgrader.SuccessChance)))
		for _, offer := range s.upgradeOffers(player, upgrader) {
			s.world.Tell(player, notice.PriceRow(notice.Goods{Name: offer.Now.Gear.Name}, notice.Gold(offer.Price)))
		}
		return nil
	}
	ref, err := s.items.WornNamed(player, args)
	if err != nil {
		if ref, err = s.items.SlotNamed(player, args); err != nil {
			return err
		}
	}
	return s.Upgrade(player, upgrader, ref)
}

// skillByName returns the ability with a typed code or name, or else the text as a code.
func (s *Services) skillByName(typed string, among []content.AbilityID) content.AbilityID {
	for _, id := range among {
		if words.Names(typed, string(id), s.world.AbilityName(id)) {
			return id
		}
	}
	return content.AbilityID(typed)
}

func (s *Services) learnByName(player, teacher *world.Entity, args string) error {
	if args != "" {
		var taught []content.AbilityID
		for _, lesson := range teacher.Template.Teacher.Skills {
			taught = append(taught, lesson.Ability)
		}
		return s.Learn(player, teacher, s.skillByName(words.Join(args), taught))
	}
	s.dialogs.Open(player, teacher, game.ServiceTeacher)
	lessons := s.lessons(player, teacher)
	if len(lessons) == 0 {
		s.world.Tell(player, notice.NothingToTeach(teacher.Name))
	}
	for _, lesson := range lessons {
		s.world.Tell(player, notice.LessonRow(s.world.AbilityName(lesson.ability), string(lesson.ability), notice.Gold(lesson.price), lesson.why()))
	}
	return nil
}

func (s *Services) unlearnByName(player *world.Entity, args string) error {
	if args == "" {
		return command.ErrUsage
	}
	teacher, err := s.dialogs.Nearest(player, game.ServiceTeacher)
	if err != nil {
		return err
	}
	skills := s.Unlearnable(player, teacher)
	if !strings.EqualFold(args, "all") {
		skills = nil
		for _, typed := range words.Split(args) {
			skills = append(skills, s.skillByName(typed, player.Skills))
		}
	}
	return s.Unlearn(player, teacher, skills)
}
