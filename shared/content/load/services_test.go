package load_test

import "testing"

const (
	anyGear  = "item_profiles/any.yaml"
	peltFile = "items/pelt.yaml"
	peltAt   = "data/" + peltFile + ":"
)

func TestMobsAndTheirServicesMustAgreeWithWhatTheyName(t *testing.T) {
	geared := func(text string) files {
		return fox(text).with(anyGear, "level: 0").with("items/sword.yaml", "randomBase: true")
	}
	sides := func(f files) files {
		return f.with("factions/town.yaml", "name: Town").with("factions/guild.yaml", "name: Guild\nminor: true")
	}
	expectEach(t, []mistake{
		{"load item of nothing", fox("loadItems: [{count: 2}]"), foxAt + "1:14", "exactly one of item and profile"},
		{"load item of both", geared("loadItems: [{item: pelt, profile: any}]"), foxAt + "1:14", "exactly one of item and profile"},
		{"unknown profile", geared("loadItems: [{profile: ani}]"), foxAt + "1:23", `did you mean "any"?`},
		{"equipped pelt", fox("loadItems: [{item: pelt, equipped: true}]"), foxAt + "1:26", "neither a weapon nor armor"},
		{"ware of both", geared("merchant: {inventory: [{item: pelt, profile: any}]}"), foxAt + "1:25", "exactly one of item and profile"},
		{"pet for sale", fox("merchant: {inventory: [{item: fox_charm}]}"), foxAt + "1:25", "is a pet item"},
		{"idle crafter", fox("crafter: {enabled: true}"), foxAt + "1:11", "randomBase: true"},
		{"idle profile", geared("level: 2").with(anyGear, "slots: [head]"), "data/" + anyGear + ":1:1", "randomBase: true"},
		{"profile of no gear", geared("level: 2").with(anyGear, "items: [pelt]"), "data/" + anyGear + ":1:9", "neither a weapon nor armor"},
		{"profile at odds", geared("level: 2").with(anyGear, "items: [sword]\nslots: [head]"), "data/" + anyGear + ":1:9", "none of the profile's slots"},
		{"class lesson", fox("teacher: {skills: [{ability: zap}]}").with(zapFile, zap+"\nclass: mage"), foxAt + "1:21", "belongs to the class mage"},
		{"class skill to unlearn", fox("teacher: {unlearnSkills: [zap]}").with(zapFile, zap+"\nclass: mage"), foxAt + "1:27", "nobody learns or unlearns it"},
		{"any and a list", fox("teacher: {unlearnAny: true, unlearnSkills: []}"), foxAt + "1:11: warning:", "unlearnAny does nothing"},
		{"gold crossed", fox("gold: {min: 5, max: 4}"), foxAt + "1:16", "gold.max 4 is below gold.min 5"},
		{"minor side", sides(fox("coreFaction: guild")), foxAt + "1:1", "is a minor faction"},
		{"players' minor side", sides(files{"world.yaml": "player: {coreFaction: guild}"}), "data/world.yaml:1:10", "is a minor faction"},
		{"core standing", sides(fox("standings: [{faction: town, standing: 1}]")), foxAt + "1:14", "is a core faction"},
		{"core kill standing", sides(fox("killStandings: [{faction: town, standing: 1}]")), foxAt + "1:18", "is a core faction"},
		{"endless sneak", files{zapFile: "name: Hide\neffects: [{type: sneak}]"}, "data/" + zapFile + ":2:", "sneak needs seconds"},
	})
	mustLoad(t, geared("gold: {min: 5}\ncrafter: {enabled: true}\nloadItems: [{profile: any, equipped: true}]"))
}

func TestOnlyGearHasTheKeysOfGear(t *testing.T) {
	expectEach(t, []mistake{
		{"armor for nowhere", files{peltFile: "type: armor"}, peltAt + "1:1", "armor needs a slot"},
		{"armor in hand", files{peltFile: "type: armor\nslot: weapon"}, peltAt + "2:1", "cannot have the slot weapon"},
		{"weapon as a hat", files{peltFile: "type: weapon\nslot: head"}, peltAt + "2:1", "cannot have the slot head"},
		{"unknown slot", files{peltFile: "type: armor\nslot: hand"}, peltAt + "2:7", `did you mean "hands"?`},
		{"slot", files{peltFile: "slot: body"}, peltAt + "1:1", "slot is only for a weapon or armor"},
		{"stats", files{peltFile: "stats: {armor: 1}"}, peltAt + "1:1", "stats is only for"},
		{"random base", files{peltFile: "randomBase: true"}, peltAt + "1:1", "randomBase is only for"},
	})
}
