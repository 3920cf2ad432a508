package lead

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// KeyTexts makes the content's texts name the player's own keys or buttons. The zero KeyTexts is ready.
type KeyTexts struct {
	names content.KeyNames
	// filled is the catalog that was last made, from source.
	source, filled *content.Public
}

// Fill rewrites the texts of a snapshot that has just been taken. keys are those of the device in use, and nil for a touchscreen.
func (k *KeyTexts) Fill(s *replica.Snapshot, keys keymap.Map) {
	if names := namesOf(keys); !maps.Equal(names, k.names) {
		k.names, k.source = names, nil
	}
	if s.Catalog == nil {
		return
	}
	if s.Catalog != k.source {
		k.source, k.filled = s.Catalog, s.Catalog.WithKeys(k.names)
	}
	s.Catalog, s.Dialog.Greeting = k.filled, k.text(s.Dialog.Greeting, s.Dialog.KeyedGreeting)
	var lessons []protocol.Lesson
	for _, lesson := range s.Dialog.Lessons {
		lesson.Refusal = k.text(lesson.Refusal, lesson.KeyedRefusal)
		lessons = append(lessons, lesson)
	}
	s.Dialog.Lessons = lessons
	page := &s.Dialog.Page
	page.Text.Text, page.Choices = k.text(page.Text.Text, page.Text.Keyed), slices.Clone(page.Choices)
	for i, choice := range page.Choices {
		page.Choices[i].Text = k.text(choice.Text, choice.Keyed)
	}
}

// FillLines rewrites the lines that came from the content, with the keys of the last Fill.
func (k *KeyTexts) FillLines(lines []protocol.Line) {
	for i, line := range lines {
		lines[i].Text = k.text(line.Text, line.Keyed)
	}
}

func (k *KeyTexts) text(plain, keyed string) string { return cmp.Or(k.names.Fill(keyed), plain) }

// touchNames are what the touch controls are called, where that is not the action's title.
var touchNames = map[keymap.Action]string{
	keymap.MoveNorth: "stick", keymap.MoveSouth: "stick", keymap.MoveWest: "stick", keymap.MoveEast: "stick",
	keymap.Fly: "Fly", keymap.Ride: "Ride", keymap.Act: "big button", keymap.Interact: "the big button", keymap.Layout: "Layout",
	keymap.PetAbility: "the pet's ability", keymap.PetAttack: "the pet's Attack", keymap.PetCome: "the pet's Come",
}

// stickNames are for what a gamepad's sticks do.
var stickNames = map[keymap.Action]string{
	keymap.MoveNorth: "left stick", keymap.MoveSouth: "left stick", keymap.MoveWest: "left stick", keymap.MoveEast: "left stick",
	keymap.Up: "the right stick up", keymap.Down: "the right stick down",
}

func namesOf(keys keymap.Map) content.KeyNames {
	names := content.DefaultKeys()
	for name := range names {
		switch action := keymap.Action(name); {
		case keys == nil:
			names[name] = cmp.Or(touchNames[action], strings.TrimPrefix(action.Title(), "Ability "))
		case keys.ForPad() && action == keymap.Interact:
			names[name] = cmp.Or(keys.Label(action), keys.Label(keymap.Act), "[no button for "+action.Title()+"]")
		case keys.ForPad():
			names[name] = cmp.Or(keys.Label(action), stickNames[action], "[no button for "+action.Title()+"]")
		case action != keymap.Act:
			names[name] = cmp.Or(keys.Label(action), "[no key for "+action.Title()+"]")
		}
	}
	return names
}
