package load_test

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestTrialsThatCannotBePlayedAreRefused(t *testing.T) {
	const file, waves = "trials/maze.yaml", "waves: [{mobs: [fox]}]"
	base := cave(caveExit, "instanced").with("entities/sage/sage.yaml", "{name: Sage, aggression: friendly, art: {from: fox}}")
	room := mustLoad(t, base).Maps["cave"].Rooms[0].ID
	trial := func(keys string) files {
		return base.plus(files{file: "{name: Maze, room: " + string(room) + ", " + keys + "}"})
	}
	sound := trial(waves + ", keeper: sage")
	c := mustLoad(t, sound)
	testutil.Equal(t, c.TrialOn("cave") == c.Trials["maze"] && c.TrialKeptBy("sage") == c.Trials["maze"], true)

	const at = "data/" + file + ":1:"
	expectEach(t, []mistake{
		{"a shared map", files{file: "{name: Maze, room: west, " + waves + "}"}, at, "not instanced"},
		{"no waves", trial("waves: []"), at, "waves"},
		{"an empty wave", trial("waves: [{mobs: []}]"), at, "mobs"},
		{"a crowd", trial("waves: [{mobs: [fox, fox, fox, fox, fox, fox, fox, fox, fox, fox, fox, fox, fox]}]"), at, "1 to 12 foes"},
		{"a friendly foe", trial("waves: [{mobs: [sage]}]"), at, "nobody could fight it"},
		{"a wild keeper", trial(waves + ", keeper: fox"), at, "aggression: friendly"},
		{"prizes out of order", trial(waves + ", prizes: [{wave: 2, item: pelt}, {wave: 2, item: pelt}]"), at, "must be above"},
		{"two on a map", trial(waves).plus(files{"trials/a.yaml": sound[file]}), at, "has a trial already"},
	})
}
