package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

func atStation(p *simtest.Player) bool {
	owner, pet := p.Self(), p.Pet()
	return pet != nil && pet.Facing == owner.Facing && pet.At == owner.At.Add((owner.Facing-motion.South).Offset(terrain.Units(1.3)))
}

func TestThePetKeepsStationOnTheLeftWalkingAndFlying(t *testing.T) {
	ash := simtest.New(t).Join("Ash").WithPet("hound", "Bolt")
	want(t, "west of an owner who faces north", ash.Pet().At.Vec().X, 39.2)
	for _, altitude := range []float64{0, 6} {
		ash.Fly(altitude)
		for _, heading := range []motion.Heading{motion.East, motion.South + 20, motion.West} {
			tick := 0
			ash.Walk(heading, 20, func() {
				tick++
				want(t, "altitude", ash.Pet().At.Z, ash.Self().At.Z)
				if tick > 6 && !atStation(ash) {
					t.Fatalf("at altitude %g, tick %d: pet %+v, owner %+v", altitude, tick, ash.Pet().Body, ash.Self().Body)
				}
			})
		}
	}
}

func TestAGapOfMoreThan40BlocksOrNoWayThroughIsClosedByATeleport(t *testing.T) {
	for _, c := range []struct {
		name, from, to string
		teleports      bool
	}{
		// The pet starts 1.3 blocks west of its owner.
		{"39 blocks", "41.3 20", "79 20", false},
		{"40 blocks", "41.3 20", "80 20", false},
		{"41 blocks", "41.3 20", "81 20", true},
		{"5 blocks across a wall with a way round", "68.5 52", "73.5 52", false},
		{"5 blocks into a sealed pen", "98.5 47.5", "103.5 47.5", true},
	} {
		for _, fighting := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s, fighting %v", c.name, fighting), func(t *testing.T) {
				g, ash := newGame(t)
				ash.Type("/goto %s", c.from)
				ash.WithPet("hound", "Bolt")
				jump := "/goto " + c.to
				if fighting {
					ash.Do(say("/load mob goat"), say("/kill"), say(jump))
				} else {
					ash.Type("%s", jump)
				}
				if !fighting || c.to == "81 20" {
					want(t, "there at once", atStation(ash), c.teleports)
				}
				was, longest := ash.Pet().At, 0.0
				ash.Queue(say("/stop"))
				g.Until("the pet to rejoin", 8*time.Second, func() bool {
					was, longest = ash.Pet().At, max(longest, was.Distance(ash.Pet().At))
					return atStation(ash)
				})
				if !c.teleports && longest > 1 {
					t.Errorf("it jumped %.1f blocks instead of running", longest)
				}
			})
		}
	}
}

func TestThePetComesAlongWhateverBefallsItsOwner(t *testing.T) {
	for name, befall := range map[string]string{"death": "/set hp 0", "a portal": "/goto 41 16", "a long jump": "/goto 110 20"} {
		for _, c := range []struct{ fighting, disconnects bool }{{false, false}, {true, false}, {false, true}, {true, true}} {
			t.Run(fmt.Sprintf("%s %+v", name, c), func(t *testing.T) {
				g, ash, wren := withWren(t)
				ash.Type("/goto 50 30")
				if ash.WithPet("hound", "Bolt"); c.fighting {
					ash.Do(say("/load mob goat"), say("/kill"))
					ash.Await("Bolt hits")
				}
				ash.Queue(say(befall))
				if g.Step(); c.disconnects {
					ash.LogOut()
					g.Wait(2 * motion.Tick) // one to leave in, and one to be missed
					want(t, "creatures left behind", len(wren.Creatures)-len(wren.Mobs("goat")), 1)
					ash.LogIn()
				}
				g.Until("the pet to be at its station", 2*motion.Tick, func() bool { return atStation(ash) })
				want(t, "its foe", ash.Pet().Foe, 0)
			})
		}
	}
}

func TestThePetFindsALegalPlaceWithoutJitter(t *testing.T) {
	for _, c := range []struct {
		name, from string
		heading    motion.Heading
		altitude   float64
	}{
		{"a wall on the left", "71.4 59", motion.North, 0},
		{"a one-block corridor", "28.5 70.5", motion.East, 0},
		{"the map's edge", "60 0.3", motion.East, 0},
		{"landing beside water", "17.4 66", motion.North, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, ash := newGame(t)
			ash.Type("/goto %s", c.from)
			ash.WithPet("hound", "Bolt")
			ash.Fly(c.altitude)
			ash.Walk(c.heading, 26)
			offset := ash.Pet().At.Sub(ash.Self().At)
			ash.Walk(c.heading, 10, func() { want(t, "offset while walking", ash.Pet().At.Sub(ash.Self().At), offset) })

			ash.Fly(0)
			g.Wait(time.Second)
			place := ash.Pet().At
			want(t, "altitude", place.Z, 0)
			wantNear(t, "gap", place.Distance(ash.Self().At), 1.3, 0.02)
			for range 40 {
				g.Step()
				want(t, "place while standing", ash.Pet().At, place)
			}
		})
	}
}
