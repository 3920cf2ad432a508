package hud

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// inParty is a table at which Ash has Bea in view, Cal fallen out of sight, Dee on another map and Eve offline.
func inParty(t *testing.T) (tb *table, menus *[]string) {
	tb, menus = newTable(t), new([]string)
	tb.Driver = kittest.New(t, func(c kit.Canvas) {
		v := tb.view()
		v.PlayerMenu = func(name string) { *menus = append(*menus, name) }
		tb.Draw(c, v)
		tb.DrawAlerts(c, v)
	})
	here := game.Place{Map: "meadow", MapName: "Meadow", Instance: 1}
	tb.game.You.Name, tb.game.Catalog.Abilities = "Ash", map[content.AbilityID]*content.Ability{"ward": {Name: "Ward"}}
	tb.game.Party = replica.Party{Leader: "Bea", Members: []replica.Member{
		{Member: game.Member{Name: "Ash", Place: here}, Here: true},
		{Member: game.Member{
			Name: "Bea", Place: here, Class: "cleric", Level: 5, HP: 31, MaxHP: 90,
			Pet: game.MemberPet{Name: "Bolt", HP: 7, MaxHP: 40}, Effects: []game.MemberEffect{{Ability: "ward", Seconds: 9}},
		}, ID: 20, PetID: 21, Here: true},
		{Member: game.Member{Name: "Cal", Place: here, MaxHP: 50}, Here: true, Pos: gmath.Vec{X: 500}},
		{Member: game.Member{Name: "Dee", Place: game.Place{Map: "wood", MapName: "Wood", Instance: 1}, HP: 5, MaxHP: 50}},
		{Member: game.Member{Name: "Eve"}},
	}}
	return tb, menus
}

func TestPartyFramesShowEachOtherMembersState(t *testing.T) {
	tb, _ := inParty(t)
	tb.FrameTime = 1e9
	tb.WantText("Cleric 5 Bea 31 / 90", "Cal Fallen", "Dee Wood", "Eve Offline")
	for control, tip := range map[string]string{"party.Bea.pet": "Bolt: 7 / 40", "party.Bea.effect0": "Ward: 9 s left", "party.Dee.panel": "Health 5 / 50"} {
		tb.Frame(input.Frame{Cursor: tb.Area(control).Center()})
		tb.WantText(tip)
	}
}

func TestAPartyFrameSelectsAndOpensTheMenu(t *testing.T) {
	tb, menus := inParty(t)
	for _, control := range []string{"Bea.panel", "Bea.pet", "Dee.panel", "Eve.portrait"} {
		tb.Click("party." + control)
	}
	tb.WantSent(&protocol.Select{Target: 20}, &protocol.Select{Target: 21})
	tb.WantText("is too far away")
	tb.Frame(input.Frame{Cursor: tb.Area("party.Cal.panel").Center(), Right: input.Button{Pressed: true}})
	testutil.Equal(t, *menus, []string{"Eve", "Cal"})
}

func TestEveryMemberOfTheLargestPartyHasAFrameInABoxOfAnyShape(t *testing.T) {
	tb, _ := inParty(t)
	for i := range 3 {
		tb.game.Party.Members = append(tb.game.Party.Members, replica.Member{Member: game.Member{Name: fmt.Sprint("More", i)}})
	}
	for _, size := range []gmath.Vec{{X: 232, Y: 180}, {X: 900, Y: 50}, {X: 140, Y: 108}, {X: 232, Y: 600}} {
		tb.fill(tb.UI.Begin(input.Frame{}, tb.Screen, 1, tb.UI.Now), tb.widget("party"), size, tb.view())
		tb.UI.End()
		var frames []gmath.Rect
		for _, control := range tb.UI.Controls() {
			if !strings.HasSuffix(control.Name, ".panel") {
				continue
			}
			for _, other := range frames {
				if other.Intersects(control.Area) || control.Area.Max.X > size.X+1 || control.Area.Max.Y > size.Y+1 {
					t.Errorf("in %v, %s lies at %v", size, control.Name, control.Area)
				}
			}
			frames = append(frames, control.Area)
		}
		testutil.Equal(t, len(frames), 7, size)
	}
}

func TestAFarMemberStaysAtTheMinimapsEdgeInTheirDirection(t *testing.T) {
	face := kit.Box(0, 0, 100, 100)
	for to, want := range map[gmath.Vec]gmath.Vec{{X: 250, Y: 50}: {X: 100, Y: 50}, {X: 150, Y: -150}: {X: 75}, {X: -50, Y: 150}: {Y: 100}} {
		testutil.Equal(t, towards(face.Center(), to, face), want)
	}
	tb, _ := inParty(t)
	if !tb.shows("B") || !tb.shows("C") || tb.shows("D") {
		t.Errorf("the initials are among %q", tb.UI.Texts())
	}
}
