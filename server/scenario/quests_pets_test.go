package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func takeTask(p *simtest.Player) {
	p.Do(&protocol.QuestOrder{Verb: protocol.QuestAccept, Mob: p.Load("elder").ID, Quest: "task"})
}

// taskCounts returns how far the objectives of a player's first quest have come, once it has had time to notice.
func taskCounts(g *simtest.Game, p *simtest.Player) string {
	g.Wait(time.Second)
	return fmt.Sprint(p.Quests.Active[0].Counts)
}

func TestOnlyACreatureOfTheElementOrWithTheQuirkCountsAsTamed(t *testing.T) {
	g, ash := questing(t, "objectives: [{type: tame, element: leaf}, {type: tame, quirk: bold}, {type: tame, quirk: calm}]",
		simtest.Sure, fourQuirks, files{"elements/leaf.yaml": "name: Leaf", "entities/goat/goat.yaml": "element: leaf", "world.yaml": "quirks: {perCreature: 1}"})
	takeTask(ash)
	tame := func(what string) string {
		ash.Type("/load mob %s", what)
		ash.Tame()
		g.Wait(5 * time.Second)
		return taskCounts(g, ash)
	}
	want(t, "after a keen fox", tame("fox keen"), "[0 0 0]")
	want(t, "after a bold goat", tame("goat bold"), "[1 1 0]")
	g.Restart()
	want(t, "after a restart", taskCounts(g, ash), "[1 1 0]")
	ash.Type("/quest abandon task")
	takeTask(ash)
	want(t, "when it is taken again", taskCounts(g, ash), "[1 0 0]")
}

func TestAKillOutmatchesOnlyWithAStrongPetOut(t *testing.T) {
	g, ash := questing(t, "objectives: [{type: outmatch, count: 5}]", elemental("leaf"), files{"entities/rat/rat.yaml": "element: water"})
	takeTask(ash)
	kill := func(id content.EntityID) string {
		mob := ash.Load(id)
		ash.Type("/set hp 1 target")
		ash.Type("/kill")
		g.Until("the kill", 20*time.Second, func() bool { return mob.Gone })
		return taskCounts(g, ash)
	}
	want(t, "with no pet", kill("dummy"), "[0]")
	ash.WithPet("hound", "Bolt")
	want(t, "with a weak one", kill("rat"), "[0]")
	want(t, "with a strong one", kill("dummy"), "[1]")
}

func TestAnOrderOutsideAnOpeningIsNotPerfect(t *testing.T) {
	g, ash := questing(t, "objectives: [{type: order, count: 2}, {type: perfectOrder}]")
	takeTask(ash)
	ash.Refused("/pet come", "pet")
	ash.WithPet("hound", "Bolt").Type("/pet come")
	want(t, "the counts", taskCounts(g, ash), "[1 0]")
}

func TestWhatWasDoneBeforeAQuestCountsUnlessItRecurs(t *testing.T) {
	const objectives = "objectives: [{type: evolve}, {type: trial, trial: gauntlet, count: 3}, {type: own, count: 3}, {type: ride}]"
	for repeat, before := range map[string]string{"never": "[1 2 2 1]", "daily": "[0 0 2 1]"} {
		t.Run(repeat, func(t *testing.T) {
			g, ash := inGauntlet(t, files{
				"entities/hound/hound.yaml": "{tameable: true, evolves: [{into: mastiff}]}", "entities/mastiff/mastiff.yaml": "{name: Mastiff, rideable: true, evolves: [{into: warg}]}",
				"entities/warg/warg.yaml": "name: Warg", "quests/task.yaml": "{name: Task, giver: elder, repeat: " + repeat + ", " + objectives + "}",
			})
			ash.Type("/pet evolve Bolt")
			clearWaves(g, ash, 2)
			ash.Type("/trial stop")
			g.Wait(10 * time.Second)
			ash.Do(&game.Ride{})
			takeTask(ash)
			want(t, "on taking it", taskCounts(g, ash), before)
			ash.Type("/pet evolve Bolt")
			clearWaves(g, ash, 3)
			want(t, "after doing more", taskCounts(g, ash), "[1 3 3 1]")
		})
	}
}
