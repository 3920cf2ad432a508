package load_test

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestAMapsCapacityIsItsOwnOrTheWorlds(t *testing.T) {
	own := func(value string) files {
		return field("</map>", `<properties><property name="capacity" type="int" value="`+value+`"/></properties></map>`)
	}
	set := func(list string) string { return "instances: {capacities: [" + list + "]}" }
	testutil.Equal(t, mustLoad(t, nil).Capacity("field"), 0)
	testutil.Equal(t, mustLoad(t, own("30")).Capacity("field"), 30)
	testutil.Equal(t, mustLoad(t, own("30").with("world.yaml", set("{map: field, capacity: 0}"))).Capacity("field"), 0)

	const inWorld = "data/world.yaml:1:"
	expectEach(t, []mistake{
		{"unknown map", files{"world.yaml": set("{map: feild, capacity: 1}")}, inWorld, `did you mean "field"?`},
		{"twice", files{"world.yaml": set("{map: field, capacity: 1}, {map: field, capacity: 2}")}, inWorld, "in the list twice"},
	})
}
