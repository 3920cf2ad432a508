package hud

import (
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func onALesson(t *testing.T) *table {
	tb := newTable(t)
	tb.game.Catalog.Quests = map[content.QuestID]*content.Quest{"lesson": {Name: "Lesson", Objectives: []content.Objective{
		{Type: content.ObjectiveFly, Count: 1}, {Type: content.ObjectiveEditLayout, Count: 1},
	}}}
	tb.game.Quests.Active = []protocol.QuestProgress{{Quest: "lesson", Counts: []int32{0, 0}}}
	return tb
}

func TestTheButtonThatAQuestWaitsForIsPointedOut(t *testing.T) {
	tb := onALesson(t)
	expectOnly := func(want string) {
		t.Helper()
		for _, words := range []string{"Summon a pet [P]", "Take off [F]", "Edit the layout [L]"} {
			if tb.shows(words) != (words == want) {
				t.Errorf("want the cue %q among %q", want, tb.ui.Texts())
			}
		}
	}
	tb.game.Roster.Pets = []protocol.Pet{{ID: "q", Name: "Quill"}}
	expectOnly("Summon a pet [P]")
	tb.game.Roster.Active = "q"
	expectOnly("Take off [F]")
	tb.game.Quests.Active[0].Counts[0] = 1
	expectOnly("Edit the layout [L]")
	tb.game.Quests.Active[0].Counts[1] = 1
	expectOnly("")
}

func TestAQuestsBannerComesAndGoes(t *testing.T) {
	tb, now := onALesson(t), time.Unix(0, 0)
	showsAfter := func(wait time.Duration, text string) bool {
		now = now.Add(wait)
		c, v := tb.ui.Begin(input.Frame{}, gmath.Vec{X: 1280, Y: 720}, 1, now), &View{Snapshot: &tb.game, Keys: keymap.Default(), Do: tb}
		tb.Draw(c, v)
		tb.DrawTriumph(c, v)
		return slices.Contains(tb.ui.Texts(), text)
	}
	showsAfter(0, "")
	if !showsAfter(time.Second, "New quest") || showsAfter(heraldTime, "New quest") {
		t.Error("the start was not announced for a while")
	}
	tb.game.Quests = protocol.Quests{Done: []content.QuestID{"lesson"}}
	showsAfter(0, "")
	if !showsAfter(time.Second, "Quest complete") {
		t.Errorf("after handing in: %q", tb.ui.Texts())
	}
}

func TestTheHintCoversNothingThatANewcomerSees(t *testing.T) {
	for _, screen := range []gmath.Vec{{X: 1920, Y: 1080}, {X: 1280, Y: 720}, {X: 800, Y: 600}, {X: 1280 / 1.5, Y: 480}} {
		tb := onALesson(t)
		c := tb.ui.Begin(input.Frame{}, screen, 1, time.Unix(0, 0))
		tb.Draw(c, &View{Snapshot: &tb.game, Keys: keymap.Default(), Do: tb})
		widgets := len(c.Controls())
		tb.DrawHint(c, keymap.Default())
		hint := c.Controls()[widgets].Area
		if hint.Intersects(bannerArea(screen)) {
			t.Errorf("on %v the hint at %v covers the banner", screen, hint)
		}
		for _, control := range c.Controls()[:widgets] {
			if control.Area.Intersects(hint) {
				t.Errorf("on %v the hint at %v covers %s", screen, hint, control.Name)
			}
		}
	}
}
