package scenario_test

import (
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestBuilderCommandsAreForBuilders(t *testing.T) {
	ash := simtest.New(t).JoinAs("Ash", formula.Mage, protocol.RolePlayer)
	for _, line := range []string{"/load mob goat", "/LOAD item honey", "/set level 20", "/goto 1 1", "/purge"} {
		ash.Refused(line, "Only builders")
	}
	ash.Type("/help")
	want(t, "help on /tame", ash.Heard("/tame"), 1)
	want(t, "help on /purge", ash.Heard("/purge"), 0)
}

func TestBadCommandsNameTheirCause(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	for line, cause := range map[string]string{
		"/tmae":                  "Did you mean /tame?",
		"/load mob gaot":         "Did you mean goat?",
		"/load item honey 0":     "from 1 to",
		"/load item honey -1":    "from 1 to",
		"/load item sword 25":    "no room",
		"/load":                  "Usage: /load mob ID",
		"/set level 21":          "from 1 to 20",
		"/set tamingLevel 51":    "from 1 to 50",
		"/set gold 1e99":         "whole number",
		"/set hp NaN":            "from 0 to 100",
		"/set hp 50 target":      "no target",
		"/set hp 50 pet":         "no pet",
		"/goto 5 Inf":            "from 0 to 80",
		"/goto nowhere":          "no room",
		"/purge":                 "Select",
		"/target dragon":         `no "dragon"`,
		"/use honey":             "in your bag",
		"/cast meteor":           "don't know",
		"/w Wren":                "Usage",
		"/mail take 3":           "no letter",
		"/pet dance":             "Usage: /pet list",
		"one\nWren: two":         "printable",
		"\xff":                   "printable",
		strings.Repeat("é", 501): "at most 500",
	} {
		ash.Refused(line, cause)
	}
}

func TestSpeechStaysTextAndCanBeIgnored(t *testing.T) {
	_, ash, wren := withWren(t)
	wren.Do(say("100%s <b>sure</b>"))
	want(t, "heard", ash.Heard("Wren: 100%s <b>sure</b>"), 1)
	ash.Type("/ignore WREN")
	ash.Relog()
	wren.Type("hello")
	want(t, "heard while ignoring", ash.Heard("hello"), 0)
	ash.Type("/ignore wren")
	wren.Type("hello")
	want(t, "heard again", ash.Heard("hello"), 1)
}

func TestTargetTakesTheNearestMatchAndPrefersWildMobs(t *testing.T) {
	g := simtest.New(t, files{"entities/rat/rat.yaml": "keywords: [vermin]"})
	ash := g.Join("Ash").WithPet("hound", "Straw")
	ash.Load("dummy")
	ash.Type("/goto 45.5 20.5")
	near, rat := ash.Load("dummy"), ash.Load("rat")
	ash.Type("/goto 48.5 20.5")
	for line, id := range map[string]protocol.ID{"straw": near.ID, "Straw Dummy": near.ID, "dum": near.ID, "vermin": rat.ID, "rat": rat.ID} {
		ash.Type("/target %s", line)
		want(t, "target of "+line, ash.Target.ID, id)
	}
}

func TestLookDescribesTheRoomAndWhoIsInIt(t *testing.T) {
	_, ash := newGame(t, files{"entities/rat/rat.yaml": "{roomDescription: A rat skulks., lookDescription: Whiskers.}"})
	ash.Load("rat")
	ash.Load("goat")
	ash.Type("/look")
	for _, text := range []string{"Flat and green.", "A rat skulks.", "Goat is here."} {
		want(t, text, ash.Heard(text), 1)
	}
	ash.Type("/look rat")
	want(t, "the rat's description", ash.Heard("Whiskers."), 1)
}

func TestGotoARoomOnAnotherMapIsAnsweredThere(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Type("/goto cave_mouth")
	want(t, "map", ash.Map.ID, "cave")
	want(t, "x", ash.Self().At.Vec().X, 10)
}

func TestHelpListsLayoutAndSuggestsOnlyWhatThePlayerMayUse(t *testing.T) {
	g := simtest.New(t)
	ash, wren := g.JoinAs("Ash", formula.Mage, protocol.RolePlayer), g.Join("Wren")
	ash.Type("/help")
	want(t, "lines on /layout", ash.Heard("/layout [NAME | reset]"), 1)
	ash.Refused("/purg", "Unknown command /purg. Type /help")
	wren.Refused("/purg", "Did you mean /purge?")
}

func TestAMutedPlayerCannotSpeakThroughAPetsName(t *testing.T) {
	g, ash := withBolt(t)
	ash.Mute(time.Minute)
	ash.Refused("/pet rename Bolt Hear me", "muted")
	ash.RefusedMessage(&protocol.PetOrder{Verb: protocol.PetRename, Pets: []protocol.PetID{ash.Roster.Active}, Name: "Hear me"}, "muted")
	g.Skip(time.Minute)
	ash.Type("/pet rename Bolt Rex")
}

func TestAMobsSpeechIsMarkedAndOutlastsIgnoringAPlayerOfItsName(t *testing.T) {
	g := simtest.New(t, files{"entities/elder/elder.yaml": "reactions: [{event: say, match: 任务, commands: say Hello.}]"})
	ash, impostor := g.Join("Ash"), g.Join("Elder")
	ash.Load("elder")
	impostor.Type("Hello.")
	want(t, "the player's line is marked", ash.Lines[len(ash.Lines)-1].FromMob, false)
	ash.Type("/ignore Elder")
	ash.Type("有任务吗？")
	ash.Await("Elder: Hello.")
	want(t, "the mob's line is marked", ash.Lines[len(ash.Lines)-1].FromMob, true)
}
