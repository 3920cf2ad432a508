package tmx

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// thingProperties are the custom properties of a thing.
type thingProperties struct {
	// Kind is checked once every definition has been read.
	Kind string `yaml:"kind"`
	Text string `yaml:"text"`
}

func (r *mapReader) readThing(o *object, place gmath.Vec) {
	var p thingProperties
	if o.properties().find("kind") == nil {
		// Maps of the first release may have this type for another tool, and must still load.
		r.Warnf(o.At, `this thing is not used, as it lacks the property "kind": the id of a file in things/`)
		return
	}
	binding := r.bindProperties(o.properties(), &p)
	r.CheckText("text", p.Text, func(int) position { return binding.At("text") })
	id := o.attr("name")
	if err := source.CheckID(id); err != nil {
		r.Errorf(o.At, "a thing's name is the id by which saves know it, and %v", err)
		return
	}
	r.at.Things = append(r.at.Things, o.At)
	r.m.Things = append(r.m.Things, content.PlacedThing{ID: content.PlacedID(id), Thing: content.ThingID(p.Kind), At: content.Spot(place), Text: p.Text})
}
