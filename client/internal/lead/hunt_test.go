package lead

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func TestTheNeedleLeadsAHuntWithoutGivingItAway(t *testing.T) {
	j := newJourney(t, content.Objective{Type: content.ObjectiveTame, Mob: "fox"})
	for i, id := range []content.RoomID{"glade", "bank", "dell"} {
		centre, half := east(float64(20*(i+1))), gmath.Vec{X: 8, Y: 8}
		j.Map.Rooms = append(j.Map.Rooms, content.Room{ID: id, Area: gmath.Rect{Min: centre.Sub(half), Max: centre.Add(half)}})
		j.Catalog.Directions.Homes["fox"] = append(j.Catalog.Directions.Homes["fox"], id)
	}
	j.Catalog.Directions.Hunted = []content.EntityID{"fox"}
	prints := mob(2, "", 22)
	prints.Kind, prints.Thing = game.KindThing, content.ThingTrail
	j.Entities = []replica.Entity{mob(1, "fox", 66), prints}
	walk := func(x float64) {
		j.You.Pos = east(x)
		j.compass.Next(&j.Snapshot)
	}

	j.expect("the nearest haunt, not the fox", Goal{Pos: east(20)})
	walk(14)
	j.expect("the trail in it", Goal{Pos: east(22), Mob: 2})
	walk(21)
	j.expect("the next haunt, with the trail unread", Goal{Pos: east(40)})
	j.Trail = &game.Trail{From: "glade", To: "dell"}
	j.expect("where the trail leads", Goal{Pos: east(60)})
	walk(53)
	j.expect("the fox, in its room", Goal{Pos: east(66), Mob: 1})

	j.Entities = nil
	walk(53)
	j.expect("the haunt that is left", Goal{Pos: east(40)})
	walk(40)
	walk(40)
	if goal, ok := j.compass.Next(&j.Snapshot); !ok || goal.Pos == east(40) {
		t.Errorf("with every haunt searched, the needle stays at %v", goal)
	}
}
