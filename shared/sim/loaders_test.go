package sim_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/simtest"
)

var threeGoats = files{"loaders/goats.yaml": "rules: [{mob: goat, count: 3, room: plain}]"}

func TestALoaderReplacesALostMobAfterItsWait(t *testing.T) {
	g := simtest.New(t, threeGoats)
	ash := g.Join("Ash")
	want(t, "goats", len(ash.Mobs("goat")), 3)
	ash.Type("/target goat")
	ash.Type("/set hp 0 target")
	took := g.Until("a new goat", 2*time.Minute, func() bool { return len(ash.Mobs("goat")) == 3 })
	want(t, "the wait", took, time.Minute)
}

func TestALoaderCanBeToldNeverToReplace(t *testing.T) {
	g := simtest.New(t, threeGoats, files{"loaders/goats.yaml": "{respawn: no, respawnSeconds: 1}"})
	ash := g.Join("Ash")
	ash.Type("/target goat")
	ash.Type("/purge")
	g.Wait(5 * time.Second)
	want(t, "goats", len(ash.Mobs("goat")), 2)
}

func TestRoomMobsStayPutAndZoneMobsRoamTheirOpenRooms(t *testing.T) {
	overrides := files{
		"loaders/wood.yaml":         "rules: [{mob: goat, room: west_wood}, {mob: hound, zone: wood, count: 3}]",
		"entities/goat/goat.yaml":   "roamChance: 1",
		"entities/hound/hound.yaml": "roamChance: 1",
	}
	catalog := simtest.Catalog(t, overrides)
	g := simtest.NewOn(t, catalog, 1)
	ash := g.Join("Ash")
	ash.Type("/goto 90 75")
	goat := ash.Mobs("goat")[0]
	start := goat.At
	visited := map[content.RoomID]bool{}
	for range 3 * time.Minute / (50 * time.Millisecond) {
		g.Step()
		for _, hound := range ash.Mobs("hound") {
			room := catalog.Maps["field"].RoomAt(hound.At)
			if room == nil || room.NoRoam {
				t.Fatalf("a hound has strayed to %v", hound.At.Vec())
			}
			visited[room.ID] = visited[room.ID] || hound == ash.Mobs("hound")[0]
		}
	}
	want(t, "the room mob's place", goat.At, start)
	want(t, "one hound visited both rooms", visited["west_wood"] && visited["mid_wood"], true)
}

func TestReloadingLeavesTheMobsAsTheyWere(t *testing.T) {
	g := simtest.New(t, threeGoats)
	ash := g.Join("Ash")
	first := ash.Mobs("goat")[0]
	renamed := simtest.Catalog(t, threeGoats, files{"entities/goat/goat.yaml": "name: Ibex"})
	for range 100 {
		g.Swap(renamed)
	}
	want(t, "goats", len(ash.Mobs("goat")), 3)
	want(t, "a live copy", first.Name, "Goat")
	want(t, "the next copy", ash.Load("goat").Name, "Ibex")
	g.Reload()
	want(t, "goats once their loader has gone", len(ash.Mobs("goat")), 1)
}
