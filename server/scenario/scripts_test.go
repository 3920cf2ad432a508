package scenario_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
)

// bargain has a wait between every two of its parts, and its cost comes last.
var bargain = reacting(sturdy, `{event: say, match: go, condition: '!hasMark("paid")', commands: [reward gold 7, wait 0.1, reward xp 5, wait 0.1,
  reward pet goat 2, wait 0.1, reward item honey 2, start quest hunt, wait 0.1, mark paid, take fish 2, charge 3, say Done.]}`)

var hunt = files{"quests/hunt.yaml": "{name: Hunt, giver: elder, minLevel: 9, objectives: [{type: kill, mob: rat}]}"}

const (
	beforeBargain = "gold 3, xp 0, fish 2, honey 0, pets 0, quests 0"
	afterBargain  = "gold 7, xp 5, fish 0, honey 2, pets 1, quests 1"
)

func holdings(p *simtest.Player) string {
	return fmt.Sprintf("gold %d, xp %d, fish %d, honey %d, pets %d, quests %d",
		p.Status.Gold, p.Status.XP, p.Count("fish"), p.Count("honey"), len(p.Roster.Pets), len(p.Quests.Active))
}

func TestADealIsWholeOrAbsentAfterACrashOnAnyTick(t *testing.T) {
	catalog := simtest.Catalog(t, bargain, hunt)
	for _, stalled := range []bool{false, true} {
		for ticks := range 10 {
			g := simtest.NewOn(t, catalog, 1)
			ash := g.Join("Ash")
			ash.Do(say("/set gold 3"), say("/load item fish 2"))
			ash.Relog()
			ash.Load("m")
			g.StallStore(stalled)
			ash.Queue(say("go"))
			g.Wait(time.Duration(ticks) * motion.Tick)
			told := ash.Heard("You receive") > 0
			g.Crash()
			g.StallStore(false)
			if !ash.Online() {
				ash.LogIn()
			}
			if now := holdings(ash); now != afterBargain && (told || now != beforeBargain) {
				t.Errorf("after a crash on tick %d, told %v: %s", ticks, told, now)
			}
			if holdings(ash) == afterBargain {
				ash.Type("/load item fish 2") // so that only the mark stands in the way
			}
			ash.Do(say("/load mob m"), say("/load mob m"), say("go"), say("go"))
			g.Wait(time.Second)
			want(t, "after asking two copies twice", strings.Replace(holdings(ash), "fish 2", "fish 0", 1), afterBargain)
		}
	}
}

func TestADealThatCannotBeMadeChangesNothingAndSaysWhy(t *testing.T) {
	for why, c := range map[string]struct {
		world string
		lines []string
	}{
		"Smoked Fish":    {"{}", []string{"/set gold 3", "/load item fish"}},
		"3 gold":         {"{}", []string{"/set gold 2", "/load item fish 2"}},
		"roster is full": {"pets: {rosterCap: 1}", []string{"/set gold 3", "/load item fish 2", "/load item hound_charm", "/use hound_charm"}},
		"switched off":   {"features: {pets: no}", []string{"/set gold 3", "/load item fish 2"}},
		"no room for":    {"player: {bagSlots: 1, mailLetters: 1}", []string{"/set gold 3", "/load item hound_charm", "/drop hound_charm", "/load item fish 3"}},
	} {
		g, ash := newGame(t, bargain, hunt, files{"world.yaml": c.world})
		for _, line := range append(c.lines, "/load mob m") {
			ash.Type("%s", line)
		}
		before := holdings(ash)
		ash.Type("go")
		g.Wait(time.Second)
		want(t, why, holdings(ash), before)
		want(t, why+": reasons and last words", fmt.Sprint(ash.Heard(why), ash.Heard("Done.")), "1 0")
	}
}

func TestARewardThatDoesNotFitWaitsInTheMail(t *testing.T) {
	_, ash := newGame(t, files{"world.yaml": "{player: {bagSlots: 1}, pets: {rosterCap: 1}}"},
		reacting("", onGo("reward item honey", "reward item fish 3", "reward pet goat", "reward pet ember 4")))
	ash.Do(say("/load mob m"), say("go"))
	want(t, "bag, roster and mail", fmt.Sprint(ash.Count("honey"), len(ash.Roster.Pets), ash.Mail[0].Holds.Count, ash.Mail[1].Holds.Pet.Level), "1 1 3 4")
}

func TestAGiftIsRefusedIfItsRewardCannotBePaid(t *testing.T) {
	_, ash := withBolt(t, files{"world.yaml": "pets: {rosterCap: 1}"}, reacting("", `{event: receive, commands: reward pet goat}`))
	ash.Do(say("/load mob m"), say("/load item fish"))
	ash.Refused("/give fish mob", "roster is full")
	want(t, "fish", ash.Count("fish"), 1)
}

func TestAMarkThatADealTakesBackKeepsItsWait(t *testing.T) {
	g, ash := newGame(t, reacting("", `{event: talk, condition: '!hasMark("resting")', commands: [mark resting, reward gold 1, wait 5, unmark resting]}`))
	for range 2 {
		ash.Load("m")
		ash.Type("/talk")
	}
	want(t, "gold, and the window", fmt.Sprint(ash.Status.Gold, ash.Dialog.Mob), "1 0")
	g.Wait(5 * time.Second)
	ash.Type("/talk")
	want(t, "gold later", ash.Status.Gold, 2)
}

