package load_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

// cave overrides the cave with bool properties that are on, and with objects.
func cave(objects string, on ...string) files {
	properties := ""
	for _, name := range on {
		properties += `<property name="` + name + `" type="bool" value="true"/>`
	}
	return files{"maps/cave.tmx": strings.NewReplacer(
		"</map>", "<properties>"+properties+"</properties></map>", "</objectgroup>", objects+"</objectgroup>",
	).Replace(caveMap)}
}

const caveExit = `<object type="portal" x="96" y="96" width="32" height="32"><properties><property name="to" value="west"/></properties></object>`

func TestAMapIsADungeonByItsFileOrByTheWorld(t *testing.T) {
	set := func(list string) string { return "dungeons: {maps: [" + list + "]}" }
	dungeon := cave(caveExit, "instanced", "grounded")
	c := mustLoad(t, dungeon)
	testutil.Equal(t, c.RulesOf("cave"), content.MapRules{Map: "cave", Instanced: true, Grounded: true})
	testutil.Equal(t, c.WayOut("cave"), "west")
	testutil.Equal(t, mustLoad(t, dungeon.with("world.yaml", set("{map: cave, grounded: true}"))).RulesOf("cave").Instanced, false)

	const inCave, inWorld = "data/maps/cave.tmx:", "data/world.yaml:1:"
	grounded := set("{map: field, grounded: true}")
	expectEach(t, []mistake{
		{"no way out, by the world", files{"world.yaml": set("{map: cave, instanced: true}")}, inWorld, "no way out"},
		{"the start map", files{"world.yaml": set("{map: field, instanced: true}")}, inWorld, "is the startMap"},
		{"twice", files{"world.yaml": set("{map: cave}, {map: cave}")}, inWorld, "in the list twice"},
		{"a spawn point across the river", field(`type="spawn" x="32"`, `type="spawn" x="352"`).with("world.yaml", grounded), inWorld, "on foot from its spawn point"},
		{"an arrival across the river", cave(strings.Replace(caveExit, "west", "east", 1)).with("world.yaml", grounded), inCave, "on foot from its centre"},
	})
}

func TestWarningsAndBondsThatCannotWorkAreRefused(t *testing.T) {
	const file, hurts = "abilities/slam.yaml", "\neffects: [{type: area}]"
	slam := func(text string) files { return files{file: "name: Slam\n" + text} }
	good := "warning: {seconds: 2, radius: 3}" + hurts
	testutil.Equal(t, mustLoad(t, slam(good)).Abilities["slam"].Warning,
		content.Warning{Seconds: 2, Shape: content.WarnCircle, Radius: 3, Degrees: 90, Width: 2, At: content.AtSelf})

	const inSlam, inYeti = "data/" + file + ":", "data/entities/yeti/yeti.yaml:"
	yeti := func(text string) files {
		return slam(good).with("entities/yeti/yeti.yaml", "name: Yeti\nart: {from: fox}\n"+text)
	}
	expectEach(t, []mistake{
		{"no radius", slam("warning: {seconds: 2}" + hurts), inSlam, "needs a radius"},
		{"unknown shape", slam("warning: {seconds: 2, radius: 3, shape: rong}" + hurts), inSlam, `"ring"`},
		{"a ring with no ring", slam("warning: {seconds: 2, shape: ring, radius: 3, innerRadius: 3}" + hurts), inSlam, "below its radius"},
		{"harmless", slam("warning: {seconds: 2, radius: 3}\neffects: [{type: heal}]"), inSlam, "something to warn of"},
		{"for a class", slam("class: mage\n" + good), inSlam, "class must be none"},
		{"for a pet", yeti("petAbilities: [slam]"), inYeti, "only wild mobs"},
		{"for a pupil", yeti("teacher: {skills: [{ability: slam}]}"), inYeti, "only wild mobs"},
		{"a friendly bond", yeti("aggression: friendly\nbond: {chance: 30%}"), inYeti, "cannot be beaten"},
		{"a tameable bond", yeti("tameable: true\nbond: {chance: 30%}"), inYeti, "only once it is beaten"},
	})
}
