package world

import (
	"context"
	"fmt"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// RingSide is the side of the square, in each map of a Ring, that has its players and no portal.
	RingSide = 56
	ringMobs = 100
)

// Ring is maps in a circle. The east edge of each is a portal, which leads to just short of the next one's.
type Ring struct{ Players, Maps int }

// MapIDs returns the maps in the order of their portals.
func (r Ring) MapIDs() (ids []content.MapID) {
	for i := range r.Maps {
		ids = append(ids, content.MapID(fmt.Sprint("ring_", i)))
	}
	return ids
}

// Prepare makes the world in an empty home.
func (r Ring) Prepare(ctx context.Context, home datadir.Home) error {
	const side = RingSide + 8
	ids := r.MapIDs()
	files := map[string]string{"world.yaml": "startMap: " + string(ids[0]), "entities/grazer/grazer.yaml": grazer + "}"}
	for i, id := range ids {
		files[fmt.Sprintf("maps/%s.tmx", id)] = flatMap(side, fmt.Sprintf(`<object type="room" name="%s_field" width="%d" height="%[2]d"/>
<object type="room" name="%[1]s_door" x="%[3]d" y="30" width="2" height="2"/>
<object type="portal" x="%[4]d" width="2" height="%[2]d"><properties><property name="to" value="%[5]s_door"/></properties></object>`,
			id, side, RingSide, side-2, ids[(i+1)%len(ids)]))
		files[fmt.Sprintf("loaders/%s.yaml", id)] = fmt.Sprintf("rules: [{mob: grazer, room: %s_field, count: %d}]", id, ringMobs)
	}
	return prepare(ctx, home, files, r.Players, RingSide, ids...)
}
