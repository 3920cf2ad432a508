package worldmap

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

func grass(id content.MapID, name string, side int, rooms ...content.Room) *content.Map {
	return &content.Map{
		ID: id, Name: name, Width: side, Height: side, Rooms: rooms, Grounds: []content.Ground{{Color: "#00aa00"}},
		Tiles: make([]uint8, side*side), Obstacles: make([]terrain.Obstacle, side*side),
	}
}

// newBench has the player in a meadow, with a portal to a wood and a secret one to a vault.
func newBench(t *testing.T) *desktest.Bench {
	meadow := grass("meadow", "Meadow", 60,
		content.Room{ID: "green", Title: "The Green", Area: kit.Box(0, 0, 30, 30)},
		content.Room{ID: "nook", Title: "The Nook", Area: kit.Box(40, 40, 20, 20), Secret: true})
	meadow.Portals = []content.Portal{{Area: kit.Box(50, 50, 2, 2), To: "dell"}, {Area: kit.Box(50, 10, 2, 2), To: "dell"}}
	wood, err := grass("wood", "Dark Wood", 40, content.Room{ID: "dell", Title: "The Dell", Area: kit.Box(0, 0, 20, 20)}).Compact()
	testutil.Must(t, err)
	d := &desk.Desk{}
	d.Add(Window(func(content.Hash) ([]byte, error) { return wood, nil }))
	b := desktest.New(t, d, keymap.WorldMap)
	b.Screen, b.Game.Map, b.Game.You.Pos = gmath.Vec{X: 800, Y: 600}, meadow, gmath.Vec{X: 30, Y: 30}
	b.Game.Catalog.Maps = map[content.MapID]content.Hash{"meadow": "a", "wood": "b", "vault": "c"}
	b.Game.Catalog.CompactMaps = b.Game.Catalog.Maps
	b.Game.Catalog.Directions = content.Directions{
		Names: map[content.MapID]string{"meadow": "Meadow", "wood": "Dark Wood"}, Rooms: map[content.RoomID]content.MapID{"dell": "wood"},
	}
	return b
}

func shows(b *desktest.Bench, text string) bool {
	b.Frame(input.Frame{})
	return slices.Contains(b.UI.Texts(), text)
}

func has(b *desktest.Bench, control string) bool {
	return slices.ContainsFunc(b.UI.Controls(), func(c kit.Control) bool { return c.Name == control })
}

func TestSecretsAreLeftOff(t *testing.T) {
	b := newBench(t)
	testutil.Equal(t, []bool{shows(b, "The Green"), shows(b, "To Dark Wood"), shows(b, "The Nook"), shows(b, "Vault")}, []bool{true, true, false, false})
	testutil.Equal(t, []bool{has(b, "map.portal.0"), has(b, "map.portal.1")}, []bool{true, false})
	v := &desk.View{View: &gameview.View{Snapshot: &b.Game}, Desk: b.Desk}
	testutil.Equal(t, []bool{Open("vault", v), Open("DARK", v)}, []bool{false, true})
}

func TestAnotherMapShowsItsGoalsAndMembers(t *testing.T) {
	b := newBench(t)
	b.Game.Catalog.Quests = map[content.QuestID]*content.Quest{"walk": {Name: "A Walk", Objectives: []content.Objective{
		{Type: content.ObjectiveVisit, Room: "dell", Count: 1, Text: "Find the dell"},
	}}}
	b.Game.Quests.Active = []protocol.QuestProgress{{Quest: "walk"}}
	b.Game.Party.Members = []replica.Member{{Member: game.Member{Name: "Bea", HP: 1, Place: game.Place{Map: "wood"}}, Pos: gmath.Vec{X: 30, Y: 10}}}
	b.Frame(input.Frame{})
	testutil.Equal(t, []bool{has(b, "map.you"), has(b, "map.goal.0"), has(b, "map.member.Bea")}, []bool{true, true, false})

	b.Click("map.portal.0")
	for deadline := time.Now().Add(time.Minute); !shows(b, "The Dell"); runtime.Gosched() {
		if time.Now().After(deadline) {
			t.Fatal("the wood never came")
		}
	}
	testutil.Equal(t, has(b, "map.you"), false)
	goal := b.Area("map.goal.0").Center()
	testutil.Equal(t, b.Area("map.member.Bea").Center().Sub(goal), gmath.Vec{X: 240}, "20 blocks of 12 px")
	b.Frame(input.Frame{Cursor: goal})
	b.ExpectShown(goal, "A Walk", "Find the dell")
}

func TestZoomKeepsWhatIsUnderTheCursorAndADragMovesIt(t *testing.T) {
	b := newBench(t)
	b.Game.You.Pos = gmath.Vec{X: 34, Y: 24}
	you := b.Area("map.you").Center()
	b.Frame(input.Frame{Cursor: you, Wheel: 2})
	testutil.Equal(t, b.Area("map.you").Center().DistanceTo(you) < 2, true, "after zooming")
	you, way := b.Area("map.you").Center(), gmath.Vec{X: -40, Y: 25}
	b.DragTo("map.land", b.Area("map.land").Center().Add(way))
	testutil.Equal(t, b.Area("map.you").Center().Sub(you), way)
}

func TestTheLargestMapCostsOnlyWhatIsInView(t *testing.T) {
	const side = 2048
	b, m := newBench(t), grass("meadow", "Meadow", side)
	for i := range 100_000 {
		at := gmath.Vec{X: float64(i % 316 * 6), Y: float64(i / 316 * 6)}
		m.Rooms = append(m.Rooms, content.Room{Title: fmt.Sprint(i), Area: kit.Box(at.X, at.Y, 6, 6)})
		m.Props = append(m.Props, content.Prop{At: at, Size: gmath.Vec{X: 3, Y: 3}})
	}
	b.Game.Map = m
	for level := range 10 {
		before := art.Uploads()
		for range 4 {
			b.Frame(input.Frame{})
		}
		settled := art.Uploads()
		b.Frame(input.Frame{})
		testutil.Equal(t, art.Uploads(), settled, "once all is painted")
		if made, texts := settled-before, len(b.UI.Texts()); made > 24 || texts > maxRooms+10 {
			t.Errorf("level %d made %d pictures, and has %d texts", level, made, texts)
		}
		b.Click("map.in")
	}
}
