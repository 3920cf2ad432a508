package keymap

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func same(a, b Map) bool { return maps.EqualFunc(a, b, slices.Equal) }

func wantLifelines(t *testing.T, m Map) {
	t.Helper()
	for _, action := range lifelines {
		if len(m[action]) == 0 || len(m.Rivals(action, m[action][0])) > 0 {
			t.Fatalf("%s is out of reach in %v", action, m)
		}
	}
}

func TestNoEditsLockThePlayerOutOrAreLostInSaving(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	keys := []Key{"Escape", "Enter", "T", "G", "Digit1", "Slash", "ShiftLeft", "ArrowUp"}
	actions := []Action{Menu, Chat, Stop, Tame, Bag, Ability(0)}
	m := Default()
	for range 3000 {
		action, slot, before := actions[random.IntN(len(actions))], random.IntN(Slots), maps.Clone(m)
		var err error
		if random.IntN(3) == 0 {
			err = m.Clear(action, slot)
		} else {
			err = m.Bind(action, slot, Chord{Key: keys[random.IntN(len(keys))], Alt: random.IntN(4) == 0, Shift: random.IntN(4) == 0})
		}
		if err != nil && !same(m, before) || len(m[action]) > Slots {
			t.Fatalf("%s went from %v to %v, with the error %v", action, before[action], m[action], err)
		}
		wantLifelines(t, m)
		if loaded := Load(m.SaveChanges(nil, nil)); !same(loaded, m) {
			t.Fatalf("saved %v, loaded %v", m, loaded)
		}
	}
	m.Reset()
	testutil.Empty(t, m.SaveChanges(nil, nil), "after a reset")
}

func TestARefusedKeySaysWhy(t *testing.T) {
	for chord, want := range map[Chord]string{
		{Key: "W", Ctrl: true}: "Ctrl", {Key: "Slash"}: "command", {Key: "F5"}: "browser", {Key: "Enter"}: "“Chat”",
	} {
		testutil.ErrorContains(t, Default().Bind(Tame, 0, chord), want)
	}
}

func TestSavingKeepsActionsFromAnotherVersion(t *testing.T) {
	earlier := Saved{"window.guild": {"Hyper+G"}, Tame: {"Alt+Shift+Digit9"}, Fly: {}}
	m := Load(earlier)
	if m.Label(Tame) != "Alt+Shift+9" || m.Label(Fly) != "" || m.Label(Bag) != "B" {
		t.Errorf("loaded %v", m)
	}
	m.Reset()
	doc, _ := json.Marshal(m.SaveChanges(nil, earlier))
	testutil.Equal(t, string(doc), `{"window.guild":["Hyper+G"]}`)
}

func TestAnEditedFileCannotLockThePlayerOut(t *testing.T) {
	for _, saved := range []Saved{
		{Menu: {}}, {Chat: {"Ctrl+C", ""}}, {Menu: {"Enter"}}, {Chat: {"Escape"}}, {Bag: {"Escape", "Enter"}}, {Menu: {"B"}},
	} {
		wantLifelines(t, Load(saved))
	}
}

func TestEveryActionHasATitle(t *testing.T) {
	for _, action := range Default().Listed() {
		if action.Title() == string(action) {
			t.Errorf("%s has none", action)
		}
	}
}

func TestALaterDefaultGivesWayToAKeyThatThePlayerHasBound(t *testing.T) {
	m := Load(Saved{Bag: {"G"}})
	testutil.Equal(t, m.Actions(Chord{Key: "G"}), []Action{Bag})

	testutil.Must(t, m.Bind(Social, 0, Chord{Key: "G"}))
	testutil.Equal(t, Load(m.SaveChanges(nil, nil)).Actions(Chord{Key: "G"}), []Action{Bag, Social}, "once they share it on purpose")
}

func TestTheWorldMapLeavesAKeyThatWasBoundBeforeIt(t *testing.T) {
	testutil.Equal(t, Load(nil).Actions(Chord{Key: "N"}), []Action{WorldMap})
	testutil.Equal(t, Load(Saved{Bag: {"N"}}).Actions(Chord{Key: "N"}), []Action{Bag})
}

func TestActAndFocusLeaveKeysThatWereBoundBeforeThem(t *testing.T) {
	m := Load(Saved{Chat: {"Period"}, Bag: {"F6"}})
	testutil.Equal(t, m.Actions(Chord{Key: "Period"}), []Action{Chat})
	testutil.Equal(t, m.Actions(Chord{Key: "F6"}), []Action{Bag})
}

func TestNoLaterDefaultSharesAKeyThatWasBoundBeforeIt(t *testing.T) {
	for _, key := range []Key{"I", "E", "Digit9", "Digit0", "Q", "U", "G"} {
		testutil.Equal(t, Load(Saved{Bag: {string(key)}}).Actions(Chord{Key: key}), []Action{Bag}, key)
	}
	testutil.Equal(t, Load(Saved{Bag: {"I"}}).Label(Ride), "Alt+R")
}

func TestAButtonOrKeyThatIsGivenASecondActionKeepsBoth(t *testing.T) {
	for _, device := range []struct {
		defaults func() Map
		load     func(Saved) Map
	}{{Default, Load}, {DefaultPad, LoadPad}} {
		for action, chords := range device.defaults() {
			m := device.defaults()
			if len(chords) == 0 || m.Bind(Mail, 0, chords[0]) != nil {
				continue
			}
			again := device.load(m.SaveChanges(device.defaults(), nil))
			testutil.Equal(t, again.Actions(chords[0]), m.Actions(chords[0]), action)
		}
	}
}
