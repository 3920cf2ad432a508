package simtest

import "image"

// Lair redraws the cave as a dungeon. The field's portal leads to its mouth, at the
// spawn point 10, 10, and its own portal is 4 blocks south of that. A rat lives in
// the larder, and the boss Ogre at 60, 10. Beating it gives each player a try.
var Lair = Files{
	"maps/cave.tmx": tmx(80, 20, nil, spawn(10, 10), portal(image.Rect(9, 14, 11, 16), "plain"),
		room("cave_mouth", image.Rect(0, 0, 20, 20), `<property name="safe" type="bool" value="true"/>`),
		room("larder", image.Rect(30, 9, 32, 11), ""), room("throne", image.Rect(60, 10, 61, 11), ""),
	),
	"world.yaml":        "dungeons: {maps: [{map: cave, instanced: true, grounded: true}], resetSeconds: 20, evictSeconds: 5}",
	"loaders/lair.yaml": "{respawnSeconds: 2, rules: [{mob: rat, room: larder}, {mob: ogre, room: throne}]}",
	"entities/ogre/ogre.yaml": `{name: Ogre, level: 5, elite: true, boss: true, aggression: players, bond: {chance: 0.4, seconds: 40},
		loadItems: [{item: fish}], useDefaultStats: false, stats: {health: 1000, attackPower: 0, dodge: 0, experience: 20}}`,
}
