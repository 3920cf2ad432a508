package scenario_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// newVillager returns a story whose bot may set its own level and place.
func newVillager(t *testing.T, catalog *content.Catalog) *story {
	s := &story{met: map[content.ObjectiveType]time.Duration{}}
	s.bot = newPlaytest(t, catalog, 1).join("Ash", formula.Warrior, protocol.RoleBuilder)
	s.deadline = 30 * time.Minute
	return s
}

// notices returns what the notice board offers the bot at a level, by how often it comes round.
func (s *story) notices(level int) map[content.Repeat][]*content.Quest {
	s.deadline = s.game.elapsed() + time.Minute
	s.must(say(fmt.Sprint("/set level ", level)), say("/goto 10.5 33"))
	s.stand(time.Second)
	s.visit("notice_board")
	offered := map[content.Repeat][]*content.Quest{}
	for _, offer := range s.Dialog.Quests {
		quest := s.game.Catalog().Quests[offer.Quest]
		offered[quest.Repeat] = append(offered[quest.Repeat], quest)
	}
	return offered
}

func TestTheBoardHasATaskForEveryLevelOnEveryWeekdayOnceTheOpeningIsOver(t *testing.T) {
	s := newVillager(t, bundledWorld(t))
	for range 7 {
		want(t, "the kinds of task for a beginner", len(s.notices(1))+len(s.notices(2)), 0)
		s.game.Skip(24 * time.Hour)
	}
	for !slices.Contains(s.Quests.Done, "something_shining") {
		s.play(s.next())
	}
	seen := map[string]bool{}
	for day := range 7 {
		for level := 1; level <= formula.MaxLevel; level++ {
			offered := s.notices(level)
			daily := offered[content.RepeatDaily]
			if len(daily) != 1 || len(offered[content.RepeatWeekly]) != 1 || seen[fmt.Sprint(level, daily[0].ID)] {
				t.Fatalf("on day %d, level %d wants a new daily task and a weekly one, and has %v", day, level, s.Dialog.Quests)
			}
			seen[fmt.Sprint(level, daily[0].ID)] = true
		}
		s.game.Skip(24 * time.Hour)
	}
}

func TestEveryTaskOnTheBoardCanBeDoneAtItsLowestLevel(t *testing.T) {
	catalog := bundledWorld(t)
	left := map[int]int{} // by lowest level
	for _, quest := range catalog.Quests {
		if quest.Giver == "notice_board" {
			left[quest.MinLevel]++
		}
	}
	for level, tasks := range left {
		t.Run(fmt.Sprint("level ", level), func(t *testing.T) {
			t.Parallel()
			s := newVillager(t, catalog)
			for level < 3 && !slices.Contains(s.Quests.Done, "something_shining") {
				s.play(s.next())
			}
			for range 7 {
				for _, repeat := range []content.Repeat{content.RepeatDaily, content.RepeatWeekly} {
					if offered := s.notices(level)[repeat]; len(offered) > 0 && !slices.Contains(s.Quests.Done, offered[0].ID) {
						s.play(offered[0])
						tasks--
					}
				}
				s.game.Skip(24 * time.Hour)
			}
			want(t, "the tasks that were never offered", tasks, 0)
			t.Logf("%d kills and %d deaths", s.kills, len(s.Deaths))
		})
	}
}

func TestTheMarketComesForTheWeekendAndItsQuestCanBeFinishedAfterIt(t *testing.T) {
	catalog := bundledWorld(t)
	s, quest := newVillager(t, catalog), catalog.Quests["a_sticky_business"]
	sellerIsIn := func(moment string) bool {
		skipTo(t, s.game.Game, moment)
		s.notices(3)
		return slices.ContainsFunc(s.Entities, func(e replica.Entity) bool { return e.Entity == quest.Giver })
	}
	want(t, "the seller on Friday", sellerIsIn("2030-01-04T23:50:00Z"), false)
	want(t, "the seller on Saturday", sellerIsIn("2030-01-05T00:00:00Z"), true)
	s.must(&protocol.QuestOrder{Verb: protocol.QuestAccept, Mob: s.visit(quest.Giver), Quest: quest.ID})
	want(t, "the seller on Monday", sellerIsIn("2030-01-07T00:00:00Z"), false)
	s.play(quest)
	want(t, "where it is handed in", s.Map.ID, "inn")
	s.visit("elder")
	want(t, "where the door leads", s.Map.ID, "meadow")
}

func TestNobodyFallsThroughTheInnsDoorByWalkingAlongAWall(t *testing.T) {
	catalog := bundledWorld(t)
	inn, meadow := catalog.Maps["inn"], catalog.Maps["meadow"]
	for from, to := range map[*content.Map]*content.Map{meadow: inn, inn: meadow} {
		door := portalTowards(catalog, from, to).Area
		for y := door.Min.Y; y <= door.Max.Y; y += 0.125 {
			for _, x := range []float64{door.Min.X - 0.5, door.Max.X + 0.5} {
				if beside := (gmath.Vec{X: x, Y: y}); from.Grid().Fits(terrain.PointAt(beside)) {
					t.Errorf("on %s a player can stand beside the door, at %v", from.ID, beside)
				}
			}
		}
	}
}

func TestEveryVillagerTalksAndSaysSomethingElseAtNight(t *testing.T) {
	catalog := bundled(t)
	catalog.Quests = nil // The Elder speaks only of the opening quests while they last.
	for id, def := range catalog.Entities {
		if def.CoreFaction != catalog.World.Player.CoreFaction && (def.Greeting == "" || def.Scenery || def.Level == 1) { // the level 1 are bosses' young
			continue
		}
		ash := simtest.NewOn(t, catalog, 1).Join("Ash")
		mob := ash.Load(id)
		at := func(clock string) string {
			ash.Type("/set time %s", clock)
			ash.Do(&protocol.Talk{Mob: mob.ID})
			return ash.Dialog.Page.Text.Text
		}
		if noon, night := at("12:00"), at("23:00"); noon == "" || noon == night {
			t.Errorf("%s says %q at noon and %q at night", id, noon, night)
		}
	}
}
