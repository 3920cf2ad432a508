package lead

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestContentKnowsEveryActionAndItsDefaultKey(t *testing.T) {
	keys, want := keymap.Default(), content.KeyNames{}
	for action := range keys {
		want[string(action)] = keys.Label(action)
	}
	want[string(keymap.Act)] = "right-click"
	testutil.Equal(t, content.DefaultKeys(), want)
}

func TestTextsFollowTheKeysAsTheyAreRebound(t *testing.T) {
	const plain, keyed = "Press T", "Press {key:combat.tame}"
	live := replica.Snapshot{
		Catalog: &content.Public{
			Quests: map[content.QuestID]*content.Quest{"q": {Description: plain}}, KeyedTexts: map[string]string{"quests/q/description": keyed},
		},
		Dialog: protocol.Dialog{Greeting: plain, KeyedGreeting: keyed, Lessons: []protocol.Lesson{{Refusal: plain, KeyedRefusal: keyed}}},
	}
	var texts KeyTexts
	keys := keymap.Default()
	for want, chords := range map[string][]keymap.Chord{"Press T": {{Key: "T"}}, "Press Alt+G": {{Key: "G", Alt: true}}, "Press [no key for Tame]": nil} {
		keys[keymap.Tame] = chords
		s, again, lines := live, live, []protocol.Line{{Text: plain, Keyed: keyed}, {Voice: protocol.VoiceSay, Text: keyed}}
		texts.Fill(&s, keys)
		texts.FillLines(lines)
		got := []string{s.Catalog.Quests["q"].Description, s.Dialog.Greeting, s.Dialog.Lessons[0].Refusal, lines[0].Text, lines[1].Text}
		testutil.Equal(t, got, []string{want, want, want, want, keyed}, "all but the player's own words change")
		if texts.Fill(&again, keys); again.Catalog != s.Catalog {
			t.Error("the catalog was copied again with nothing changed")
		}
	}
	if live.Catalog.Quests["q"].Description != plain || live.Dialog.Lessons[0].Refusal != plain {
		t.Error("the replica's own texts were changed")
	}
}

func TestTextsNameTheDeviceInUse(t *testing.T) {
	keyed := content.WithStandIns("Walk east ({key:move.east}), attack ({key:world.act}), press {key:combat.tame}, hold {key:move.up}")
	testutil.Lacks(t, keyed, "world.act") // which released clients would show as written
	var texts KeyTexts
	for want, keys := range map[string]keymap.Map{
		"Walk east (D), attack (right-click), press T, hold Space":             keymap.Default(),
		"Walk east (left stick), attack (A), press X, hold the right stick up": keymap.DefaultPad(),
		"Walk east (stick), attack (big button), press Tame, hold Climb":       nil,
	} {
		lines := []protocol.Line{{Keyed: keyed}}
		texts.Fill(&replica.Snapshot{}, keys)
		texts.FillLines(lines)
		testutil.Equal(t, lines[0].Text, want)
	}
}
