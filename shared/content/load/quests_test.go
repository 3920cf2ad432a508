package load_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

const questAt = "data/quests/job.yaml:"

// job has its objectives on line 3, from column 14, and more on line 4.
func job(objectives, more string) files {
	return files{
		"quests/job.yaml":             "name: Job\ngiver: miller\nobjectives: [" + objectives + "]\n" + more,
		"entities/miller/miller.yaml": "name: Miller\nart: {from: fox}\naggression: friendly\nmerchant: {inventory: [{item: pelt}]}",
		"items/letter.yaml":           "name: Letter\ntype: quest",
		"factions/town.yaml":          "name: Town",
		peltFile:                      "value: 5",
	}
}

func TestObjectivesAreWordedUnlessWritten(t *testing.T) {
	c := mustLoad(t, job("{type: kill, mob: fox}, {type: collect, item: pelt}, {type: deliver, item: letter, mob: miller}, "+
		"{type: talk, mob: miller}, {type: tame, mob: fox}, {type: tame}, {type: talk, mob: fox, text: Ask around}", ""))
	var got []string
	for _, o := range c.Quests["job"].Objectives {
		got = append(got, o.Text)
	}
	want := []string{"Kill Fox", "Collect Pelt", "Bring Letter to Miller", "Talk to Miller", "Tame Fox", "Tame a creature", "Ask around"}
	testutil.Equal(t, got, want)
}

func TestAQuestMustBePossible(t *testing.T) {
	const tame = "{type: tame}"
	expectEach(t, []mistake{
		{"kill what", job("{type: kill}", ""), questAt + "3:15", "needs a mob"},
		{"talk to whom", job("{type: talk}", ""), questAt + "3:15", "needs a mob"},
		{"collect what", job("{type: collect}", ""), questAt + "3:15", "needs an item"},
		{"deliver what", job("{type: deliver, mob: miller}", ""), questAt + "3:15", "needs an item"},
		{"tame an item", job("{type: tame, item: pelt}", ""), questAt + "3:27", "takes no item"},
		{"collect for a mob", job("{type: collect, item: pelt, mob: fox}", ""), questAt + "3:42", "type: deliver"},
		{"two alike", job(tame+", "+tame, ""), questAt + "3:29", "repeats the objective on line 3"},
		{"kill a friend", job("{type: kill, mob: miller}", ""), questAt + "3:27", "is friendly"},
		{"tame a miller", job("{type: tame, mob: miller}", ""), questAt + "3:27", "cannot be tamed"},
		{"collect a pet", job("{type: collect, item: fox_charm}", ""), questAt + "3:30", "is a pet item"},
		{"hatch a fox", job("{type: hatch, mob: fox}", ""), questAt + "3:28", "takes no mob"},
		{"ride twice", job("{type: ride, count: 2}", ""), questAt + "3:27", "no count"},
		{"which trial", job("{type: trial}", ""), questAt + "3:15", "needs a trial"},
		{"kill a quirk", job("{type: kill, mob: fox, quirk: shy}", "").with("quirks/shy.yaml", "name: Shy"), questAt + "3:37", "no quirk"},
		{"tame an empty element", job("{type: tame, element: ice}", "").with("elements/ice.yaml", "name: Ice"), questAt + "3:15", "can be tamed"},
		{"outmatch with no elements", job("{type: outmatch}", ""), questAt + "3:15", "no element is strong"},
		{"nothing to ride", job("{type: ride}", ""), questAt + "3:15", "no mob is rideable"},
		{"nothing evolves", job("{type: evolve}", ""), questAt + "3:15", "no mob evolves"},
		{"no keeper", job("{type: breed}", ""), questAt + "3:15", "no mob is a keeper"},
		{"too many species", job("{type: own, count: 9}", ""), questAt + "3:15", "the field guide has only"},
		{"pet as a reward", job(tame, "rewards: {items: [{item: fox_charm}]}"), questAt + "4:20", "is a pet item"},
		{"core standing", job(tame, "rewards: {standings: [{faction: town, standing: 1}]}"), questAt + "4:24", "is a core faction"},
		{"gives what sells", job(tame, "gives: [{item: pelt}]"), questAt + "4:10", "needs type: quest"},
		{"levels crossed", job(tame, "maxLevel: 2\nminLevel: 3"), questAt + "4:1", "maxLevel 2 is below minLevel 3"},
		{"its own prerequisite", job(tame, "prerequisite: job"), questAt + "4:1", "job → job"},
	})
}

func TestOnlyTheQuestsInACircleAreBlamedForIt(t *testing.T) {
	const after = "name: X\ngiver: fox\nobjectives: [{type: tame}]\nprerequisite: job"
	_, problems := loadWith(job("{type: tame}", "prerequisite: back").with("quests/back.yaml", after).with("quests/outside.yaml", after))
	if got := lines(problems); len(problems) != 2 || !strings.Contains(got, "job → back → job") || strings.Contains(got, "outside") {
		t.Error(got)
	}
}

func TestARepeatableQuestThatMakesGoldIsWarnedOf(t *testing.T) {
	const again, twoPelts, at = "repeatable: true\n", "{type: collect, item: pelt, count: 2}", questAt + "4:1: warning:"
	expectEach(t, []mistake{
		{"bought", job(twoPelts, again+"rewards: {gold: 16, items: [{item: pelt}]}"), at, "pays 21 in gold and items, but a merchant sells what it asks for at 20"},
		{"only talk", job("{type: talk, mob: fox}", again+"rewards: {xp: 1}"), at, "costs nothing"},
		{"its own letter", job("{type: deliver, item: letter, mob: fox}", again+"gives: [{item: letter}]\nrewards: {gold: 1}"), at, "costs nothing"},
	})
	mustLoad(t, job(twoPelts, again+"rewards: {gold: 20, xp: 50}"))
	mustLoad(t, job(twoPelts, "rewards: {gold: 999}"))
	mustLoad(t, job(twoPelts+", {type: kill, mob: fox}", again+"rewards: {gold: 999}"))
	mustLoad(t, job("{type: collect, item: sword}", again+"rewards: {gold: 999}"))
}
