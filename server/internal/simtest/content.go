package simtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Files are host overrides of the test content, by path.
type Files map[string]string

// base is the scenarios' own content, so that a change of balance breaks none.
// Its creatures neither dodge often nor regenerate unless a test is about that.
var base = Files{
	"world.yaml": `
name: Test
startMap: field
levelXp: [30, 100, 400, 1000, 2500, 5500, 10000, 15000, 25000, 40000, 55000, 75000, 100000, 135000, 175000, 225000, 285000, 370000, 500000]
features: {pets: true}
social: {partySize: 5, leaderAwaySeconds: 60, maxFriends: 50, reconnectSeconds: 15}
player: {walkSpeed: 5, flySpeed: 7, climbSpeed: 5, maxAltitude: 12, bagSlots: 24, mailLetters: 100, stackSize: 99, buyBackSales: 3, maxQuests: 20, talkRange: 5, regenRate: 0.08,
  coreFaction: folk, weapons: {warrior: sword}, healthMultipliers: [10], damageMultipliers: [1]}
combat: {meleeRange: 1.5, sightRange: 8, chaseMultiplier: 2.3, giveUpSeconds: 6, lootExclusiveSeconds: 60, lootSeconds: 180}
taming: {range: 4, cooldownSeconds: 5, channelSeconds: 3, skillBonus: 0.005, skillCap: 0.25, hpBonus: 0.3, levelBonus: 0.04,
  levelCap: 0.3, aggressionPenalty: 0.15, maxChance: 0.95, xp: 50}
pets: {rosterCap: 12, resurrectSeconds: 60, resurrectHealth: 0.5, teleportDistance: 40, levelsAboveOwner: 2, damageMultipliers: [1]}
gear: {slotFactors: {weapon: 2, head: 1, body: 1, hands: 1, feet: 1, other: 0.5}, weaponGrowth: 0.5, bonusFactor: 1, upgradeBonus: 0.2, maxUpgrades: 3}`,
	"factions/folk.yaml":    "name: Folk",
	"factions/raiders.yaml": "name: Raiders",
	"factions/guild.yaml":   "{name: Guild, minor: yes}",

	"entities/goat/goat.yaml":   "{name: Goat, tameable: true, tameBaseChance: 0.6, regenRate: 0, useDefaultStats: false, stats: {health: 200, attackPower: 0, dodge: 0}}",
	"entities/wolf/wolf.yaml":   "{name: Wolf, tameable: true, tameBaseChance: 0.25, aggression: players, regenRate: 0, useDefaultStats: false, stats: {health: 200, attackPower: 0}}",
	"entities/fox/fox.yaml":     "{name: Fox, level: 4, regenRate: 0, useDefaultStats: false, stats: {health: 200, attackPower: 0}}",
	"entities/dummy/dummy.yaml": "{name: Straw Dummy, fightsBack: false, regenRate: 0, useDefaultStats: false, stats: {health: 1000, armor: 0, dodge: 0, resilience: 0, experience: 20}}",
	"entities/rat/rat.yaml":     "{name: Rat, fightsBack: false, useDefaultStats: false, stats: {health: 1, dodge: 0, experience: 10}, loadItems: [{item: fish, count: 2}]}",
	"entities/elder/elder.yaml": "{name: Elder, aggression: friendly}",
	"entities/hound/hound.yaml": "name: Hound",
	"entities/groom/groom.yaml": "{name: Groom, aggression: friendly, keeper: {enabled: true}}",

	"species/ember.yaml":   "{name: Ember Fox, entity: fox}",
	"species/hound.yaml":   "{name: Hound, entity: hound}",
	"wild_spawns/fox.yaml": "{mob: fox, species: ember, captureChance: 0.3}",

	"items/sword.yaml":       "{name: Sword, type: weapon, weaponDamage: 8}",
	"items/ember_charm.yaml": "{name: Ember Charm, type: pet, petDefinition: ember}",
	"items/hound_charm.yaml": "{name: Hound Charm, type: pet, petDefinition: hound}",
	"items/honey.yaml":       "{name: Honey Treat, type: taming, tameRateBonus: 0.15}",
	"items/clover.yaml":      "{name: Clover, type: taming, tameRateBonus: 0.05}",
	"items/chaff.yaml":       "{name: Chaff, type: taming, tameRateBonus: 0}",
	"items/fish.yaml":        "name: Smoked Fish",

	"maps/field.tmx": tmx(120, 80, []patch{
		{water, image.Rect(10, 50, 17, 57)},   // a pond
		{trees, image.Rect(70, 44, 71, 60)},   // a wall with a way round
		{cliff, image.Rect(100, 44, 107, 51)}, // a sealed pen
		{grass, image.Rect(101, 45, 106, 50)},
		{cliff, image.Rect(30, 69, 46, 72)}, // a one-block corridor along y = 70.5
		{grass, image.Rect(30, 70, 46, 71)},
	}, spawn(40.5, 20.5),
		room("camp", image.Rect(0, 0, 20, 20), `<property name="safe" type="bool" value="true"/>`),
		room("plain", image.Rect(20, 0, 60, 40), `<property name="description" value="Flat and green."/>`),
		room("west_wood", image.Rect(80, 64, 88, 72), inWood),
		room("mid_wood", image.Rect(88, 64, 96, 72), inWood),
		room("shrine", image.Rect(96, 64, 104, 72), inWood+`<property name="noRoam" type="bool" value="true"/>`),
		room("far_wood", image.Rect(104, 64, 112, 72), inWood),
		room("south_wood", image.Rect(80, 72, 96, 80), inWood),
		room("long_wood", image.Rect(50, 72, 80, 80), inWood),
		portal(image.Rect(40, 15, 42, 17), "cave_mouth"),
	),
	"maps/cave.tmx": tmx(20, 20, nil, spawn(5, 5), room("cave_mouth", image.Rect(0, 0, 20, 20), ""), portal(image.Rect(9, 14, 11, 16), "plain")),
}

