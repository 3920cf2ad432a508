package hud

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func onALesson(t *testing.T) *table {
	tb := newTable(t)
	tb.game.Catalog.Quests = map[content.QuestID]*content.Quest{"lesson": {Name: "Lesson", Objectives: []content.Objective{
		{Type: content.ObjectiveFly, Count: 1}, {Type: content.ObjectiveEditLayout, Count: 1},
	}}}
	tb.game.Quests.Active = []protocol.QuestProgress{{Quest: "lesson", Counts: []int32{0, 0}, Fresh: true}}
	return tb
}

func TestTheButtonThatAQuestWaitsForIsPointedOut(t *testing.T) {
	tb := onALesson(t)
	expectOnly := func(want string) {
		t.Helper()
		for _, words := range []string{"Summon a pet [P]", "Take off [F]", "Edit the layout [L]"} {
			if tb.shows(words) != (words == want) {
				t.Errorf("want the cue %q among %q", want, tb.UI.Texts())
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

func TestACueHidesNoOtherButton(t *testing.T) {
	for _, screen := range []gmath.Vec{{X: 800, Y: 600}, {X: 1280, Y: 720}, {X: 1920, Y: 1080}} {
		tb := newTable(t)
		tb.Screen = screen
		for _, name := range []string{"actionBar.fly", "menuButtons.pets", "menuButtons.layout"} {
			button := tb.Area(name)
			c := tb.UI.Root()
			chip := placeCallout(c, button, gmath.Vec{X: 130, Y: 26})
			if !(gmath.Rect{Max: screen}).ContainsRect(chip) {
				t.Errorf("at %v the cue for %s lies at %v", screen, name, chip)
			}
			for _, control := range c.Controls() {
				if sharedArea(chip, control.Area) > 0 {
					t.Errorf("at %v the cue for %s hides %s", screen, name, control.Name)
				}
			}
		}
	}
}

func TestOnlyTheNewestQuestAsksForAButton(t *testing.T) {
	tb := onALesson(t)
	tb.game.Roster.Active = "q"
	tb.game.Catalog.Quests["errand"] = &content.Quest{ID: "errand", Name: "Errand", Giver: "elder"}
	tb.game.Catalog.Entities = map[content.EntityID]content.PublicEntity{"elder": {Name: "Elder"}}
	tb.game.Quests.Active = append(tb.game.Quests.Active, protocol.QuestProgress{Quest: "errand", Ready: true, Order: 1})
	if tb.shows("Take off [F]") {
		t.Errorf("with the errand leading: %q", tb.UI.Texts())
	}
	tb.game.Quests.Active[0].Order = 2
	if !tb.shows("Take off [F]") {
		t.Errorf("with the lesson leading: %q", tb.UI.Texts())
	}
}

func TestTheTrackerSaysWhoReplacesALostItem(t *testing.T) {
	tb := onALesson(t)
	tb.game.Catalog.Quests["lesson"].Giver, tb.game.Quests.Active[0].Lost = "elder", "sack"
	tb.game.Catalog.Entities = map[content.EntityID]content.PublicEntity{"elder": {Name: "Elder"}}
	tb.game.Catalog.Items = map[content.ItemID]*content.Item{"sack": {Name: "Sack of Seed"}}
	tb.expectShown("Lost: Sack of Seed", "Ask Elder for another")
}

func TestDeathIsExplainedUntilThePlayerWalksOff(t *testing.T) {
	for death, cause := range map[protocol.Death]string{
		{Killer: "Wolf", Level: 3}:                  "Wolf (level 3) felled you.",
		{Killer: "Bee", Level: 2, Ability: "sting"}: "Bee (level 2) felled you with Sting.",
		{Ability: "sting"}:                          "Sting felled you.",
		{}:                                          "Something unseen felled you.",
	} {
		tb, now := newTable(t), time.Unix(0, 0)
		tb.game.Catalog.Abilities = map[content.AbilityID]*content.Ability{"sting": {Name: "Sting"}}
		tb.game.Map = &content.Map{Name: "Meadow", Spawn: gmath.Vec{X: 1, Y: 1}, Rooms: []content.Room{{Title: "The Well", Area: gmath.Rect{Max: gmath.Vec{X: 2, Y: 2}}}}}
		shownAfter := func(wait time.Duration, speed float64) string {
			now, tb.game.You.Velocity.X = now.Add(wait), speed
			tb.DrawDeath(tb.UI.Begin(input.Frame{}, gmath.Vec{X: 800, Y: 600}, 1, now), &gameview.View{Snapshot: &tb.game})
			return strings.Join(tb.UI.Texts(), " ")
		}
		tb.ShowDeath(death)
		want := "You have died " + cause + " You wake at The Well, in Meadow. Nothing was lost. Get up"
		for _, got := range []string{shownAfter(0, 5), shownAfter(time.Second, 5), shownAfter(time.Hour, 0), shownAfter(0, 5)} {
			testutil.Equal(t, got, want)
		}
		testutil.Equal(t, shownAfter(0, 5), "", "after walking off")
	}
}

func TestAQuestsBannerComesAndGoes(t *testing.T) {
	tb, now := onALesson(t), time.Unix(0, 0)
	showsAfter := func(wait time.Duration, text string) bool {
		now = now.Add(wait)
		c, v := tb.UI.Begin(input.Frame{}, gmath.Vec{X: 1280, Y: 720}, 1, now), tb.view()
		tb.Draw(c, v)
		tb.DrawTriumph(c, v)
		return slices.Contains(tb.UI.Texts(), text)
	}
	showsAfter(0, "")
	if !showsAfter(time.Second, "New quest") || showsAfter(4500*time.Millisecond, "New quest") {
		t.Error("the start was not announced for a while")
	}
	tb.game.Quests = protocol.Quests{Done: []content.QuestID{"lesson"}}
	showsAfter(0, "")
	if !showsAfter(time.Second, "Quest complete") {
		t.Errorf("after handing in: %q", tb.UI.Texts())
	}
}

func TestTheHintCoversNothingThatANewcomerSees(t *testing.T) {
	for _, screen := range []gmath.Vec{{X: 1920, Y: 1080}, {X: 1280, Y: 720}, {X: 800, Y: 600}, {X: 1280 / 1.5, Y: 480}} {
		tb := onALesson(t)
		c := tb.UI.Begin(input.Frame{}, screen, 1, time.Unix(0, 0))
		tb.Draw(c, tb.view())
		widgets := len(c.Controls())
		tb.DrawHint(c, keymap.Default())
		hint := c.Controls()[widgets].Area
		if hint.Intersects(tb.bannerArea(screen)) {
			t.Errorf("on %v the hint at %v covers the banner", screen, hint)
		}
		for _, control := range c.Controls()[:widgets] {
			if control.Area.Intersects(hint) {
				t.Errorf("on %v the hint at %v covers %s", screen, hint, control.Name)
			}
		}
	}
}
