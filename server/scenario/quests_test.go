package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/protocol"
)

// questing gives the elder a quest, called Task, and brings in a player beside them.
func questing(t *testing.T, fields string, more ...files) (*simtest.Game, *simtest.Player) {
	t.Helper()
	g, ash := newGame(t, append(more, mob("aggression: friendly"), files{
		"items/letter.yaml": "{name: Letter, type: quest}", "quests/task.yaml": "{name: Task, giver: elder, " + fields + "}",
	})...)
	ash.Load("elder")
	return g, ash
}

const talkToElder = "objectives: [{type: talk, mob: elder}]"

func TestEachObjectiveIsMetByItsDeed(t *testing.T) {
	for objective, deeds := range map[string][]string{
		"objectives: [{type: kill, mob: rat, count: 2}]":                               {"/load mob rat", "/kill", "/load mob rat", "/kill"},
		"objectives: [{type: collect, item: fish, count: 2}]":                          {"/load item fish", "/load item fish 2"},
		"objectives: [{type: talk, mob: m}]":                                           {"/load mob m", "/enquire"},
		"gives: [{item: letter}], objectives: [{type: deliver, item: letter, mob: m}]": {"/load mob m", "/give letter to mob"},
		"objectives: [{type: deliver, item: fish, count: 2, mob: m}]":                  {"/load mob m", "/load item fish", "/enquire", "/load item fish 2", "/enquire"},
		"objectives: [{type: tame, mob: goat}]":                                        {"/load mob goat", "/tame"},
		"objectives: [{type: tame}]":                                                   {"/load mob fox", "/tame"},
	} {
		t.Run(objective, func(t *testing.T) {
			g, ash := questing(t, objective, simtest.Sure)
			want(t, "marker", fmt.Sprint(ash.Quests.Markers), fmt.Sprint([]protocol.Marker{{Entity: "elder", State: protocol.QuestAvailable}}))
			ash.Type("/quest accept")
			for _, deed := range deeds {
				want(t, "ready before "+deed, ash.Quests.Active[0].Ready, false)
				ash.Type("%s", deed)
				g.Wait(3200 * time.Millisecond)
			}
			g.Restart()
			want(t, "marker", ash.Quests.Markers[0], protocol.Marker{Entity: "elder", State: protocol.QuestReady})
			ash.Load("elder")
			ash.Type("/quest complete Task")
			want(t, "log", fmt.Sprint(ash.Quests), "{[] [] [task]}")
			want(t, "items left over", ash.Count("letter") == 0 && ash.Count("fish") <= 1, true)
		})
	}
}

func TestAQuestPaysItsRewardsOnce(t *testing.T) {
	g, ash := questing(t, talkToElder+", thanks: Well done., rewards: {xp: 30, gold: 4, items: [{item: fish, count: 2}], standings: [{faction: guild, standing: 5}]}")
	ash.Type("/quest accept task")
	ash.Refused("/quest complete task", "not finished")
	ash.Do(say("/enquire"), say("/quest complete task"), say("/quest complete task"))
	want(t, "the second try", ash.Refusal(), "That quest is not in your log.")
	want(t, "thanks", ash.Heard("Elder: Well done."), 1)
	g.Crash()
	want(t, "rewards", fmt.Sprint(ash.Status.XP, ash.Status.Gold, ash.Count("fish"), ash.Sheet.Standings), "30 4 2 [{guild 5}]")
	ash.Load("elder")
	ash.Refused("/quest accept task", "already done")
}

func TestARepeatableQuestStartsAfresh(t *testing.T) {
	_, ash := questing(t, talkToElder+", repeatable: yes")
	ash.Do(say("/quest accept"), say("/enquire"), say("/quest complete"))
	ash.Type("/quest accept")
	want(t, "progress", fmt.Sprint(ash.Quests.Active[0].Counts, ash.Quests.Active[0].Ready), "[0] false")
}

func TestAQuestIsOfferedByLevelPrerequisiteAndCondition(t *testing.T) {
	_, ash := questing(t, talkToElder+", minLevel: 2, maxLevel: 3, prerequisite: first, condition: gold > 0",
		files{"quests/first.yaml": "{name: First, giver: elder, " + talkToElder + "}"})
	for _, step := range [][2]string{
		{"/set level 1", "too low"}, {"/set level 4", "too high"}, {"/set level 3", "comes before"},
		{"/quest accept first", "comes before"}, {"/enquire", "comes before"}, {"/quest complete first", "not open"},
	} {
		ash.Type("%s", step[0])
		ash.Refused("/quest accept task", step[1])
	}
	want(t, "markers", len(ash.Quests.Markers), 0)
	ash.Do(say("/set gold 1"), say("/enquire"))
	want(t, "offers", fmt.Sprint(ash.Dialog.Quests), fmt.Sprint([]protocol.QuestOffer{{Quest: "task", State: protocol.QuestAvailable}}))
}

