package load_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	foxAt   = "data/" + foxFile + ":"
	zapFile = "abilities/zap.yaml"
	zap     = "name: Zap\neffects: [{type: damage}]"
)

func (f files) with(name, text string) files {
	f[name] = text
	return f
}

func TestEveryCommandIsRead(t *testing.T) {
	var script strings.Builder
	var want []content.Command
	for line, command := range map[string]content.Command{
		"SAY Well:  #1, {actor}!": {Verb: content.VerbSay, Text: "Well:  #1, {actor}!"},
		"yell Hey":                {Verb: content.VerbYell, Text: "Hey"},
		"emote wags {their} tail": {Verb: content.VerbEmote, Text: "wags {their} tail"},
		"echo Écho":               {Verb: content.VerbEcho, Text: "Écho"},
		"kill":                    {Verb: content.VerbKill},
		"Kill Actor":              {Verb: content.VerbKill},
		"cast zap Red":            {Verb: content.VerbCast, Ability: "zap", Who: "red"},
		"flee":                    {Verb: content.VerbFlee},
		"goto\teast":              {Verb: content.VerbGoto, Room: "east"},
		"follow nobody":           {Verb: content.VerbFollow, Who: content.Nobody},
		"get":                     {Verb: content.VerbGet},
		"get pelt":                {Verb: content.VerbGet, Item: "pelt"},
		"drop pelt":               {Verb: content.VerbDrop, Item: "pelt", Count: 1},
		"give pelt 3 fox":         {Verb: content.VerbGive, Item: "pelt", Count: 3, Who: "fox"},
		"take pelt fox":           {Verb: content.VerbTake, Item: "pelt", Count: 1, Who: "fox"},
		"equip sword":             {Verb: content.VerbEquip, Item: "sword"},
		"Load  Mob fox":           {Verb: content.VerbLoadMob, Mob: "fox"},
		"load item pelt 2":        {Verb: content.VerbLoadItem, Item: "pelt", Count: 2},
		"despawn":                 {Verb: content.VerbDespawn},
		"mark met":                {Verb: content.VerbMark, Text: "met"},
		"unmark met actor":        {Verb: content.VerbUnmark, Text: "met"},
		"wait 1,5":                {Verb: content.VerbWait, Seconds: 1.5},
	} {
		script.WriteString("  " + line + "\n\n  # a comment\n")
		want = append(want, command)
	}
	c := mustLoad(t, fox("useAbilities: true\ncombatScript: |\n"+script.String()).with(zapFile, zap))
	testutil.Equal(t, c.Entities["fox"].CombatScript.Commands, want)
}

func TestAScriptIsABlockOrAList(t *testing.T) {
	want := []content.Command{{Verb: content.VerbSay, Text: "Go away"}, {Verb: content.VerbFlee}}
	for _, script := range []string{
		"|\r\n  say Go away  \r\n  flee", "|-\n\n    say Go away\n      flee\n", "[say Go away, flee]", `"say Go away\nflee"`,
		"\n  - say Go\n    away\n  -\n  # none\n  - 'flee'",
	} {
		testutil.Equal(t, mustLoad(t, fox("combatScript: "+script)).Entities["fox"].CombatScript.Commands, want, script)
	}
}

