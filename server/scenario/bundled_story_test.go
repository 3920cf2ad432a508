package scenario_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// readingTime is spent on each quest that starts, and on each hand-in.
const readingTime = 15 * time.Second

// story is an adventurer's way through the quests.
type story struct {
	adventurer
	// met holds when each type of objective was first met.
	met map[content.ObjectiveType]time.Duration
}

func newStory(t *testing.T, catalog *content.Catalog, class formula.Class, seed uint64) *story {
	s := &story{met: map[content.ObjectiveType]time.Duration{}}
	s.bot = newPlaytest(t, catalog, seed).join("Ash", class, protocol.RolePlayer)
	return s
}

func (s *story) progress(id content.QuestID) *protocol.QuestProgress {
	if i := slices.IndexFunc(s.Quests.Active, func(p protocol.QuestProgress) bool { return p.Quest == id }); i >= 0 {
		return &s.Quests.Active[i]
	}
	return nil
}

// next returns the oldest quest under way, or else the easiest on offer, or nil.
func (s *story) next() *content.Quest {
	s.stand(time.Second)
	quests := soloQuests(s.game.Catalog())
	if len(s.Quests.Active) > 0 {
		return quests[s.Quests.Active[0].Quest]
	}
	open := slices.DeleteFunc(slices.Collect(maps.Values(quests)), func(q *content.Quest) bool {
		return q.Repeatable || q.AutoAccept || slices.Contains(s.Quests.Done, q.ID) || q.MinLevel > int(s.Self().Level) ||
			q.Prerequisite != "" && !slices.Contains(s.Quests.Done, q.Prerequisite)
	})
	if len(open) == 0 {
		return nil
	}
	// Moving on to another map comes last.
	leaves := func(q *content.Quest) int {
		if homesOf(s.game.Catalog(), q.Receiver())[0].on != s.Map {
			return 1
		}
		return 0
	}
	return slices.MinFunc(open, func(a, b *content.Quest) int {
		return cmp.Or(leaves(a)-leaves(b), a.MinLevel-b.MinLevel, a.Rewards.XP-b.Rewards.XP, cmp.Compare(a.ID, b.ID))
	})
}

func (s *story) play(quest *content.Quest) {
	s.task, s.deadline = string(quest.ID), s.game.elapsed()+30*time.Minute
	if s.progress(quest.ID) == nil {
		s.must(&protocol.QuestOrder{Verb: protocol.QuestAccept, Mob: s.visit(quest.Giver), Quest: quest.ID})
	}
	s.stand(readingTime)
	for i, o := range quest.Objectives {
		for int(s.progress(quest.ID).Counts[i]) < o.Count {
			deaths := len(s.Deaths)
			s.attempt(o)
			s.stand(time.Second)
			if len(s.Deaths) > deaths {
				s.clearTheWay(quest, i)
			}
			s.checkDeadline()
		}
		if s.met[o.Type] == 0 {
			s.met[o.Type] = s.game.elapsed()
		}
	}
	s.must(&protocol.QuestOrder{Verb: protocol.QuestHandIn, Mob: s.visit(quest.Receiver()), Quest: quest.ID})
	s.stand(readingTime)
	s.tidy()
}

// clearTheWay beats again the foes that come before a quest's objective i, who are back by the time a fallen player returns.
func (s *story) clearTheWay(quest *content.Quest, i int) {
	met := quest.Objectives[:i]
	if before := s.game.Catalog().Quests[quest.Prerequisite]; i == 0 && before != nil && quest.Objectives[0].Count == 1 {
		met = before.Objectives
	}
	for _, o := range met {
		for n := 0; o.Type == content.ObjectiveKill && n < o.Count; n++ {
			s.hunt(o.Mob)
		}
	}
}

func (s *story) attempt(o content.Objective) {
	switch catalog := s.game.Catalog(); o.Type {
	case content.ObjectiveKill:
		s.hunt(o.Mob)
	case content.ObjectiveCollect:
		s.hunt(droppersOf(catalog, o.Item)[0])
	case content.ObjectiveTalk, content.ObjectiveDeliver:
		s.visit(o.Mob)
	case content.ObjectiveTame:
		s.tameFor(o)
	case content.ObjectiveVisit:
		room, m := catalog.Room(o.Room)
		s.travel(m, standingPlace(m, room), nil)
	case content.ObjectiveFly:
		s.tidy()
		s.climbTo(cruise)
		s.stand(time.Second)
		s.climbTo(0)
	case content.ObjectiveEditLayout:
		s.must(&protocol.EditedLayout{})
	default:
		s.practise(o)
	}
}

func clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

func TestTheOpeningGivesEachClassAPetAFlightAndLevel5(t *testing.T) {
	catalog := bundledWorld(t)
	figures := newTable(t, "Class", "First pet", "Flight", "Layout editor", "Level 5", "Pets", "Deaths")
	for seed, class := range formula.PlayerClasses() {
		s := newStory(t, catalog, class, uint64(seed))
		for s.Self().Level < 5 {
			quest := s.next()
			if quest == nil {
				t.Fatalf("a %s runs out of quests at level %d", class, s.Self().Level)
			}
			s.play(quest)
		}
		pet, flight, editor := s.met[content.ObjectiveTame], s.met[content.ObjectiveFly], s.met[content.ObjectiveEditLayout]
		wantWithin(t, fmt.Sprint(class, ": minutes to a pet"), pet.Minutes(), 0.1, 3)
		wantWithin(t, fmt.Sprint(class, ": minutes to a flight"), flight.Minutes(), 0.1, 10)
		wantWithin(t, fmt.Sprint(class, ": minutes to the layout editor"), editor.Minutes(), 0.1, 10)
		wantWithin(t, fmt.Sprint(class, ": pets"), float64(len(s.Roster.Pets)), 3, 12)
		figures.row(string(class), clock(pet), clock(flight), clock(editor), clock(s.game.elapsed()), fmt.Sprint(len(s.Roster.Pets)), fmt.Sprint(len(s.Deaths)))
	}
}

// The bot fights only the foes that quests name, so this also shows that the quests need no grinding.
func TestTheQuestsCarryAPlayerToLevel20(t *testing.T) {
	catalog := bundledWorld(t)
	figures := newTable(t, "Class", "Quests", "Time", "Kills", "Deaths", "Pets")
	classes := formula.PlayerClasses()
	if !*everyClass {
		classes = classes[:1]
	}
	for seed, class := range classes {
		s := newStory(t, catalog, class, uint64(seed))
		for quest := s.next(); quest != nil; quest = s.next() {
			s.play(quest)
		}
		for id, quest := range soloQuests(catalog) {
			if !quest.Repeatable && !slices.Contains(s.Quests.Done, id) {
				t.Errorf("a %s never gets to %s", class, id)
			}
		}
		want(t, "the level at the end", int(s.Self().Level), formula.MaxLevel)
		figures.row(string(class), fmt.Sprint(len(s.Quests.Done)), clock(s.game.elapsed()), fmt.Sprint(s.kills), fmt.Sprint(len(s.Deaths)), fmt.Sprint(len(s.Roster.Pets)))
	}
}
