package keymap

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Slots is how many chords an action can have.
const Slots = 2

// lifelines lead back to the settings and to commands. Each always has a chord that nothing overrides.
var lifelines = []Action{Menu, Chat}

// original holds the actions of the first release, which had no gamepad.
var original = []Action{
	MoveNorth, MoveSouth, MoveWest, MoveEast, Fly, Up, Down, TargetNext, Stop, Tame, PetDismiss,
	Pets, Bag, Mail, Quests, Skills, Help, Layout, Settings, Menu, Chat,
	Ability(0), Ability(1), Ability(2), Ability(3), Ability(4), Ability(5), Ability(6), Ability(7),
}

// IsModifier reports whether the key is one that is held with another.
func (k Key) IsModifier() bool {
	name := strings.TrimSuffix(strings.TrimSuffix(string(k), "Left"), "Right")
	return slices.Contains([]string{"Shift", "Alt", "Control", "Meta"}, name)
}

// CanBeBound reports whether any action may have the chord.
func (c Chord) CanBeBound() bool { return c.usable() == nil }

// usable says why no action can have the chord, if none can.
func (c Chord) usable() error {
	switch {
	case c.Key == "" || c.Key == "Unidentified" || c.Key.IsModifier():
		return errors.New("that key cannot be bound")
	case c.Ctrl:
		return errors.New("browsers keep Ctrl for themselves, so use Alt or Shift")
	case c.Key == "F5" || c.Key == "F11" || c.Key == "F12" || c.Alt && (c.Key == "F4" || c.Key == "Tab"):
		return fmt.Errorf("%s belongs to the browser or the system", c)
	}
	return nil
}

// takeTurns reports whether two actions can share a key: it stops what there is
// to stop, and only then opens the menu.
func takeTurns(a, b Action) bool { return a == Stop && b == Menu || a == Menu && b == Stop }

// Rivals returns the other actions that a chord sets off, in the order of Listed.
func (m Map) Rivals(action Action, chord Chord) []Action {
	var rivals []Action
	for other, chords := range m {
		if other != action && !takeTurns(action, other) && slices.Contains(chords, chord) {
			rivals = append(rivals, other)
		}
	}
	slices.SortFunc(rivals, byListing)
	return rivals
}

// Bind puts a chord in one of an action's slots. Actions may share a chord,
// except with the menu or the chat. With an error, nothing has changed.
func (m Map) Bind(action Action, slot int, chord Chord) error {
	if chord.String() == "/" {
		return errors.New("the slash always starts a command")
	}
	if chord.Key.OnPad() != m.ForPad() {
		return fmt.Errorf("%s is on another device", chord)
	}
	return m.bind(action, slot, chord)
}

// bind is the part of Bind that holds on any keyboard.
func (m Map) bind(action Action, slot int, chord Chord) error {
	if err := chord.usable(); err != nil {
		return err
	}
	for _, rival := range m.Rivals(action, chord) {
		if slices.Contains(lifelines, rival) || slices.Contains(lifelines, action) {
			return fmt.Errorf("%s is taken by “%s”, and the menu and the chat share no key", chord, rival.Title())
		}
	}
	chords := slices.Clone(m[action])
	if slot = min(slot, Slots-1); slot < len(chords) {
		chords[slot] = chord
	} else {
		chords = append(chords, chord)
	}
	m[action] = slices.Compact(chords)
	return nil
}

// Clear empties a slot, unless it holds the last key of the menu or the chat.
func (m Map) Clear(action Action, slot int) error {
	switch chords := m[action]; {
	case slot >= len(chords):
	case len(chords) == 1 && slices.Contains(lifelines, action):
		return fmt.Errorf("the last key of “%s” cannot be cleared", action.Title())
	default:
		m[action] = slices.Delete(slices.Clone(chords), slot, slot+1)
	}
	return nil
}

// Reset gives every action its default chords.
func (m Map) Reset() { maps.Copy(m, m.defaults()) }

func (m Map) defaults() Map {
	if m.ForPad() {
		return DefaultPad()
	}
	return Default()
}

// Saved is bindings as a device stores them: only those that are not the
// defaults, so that the player follows later defaults for the rest.
type Saved map[Action][]string

// Load returns the defaults with saved over them, less whatever Bind would refuse on any keyboard.
func Load(saved Saved) Map { return load(Default(), saved) }

// LoadPad is Load for a gamepad.
func LoadPad(saved Saved) Map { return load(DefaultPad(), saved) }

func load(defaults Map, saved Saved) Map {
	m := maps.Clone(defaults)
	wanted := func(action Action) []Chord {
		texts, changed := saved[action]
		if !changed {
			return defaults[action]
		}
		var chords []Chord
		for _, text := range texts[:min(len(texts), Slots)] {
			if chord := parseChord(text); chord.Key.OnPad() == defaults.ForPad() {
				chords = append(chords, chord)
			}
		}
		return chords
	}
	restore := func(action Action, chords []Chord) {
		for _, chord := range chords {
			_ = m.bind(action, len(m[action]), chord) // a refused chord is left out
		}
	}
	for action := range m {
		m[action] = nil
	}
	for _, action := range lifelines {
		if restore(action, wanted(action)); len(m[action]) == 0 {
			for _, lifeline := range lifelines {
				m[lifeline] = defaults[lifeline]
			}
			break
		}
	}
	for action := range defaults {
		if !slices.Contains(lifelines, action) {
			restore(action, wanted(action))
		}
	}
	for action := range defaults {
		if _, chosen := saved[action]; !chosen && defaults.givesWay(action) {
			m[action] = m.uncontested(action)
		}
	}
	return m
}

// givesWay reports whether an action came after the first release, so that a player may have bound its default keys before.
func (m Map) givesWay(action Action) bool { return !m.ForPad() && !slices.Contains(original, action) }

// uncontested returns the chords of an action that no other shares.
func (m Map) uncontested(action Action) (chords []Chord) {
	for _, chord := range m[action] {
		if len(m.Rivals(action, chord)) == 0 {
			chords = append(chords, chord)
		}
	}
	return chords
}

// SaveChanges returns earlier, with the stored form of the actions whose chords are not as they were.
func (m Map) SaveChanges(was Map, earlier Saved) Saved {
	saved, defaults := Saved{}, m.defaults()
	maps.Copy(saved, earlier)
	for action, chords := range m {
		// A default that is shared on purpose has to be stored, or it would give way.
		shared := defaults.givesWay(action) && !slices.Equal(chords, m.uncontested(action))
		_, stored := saved[action]
		if before, known := was[action]; known && slices.Equal(chords, before) && (stored || !shared) {
			continue
		}
		if slices.Equal(chords, defaults[action]) && !shared {
			delete(saved, action)
			continue
		}
		saved[action] = []string{}
		for _, chord := range chords {
			saved[action] = append(saved[action], chord.modifiers()+string(chord.Key))
		}
	}
	return saved
}

func parseChord(text string) (c Chord) {
	text, c.Ctrl = strings.CutPrefix(text, "Ctrl+")
	text, c.Alt = strings.CutPrefix(text, "Alt+")
	text, c.Shift = strings.CutPrefix(text, "Shift+")
	c.Key = Key(text)
	return c
}

// Listed returns the actions in the order in which a player is shown them.
func (m Map) Listed() []Action { return slices.SortedFunc(maps.Keys(m), byListing) }

// byListing goes by length before name, so that slot 10 follows slot 9.
func byListing(a, b Action) int { return cmp.Or(a.rank()-b.rank(), len(a)-len(b), cmp.Compare(a, b)) }
