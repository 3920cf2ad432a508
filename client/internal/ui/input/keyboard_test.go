package input

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/internal/testutil"
)

type chord = keymap.Chord

func TestKeysMeanWhatTheirLayoutSays(t *testing.T) {
	ctrl := func(key keymap.Key) chord { return chord{Key: key, Ctrl: true} }
	slash := chord{Key: keymap.CommandKey}
	for name, test := range map[string]struct {
		press keyPress
		want  chord
	}{
		"German slash":          {keyPress{Chord: chord{Key: "Digit7", Shift: true}, char: '7', typed: "/"}, slash},
		"Brazilian slash":       {keyPress{Chord: chord{Key: "Q", Alt: true}, char: 'q', typed: "/", altGr: true}, slash},
		"German brace":          {keyPress{Chord: chord{Key: "Digit7"}, char: '7', typed: "{", altGr: true}, chord{}},
		"a right Alt is Alt":    {keyPress{Chord: chord{Key: "P", Alt: true}, char: 'p', altGr: true}, chord{Key: "P", Alt: true}},
		"AZERTY digit row":      {keyPress{Chord: chord{Key: "Digit2"}, char: 'é', typed: "é"}, chord{Key: "Digit2"}},
		"AZERTY walks by place": {keyPress{Chord: chord{Key: "W"}, char: 'z', typed: "z"}, chord{Key: "W"}},
		"AZERTY select all":     {keyPress{Chord: ctrl("Q"), char: 'a'}, ctrl("A")},
		"AZERTY Ctrl+W":         {keyPress{Chord: ctrl("Z"), char: 'w'}, ctrl("W")},
		"QWERTZ undo":           {keyPress{Chord: ctrl("Y"), char: 'z'}, ctrl("Z")},
		"Dvorak paste":          {keyPress{Chord: ctrl("Period"), char: 'v'}, ctrl("V")},
		"Dvorak semicolon":      {keyPress{Chord: ctrl("Z"), char: ';'}, ctrl(";")},
		"Russian copy":          {keyPress{Chord: ctrl("C"), char: 'с'}, ctrl("C")},
		"Greek paste":           {keyPress{Chord: ctrl("V"), char: 'ω'}, ctrl("V")},
		"Hindi select all":      {keyPress{Chord: ctrl("A"), char: 'ो'}, ctrl("A")},
		"a word back":           {keyPress{Chord: ctrl("ArrowLeft")}, ctrl("ArrowLeft")},
	} {
		testutil.Equal(t, test.press.chord(), test.want, name)
	}
}

func TestTheBrowserKeepsOnlyTheKeysThatTheGameHasNoUseFor(t *testing.T) {
	s := Source{keys: keymap.Load(keymap.Saved{keymap.Help: {"F1"}})}
	for c, want := range map[chord]bool{
		{Key: "F1"}: true, {Key: "F3"}: false, {Key: "F5"}: false, {Key: "F"}: true,
		{Key: "Y", Ctrl: true}: true, {Key: "V", Ctrl: true}: false, {Key: "R", Ctrl: true}: false,
	} {
		testutil.Equal(t, s.keepsFromBrowser(c), want, c)
	}
	if s.typing.AnyKey = true; !s.keepsFromBrowser(chord{Key: "F3"}) || s.keepsFromBrowser(chord{Key: "F5"}) {
		t.Error("a slot that waits for a key should take F3 and leave F5")
	}
}

func TestKeysAreLearntAsTheyArePressed(t *testing.T) {
	t.Cleanup(func() { keymap.ShowKeysAs(nil) })
	s, keys := Source{layout: keymap.KeyboardLayout{}}, keymap.Default()
	walking := func() string { return keys.Label(keymap.MoveNorth) + keys.Label(keymap.MoveWest) }
	s.learn("W", 'z')
	s.learn("A", 'q')
	testutil.Equal(t, walking(), "ZQ", "on AZERTY")
	s.learn("W", 'w')
	testutil.Equal(t, walking(), "WA", "after a change of layout")
}
