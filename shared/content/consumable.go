package content

import (
	"cmp"
	"strings"
)

// Recipient says whom a consumable helps.
type Recipient string

// The recipients.
const (
	ForSelf Recipient = "self"
	ForPet  Recipient = "pet"
)

// itemAbility starts the id of an item's ability. No author's id has a colon.
const itemAbility = "item:"

// Item returns the consumable whose ability this is, if it is one's.
func (id AbilityID) Item() (ItemID, bool) {
	item, ok := strings.CutPrefix(string(id), itemAbility)
	return ItemID(item), ok
}

// Ability returns a consumable's effects as an ability, under an id that blows and lasting effects can name.
func (i *Item) Ability() *Ability {
	// The least cooldown keeps a repeated order from spending a second one.
	const leastCooldownSeconds = 1
	a := &Ability{
		ID: AbilityID(itemAbility + i.ID), Name: i.Name, Level: i.Level, Range: i.Range, Color: i.Color, Icon: i.Icon,
		CooldownSeconds: max(i.CooldownSeconds, leastCooldownSeconds),
	}
	if i.Effects != nil {
		a.Effects = *i.Effects
	}
	return a
}

// CooldownKey names the cooldown that a consumable waits for and starts.
func (i *Item) CooldownKey() string { return cmp.Or(i.CooldownGroup, string(i.ID)) }

// Ability returns an ability or that of a consumable, or nil.
func (p *Public) Ability(id AbilityID) *Ability {
	if item, ok := id.Item(); ok && p.Items[item] != nil {
		return p.Items[item].Ability()
	}
	return p.Abilities[id]
}
