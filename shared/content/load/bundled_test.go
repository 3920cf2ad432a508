package load_test

import (
	"os"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
)

func bundled(t *testing.T) *content.Catalog {
	t.Helper()
	c, problems := load.Catalog(resources.FS, nil, "")
	if len(problems) > 0 {
		t.Fatalf("the bundled game has problems:\n%s", lines(problems))
	}
	return c
}

func published(t *testing.T, c *content.Catalog) content.Hash {
	t.Helper()
	root, _, err := c.Publish()
	testutil.Must(t, err)
	return root
}

func TestTwoLoadsPublishTheSameHash(t *testing.T) {
	testutil.Equal(t, published(t, bundled(t)), published(t, bundled(t)))
}

func TestEveryBundledFolderIsEmbedded(t *testing.T) {
	entries, err := os.ReadDir("../../../assets/resources")
	testutil.Must(t, err)
	for _, entry := range entries {
		if _, err := resources.FS.ReadDir(entry.Name()); entry.IsDir() && err != nil {
			t.Errorf("add %s to the go:embed line: %v", entry.Name(), err)
		}
	}
}

func TestEverythingBundledHasItsPicture(t *testing.T) {
	c := bundled(t)
	has := func(what string, hash content.Hash) {
		if content.HashOf(c.Files[hash]) != hash {
			t.Errorf("%s has no picture", what)
		}
	}
	for _, e := range c.Entities {
		has(e.Name, e.Art.File)
	}
	for _, item := range c.Items {
		has(item.Name, item.Icon)
	}
	for _, ability := range c.Abilities {
		has(ability.Name, ability.Icon)
	}
	for _, class := range formula.PlayerClasses() {
		has(string(class), c.PlayerArt[class])
	}
	for _, m := range c.Maps {
		for _, prop := range m.Props {
			has("a prop of "+m.Name, prop.Art)
		}
	}
}

func TestEveryBundledCreatureAndBaitCanBeFound(t *testing.T) {
	c := bundled(t)
	loaded, dropped := map[content.EntityID]bool{}, map[content.ItemID]bool{}
	for _, loader := range c.Loaders {
		for _, rule := range loader.Rules {
			loaded[rule.Mob] = true
		}
	}
	for _, e := range c.Entities {
		for _, reaction := range e.Reactions {
			for _, command := range reaction.Commands.Commands {
				loaded[command.Mob] = true
			}
		}
	}
	for id, e := range c.Entities {
		// A pet that cannot be tamed is a grown form, which never lives wild.
		grown := e.PetNote != "" && !e.Tameable && !e.Bonds() && c.RuleFor(id) == nil
		if !loaded[id] && !grown {
			t.Errorf("nothing loads %s", id)
		}
		for _, carried := range e.LoadItems {
			dropped[carried.Item] = true
		}
	}
	for _, thing := range c.Things {
		for _, loot := range thing.Loot {
			dropped[loot.Item] = true
		}
	}
	for id, item := range c.Items {
		if (item.Type == content.ItemTaming || item.Type == content.ItemMisc) && !dropped[id] {
			t.Errorf("nothing drops %s", id)
		}
	}
}

func TestEachBundledClassKeepsLearningAbilities(t *testing.T) {
	levels := map[formula.Class][]int{}
	for _, ability := range bundled(t).Abilities {
		levels[ability.Class] = append(levels[ability.Class], ability.Level)
	}
	for _, class := range formula.PlayerClasses() {
		if got := levels[class]; len(got) < 5 || slices.Min(got) != 1 || slices.Max(got) <= 10 {
			t.Errorf("%s learns abilities at the levels %v", class, got)
		}
	}
}

func TestTheBundledQuestsShowEveryTypeOfObjective(t *testing.T) {
	shown := map[content.ObjectiveType]bool{}
	for _, quest := range bundled(t).Quests {
		for _, o := range quest.Objectives {
			shown[o.Type] = true
		}
	}
	testutil.Equal(t, len(shown), len(content.ObjectiveTypes()), shown)
}

func TestABetterTreatIsWorthMore(t *testing.T) {
	c, _ := load.Catalog(resources.FS, nil, "")
	for _, a := range c.Items {
		for _, b := range c.Items {
			if b.TameRateBonus > 0 && a.TameRateBonus > b.TameRateBonus && c.World.ValueOf(a) <= c.World.ValueOf(b) {
				t.Errorf("%s is worth %d, and the weaker %s %d", a.ID, c.World.ValueOf(a), b.ID, c.World.ValueOf(b))
			}
		}
	}
}

func TestAHostWhoSwitchesASystemOffLosesOnlyTheLessonsFromThereOn(t *testing.T) {
	for lost, host := range map[content.QuestID]files{
		"a_good_egg":          {"world.yaml": "breeding: {eggs: 0}"},
		"no_two_alike":        {"world.yaml": "quirks: {perCreature: 0}"},
		"cat_among_the_boars": {"quests/a_word_in_its_ear.yaml": off},
	} {
		c, problems := load.Catalog(resources.FS, host.fs(), "data")
		if c == nil || c.Quests[lost] != nil || c.Quests["the_long_way_home"] == nil {
			t.Errorf("want the story without %s:\n%s", lost, lines(problems))
		}
	}
}
