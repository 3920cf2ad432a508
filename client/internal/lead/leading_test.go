package lead

import (
	"fmt"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func east(x float64) gmath.Vec { return gmath.Vec{X: x} }

func mob(id protocol.ID, template content.EntityID, x float64) replica.Entity {
	return replica.Entity{Appear: protocol.Appear{ID: id, Kind: protocol.KindMob, Entity: template}, Pose: replica.Pose{Pos: east(x)}}
}

func room(id content.RoomID, x float64) content.Room {
	return content.Room{ID: id, Area: gmath.Rect{Min: east(x), Max: east(x)}}
}

func portal(to content.RoomID, x float64) content.Portal {
	return content.Portal{To: to, Area: room("", x).Area}
}

// journey is a player on a meadow. A wood leads on from it to a pass, and a cave is a dead end.
type journey struct {
	replica.Snapshot
	t       *testing.T
	compass Compass
}

func newJourney(t *testing.T, objectives ...content.Objective) *journey {
	j := &journey{t: t}
	for i := range objectives {
		objectives[i].Count = 1
	}
	j.Catalog = &content.Public{
		Quests: map[content.QuestID]*content.Quest{"q": {Giver: "elder", Objectives: objectives}},
		Items:  map[content.ItemID]*content.Item{"fish": {Name: "Fish"}},
		Guide:  []content.GuideEntry{{Mob: "goat"}},
		Directions: content.Directions{
			Rooms: map[content.RoomID]content.MapID{
				"well": "meadow", "pasture": "meadow", "isle": "meadow", "shore": "meadow", "edge": "wood", "mouth": "cave", "camp": "pass", "sky": "moon",
			},
			Portals: map[content.MapID][]content.MapID{"meadow": {"cave", "wood"}, "cave": {"meadow"}, "wood": {"meadow", "pass"}, "pass": {"wood"}},
			Homes:   map[content.EntityID][]content.RoomID{"elder": {"well"}, "goat": {"pasture"}, "crab": {"shore"}, "penguin": {"camp"}},
			Sources: map[content.ItemID][]content.EntityID{"fish": {"penguin", "crab"}, "ice": {"penguin"}},
		},
	}
	j.Map = &content.Map{
		ID: "meadow", Rooms: []content.Room{room("well", 4), room("pasture", 45), room("isle", 65), room("shore", 70)},
		Portals: []content.Portal{portal("mouth", 10), portal("edge", 90)},
	}
	j.Quests.Active = []protocol.QuestProgress{{Quest: "q", Counts: make([]int32, len(objectives))}}
	return j
}

// expect takes the zero Goal for no needle.
func (j *journey) expect(what string, want Goal) {
	j.t.Helper()
	if got, ok := j.compass.Next(&j.Snapshot); got != want || ok != (want != Goal{}) {
		j.t.Errorf("got %v, %v; want %s at %v", got, ok, what, want)
	}
}

func TestTheCompassFollowsAQuestFromOfferToHandIn(t *testing.T) {
	j := newJourney(t, content.Objective{Type: content.ObjectiveTame, Mob: "goat"}, content.Objective{Type: content.ObjectiveVisit, Room: "isle"})
	accepted := j.Quests.Active
	j.Quests = protocol.Quests{Markers: []protocol.Marker{{Entity: "elder", State: protocol.QuestAvailable}}}
	j.expect("the giver's home", Goal{Pos: east(4)})
	j.Catalog.Quests["q"].Repeat = content.RepeatDaily
	j.expect("nobody, for a daily quest that is out of view", Goal{})
	j.Catalog.Quests["q"].Repeat = content.RepeatNever
	j.Quests.Done = []content.QuestID{"q"}
	j.expect("nobody, for a repeat that is out of view", Goal{})
	j.Entities = []replica.Entity{mob(1, "elder", 3), mob(2, "cat", 1)}
	j.expect("the giver", Goal{Pos: east(3), Mob: 1})
	j.Quests.Active = accepted
	j.expect("the goats' home", Goal{Pos: east(45)})
	j.Entities = []replica.Entity{mob(3, "goat", 44), mob(4, "goat", 42)}
	j.expect("the nearest goat", Goal{Pos: east(42), Mob: 4})
	j.Target.ID = 3
	j.expect("the selected goat", Goal{Pos: east(44), Mob: 3})
	accepted[0].Counts[0] = 1
	j.expect("the isle", Goal{Pos: east(65)})
	accepted[0].Ready = true
	j.expect("the giver's home again", Goal{Pos: east(4)})
	j.Catalog.Directions = content.Directions{}
	j.expect("where a giver with no home was seen", Goal{Pos: east(3)})
}

func TestTheCompassFindsEveryKindOfGoal(t *testing.T) {
	toTheWood := Goal{Pos: east(90), Portal: true}
	for o, want := range map[content.Objective]Goal{
		{Type: content.ObjectiveVisit, Room: "mouth"}:                {Pos: east(10), Portal: true},
		{Type: content.ObjectiveVisit, Room: "camp"}:                 toTheWood,
		{Type: content.ObjectiveKill, Mob: "penguin"}:                toTheWood,
		{Type: content.ObjectiveCollect, Item: "ice"}:                toTheWood,
		{Type: content.ObjectiveCollect, Item: "fish"}:               {Pos: east(70)},
		{Type: content.ObjectiveDeliver, Item: "fish", Mob: "elder"}: {Pos: east(70)},
		{Type: content.ObjectiveTame}:                                {Pos: east(45)},
		{Type: content.ObjectiveVisit, Room: "sky"}:                  {},
		{Type: content.ObjectiveCollect, Item: "moonlight"}:          {},
	} {
		newJourney(t, o).expect(fmt.Sprint(o), want)
	}
}

func TestTheCompassLeadsToAnItemAndThenToWhoWantsIt(t *testing.T) {
	j := newJourney(t, content.Objective{Type: content.ObjectiveDeliver, Item: "fish", Mob: "goat"})
	sack := replica.Entity{Appear: protocol.Appear{ID: 2, Kind: protocol.KindLoot, Name: "3 gold"}, Pose: replica.Pose{Pos: east(9)}}
	j.Entities = []replica.Entity{mob(1, "crab", 5), sack}
	j.expect("the crab", Goal{Pos: east(5), Mob: 1})
	j.Entities[1].Name = "Fish and more"
	j.expect("the sack", Goal{Pos: east(9), Mob: 2})
	j.Bag = []protocol.Stack{{Item: "fish", Count: 1}}
	j.expect("who wants it", Goal{Pos: east(45)})
	j.Bag, j.Quests.Active[0].Lost = nil, "fish"
	j.expect("the giver, who replaces it", Goal{Pos: east(4)})
}

func TestTheCompassFollowsTheNewestQuest(t *testing.T) {
	j := newJourney(t, content.Objective{Type: content.ObjectiveFly}, content.Objective{Type: content.ObjectiveVisit, Room: "isle"})
	j.Catalog.Quests["first"] = &content.Quest{Giver: "elder"}
	j.Quests.Active = []protocol.QuestProgress{{Quest: "first", Ready: true}, {Quest: "q", Order: 1, Counts: []int32{0, 0}}}
	j.expect("the isle", Goal{Pos: east(65)})
	j.Quests.Active[1].Counts[1] = 1
	j.expect("nowhere, while a button is wanted", Goal{})
	j.Quests.Active = j.Quests.Active[:1]
	j.expect("the older quest's giver", Goal{Pos: east(4)})
}

func TestEachTurnOfAQuestIsToldOnce(t *testing.T) {
	type active = []protocol.QuestProgress
	done := []content.QuestID{"a"}
	var diary Diary
	for i, step := range []struct {
		log  protocol.Quests
		want []Turn
	}{
		{protocol.Quests{Active: active{{Quest: "a", Fresh: true}}}, []Turn{{"a", Started}}},
		{protocol.Quests{}, nil},
		{protocol.Quests{Active: active{{Quest: "a"}}}, nil},
		{protocol.Quests{Active: active{{Quest: "a", Ready: true}}}, []Turn{{"a", Met}}},
		{protocol.Quests{Active: active{{Quest: "b"}}, Done: done}, []Turn{{"a", Finished}, {"b", Started}}},
		{protocol.Quests{Active: active{{Quest: "a"}}, Done: done}, []Turn{{"a", Started}}},
		{protocol.Quests{Done: done}, nil},
	} {
		testutil.Equal(t, diary.Turns(step.log), step.want, "step", i)
	}
	testutil.Equal(t, new(Diary).Turns(protocol.Quests{Active: active{{Quest: "a"}, {Quest: "b", Ready: true}}}), nil, "for a returning player")
}

func TestTheNeedleLeadsToWhatALessonLacksAndThenBackToTheStory(t *testing.T) {
	for _, deed := range []content.ObjectiveType{content.ObjectiveEvolve, content.ObjectiveRide} {
		j := newJourney(t, content.Objective{Type: deed, Mob: "elder"})
		j.Catalog.Guide = []content.GuideEntry{{Mob: "goat", Form: "goat"}, {Mob: "crab", Form: "crab"}}
		j.Catalog.Forms = content.Forms{"crab": {Evolves: []content.Evolution{{Into: "lobster"}}}}
		j.Catalog.Entities = map[content.EntityID]content.PublicEntity{"lobster": {Rideable: true}}
		j.Catalog.Quests["story"] = &content.Quest{Giver: "elder"}
		j.Quests.Markers = []protocol.Marker{{Entity: "elder", State: protocol.QuestAvailable}}
		for pet, x := range map[content.EntityID]float64{"goat": 70, "crab": 4} {
			j.Roster.Pets = []protocol.Pet{{Entity: pet}}
			if goal, _ := j.compass.Next(&j.Snapshot); goal.Pos != east(x) {
				t.Errorf("to %s with a %s, the needle leads to %v, want %v", deed, pet, goal.Pos, east(x))
			}
		}
	}
}
