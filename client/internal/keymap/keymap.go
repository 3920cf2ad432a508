// Package keymap names the player's actions and binds keys, and a gamepad's buttons, to them.
package keymap

import (
	"maps"
	"slices"
	"strconv"
)

// Action is something that a key can do.
type Action string

// The actions, besides Ability's.
const (
	MoveNorth  Action = "move.north"
	MoveSouth  Action = "move.south"
	MoveWest   Action = "move.west"
	MoveEast   Action = "move.east"
	Fly        Action = "move.fly"
	Ride       Action = "move.ride"
	Up         Action = "move.up"
	Down       Action = "move.down"
	TargetNext Action = "combat.target_next"
	Stop       Action = "combat.stop"
	Tame       Action = "combat.tame"
	PetDismiss Action = "combat.pet_dismiss"
	PetAbility Action = "combat.pet_ability"
	PetAttack  Action = "combat.pet_attack"
	PetCome    Action = "combat.pet_come"
	Interact   Action = "world.interact"
	Pets       Action = "window.pets"
	Bag        Action = "window.bag"
	Mail       Action = "window.mail"
	Quests     Action = "window.quests"
	Skills     Action = "window.skills"
	Social     Action = "window.social"
	WorldMap   Action = "window.map"
	Help       Action = "window.help"
	Layout     Action = "window.layout"
	Settings   Action = "window.settings"
	Menu       Action = "window.menu"
	Chat       Action = "chat.open"
	// Act does the fitting thing: it attacks, talks, loots or uses.
	Act Action = "world.act"
	// Focus moves the focus into the top window or the HUD, and back to the game.
	Focus Action = "window.focus"
)

// Instances opens its window from the minimap, and has no key.
const Instances Action = "window.instances"

// AbilitySlots is how many slots of the action bar have a digit for a key.
const AbilitySlots = 10

// extraKeys are those of the slots that follow. They need no modifier: browsers
// switch tabs on Alt and a digit, and some keyboards need Shift for any digit.
var extraKeys = [...]Key{"Q", "R", "Z", "X", "V", "Y"}

// Ability returns the action for a slot of the action bar, counted from 0.
func Ability(slot int) Action { return Action("ability." + strconv.Itoa(slot+1)) }

// Key is a physical key, named for its place on a US keyboard: "W", "Digit1",
// "ArrowUp", "Escape".
type Key string

// Chord is a key and the modifiers held with it. Ctrl stands for Command too.
type Chord struct {
	Key              Key
	Ctrl, Alt, Shift bool
}

// String returns the chord as a player reads it, such as "Alt+T".
func (c Chord) String() string {
	if c.Key.OnPad() {
		return c.padName()
	}
	return c.modifiers() + c.Key.keycap()
}

func (c Chord) modifiers() (name string) {
	if c.Shift {
		name = "Shift+" + name
	}
	if c.Alt {
		name = "Alt+" + name
	}
	if c.Ctrl {
		name = "Ctrl+" + name
	}
	return name
}

// Map holds the chords of each action. Bind and Clear change it safely.
type Map map[Action][]Chord

// Default returns the bindings of a new player. None uses Ctrl, which browsers
// keep for themselves.
func Default() Map {
	m := Map{
		MoveNorth:  {{Key: "W"}, {Key: "ArrowUp"}},
		MoveSouth:  {{Key: "S"}, {Key: "ArrowDown"}},
		MoveWest:   {{Key: "A"}, {Key: "ArrowLeft"}},
		MoveEast:   {{Key: "D"}, {Key: "ArrowRight"}},
		Fly:        {{Key: "F"}},
		Ride:       {{Key: "I"}, {Key: "R", Alt: true}},
		Up:         {{Key: "Space"}},
		Down:       {{Key: "C"}},
		TargetNext: {{Key: "Tab"}},
		Stop:       {{Key: "Escape"}},
		Tame:       {{Key: "T"}, {Key: "T", Alt: true}},
		PetDismiss: {{Key: "P", Alt: true}},
		PetAbility: {{Key: "U"}, {Key: "Backquote"}},
		PetAttack:  {{Key: "A", Alt: true}},
		PetCome:    {{Key: "C", Alt: true}},
		Interact:   {{Key: "E"}},
		Pets:       {{Key: "P"}},
		Bag:        {{Key: "B"}},
		Mail:       {{Key: "M"}},
		Quests:     {{Key: "J"}},
		Skills:     {{Key: "K"}},
		Social:     {{Key: "G"}},
		WorldMap:   {{Key: "N"}},
		Help:       {{Key: "H"}},
		Layout:     {{Key: "L"}},
		Settings:   {{Key: "O"}},
		Menu:       {{Key: "Escape"}},
		Chat:       {{Key: "Enter"}},
		Act:        {{Key: "Period"}},
		Focus:      {{Key: "F6"}},
	}
	for slot := range AbilitySlots {
		m[Ability(slot)] = []Chord{{Key: Key("Digit" + strconv.Itoa((slot+1)%10))}}
	}
	for i, key := range extraKeys {
		m[Ability(AbilitySlots+i)] = []Chord{{Key: key}}
	}
	return m
}

// Actions returns the actions that a chord sets off, in order of name. Shift is
// overlooked unless something is bound with it.
func (m Map) Actions(chord Chord) []Action {
	var found []Action
	for _, action := range slices.Sorted(maps.Keys(m)) {
		if slices.Contains(m[action], chord) {
			found = append(found, action)
		}
	}
	if len(found) == 0 && chord.Shift {
		chord.Shift = false
		return m.Actions(chord)
	}
	return found
}

// Label names an action's first chord, or is empty if it has none.
func (m Map) Label(action Action) string {
	if len(m[action]) == 0 {
		return ""
	}
	return m[action][0].String()
}
