package keymap

import (
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestChordsFindTheirActions(t *testing.T) {
	for chord, want := range map[Chord][]Action{
		{Key: "T"}:              {Tame},
		{Key: "T", Alt: true}:   {Tame},
		{Key: "T", Ctrl: true}:  nil,
		{Key: "P"}:              {Pets},
		{Key: "P", Alt: true}:   {PetDismiss},
		{Key: "W", Shift: true}: {MoveNorth},
		{Key: "Digit8"}:         {Ability(7)},
		{Key: "Escape"}:         {Stop, Menu},
	} {
		testutil.Equal(t, Default().Actions(chord), want, chord)
	}
}

func TestDefaultsAvoidCtrlAndShareOnlyEscape(t *testing.T) {
	m := Default()
	for action, chords := range m {
		for _, chord := range chords {
			if chord.Ctrl {
				t.Errorf("%s uses %s", action, chord)
			}
			if all := m.Actions(chord); len(all) > 1 && chord.Key != "Escape" {
				t.Errorf("%s is bound to %v", chord, all)
			}
		}
	}
}

func TestRebindingChangesTheKeyAndItsLabel(t *testing.T) {
	m := Default()
	chord := Chord{Key: "Digit9", Alt: true}
	m[Tame] = []Chord{chord}
	testutil.Equal(t, m.Label(Tame), "Alt+9")
	if old, now := m.Actions(Chord{Key: "T"}), m.Actions(chord); len(old) != 0 || !slices.Equal(now, []Action{Tame}) {
		t.Errorf("T does %v and Alt+9 does %v", old, now)
	}
}
