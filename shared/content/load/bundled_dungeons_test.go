package load_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

func TestABundledDungeonGivesWayToAHostsFolder(t *testing.T) {
	first, today := firstRelease(t), filesOf(t, resources.FS)
	for name, c := range map[string]struct {
		host files
		open string
	}{
		"its own Whisperwood": {files{"maps/whisperwood.tmx": first["maps/whisperwood.tmx"]}, "glacier"},
		"its own props":       {files{"maps/props.tsx": first["maps/props.tsx"]}, ""},
		"its own ground":      {files{"maps/ground.tsx": first["maps/ground.tsx"]}, ""},
		"no Whisperwood":      {blankHost(first), ""},
		"a dungeon disabled":  {files{"maps/glacier.yaml": off}, "burrow"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			now, problems := mustLoadOver(t, today, c.host)
			var open []string
			for id, quest := range map[content.MapID]content.QuestID{"burrow": "root_of_the_trouble", "glacier": "lights_out"} {
				if now.Maps[id] != nil {
					open = append(open, string(id))
				}
				testutil.Equal(t, now.Quests[quest] != nil, now.Maps[id] != nil, quest, lines(problems))
			}
			slices.Sort(open)
			testutil.Equal(t, strings.Join(open, " "), c.open, lines(problems))
		})
	}
}
