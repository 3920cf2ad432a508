package load_test

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/oggfile/oggtest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

func pages(lines ...string) files {
	return files{"dialogues/d.yaml": "pages:\n  - " + strings.Join(lines, "\n  - ")}
}

func choosing(keys string) files {
	return pages("{id: a, text: A, choices: [{text: B, " + keys + "}]}")
}

func TestADialoguesMistakesAreReportedAtTheirPage(t *testing.T) {
	const at, end = "data/dialogues/d.yaml:", "{id: a, text: A}"
	expectEach(t, []mistake{
		{"no pages", files{"dialogues/d.yaml": "pages: []"}, at + "1:", "pages"},
		{"unknown page", pages("{id: hello, text: A, choices: [{text: B, next: helo}]}"), at + "2:", `did you mean "hello"?`},
		{"unknown first page", files{"dialogues/d.yaml": "pages: [" + end + "]\nstart: [{page: b, condition: isNight}]"}, at + "2:", `unknown page "b"`},
		{"an id twice", pages(end, end), at + "3:", "an earlier page"},
		{"out of reach", pages(end, "{id: b, text: B}"), at + "3:6: warning:", `"b" cannot be reached`},
		{"a circle", choosing("next: a"), at + "2:6: warning:", "is a dead end"},
		{"a way out that may be hidden", choosing("next: a}, {text: C, once: c"), at + "2:6: warning:", "is a dead end"},
		{"once with no name", choosing("once: true"), at + "2:", "name of a mark"},
		{"open and quest", choosing("open: merchant, quest: q").with("quests/q.yaml", "{name: Q, giver: fox, objectives: [{type: fly}]}"), at + "2:", "keep one"},
		{"give", choosing("commands: give pelt"), at + "2:", "use reward item"},
		{"a placeholder", pages(`{id: a, text: "Hi {actr}"}`), at + "2:", `did you mean "{actor}"?`},
		{"a long text", pages("{id: a, text: " + strings.Repeat("é", 2001) + "}"), at + "2:", "limit is 2000"},
		{"a service that the mob lacks", choosing("open: crafter").with(foxFile, "dialogue: d"), foxAt + "1:1: warning:", "does not offer"},
		{"unknown dialogue", fox("dialogue: d"), foxAt + "1:", `unknown dialogue "d"`},
	})
	mustLoad(t, pages("{id: a, text: A, choices: [{text: B, next: b, condition: isNight}, {text: C, next: b, condition: '!isNight'}]}",
		"{id: b, text: B, choices: [{text: A, next: a}, {text: C, next: c}]}", "{id: c, text: C}"))
}

func roomRuns(commands string) files {
	return files{"room_reactions/r.yaml": "room: east\nreactions:\n  - {event: enter, commands: [" + commands + "]}"}
}

func TestCommandsMustFitWhatRunsThem(t *testing.T) {
	const at = "data/room_reactions/r.yaml:3:"
	expectEach(t, []mistake{
		{"say", roomRuns("say Hi"), at, "say needs a mob, and a room has none; use echo TEXT"},
		{"flee", roomRuns("flee"), at, "flee needs a mob"},
		{"give", roomRuns("give pelt"), at, "use reward item ITEM [COUNT]"},
		{"give gold", roomRuns("give gold 5"), at, "write reward gold NUMBER"},
		{"take gold", roomRuns("take gold 5"), at, "write charge NUMBER"},
		{"reward what", roomRuns("reward 5"), at, "write reward xp NUMBER, or reward pet"},
		{"no gold", roomRuns("reward gold 0"), at, "from 1 to"},
		{"too much health", roomRuns("heal 101%"), at, "100%"},
		{"unknown pet", roomRuns("reward pet unicorn"), at, "neither a species nor a tameable mob"},
		{"pet item", roomRuns("reward item fox_charm"), at, "is a pet item"},
		{"more than a bag", roomRuns("reward item sword 4").with("world.yaml", "player: {bagSlots: 3}"), at, "an empty bag holds only 3"},
		{"take from another", roomRuns("take pelt fox"), at, "only from the actor"},
		{"paying for what may never come", roomRuns("charge 1, wait 1, teleport east"), at + "49: warning:", "move this above the wait"},
		{"missing sound", roomRuns("sound coin"), at + "31: warning:", `did you mean "coins"?`},
		{"no actor", fox("reactions: [{event: load, commands: reward gold 1}]"), foxAt + "1:", "has no actor"},
		{"in a fight's loop", fox("combatScript: reward gold 1"), foxAt + "1:", "which repeats"},
	})
}

func TestASoundThatACommandPlaysIsPublished(t *testing.T) {
	c := mustLoad(t, roomRuns("sound gong, heal 25%, hurt 3").with("sounds/gong.ogg", oggtest.Low))
	testutil.Equal(t, string(c.Files[c.Audio.Sounds["gong"]]), oggtest.Low)
	testutil.Equal(t, c.RoomScripts["r"].Reactions[0].Commands.Commands, []content.Command{
		{Verb: content.VerbSound, Sound: "gong"}, {Verb: content.VerbHeal, Share: 0.25}, {Verb: content.VerbHurt, Count: 3},
	})
}
