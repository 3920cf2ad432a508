package keymap

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestKeysAreShownAsOnTheirKeycapsAndStoredByPlace(t *testing.T) {
	t.Cleanup(func() { ShowKeysAs(nil) })
	saved := Saved{Bag: {"Alt+Semicolon"}, Mail: {"Z"}}
	for name, test := range map[string]struct {
		layout KeyboardLayout
		want   string
	}{
		"unknown": {nil, "W A 2 Alt+; Z Space"},
		"AZERTY":  {KeyboardLayout{"W": 'z', "A": 'q', "Z": 'w', "Digit2": 'é', "Semicolon": 'm', "Space": ' '}, "Z Q 2 Alt+M W Space"},
		"QWERTZ":  {KeyboardLayout{"Z": 'y', "Semicolon": 'ö'}, "W A 2 Alt+Ö Y Space"},
		"Spanish": {KeyboardLayout{"Backquote": 'º', "Semicolon": 'ñ'}, "W A 2 Alt+Ñ Z Space"},
		"Hebrew":  {KeyboardLayout{"W": '\'', "A": 'ש'}, "W A 2 Alt+; Z Space"},
	} {
		ShowKeysAs(test.layout)
		m := Load(saved)
		var labels []string
		for _, action := range []Action{MoveNorth, MoveWest, Ability(1), Bag, Mail, Up} {
			labels = append(labels, m.Label(action))
		}
		testutil.Equal(t, strings.Join(labels, " "), test.want, name)
		if again := m.SaveChanges(nil, nil); again[Bag][0] != saved[Bag][0] || again[Mail][0] != saved[Mail][0] {
			t.Errorf("%s: stored as %v", name, again)
		}
	}
}

func TestOnlyTheKeyThatTypesASlashIsRefused(t *testing.T) {
	t.Cleanup(func() { ShowKeysAs(nil) })
	ShowKeysAs(KeyboardLayout{"Slash": '-'})
	m := Default()
	if err := m.Bind(Bag, 0, Chord{Key: CommandKey}); err == nil {
		t.Error("the slash was bound")
	}
	if err := m.Bind(Bag, 0, Chord{Key: "Slash"}); err != nil {
		t.Fatalf("a German keyboard's minus was refused: %v", err)
	}
	ShowKeysAs(nil) // as when the client starts
	if loaded := Load(m.SaveChanges(nil, nil)); !same(loaded, m) {
		t.Errorf("the bag's keys were loaded as %v", loaded[Bag])
	}
}
