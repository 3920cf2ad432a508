package scenario_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

var threeGoats = files{"loaders/goats.yaml": "rules: [{mob: goat, count: 3, room: plain}]"}

func TestALoaderReplacesALostMobAfterItsWait(t *testing.T) {
	g, ash := newGame(t, threeGoats)
	want(t, "goats", len(ash.Mobs("goat")), 3)
	ash.Type("/target goat")
	ash.Type("/set hp 0 target")
	took := g.Until("a new goat", 2*time.Minute, func() bool { return len(ash.Mobs("goat")) == 3 })
	want(t, "the wait", took, time.Minute)
}

func TestALoaderCanBeToldNeverToReplace(t *testing.T) {
	g, ash := newGame(t, threeGoats, files{"loaders/goats.yaml": "{respawn: no, respawnSeconds: 1}"})
	ash.Type("/target goat")
	ash.Type("/purge")
	g.Wait(5 * time.Second)
	want(t, "goats", len(ash.Mobs("goat")), 2)
}

func TestOverAnHourMobsKeepToTheirRoomsAndVisitThemAll(t *testing.T) {
	t.Parallel()
	catalog := simtest.Catalog(t, files{
		"paths/beat.yaml":           "rooms: [west_wood, mid_wood, shrine]",
		"loaders/wood.yaml":         "rules: [{mob: goat, room: west_wood}, {mob: hound, zone: wood, count: 6}, {mob: rat, path: beat, count: 2}, {mob: fox, zone: wood}]",
		"entities/goat/goat.yaml":   "roamChance: 1",
		"entities/hound/hound.yaml": "roamChance: 0.5",
		"entities/fox/fox.yaml":     "roamChance: 0",
	})
	g := simtest.NewOn(t, catalog, 1)
	ash := g.Join("Ash")
	ash.Type("/goto 81 62")
	visited, places := map[*simtest.Creature]map[content.RoomID]bool{}, map[*simtest.Creature]map[terrain.Point]bool{}
	for range time.Hour / motion.Tick {
		g.Step()
		for _, c := range ash.Creatures {
			if c.Kind != protocol.KindMob {
				continue
			}
			room := catalog.Maps["field"].RoomAt(c.At)
			if room == nil {
				t.Fatalf("%s has strayed to %v", c.Name, c.At.Vec())
			}
			if visited[c] == nil {
				visited[c], places[c] = map[content.RoomID]bool{}, map[terrain.Point]bool{}
			}
			visited[c][room.ID], places[c][c.At] = true, true
		}
	}

	// The shrine is noRoam, and is the only way between far_wood and the rest.
	tours := map[content.EntityID][]string{"rat": {"[mid_wood west_wood]"}, "hound": {"[far_wood]", "[long_wood mid_wood south_wood west_wood]"}}
	want(t, "mobs seen", len(visited), 10)
	for c, rooms := range visited {
		if tour := fmt.Sprint(slices.Sorted(maps.Keys(rooms))); tours[c.Entity] == nil {
			want(t, c.Name+"'s places", len(places[c]), 1)
		} else if !slices.Contains(tours[c.Entity], tour) || len(places[c]) < 100 {
			t.Errorf("%s visited %s and %d places", c.Name, tour, len(places[c]))
		}
	}
}

func TestReloadingLeavesTheMobsAsTheyWere(t *testing.T) {
	g, ash := newGame(t, threeGoats)
	first := ash.Mobs("goat")[0]
	// Two loads of the same content, so that each swap brings other pointers.
	renamed := [...]*content.Catalog{
		simtest.Catalog(t, threeGoats, files{"entities/goat/goat.yaml": "name: Ibex"}),
		simtest.Catalog(t, threeGoats, files{"entities/goat/goat.yaml": "{name: Ibex}"}),
	}
	for i := range 100 {
		g.Swap(renamed[i%2])
	}
	want(t, "goats", len(ash.Mobs("goat")), 3)
	want(t, "a live copy", first.Name, "Goat")
	want(t, "the next copy", ash.Load("goat").Name, "Ibex")
	g.Reload()
	want(t, "goats once their loader has gone", len(ash.Mobs("goat")), 1)
}

func TestALoaderReplacesATamedMob(t *testing.T) {
	g, ash := newGame(t, simtest.Sure, threeGoats, files{"loaders/goats.yaml": "respawnSeconds: 5"})
	at := ash.Mobs("goat")[0].At.Vec()
	ash.Do(say(fmt.Sprintf("/goto %g %g", at.X, at.Y)), say("/target goat"))
	ash.Tame()
	ash.Type("/goto 40 20")
	want(t, "wild goats", len(ash.Mobs("goat")), 2)
	g.Until("a new goat", 5*time.Second, func() bool { return len(ash.Mobs("goat")) == 3 })
}

func TestACrowdShortensALoadersWaitUnlessTheCreatureIsRare(t *testing.T) {
	tuning := files{"world.yaml": "loaders: {crowdSize: 2, crowdRange: 4, maxSpeedUp: 3, rareSeconds: 40}"}
	for _, c := range []struct {
		name, mob, loader string
		near              int
		seconds           float64
	}{
		{"two", "goat", "", 2, 30},
		{"four", "goat", "", 4, 15},
		{"past the most", "goat", "", 8, 10},
		{"a wild spawn rule", "fox", "", 4, 30},
		{"an elite", "hound", "", 4, 30},
		{"marked rare", "goat", "rare: true", 4, 30},
		{"a long wait", "goat", "respawnSeconds: 40", 4, 40},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := simtest.New(t, tuning, files{"entities/hound/hound.yaml": "elite: true"},
				files{"loaders/l.yaml": "{respawnSeconds: 30, rules: [{mob: " + c.mob + ", room: plain}]}"}, files{"loaders/l.yaml": "{" + c.loader + "}"})
			ash := g.Join("Ash")
			g.Join("Far").Type("/goto 65 20")
			for i := range c.near - 1 {
				g.Join(fmt.Sprint("Near", i)).Type("/goto 63 20")
			}
			ash.Type("/target %s", c.mob)
			ash.Type("/purge")
			took := g.Until("another", time.Minute, func() bool { return len(ash.Mobs(content.EntityID(c.mob))) == 1 })
			wantNear(t, "the wait", took.Seconds(), c.seconds, 1)
		})
	}
}
