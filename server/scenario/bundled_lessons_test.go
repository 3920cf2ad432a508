package scenario_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// isLesson reports whether a quest introduces one of the systems around pets.
func isLesson(q *content.Quest) bool {
	return slices.ContainsFunc(q.Objectives, func(o content.Objective) bool {
		return o.Quirk != "" || slices.Contains([]content.ObjectiveType{
			content.ObjectiveOrder, content.ObjectivePerfectOrder, content.ObjectiveOutmatch, content.ObjectiveEvolve, content.ObjectiveRide,
			content.ObjectiveOwn, content.ObjectiveStore, content.ObjectiveBreed, content.ObjectiveHatch, content.ObjectiveTrial,
		}, o.Type)
	})
}

func lessonsOf(catalog *content.Catalog) []*content.Quest {
	return slices.DeleteFunc(slices.Collect(maps.Values(catalog.Quests)), func(q *content.Quest) bool { return !isLesson(q) })
}

// lesson returns the one that is open to the bot, or nil. It fails the test if there are two.
func (s *story) lesson() (open *content.Quest) {
	for _, q := range lessonsOf(s.game.Catalog()) {
		if slices.Contains(s.Quests.Done, q.ID) || q.MinLevel > int(s.Self().Level) || q.Prerequisite != "" && !slices.Contains(s.Quests.Done, q.Prerequisite) {
			continue
		}
		if open != nil {
			s.game.t.Fatalf("%s and %s are open at once", open.ID, q.ID)
		}
		open = q
	}
	return open
}

func (s *story) pet(fits func(protocol.Pet) bool) protocol.Pet {
	i := slices.IndexFunc(s.Roster.Pets, fits)
	if i < 0 {
		s.game.t.Fatalf("no pet suits %s: %+v", s.task, s.Roster.Pets)
	}
	return s.Roster.Pets[i]
}

func (s *story) petLike(form content.EntityID) protocol.Pet {
	return s.pet(func(p protocol.Pet) bool { return p.Entity == form })
}

// with keeps a pet out for a while.
func (s *story) with(pet protocol.Pet, do func()) {
	s.partner = pet.ID
	s.tidy()
	do()
	s.partner = ""
}

func (s *story) tameFor(o content.Objective) {
	switch {
	case o.Element != "":
		s.tame("cat")
	case o.Quirk != "":
		s.tameWith(o.Quirk)
	case o.Mob != "":
		s.tame(o.Mob)
	default:
		s.tame("goat")
	}
}

// tameWith goes round the meadow's animals and selects each, to read its quirks. Beating one of a kind makes room for another.
func (s *story) tameWith(quirk content.QuirkID) {
	for _, kind := range []content.EntityID{"boar", "bee", "goat"} {
		nearest := s.seek(kind)
		for _, mob := range s.find(func(c *simtest.Creature) bool { return c.Kind == protocol.KindMob && c.Entity == kind }) {
			if s.do(&protocol.Select{Target: mob.ID}); slices.Contains(s.Target.Quirks.IDs(), quirk) && s.plan(mob.At) {
				s.winOver(mob, func() bool { return true })
				return
			}
		}
		s.fight(nearest)
	}
}

// practise does what a lesson's text says.
func (s *story) practise(o content.Objective) {
	switch catalog := s.game.Catalog(); o.Type {
	case content.ObjectiveOrder, content.ObjectivePerfectOrder:
		s.tidy()
		s.defend()
		crab := s.seek("crab")
		s.do(&protocol.Attack{Target: crab.ID})
		handle, tick := timesOrders(s.bot), 0
		s.engage(crab, 1.3, func() bool { tick++; handle(tick); return false })
	case content.ObjectiveOutmatch:
		s.with(s.petLike("cat"), func() { s.hunt(o.Mob) })
	case content.ObjectiveEvolve:
		if goat := s.petLike("goat"); goat.Level < 5 {
			s.with(goat, func() { s.hunt("toadstool") })
		} else {
			s.defend()
			s.do(&game.Evolve{Pet: goat.ID, Into: "crag_ram"})
		}
	case content.ObjectiveRide:
		s.must(&game.Ride{Pet: s.petLike("crag_ram").ID})
		s.stand(time.Second)
		s.must(&game.Ride{})
	case content.ObjectiveOwn:
		kinds := []content.EntityID{"badger", "wolf", "crab"}
		s.tame(kinds[slices.IndexFunc(kinds, func(id content.EntityID) bool { return !s.Collection.Owns(id) })])
	case content.ObjectiveStore:
		s.must(&game.StableOrder{Mob: s.visit("stable_keeper"), Verb: game.StableStore, Pet: s.petLike("glimmer_hare").ID})
	case content.ObjectiveBreed:
		s.makeRoom()
		s.tame("goat")
		ram := s.petLike("crag_ram")
		s.must(&game.Breed{Mob: s.visit("stable_keeper"), First: ram.ID, Second: s.petLike("goat").ID, Fertility: ram.Fertility})
	case content.ObjectiveHatch:
		s.visit("elder")
		s.visit("hermit")
	case content.ObjectiveTrial:
		s.visit(catalog.Trials[o.Trial].Keeper)
		s.must(say("/trial enter"))
		s.stand(time.Second)
		// Most of the pets that the story gives have been left far below level 20.
		waves := playTrial(s.bot, "frost_drake")
		s.game.t.Logf("the story's last pet clears %d waves", waves)
		wantWithin(s.game.t, "the waves cleared", float64(waves), float64(o.Count), 100)
	}
}

