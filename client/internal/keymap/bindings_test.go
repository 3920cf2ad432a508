package keymap

import (
	"slices"
	"testing"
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
		if got := Default().Actions(chord); !slices.Equal(got, want) {
			t.Errorf("%s does %v, want %v", chord, got, want)
		}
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
	if got := m.Label(Tame); got != "Alt+9" {
		t.Errorf("label = %q, want Alt+9", got)
	}
	if old, now := m.Actions(Chord{Key: "T"}), m.Actions(chord); len(old) != 0 || !slices.Equal(now, []Action{Tame}) {
		t.Errorf("T does %v and Alt+9 does %v", old, now)
	}
}
