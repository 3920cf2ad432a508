package load_test

import (
	"strings"
	"testing"
)

func TestDefinitionsMustAgree(t *testing.T) {
	const rule, off = "wild_spawns/fox.yaml", "disabled: true"
	ability := func(effect string) files { return files{"abilities/x.yaml": "name: X\neffects:\n  - " + effect} }
	potion := func(keys string) files { return files{"items/x.yaml": "name: X\ntype: consumable\n" + keys} }
	caster := func(script, effect string) files { return ability(effect).with(foxFile, "useAbilities: true\n"+script) }
	expectEach(t, []mistake{
		{"no pet item", files{"items/fox_charm.yaml": off}, rule + ":2:1", `"ember_fox" has no pet item`},
		{"two rules", files{"wild_spawns/fox2.yaml": "mob: fox\nspecies: ember_fox"}, "data/wild_spawns/fox2.yaml:1:1", rule},
		{"levels crossed", files{rule: "minLevel: 11"}, "data/" + rule + ":1:1", "maxLevel 10 is below minLevel 11"},
		{"rule on a friend", fox("aggression: friendly"), rule + ":1:1", "friendly (data/" + foxFile + ":1:1)"},
		{"tameable friend", files{foxFile: "aggression: friendly\ntameable: true", rule: off}, "data/" + foxFile + ":2:1", "friendly"},
		{"pet item with no species", files{"items/pelt.yaml": "type: pet"}, "data/items/pelt.yaml:1:1", "needs petDefinition"},
		{"species in a pelt", files{"items/pelt.yaml": "petDefinition: ember_fox"}, "data/items/pelt.yaml:1:1", "only for an item of the type pet"},
		{"pet as loot", fox("loadItems: [{item: fox_charm}]"), "data/" + foxFile + ":1:14", "is a pet item"},
		{"pet as bait", files{rule: "requiredItem: fox_charm"}, "data/" + rule + ":1:1", "is a pet item"},
		{"pelt as a weapon", files{"world.yaml": "player: {weapons: {mage: pelt}}"}, "data/world.yaml:1:20", "not a weapon"},
		{"short level table", files{"world.yaml": "levelXp: [1, 2]"}, "data/world.yaml:1:1", "needs 19 numbers"},
		{"flat level table", files{"world.yaml": "levelXp: [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,18]"}, "data/world.yaml:1:56", "must rise"},
		{"art from itself", fox("art: {from: fox}"), "data/" + foxFile + ":1:7", "fox → fox"},
		{"lasting effect", ability("type: over_time"), "data/abilities/x.yaml:3:5", "overTime needs seconds"},
		{"area", ability("type: area"), "data/abilities/x.yaml:3:5", "needs a radius"},
		{"debuff that heals", ability("{type: debuff, seconds: 2, power: 2}"), "data/abilities/x.yaml:3:", "at most 1"},
		{"endless taunt", ability("type: taunt"), "data/abilities/x.yaml:3:5", "taunt needs seconds"},
		{"raised past whole", ability("{type: raise, power: 2}"), "data/abilities/x.yaml:3:", "at most 1"},
		{"a flat stun", ability("{type: stun, seconds: 2, amount: 5}"), "data/abilities/x.yaml:3:", "takes no amount"},
		{"amount and power", ability("{type: heal, power: 2, amount: 5}"), "data/abilities/x.yaml:3:18: warning:", "keep one"},
		{"mana past full", ability("{type: mana, power: 30}"), "data/abilities/x.yaml:3:", "for points, write amount"},
		{"endless meal", potion("effects: [{type: healOverTime}]"), "data/items/x.yaml:3:", "healOverTime needs seconds"},
		{"potion that does nothing", potion(""), "data/items/x.yaml:2:1", "needs effects or commands"},
		{"effects on a pelt", files{"items/pelt.yaml": "effects: [{type: heal}]"}, "data/items/pelt.yaml:1:1", "only for an item of the type consumable"},
		{"bomb for a pet", potion("on: pet\neffects: [{type: damage}]"), "data/items/x.yaml:4:", "cannot be given to a pet"},
		{"treat for all", potion("on: pet\neffects: [{type: heal, radius: 3}]"), "data/items/x.yaml:4:", "reaches nobody else"},
		{"group that is no id", potion("cooldownGroup: My Potions!\neffects: [{type: heal}]"), "data/items/x.yaml:3:1", "cooldownGroup"},
		{"talking potion", potion("commands: say Drink me"), "data/items/x.yaml:3:", "an item has none"},
		{"disabled but used", files{"items/sword.yaml": off}, "world.yaml:5:", "disabled at data/items/sword.yaml:1:11"},
		{"start map disabled", files{"maps/field.yaml": off, "loaders/foxes.yaml": off}, "world.yaml:2:11", "disabled at data/maps/field.yaml"},
		{"broken pet item is not also missing", files{"items/fox_charm.yaml": "type: ["}, "data/items/fox_charm.yaml", "not valid YAML"},

		{"no art", files{"entities/kit/kit.yaml": "name: Kit"}, "data/entities/kit/kit.yaml:1:1: warning:", "stand-in"},
		{"own art unused", files{"entities/kit/kit.yaml": "name: Kit\nart: {from: fox}", "entities/kit/kit.svg": svg}, "data/entities/kit/kit.yaml:2:7: warning:", "instead of data/entities/kit/kit.svg"},
		{"unused stats", fox("stats: {health: 5}"), "data/" + foxFile + ":1:1: warning:", "useDefaultStats: false"},
		{"classless abilities", fox("useAbilities: true"), "data/" + foxFile + ":1:1: warning:", "no class"},
		{"WHO for nobody", caster("combatScript: cast x fox", "{type: area, radius: 2}"), "data/" + foxFile + ":2:15: warning:", "aimed at nobody"},
		{"a mob's taunt", caster("combatScript: cast x", "{type: taunt, seconds: 2}"), "data/" + foxFile + ":2:15: warning:", "only taunts"},
		{"no actor to heal", caster("reactions: [{event: load, commands: cast x actor}]", "type: heal"), "data/" + foxFile + ":2:37: warning:", "no actor"},
		{"bonus on a pelt", files{"items/pelt.yaml": "tameRateBonus: 5%"}, "data/items/pelt.yaml:1:1: warning:", "type is taming"},
		{"damage on a pelt", files{"items/pelt.yaml": "weaponDamage: 5"}, "data/items/pelt.yaml:1:1: warning:", "type is weapon"},
	})
}

