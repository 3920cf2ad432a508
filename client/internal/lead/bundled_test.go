package lead

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

func TestTheNeedleReachesEveryBundledGoalFromEveryMap(t *testing.T) {
	catalog, problems := load.Catalog(resources.FS, nil, "")
	if catalog == nil {
		t.Fatal(problems)
	}
	var s replica.Snapshot
	root, files, err := catalog.Publish()
	if err == nil {
		err = json.Unmarshal(files[root], &s.Catalog)
	}
	testutil.Must(t, err)
	arrives := func(o content.Objective, from *content.Map) bool {
		s.Map = from
		for range catalog.Maps {
			goal, ok := new(Compass).find(o, &s)
			if !goal.Portal {
				return ok
			}
			taken := slices.IndexFunc(s.Map.Portals, func(p content.Portal) bool { return p.Area.Contains(goal.Pos) })
			_, s.Map = catalog.Room(s.Map.Portals[taken].To)
		}
		return false
	}
	for _, quest := range s.Catalog.Quests {
		s.You.Level = uint8(quest.MinLevel)
		visits := []content.Objective{{Type: content.ObjectiveTalk, Mob: quest.Giver}, {Type: content.ObjectiveTalk, Mob: quest.Receiver()}}
		for _, o := range slices.Concat(visits, quest.Objectives) {
			for _, m := range catalog.Maps {
				if !Anywhere(o) && !anywhereWithAPet(o, &s) && !arrives(o, m) {
					t.Errorf("%s: from %s the needle never reaches %+v", quest.ID, m.ID, o)
				}
			}
		}
	}
}