func TestAQuestIsHandedInToItsReceiver(t *testing.T) {
	_, ash := questing(t, talkToElder+", handInTo: m")
	ash.Do(say("/quest accept"), say("/enquire"))
	ash.Refused("/quest complete task", "for Mob to reward")
	ash.Load("m")
	ash.Type("/quest complete")
}

func TestAcceptingNeedsRoomAndAbandoningTakesBackWhatWasGiven(t *testing.T) {
	_, ash := questing(t, talkToElder+", gives: [{item: letter}]", files{"world.yaml": "player: {bagSlots: 1}"})
	ash.Type("/load item fish")
	ash.Refused("/quest accept", "bag is full")
	ash.Do(say("/drop fish"), say("/quest accept"), say("/quest abandon task"))
	want(t, "quests and letters", fmt.Sprint(len(ash.Quests.Active), ash.Count("letter")), "0 0")
}

func TestProgressOutlastsAnEditAndTheQuestsRemoval(t *testing.T) {
	g, ash := questing(t, "objectives: [{type: kill, mob: rat, count: 2}]")
	ash.Do(say("/quest accept"), say("/load mob rat"), say("/kill"))
	ash.Await("Task: Kill Rat (1 of 2)")
	g.Reload()
	g.Restart()
	want(t, "quests shown", len(ash.Quests.Active), 0)
	g.Reload(files{"quests/task.yaml": "{name: Task, giver: elder, objectives: [{type: talk, mob: elder}, {type: kill, mob: rat, count: 5}]}"})
	ash.Do()
	want(t, "progress", fmt.Sprint(ash.Quests.Active[0].Counts), "[0 1]")
}

func TestAQuestCanStartByItselfAndTeachByDoing(t *testing.T) {
	g, ash := questing(t, "autoAccept: yes, description: Spread your wings., objectives: [{type: fly}, {type: editLayout}, {type: visit, room: camp}]")
	counts := func() string {
		g.Wait(time.Second)
		return fmt.Sprint(ash.Quests.Active[0].Counts)
	}
	ash.Await("Spread your wings.")
	ash.Fly(3)
	ash.Type("/goto 10 10")
	want(t, "alone, over the room", counts(), "[0 0 0]")
	ash.WithPet("hound", "Bolt")
	want(t, "with a pet", counts(), "[1 0 0]")
	ash.Fly(0)
	ash.Do(&protocol.EditedLayout{})
	want(t, "landed", counts(), "[1 1 1]")
	ash.Type("/quest abandon task")
	g.Restart()
	g.Wait(time.Second)
	want(t, "quests once it has been abandoned", len(ash.Quests.Active), 0)
}

func TestAQuestRefusalNamesItsCause(t *testing.T) {
	_, ash := questing(t, "minLevel: 2, objectives: [{type: kill, mob: rat}]")
	ash.Refused("/quest accept", "Elder has no quest to offer you.")
	ash.Refused("/quest accept Task", "too low")
	ash.Do(say("/set level 2"), say("/quest accept"))
	ash.Refused("/quest complete", "You have no finished quest for Elder.")
}

const letterForMob = "gives: [{item: letter}], objectives: [{type: deliver, item: letter, mob: m}]"

func TestTheGiverReplacesALostItem(t *testing.T) {
	thief := files{"entities/thief/thief.yaml": "{name: Thief, aggression: friendly, reactions: [{event: load, commands: take letter 1 ash}]}"}
	for _, quest := range []string{letterForMob, "gives: [{item: letter}], objectives: [{type: collect, item: letter}]"} {
		for _, loss := range []string{"/drop letter", "/load mob thief"} {
			g, ash := questing(t, quest, thief)
			ash.Do(say("/quest accept"), say("/enquire elder"))
			want(t, "letters after asking with one in hand", ash.Count("letter"), 1)
			ash.Type("%s", loss)
			g.Wait(3 * time.Second)
			want(t, "hints", ash.Heard("Task: ask Elder for another Letter."), 1)
			want(t, "lost", ash.Quests.Active[0].Lost, "letter")
			want(t, "markers", fmt.Sprint(ash.Quests.Markers), fmt.Sprint([]protocol.Marker{{Entity: "elder", State: protocol.QuestReady}}))

			ash.Do(say("/enquire elder"), say("/enquire elder"))
			want(t, "replacements", ash.Heard("Elder replaces what you lost: Letter."), 1)
			g.Crash()
			want(t, "letters, and what is lost", fmt.Sprint(ash.Count("letter"), ash.Quests.Active[0].Lost), "1")
			ash.Do(say("/load mob m"), say("/enquire"), say("/load mob elder"), say("/enquire"), say("/quest complete"))
			want(t, "done, and letters left", fmt.Sprint(ash.Quests.Done, ash.Count("letter")), "[task] 0")
		}
	}
}