func TestPlacesMustAgree(t *testing.T) {
	const at = "data/loaders/foxes.yaml:1:"
	loader := func(keys string) files { return files{"loaders/foxes.yaml": "rules: [{mob: fox" + keys + "}]"} }
	cave := func(old, replacement string) files {
		return files{"maps/cave.tmx": strings.Replace(caveMap, old, replacement, 1)}
	}
	inCave := func(object string) files { return cave("</objectgroup>", object+"</objectgroup>") }
	noRoam := []string{`value="farm"/>`, `value="farm"/><property name="noRoam" type="bool" value="true"/>`}
	expectEach(t, []mistake{
		{"loader with no place", loader(""), at, "exactly one of room, zone and path, but has 0"},
		{"loader with two places", loader(", room: west, zone: farm"), at, "but has 2"},
		{"unknown room", loader(", room: wets"), at + "26", `did you mean "west"?`},
		{"unknown zone", loader(", zone: fram"), at + "26", `did you mean "farm"?`},
		{"room under water", loader(", room: river"), at + "20", `the room "river" has nowhere to stand`},
		{"path over two maps", files{"paths/p.yaml": "rooms: [west, grotto]"}, "data/paths/p.yaml:1:15", "stays on one map"},
		{"path through a noRoam room", field(noRoam...).with("paths/p.yaml", "rooms: [west]").with("loaders/foxes.yaml", "disabled: true"), "data/paths/p.yaml:1:9: warning:", `"west", which is noRoam`},
		{"zone with only noRoam rooms", field(noRoam...), "loaders/foxes.yaml:2:16: warning:", `the zone "farm" is noRoam`},
		{"path over a river", files{"paths/p.yaml": "rooms: [west, east]"}, "data/paths/p.yaml:1:15", "not connected"},
		{"zone on two maps", inCave(`<object name="nook" type="room" width="64" height="64"><properties><property name="zone" value="farm"/></properties></object>`),
			"maps/field.tmx:10:1", "data/maps/cave.tmx:6:1"},
		{"room id used twice", inCave(`<object name="east" type="room" width="9" height="9"/>`), "maps/field.tmx:12:1", "data/maps/cave.tmx:6:1"},
		{"no spawn", cave(`<object type="spawn" x="32" y="32"/>`, ""), "data/maps/cave.tmx:1:1", "no spawn point"},
		{"two spawns", inCave(`<object type="spawn" x="96" y="96"/>`), "data/maps/cave.tmx:6:1", "on line 5"},
		{"spawn in water", field(`x="32" y="32"`, `x="224" y="32"`), "data/maps/field.tmx:13:1", "in an obstacle"},
		{"spawn in a portal", field(`x="32" y="32"`, `x="32" y="224"`), "data/maps/field.tmx:13:1", "in a portal"},
		{"portal to nowhere", field("grotto", "groto"), "data/maps/field.tmx:14:", `did you mean "grotto"?`},
		{"portal into water", field("grotto", "river"), "data/maps/field.tmx:14:", "nowhere to stand"},
		{"portal into a portal", inCave(`<object type="portal" x="60" y="60" width="20" height="20"><properties><property name="to" value="west"/></properties></object>`),
			"maps/field.tmx:14:", "is in a portal"},
	})
}

func TestAPathMayListConnectedRoomsInAnyOrder(t *testing.T) {
	overrides := field("1,1,1,2,1,1</data>", "1,1,1,1,1,1</data>", `<object gid="3" x="128" y="256"`, `<object gid="3" x="128" y="128"`)
	overrides["paths/p.yaml"] = "rooms: [west, east, river]"
	mustLoad(t, overrides)
}