// makeRoom leaves the weakest pets with a keeper, but for the ram, until the roster has room for two.
func (s *story) makeRoom() {
	for len(s.Roster.Pets) > s.game.Catalog().World.Pets.RosterCap-2 {
		keeper := content.EntityID("stable_keeper")
		if s.Map == homesOf(s.game.Catalog(), "herder")[0].on {
			keeper = "herder"
		}
		spare := slices.DeleteFunc(slices.Clone(s.Roster.Pets), func(p protocol.Pet) bool { return p.Entity == "crag_ram" })
		weakest := slices.MinFunc(spare, func(a, b protocol.Pet) int { return int(a.Level) - int(b.Level) })
		s.must(&game.StableOrder{Mob: s.visit(keeper), Verb: game.StableStore, Pet: weakest.ID})
	}
}

// The bot plays the story, and takes each lesson as soon as it opens.
func TestTheLessonsIntroduceEachSystemOneAtATime(t *testing.T) {
	catalog := bundledWorld(t)
	s := newStory(t, catalog, formula.Warrior, 0)
	figures := newTable(t, "Lesson", "Level", "Begun at", "Takes", "Kills", "Pets after")
	var taught []content.QuestID
	for quest := s.next(); quest != nil; quest = s.next() {
		s.play(quest)
		for lesson := s.lesson(); lesson != nil; lesson = s.lesson() {
			level, began, kills := s.Self().Level, s.game.elapsed(), s.kills
			s.play(lesson)
			taught = append(taught, lesson.ID)
			wantWithin(t, "the minutes for "+string(lesson.ID), (s.game.elapsed() - began).Minutes(), 0, 10)
			figures.row(lesson.Name, fmt.Sprint(level), clock(began), clock(s.game.elapsed()-began), fmt.Sprint(s.kills-kills), fmt.Sprint(len(s.Roster.Pets)))
		}
		if slices.Contains(taught, "bed_and_board") {
			s.makeRoom()
		} else {
			wantWithin(t, "the pets before the stable is taught", float64(len(s.Roster.Pets)), 1, float64(catalog.World.Pets.RosterCap-1))
		}
	}
	want(t, "the lessons taught", fmt.Sprint(taught),
		"[a_word_in_its_ear cat_among_the_boars growing_pains hold_on_to_the_horns no_two_alike blank_pages bed_and_board a_good_egg one_of_everything]")
	want(t, "the lessons that there are", len(lessonsOf(catalog)), len(taught))
}

func TestAVeteranIsOfferedOnlyTheFirstLessonAndTheStoryWaitsForNone(t *testing.T) {
	catalog := bundled(t)
	for _, q := range catalog.Quests {
		if before := catalog.Quests[q.Prerequisite]; before != nil && isLesson(before) != isLesson(q) {
			t.Errorf("%s waits for %s", q.ID, before.ID)
		}
	}
	ash := simtest.NewOn(t, catalog, 1).Join("Ash")
	ash.Type("/set level 20")
	ash.WithPet("hare", "Glim")
	var offered []content.QuestID
	for _, q := range lessonsOf(catalog) {
		ash.Do(&protocol.Talk{Mob: ash.Load(q.Giver).ID})
		if slices.Contains(ash.Dialog.Quests, protocol.QuestOffer{Quest: q.ID, State: protocol.QuestAvailable}) {
			offered = append(offered, q.ID)
		}
	}
	want(t, "the lessons on offer", fmt.Sprint(offered), "[a_word_in_its_ear]")
}