func TestAReplacementWaitsForRoomInTheBag(t *testing.T) {
	_, ash := questing(t, letterForMob, files{"world.yaml": "player: {bagSlots: 1}"})
	ash.Do(say("/quest accept"), say("/drop letter"), say("/load item fish"), say("/enquire"))
	want(t, "told of the bag", ash.Heard("Elder has Letter for you, but your bag is full."), 1)
	ash.Type("/drop fish")
	ash.Type("/enquire")
	want(t, "letters", ash.Count("letter"), 1)
}

func TestReplacementsEarnNothing(t *testing.T) {
	const pays = "load item fish\n      give fish"
	for name, deeds := range map[string][]string{
		"given":     {"/give letter to fence"},
		"taken":     {"trade"},
		"collected": {"/target elder", "/quest accept collect", "/quest complete collect", "/quest abandon collect"},
		"delivered": {"/target elder", "/quest accept deliver", "/enquire fence", "/target elder", "/quest complete deliver", "/quest abandon deliver"},
	} {
		t.Run(name, func(t *testing.T) {
			const side = "{name: Side, giver: elder, repeatable: yes, rewards: {items: [{item: fish}]}, objectives: [%s]}"
			g, ash := questing(t, letterForMob, files{
				"quests/collect.yaml": fmt.Sprintf(side, "{type: collect, item: letter}"),
				"quests/deliver.yaml": fmt.Sprintf(side, "{type: deliver, item: letter, mob: fence}"),
				"entities/fence/fence.yaml": "name: Fence\naggression: friendly\nreactions:\n  - event: receive\n    commands: |\n      " + pays +
					"\n  - event: say\n    match: trade\n    commands: |\n      take letter\n      " + pays,
			})
			ash.Type("/quest accept task")
			ash.Load("fence")
			for range 3 {
				for _, deed := range append(deeds, "/enquire elder") {
					ash.Do(say(deed))
					g.Wait(time.Second)
				}
				ash.Relog()
			}
			want(t, "fish, for the first letter only", ash.Count("fish"), 1)
			want(t, "letters", ash.Count("letter"), 1)
		})
	}
}

func TestACreatureTamedBeforeItsQuestCountsOnce(t *testing.T) {
	for fields, counts := range map[string]string{
		"objectives: [{type: tame, mob: fox}]":                  "[1]",
		"objectives: [{type: tame, mob: fox, count: 3}]":        "[1]",
		"objectives: [{type: tame, mob: goat}]":                 "[0]",
		"objectives: [{type: tame}]":                            "[0]",
		"objectives: [{type: tame, mob: fox}], repeatable: yes": "[0]",
	} {
		g, ash := questing(t, fields, simtest.Sure)
		ash.Load("fox")
		ash.Tame()
		ash.Type("/quest accept")
		g.Wait(3 * time.Second)
		want(t, fields, fmt.Sprint(ash.Quests.Active[0].Counts), counts)
	}
}

func TestATameIsKeptWhenItsQuestComesToNameACreature(t *testing.T) {
	g, ash := questing(t, "objectives: [{type: tame}]", simtest.Sure)
	ash.Type("/quest accept")
	ash.Load("fox")
	ash.Tame()
	g.Reload(files{"quests/task.yaml": "{name: Task, giver: elder, objectives: [{type: tame, mob: goat}]}"})
	g.Restart()
	want(t, "ready", ash.Quests.Active[0].Ready, true)
}

func TestTheLogSaysWhichQuestIsNewestAndWhichAreNews(t *testing.T) {
	_, ash := questing(t, talkToElder, files{"quests/a.yaml": "{name: A, giver: elder, " + talkToElder + "}"})
	log := func() (got string) {
		for _, p := range ash.Quests.Active {
			got += fmt.Sprintln(p.Quest, p.Order, p.Fresh)
		}
		return got
	}
	ash.Type("/quest accept task")
	ash.Relog()
	ash.Type("/quest accept a")
	want(t, "the log", log(), "a 1 true\ntask 0 false\n")
}
