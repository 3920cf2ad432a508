package hud

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheTrackerShowsWhatFitsAndCountsTheRest(t *testing.T) {
	tb := newTable(t)
	tb.game.Catalog.Entities = map[content.EntityID]content.PublicEntity{"elder": {Name: "Elder"}}
	tb.game.Catalog.Quests = map[content.QuestID]*content.Quest{}
	for i, id := range []content.QuestID{"A", "B", "C", "D", "E"} {
		tb.game.Catalog.Quests[id] = &content.Quest{Name: string(id), Giver: "elder", Objectives: []content.Objective{{Text: "Pick", Count: 3}}}
		tb.game.Quests.Active = append(tb.game.Quests.Active, protocol.QuestProgress{Quest: id, Counts: []int32{2}, Ready: i == 0})
	}
	drawQuestTracker(tb.UI.Begin(input.Frame{}, gmath.Vec{X: 800, Y: 600}, 1, time.Unix(0, 0)), gmath.Vec{X: 240, Y: 110}, &gameview.View{Snapshot: &tb.game})
	tb.UI.End()
	testutil.Equal(t, tb.UI.Texts(), []string{"A", "Hand in to Elder", "B", "2/3", "Pick", "and 3 more"})
}

func TestRestingOnAMobDescribesIt(t *testing.T) {
	tb := newTable(t)
	for _, step := range []struct {
		after     time.Duration
		attacking protocol.ID
		want      []string
	}{{0, 0, nil}, {time.Second, 0, []string{"Goat is here."}}, {2 * time.Second, goat, nil}} {
		tb.game.Status.Attacking = step.attacking
		tb.Hover(tb.UI.Begin(input.Frame{}, gmath.Vec{X: 800, Y: 600}, 1, time.Unix(0, 0).Add(step.after)), goat, &gameview.View{Snapshot: &tb.game})
		tb.UI.End()
		testutil.Equal(t, tb.UI.Texts(), step.want, "after", step.after)
	}
}