func inRoom(room string, reactions ...string) files {
	return files{"room_reactions/" + room + ".yaml": "{room: " + room + ", name: Trap, reactions: [" + strings.Join(reactions, ", ") + "]}"}
}

func TestARoomReactsToEachOfItsEvents(t *testing.T) {
	g, ash, wren := withWren(t, inRoom("camp", `{event: enter, commands: ["show {self} greets {actor}.", hurt 50%, heal 3, sound coins]}`,
		`{event: enter, once: found, commands: [reward gold 5, load mob rat]}`, `{event: leave, commands: show Bye.}`,
		`{event: say, match: sesame, commands: echo It creaks.}`, `{event: periodic, everySeconds: 2, commands: show Drip.}`))
	ash.Type("sesame")
	want(t, "speech outside", ash.Heard("creaks"), 0)
	ash.Type("/goto 18 18")
	want(t, "entering", fmt.Sprint(ash.Heard("Trap greets Ash."), wren.Heard("greets"), ash.Sounds, len(ash.Mobs("rat"))), "1 0 [coins] 1")
	wantNear(t, "health", float64(ash.You.HP), float64(ash.You.MaxHP)/2+3, 1)
	ash.Type("open sesame")
	g.Wait(5 * time.Second)
	want(t, "creaks, and drips inside and outside", fmt.Sprint(wren.Heard("creaks"), ash.Heard("Drip."), wren.Heard("Drip.")), "1 2 0")
	ash.Type("/goto plain")
	want(t, "leaving", ash.Heard("Bye."), 1)
	g.Restart()
	ash.Type("/goto camp")
	want(t, "a second visit", fmt.Sprint(ash.Heard("greets"), ash.Status.Gold), "1 5")
}

func TestRoomReactionsThatShareAOnceExcludeEachOther(t *testing.T) {
	_, ash := newGame(t, inRoom("camp", `{event: say, match: oak, once: tree, commands: [charge 99, reward gold 100]}`,
		`{event: say, match: elm, once: tree, commands: reward gold 5}`, `{event: say, match: yew, once: tree, commands: [reward gold 7, show Yew.]}`))
	ash.Type("/goto camp")
	ash.Type("oak, elm or yew")
	want(t, "gold from the first that can be paid for, and the next one's text", fmt.Sprint(ash.Status.Gold, ash.Heard("Yew.")), "5 0")
}

func TestADoorTakesItsKeyAndLeadsToAnotherMap(t *testing.T) {
	g, ash := newGame(t, inRoom("camp", `{event: enter, commands: [teleport cave_mouth, take fish]}`))
	ash.Type("/goto camp")
	want(t, "without the key", ash.Map.ID, "field")
	ash.Do(say("/goto plain"), say("/load item fish"))
	ash.Queue(say("/goto camp"))
	g.Wait(time.Second)
	want(t, "with it", fmt.Sprint(ash.Map.ID, ash.Count("fish")), fmt.Sprint(content.MapID("cave"), 0))
}

func TestTeleportsThatSetEachOtherOffAreCutOff(t *testing.T) {
	for _, other := range []string{"shrine", "cave_mouth"} {
		for _, reaction := range []string{"{event: enter, commands: [teleport %s]}", "{event: enter, commands: [wait 0.2, teleport %s]}", "{event: periodic, everySeconds: 0.5, commands: [teleport %s]}"} {
			g, ash := newGame(t, inRoom("camp", fmt.Sprintf(reaction, other)), inRoom(other, fmt.Sprintf(reaction, "camp")))
			ash.Queue(say("/goto camp"))
			g.Wait(5 * time.Second)
			for range 30 {
				g.Step()
				want(t, other+" "+reaction+": at rest", ash.Map.ID == "field" && ash.You.Pos.X < 20, true)
			}
			if len(g.Warnings) != 1 || !strings.HasPrefix(g.Warnings[0], "overrides/room_reactions/camp.yaml: Trap: a player was teleported 4 times") {
				t.Errorf("%s: warnings = %q", reaction, g.Warnings)
			}
		}
	}
}

func TestAPlayerWhoWalksCanBeTeleportedAnyNumberOfTimes(t *testing.T) {
	g, ash := newGame(t, inRoom("mid_wood", `{event: enter, commands: [teleport west_wood, show Back.]}`))
	ash.Type("/goto west_wood")
	ash.Walk(motion.East, 200)
	want(t, "sent back often, with no warning", ash.Heard("Back.") > 8 && len(g.Warnings) == 0, true)
}

func TestNobodyPaysForATeleportThatIsLeftOut(t *testing.T) {
	g, ash := newGame(t, inRoom("camp", "{event: enter, commands: [charge 1, teleport shrine]}"), inRoom("shrine", "{event: enter, commands: [charge 1, teleport camp]}"))
	ash.Do(say("/set gold 9"), say("/goto camp"))
	g.Wait(time.Second)
	want(t, "gold after four teleports", ash.Status.Gold, 5)

	g, ash = newGame(t, reacting("", `{event: talk, commands: [charge 1, teleport cave_mouth]}`))
	ash.Do(say("/set gold 9"), say("/load mob m"))
	g.StallStore(true)
	for range 3 {
		ash.Queue(say("/talk"))
		g.Wait(200 * time.Millisecond)
	}
	g.StallStore(false)
	g.Wait(time.Second)
	want(t, "after asking thrice for one crossing", fmt.Sprint(ash.Map.ID, " ", ash.Status.Gold), "cave 8")
}
