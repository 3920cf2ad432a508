package keymap

import (
	"slices"
	"strings"
)

type title struct {
	action Action
	text   string
}

// titles is in the order of listing, and the abilities follow.
var titles = []title{
	{MoveNorth, "Walk north"}, {MoveSouth, "Walk south"}, {MoveWest, "Walk west"}, {MoveEast, "Walk east"},
	{Fly, "Take off or land"}, {Ride, "Mount or dismount"}, {Up, "Climb"}, {Down, "Sink"}, {Interact, "Use a thing"},
	{Act, "Attack, talk or loot"},
	{TargetNext, "Next target"}, {Stop, "Stop"}, {Tame, "Tame"}, {PetDismiss, "Dismiss pet"},
	{PetAbility, "Pet: ability"}, {PetAttack, "Pet: attack"}, {PetCome, "Pet: come"},
	{Chat, "Chat"}, {Menu, "Menu"}, {Focus, "Focus the windows"},
	{Pets, "Pets"}, {Bag, "Bag"}, {Mail, "Mail"}, {Quests, "Quests"}, {Skills, "Skills"},
	{Social, "Party and friends"}, {WorldMap, "World map"}, {Help, "Help"}, {Layout, "Layout editor"}, {Settings, "Settings"},
}

// Title returns the action as a player reads it.
func (a Action) Title() string {
	if i := a.rank(); i < len(titles) {
		return titles[i].text
	}
	if slot, ok := strings.CutPrefix(string(a), "ability."); ok {
		return "Ability " + slot
	}
	return string(a)
}

func (a Action) rank() int {
	if i := slices.IndexFunc(titles, func(t title) bool { return t.action == a }); i >= 0 {
		return i
	}
	return len(titles)
}
