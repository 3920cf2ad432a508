package lead

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

// Mark is where a step of a quest leads on one map.
type Mark struct {
	Goal
	Quest *content.Quest
	// Step has no Text if it is a talk that Steps has made up.
	Step content.Objective
}

// Marks returns a goal for each step of every quest under way that has one on a map.
// Only on the player's own map can that be the portal to another.
func Marks(s *replica.Snapshot, m *content.Map) (marks []Mark) {
	seen, away := *s, m.ID != s.Map.ID
	if away {
		seen.Map, seen.Entities, seen.You.Pos = m, nil, m.Spawn
	}
	var compass Compass
	for _, progress := range Quests(s) {
		for _, step := range Steps(progress, s) {
			if goal, ok := compass.find(step, &seen); ok && (!goal.Portal || !away) {
				marks = append(marks, Mark{goal, s.Catalog.Quests[progress.Quest], step})
			}
		}
	}
	return marks
}