// Sure makes every taming attempt succeed.
var Sure = Files{
	"world.yaml":              "taming: {maxChance: 1, aggressionPenalty: 0}",
	"entities/goat/goat.yaml": "tameBaseChance: 1",
	"entities/wolf/wolf.yaml": "tameBaseChance: 1",
	"wild_spawns/fox.yaml":    "captureChance: 1",
}

// Hopeless makes every taming attempt fail.
var Hopeless = Files{"world.yaml": "taming: {maxChance: 0}"}

// Flooded redraws the field, smaller and with a lake where its spawn point was.
var Flooded = Files{"maps/field.tmx": tmx(64, 44, []patch{{water, image.Rect(36, 18, 46, 25)}}, spawn(30.5, 30.5),
	room("camp", image.Rect(0, 0, 20, 20), ""), room("plain", image.Rect(20, 0, 60, 44), ""), portal(image.Rect(40, 15, 42, 17), "cave_mouth"),
)}

// WithObject returns the field's file with one more of Tiled's objects.
func WithObject(object string) string {
	return strings.Replace(base["maps/field.tmx"], "</objectgroup>", object+"</objectgroup>", 1)
}

const inWood = `<property name="zone" value="wood"/>`

// The grounds, as Tiled numbers them.
const (
	grass = 1 + iota
	water
	trees
	cliff
)

type patch struct {
	ground int
	area   image.Rectangle
}

func tmx(width, height int, patches []patch, objects ...string) string {
	var tileset strings.Builder
	for id, obstacle := range []string{"none", "low", "tall", "cliff"} {
		fmt.Fprintf(&tileset, `<tile id="%d" type="%s"><properties><property name="color" type="color" value="#ff7ab75c"/>`+
			`<property name="obstacle" value="%[2]s"/></properties></tile>`, id, obstacle)
	}
	var tiles []string
	for i := range width * height {
		ground := grass
		for _, p := range patches {
			if image.Pt(i%width, i/width).In(p.area) {
				ground = p.ground
			}
		}
		tiles = append(tiles, fmt.Sprint(ground))
	}
	return fmt.Sprintf(`<map version="1.10" orientation="orthogonal" width="%d" height="%d" tilewidth="64" tileheight="64">`+
		`<tileset firstgid="1" name="ground" tilewidth="64" tileheight="64" tilecount="4" columns="4">%s</tileset>`+
		`<layer id="1" name="ground" width="%[1]d" height="%[2]d"><data encoding="csv">%[4]s</data></layer>`+
		`<objectgroup id="2" name="places">%s</objectgroup></map>`,
		width, height, tileset.String(), strings.Join(tiles, ","), strings.Join(objects, ""))
}

func spawn(x, y float64) string {
	return fmt.Sprintf(`<object type="spawn" x="%g" y="%g"><point/></object>`, x*64, y*64)
}

func room(id string, area image.Rectangle, properties string) string {
	return object("room", id, area, fmt.Sprintf(`<property name="title" value="%s"/>%s`, strings.ToUpper(id), properties))
}

func portal(area image.Rectangle, to string) string {
	return object("portal", "", area, fmt.Sprintf(`<property name="to" value="%s"/>`, to))
}

func object(kind, name string, r image.Rectangle, properties string) string {
	return fmt.Sprintf(`<object type="%s" name="%s" x="%d" y="%d" width="%d" height="%d"><properties>%s</properties></object>`,
		kind, name, r.Min.X*64, r.Min.Y*64, r.Dx()*64, r.Dy()*64, properties)
}

// catalogs holds what Catalog has loaded, by its overrides. A catalog never changes.
var catalogs sync.Map

// Catalog loads the test content under overrides. Where several have one path,
// they are laid over each other key by key.
func Catalog(t testing.TB, overrides ...Files) *content.Catalog {
	t.Helper()
	key := fmt.Sprintf("%q", overrides)
	if known, ok := catalogs.Load(key); ok {
		return known.(*content.Catalog)
	}
	merged := Files{}
	for _, layer := range overrides {
		for path, text := range layer {
			merged[path] = mergeYAML(t, merged[path], text)
		}
	}
	catalog, problems := load.Catalog(base.fs(), merged.fs(), "overrides")
	if catalog == nil {
		t.Fatalf("the test content does not load: %v", problems)
	}
	catalogs.Store(key, catalog)
	return catalog
}

// edition is a catalog with what a client fetches of it.
type edition struct {
	catalog *content.Catalog
	root    content.Hash
	public  *content.Public
}

// editions holds what publish has returned, by catalog.
var editions sync.Map

func publish(t testing.TB, catalog *content.Catalog) *edition {
	t.Helper()
	if known, ok := editions.Load(catalog); ok {
		return known.(*edition)
	}
	root, files, err := catalog.Publish()
	e := &edition{catalog: catalog, root: root}
	if err := errors.Join(err, json.Unmarshal(files[root], &e.public)); err != nil {
		t.Fatalf("the content is not published: %v", err)
	}
	editions.Store(catalog, e)
	return e
}

func (f Files) fs() fstest.MapFS {
	files := fstest.MapFS{}
	for path, text := range f {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}
