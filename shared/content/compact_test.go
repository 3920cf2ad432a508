package content_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// randomMap has every field set in some seed, and as many props and portals as rooms.
func randomMap(seed uint64, side, rooms int) *content.Map {
	dice := rand.New(rand.NewPCG(seed, 0))
	spot := func() gmath.Vec {
		return gmath.Vec{X: float64(dice.IntN(side)), Y: dice.Float64() * float64(side)}
	}
	area := func() gmath.Rect {
		corner, size := spot(), float64(1+dice.IntN(1+dice.IntN(side)))
		return gmath.Rect{Min: corner, Max: corner.Add(gmath.Vec{X: size, Y: size})}
	}
	coin := func() bool { return dice.IntN(2) == 0 }
	m := &content.Map{ID: "fen", Name: "Fén <&>", Width: side, Height: side + 1, Spawn: spot()}
	for i := range 1 + dice.IntN(5) {
		m.Grounds = append(m.Grounds, content.Ground{
			Name: fmt.Sprint("ground", i), Color: "#112233", EdgeColor: "#445566", InnerColor: "#778899",
			Surface: content.Surfaces()[i], Obstacle: terrain.Obstacle(i % 4),
		})
	}
	for range m.Width * m.Height {
		m.Tiles = append(m.Tiles, uint8(dice.IntN(len(m.Grounds))))
		m.Obstacles = append(m.Obstacles, terrain.Obstacle(dice.IntN(4)))
	}
	for i := range rooms {
		id := content.RoomID(fmt.Sprint("room", i))
		m.Props = append(m.Props, content.Prop{Art: content.Hash(fmt.Sprint(i % 3)), At: spot(), Size: area().Size(), Flipped: coin(), Flat: coin()})
		m.Portals = append(m.Portals, content.Portal{Area: area(), To: id})
		m.Rooms = append(m.Rooms, content.Room{
			ID: id, Title: "Room", Description: "Damp.", Zone: content.ZoneID(fmt.Sprint("zone", i%3)), Area: area(), NoRoam: coin(), Safe: coin(),
		})
	}
	m.Reindex()
	return m
}

func compact(t testing.TB, m *content.Map) []byte {
	t.Helper()
	data, err := m.Compact()
	testutil.Must(t, err)
	return data
}

func TestACompactMapReadsBackExactly(t *testing.T) {
	for seed := range 40 {
		m := randomMap(uint64(seed), 1+seed, 2*seed)
		read, err := content.ReadCompactMap(compact(t, m))
		testutil.Must(t, err)
		testutil.Equal(t, read, m)
	}
}

func TestACompactMapThatIsCutShortOrRunsOnIsRefused(t *testing.T) {
	data := compact(t, randomMap(1, 5, 3))
	for n := range data {
		_, err := content.ReadCompactMap(data[:n])
		testutil.ErrorContains(t, err, "compact map")
	}
	_, err := content.ReadCompactMap(append(data, 0))
	testutil.ErrorContains(t, err, "1 bytes follow its end")
}

func FuzzReadCompactMap(f *testing.F) {
	f.Add(compact(f, randomMap(1, 1, 0)))
	f.Add(compact(f, randomMap(2, 3, 2)))
	f.Add(compact(f, randomMap(3, 2, 33)))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := content.ReadCompactMap(data)
		if err != nil {
			return
		}
		spawn := terrain.PointAt(m.Spawn)
		m.Grid().Fits(spawn)
		m.RoomAt(spawn)
		m.PortalAt(spawn)
		_, _, err = m.JSON()
		testutil.Must(t, err)
		again, err := content.ReadCompactMap(compact(t, m))
		testutil.Must(t, err)
		testutil.Equal(t, again.Obstacles, m.Obstacles)
	})
}

func TestTheIndexFindsWhatGoingThroughEverythingDoes(t *testing.T) {
	const side = 200
	indexed, dice, catalog := randomMap(1, side, 150), rand.New(rand.NewPCG(2, 0)), &content.Catalog{}
	plain := *indexed
	plain.Index = nil
	catalog.Paths = map[content.PathID]*content.Path{"walk": {Rooms: []content.RoomID{"room9", "elsewhere", "room2", "room9"}}}
	for range 500 {
		at := gmath.Vec{X: float64(dice.IntN(side)), Y: dice.Float64() * side}
		if p := terrain.PointAt(at); indexed.RoomAt(p) != plain.RoomAt(p) || indexed.PortalAt(p) != plain.PortalAt(p) {
			t.Fatalf("they differ at %v", at)
		}
		shown := func(m *content.Map) (rooms []content.RoomID) {
			for portal := range m.PortalsShown(gmath.Rect{Min: at, Max: at.Add(gmath.Vec{X: 30, Y: 20})}) {
				rooms = append(rooms, portal.To)
			}
			return slices.Sorted(slices.Values(rooms))
		}
		testutil.Equal(t, shown(indexed), shown(&plain))
	}
	for _, rule := range []content.LoaderRule{{Room: "room7"}, {Room: "elsewhere"}, {Zone: "zone1"}, {Path: "walk"}} {
		testutil.Equal(t, catalog.Covered(rule, indexed), catalog.Covered(rule, &plain))
		testutil.Equal(t, indexed.Room(rule.Room), plain.Room(rule.Room))
	}
}

func TestAMapTooLargeAsJSONIsAbridgedAndSaysSo(t *testing.T) {
	m := randomMap(1, 8, 3)
	whole, abridged, err := m.JSON()
	if want, _ := json.Marshal(m); abridged || err != nil || string(whole) != string(want) {
		t.Fatalf("a small map was published as %s (%v)", whole, err)
	}

	// JSON writes each of these as six bytes.
	m.Name = strings.Repeat("<", content.MaxFileBytes/6)
	text, abridged, err := m.JSON()
	var short content.Map
	testutil.Must(t, err)
	testutil.Must(t, json.Unmarshal(text, &short))
	if !abridged || len(text) > content.MaxFileBytes || len(short.Props) > 0 {
		t.Errorf("abridged = %t, at %d bytes with %d props", abridged, len(text), len(short.Props))
	}
	testutil.Equal(t, short.Obstacles, m.Obstacles)
	testutil.Equal(t, short.Portals, m.Portals)
	testutil.Contains(t, short.Name, "Update your client")
	testutil.Contains(t, short.Rooms[0].Title, "Update your client")
	for i, ground := range short.Tiles {
		if short.Obstacles[i] != terrain.None && short.Grounds[ground].Obstacle == terrain.None {
			t.Fatalf("nothing shows that tile %d is blocked", i)
		}
	}

	m.Name = strings.Repeat("a", content.MaxFileBytes)
	_, err = m.Compact()
	testutil.ErrorContains(t, err, "more than the 64 MiB that a client takes")
}
