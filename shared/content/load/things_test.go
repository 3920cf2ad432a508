package load_test

import (
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func box(fields string) files {
	return files{"things/box.yaml": "name: Box\n" + fields, "things/box.svg": plainPicture}
}

const plainPicture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8"/></svg>`

// mapped adds a box to the field, as Tiled saves one.
func mapped(name, kind string) files {
	all := box("type: chest")
	all["maps/field.tmx"] = field("</objectgroup>", fmt.Sprintf(
		`<object name="%s" type="thing" x="32" y="32"><properties><property name="kind" value="%s"/></properties><point/></object></objectgroup>`,
		name, kind))["maps/field.tmx"]
	return all
}

func TestAThingIsPlacedInTiledAndHasAPictureForEachState(t *testing.T) {
	host := mapped("loft_box", "crate")
	host["things/box.used.svg"] = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="4"/></svg>`
	host["things/crate.yaml"] = `{name: Crate, type: chest, art: {from: box}, condition: '!thingUsed("loft_box")'}`
	c := mustLoad(t, host)
	placed, art := c.ThingsOn(c.Maps["field"]), c.Things["crate"].Art
	testutil.Equal(t, fmt.Sprint(placed), "[{loft_box crate  {0.5 0.5} }]")
	testutil.Equal(t, art.File != art.Used && c.Files[art.File] != nil && c.Files[art.Used] != nil, true)
}

func TestMistakesAboutThingsAreExplained(t *testing.T) {
	const at, loader = "data/things/box.yaml:", "data/loaders/foxes.yaml:1:"
	rule := func(fields string) files {
		all := box("type: chest")
		all["loaders/foxes.yaml"] = "rules: [{mob: fox, " + fields + "}]"
		return all
	}
	expectEach(t, []mistake{
		{"two with one id", box("type: chest\nplaces:\n- {room: west}\n- {room: west}"), at + "5:", "already that of the thing"},
		{"outside its room", box("type: chest\nplaces: [{room: west, at: {x: 900, y: 1}}]"), at + "3:", "outside the room"},
		{"a blank sign", box("type: sign\nplaces: [{room: west}]"), at + "3:", "nothing to read"},
		{"loot in a lever", box("type: lever\ngold: {min: 1}"), at + "3:", "only for a chest or a bush"},
		{"a placed trail", box("type: trail\nplaces: [{room: west}]"), at + "3:", "places is only for"},
		{"a thing that talks", box("type: lever\ncommands: say Hello"), at + "3:", "a thing has none"},
		{"seen by some", box("type: chest\nappears: level > 3"), at + "3:", "no character whose level"},
		{"an unknown lever", box("type: chest\ncondition: thingUsed('bax')\nplaces: [{room: west}]"), at + "3:", `did you mean "box"?`},
		{"an unknown kind in Tiled", mapped("one", "bax"), "data/maps/field.tmx:", `did you mean "box"?`},
		{"no name in Tiled", mapped("", "box"), "data/maps/field.tmx:", "by which saves know it"},
		{"one haunt", rule("haunts: [west]"), loader, "at least two"},
		{"a haunt twice", rule("haunts: [west, west]"), loader, "twice"},
		{"haunts and a room", rule("haunts: [west, east], room: west"), loader, "takes no room"},
		{"a chest for a trail", rule("haunts: [west, east], trail: box"), loader, "of the type trail"},
		{"a trail with no haunts", rule("room: west, trail: box"), loader, "only for a rule with haunts"},
	})
}
