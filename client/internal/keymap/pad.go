package keymap

import "strings"

// The buttons of a gamepad's standard layout, named as on an Xbox pad. In a Chord, Shift is the
// left trigger, which gives every other button a second use.
const (
	PadA     Key = "PadA"
	PadB     Key = "PadB"
	PadX     Key = "PadX"
	PadY     Key = "PadY"
	PadLB    Key = "PadLB"
	PadRB    Key = "PadRB"
	PadRT    Key = "PadRT"
	PadBack  Key = "PadBack"
	PadStart Key = "PadStart"
	PadLS    Key = "PadLS"
	PadRS    Key = "PadRS"
	PadUp    Key = "PadUp"
	PadDown  Key = "PadDown"
	PadLeft  Key = "PadLeft"
	PadRight Key = "PadRight"
)

// OnPad reports whether the key is a gamepad's button.
func (k Key) OnPad() bool { return strings.HasPrefix(string(k), "Pad") }

var padArrows = map[Key]string{PadUp: "↑", PadDown: "↓", PadLeft: "←", PadRight: "→"}

func (c Chord) padName() string {
	name, ok := padArrows[c.Key]
	if !ok {
		name = strings.TrimPrefix(string(c.Key), "Pad")
	}
	if c.Shift {
		return "LT+" + name
	}
	return name
}

// DefaultPad returns a new player's bindings for a gamepad. The left stick always walks, and the right one climbs and sinks.
func DefaultPad() Map {
	m := Map{}
	for action := range Default() {
		m[action] = nil
	}
	for _, walk := range []Action{MoveNorth, MoveSouth, MoveWest, MoveEast} {
		delete(m, walk)
	}
	for key, actions := range map[Key][2]Action{
		PadA: {Act, Ability(5)}, PadB: {Stop, Ability(6)}, PadX: {Tame, Ability(7)}, PadY: {Fly, Ability(8)},
		PadRT: {Ability(0), Ability(9)}, PadRB: {TargetNext, PetAttack}, PadLB: {PetAbility, PetCome},
		PadUp: {Ability(1), Pets}, PadRight: {Ability(2), Bag}, PadDown: {Ability(3), Quests}, PadLeft: {Ability(4), Chat},
		PadStart: {Menu, Layout}, PadBack: {Focus, Help}, PadLS: {Ride, Skills}, PadRS: {WorldMap, Social},
	} {
		m[actions[0]], m[actions[1]] = []Chord{{Key: key}}, []Chord{{Key: key, Shift: true}}
	}
	return m
}

// ForPad reports whether m holds a gamepad's bindings. The menu is never without one.
func (m Map) ForPad() bool { return len(m[Menu]) > 0 && m[Menu][0].Key.OnPad() }