func TestABadCommandIsReportedAtItsWord(t *testing.T) {
	line := func(text string) files {
		return fox("combatScript: | # boss\n\n  flee\n  # next\n  " + text + "\n  flee\nlevel: 3")
	}
	expectEach(t, []mistake{
		{"unknown verb", line("yel Hi"), foxAt + "5:3", `did you mean "yell"?`},
		{"dash in a block", line("- say Hi"), foxAt + "5:3", `do not start with "-"`},
		{"load what", line("load fox"), foxAt + "5:8", "write load mob MOB, or load item"},
		{"nothing to say", line("say"), foxAt + "5:3", "TEXT is missing"},
		{"extra word", line("flee now"), foxAt + "5:8", "one word too many; write flee"},
		{"unknown ability", line("cast zop").with(zapFile, zap), foxAt + "5:8", `unknown ability "zop"; did you mean "zap"?`},
		{"unknown item", line("give plet"), foxAt + "5:8", `did you mean "pelt"?`},
		{"unknown mob", line("load mob fix"), foxAt + "5:12", `did you mean "fox"?`},
		{"unknown room", line("goto eats"), foxAt + "5:8", `did you mean "east"?`},
		{"count first", line("give 2 pelt"), foxAt + "5:8", "write give ITEM [COUNT] [WHO]"},
		{"count of 0", line("drop pelt 0"), foxAt + "5:13", "from 1 to 9999"},
		{"negative count", line("take pelt -1"), foxAt + "5:13", "from 1 to 9999"},
		{"half an item", line("take pelt 1.5"), foxAt + "5:13", "not a whole number"},
		{"wait for nothing", line("wait 0"), foxAt + "5:8", "above 0"},
		{"wait in words", line("wait long"), foxAt + "5:8", "not a number"},
		{"mark in capitals", line("mark Met"), foxAt + "5:8", `such as "met"`},
		{"kill nobody", line("kill nobody"), foxAt + "5:8", "only follow"},
		{"placeholder as who", line("kill {self}"), foxAt + "5:8", "neither actor nor a keyword"},
		{"unknown placeholder", line("say Héllo {actr}"), foxAt + "5:13", `did you mean "{actor}"?`},
		{"pet item", line("take fox_charm"), foxAt + "5:3", "is a pet item"},
		{"equip a pelt", line("equip pelt"), foxAt + "5:3", "neither a weapon nor armor"},
		{"cast with abilities off", line("cast zap").with(zapFile, zap), foxAt + "5:3: warning:", "add useAbilities: true"},
		{"in a list", fox("combatScript:\n  - flee\n  - goto eats"), foxAt + "3:10", "unknown room"},
		{"in quotes", fox(`upgrader: {onFailure: "goto eats"}`), foxAt + "1:29", "upgrader.onFailure: unknown room"},
		{"colon in a list", fox("combatScript:\n  - say Hear me: go"), foxAt + "2:5", "put quotes around a command that has a colon"},
		{"colon after the verb", fox("combatScript:\n  - say: Go"), foxAt + "2:5", "no colon after its verb"},
		{"no bar", fox("combatScript:\n  say Go\n  flee\nlevel: 2"), foxAt + "2:", "write | after the colon"},
		{"folded", fox("combatScript: >\n  say Go\n  flee\nlevel: 2"), foxAt + "1:15", "write | after the colon"},
	})
}

func TestReactionsMustFitTheirEvents(t *testing.T) {
	reaction := func(keys string) files {
		return fox("reactions:\n  - commands: flee\n    " + strings.ReplaceAll(keys, ", ", "\n    "))
	}
	expectEach(t, []mistake{
		{"unknown event", reaction("event: entr"), foxAt + "3:12", `did you mean "enter"?`},
		{"no commands", fox("reactions: [{event: load}]"), foxAt + "1:", "commands: a value is required"},
		{"receive what", reaction("event: receive, match: plet"), foxAt + "4:5", `did you mean "pelt"?`},
		{"enter where", reaction("event: enter, match: eats"), foxAt + "4:5", `did you mean "east"?`},
		{"which new room", reaction("event: new_room, match: eats"), foxAt + "4:5", "unknown room"},
		{"match on death", reaction("event: death, match: x"), foxAt + "4:5", "nothing to match"},
		{"tell nobody", fox("reactions: [{event: load, commands: tell Hi}]"), foxAt + "1:37", "the event load has none; use say"},
		{"show nobody", fox("reactions: [{event: periodic, commands: show Hi}]"), foxAt + "1:41", "use echo"},
		{"below on death", reaction("event: death, below: 10%"), foxAt + "4:5: warning:", "unless the event is health"},
		{"interval on say", reaction("event: say, everySeconds: 3"), foxAt + "4:5: warning:", "unless the event is periodic"},
	})
	testutil.Equal(t, mustLoad(t, reaction("event: say, match: ' good day '")).Entities["fox"].Reactions[0].Match, "good day")
}

func TestTraitsAreAListOrWords(t *testing.T) {
	both := content.Traits{Tracker: true, Keen: true}
	for text, want := range map[string]content.Traits{
		"[keen, tracker]": both, "Tracker  keen": both, "keen, tracker": both, "keen": {Keen: true}, "": {},
	} {
		testutil.Equal(t, mustLoad(t, fox("traits: "+text)).Entities["fox"].Traits, want, text)
	}
	expectEach(t, []mistake{
		{"unknown", fox("traits: keen traker"), foxAt + "1:14", `did you mean "tracker"?`},
		{"as keys", fox("traits: {keen: true}"), foxAt + "1:", "[tracker, keen]"},
	})
}
