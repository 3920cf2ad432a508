package lead

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func east(x float64) gmath.Vec { return gmath.Vec{X: x} }

func mob(id protocol.ID, template content.EntityID, x float64) replica.Entity {
	return replica.Entity{Appear: protocol.Appear{ID: id, Kind: protocol.KindMob, Entity: template}, Pose: replica.Pose{Pos: east(x)}}
}

func TestTheCompassFollowsAQuestFromOfferToHandIn(t *testing.T) {
	s := &replica.Snapshot{
		Catalog: &content.Public{
			Quests: map[content.QuestID]*content.Quest{"q": {Giver: "elder", Objectives: []content.Objective{
				{Type: content.ObjectiveTame, Mob: "goat", Count: 1}, {Type: content.ObjectiveVisit, Room: "isle", Count: 1},
			}}},
			Guide: []content.GuideEntry{{Mob: "goat", Homes: []content.Home{{Map: "Meadow", Rooms: []string{"Pasture"}}}}},
		},
		Map: &content.Map{Name: "Meadow", Rooms: []content.Room{
			{Title: "Pasture", Area: gmath.Rect{Min: east(40), Max: east(50)}}, {ID: "isle", Area: gmath.Rect{Min: east(60), Max: east(70)}},
		}},
		Entities: []replica.Entity{mob(1, "elder", 3), mob(2, "cat", 1)},
		Quests:   protocol.Quests{Markers: []protocol.Marker{{Entity: "elder", State: protocol.QuestAvailable}}},
	}
	var compass Compass
	expect := func(what string, want Goal) {
		t.Helper()
		if got, ok := compass.Next(s); !ok || got != want {
			t.Errorf("got %v, %v; want %s at %v", got, ok, what, want)
		}
	}
	expect("the giver", Goal{east(3), 1})
	s.Quests.Active = []protocol.QuestProgress{{Quest: "q", Counts: []int32{0, 0}}}
	expect("the goats' home", Goal{Pos: east(45)})
	s.Entities = []replica.Entity{mob(3, "goat", 44), mob(4, "goat", 42)}
	expect("the nearest goat", Goal{east(42), 4})
	s.Target.ID = 3
	expect("the selected goat", Goal{east(44), 3})
	s.Quests.Active[0].Counts[0] = 1
	expect("the isle", Goal{Pos: east(65)})
	s.Quests.Active[0].Ready = true
	expect("where the giver was", Goal{Pos: east(3)})
	s.Map = &content.Map{ID: "elsewhere"}
	if goal, ok := compass.Next(s); ok {
		t.Errorf("on another map it leads to %v", goal)
	}
}

func TestEachTurnOfAQuestIsToldOnce(t *testing.T) {
	type active = []protocol.QuestProgress
	done := []content.QuestID{"a"}
	var diary Diary
	for i, step := range []struct {
		log  protocol.Quests
		want []Turn
	}{
		{protocol.Quests{Active: active{{Quest: "a"}}}, []Turn{{"a", Started}}},
		{protocol.Quests{}, nil},
		{protocol.Quests{Active: active{{Quest: "a"}}}, nil},
		{protocol.Quests{Active: active{{Quest: "a", Ready: true}}}, []Turn{{"a", Met}}},
		{protocol.Quests{Active: active{{Quest: "b"}}, Done: done}, []Turn{{"a", Finished}, {"b", Started}}},
		{protocol.Quests{Active: active{{Quest: "a"}}, Done: done}, []Turn{{"a", Started}}},
		{protocol.Quests{Done: done}, nil},
	} {
		if got := diary.Turns(step.log); !slices.Equal(got, step.want) {
			t.Errorf("step %d: got %v, want %v", i, got, step.want)
		}
	}
	if got := new(Diary).Turns(protocol.Quests{Active: active{{Quest: "b"}}, Done: done}); got != nil {
		t.Errorf("a returning player is told %v", got)
	}
}
