package content

import (
	"slices"

	"github.com/wildbond/wildbond/shared/formula"
)

// Ability is abilities/<id>.yaml. Players, mobs and pets use abilities alike.
type Ability struct {
	ID              AbilityID     `yaml:"-" json:"id"`
	Name            string        `yaml:"name" json:"name" required:"true" doc:"Shown to players."`
	Description     string        `yaml:"description" json:"description,omitempty" doc:"Shown in its tooltip."`
	Class           formula.Class `yaml:"class" json:"class" default:"none" doc:"Who knows it. With none, no class does."`
	Level           int           `yaml:"level" json:"level" default:"1" min:"1" max:"20" doc:"The level from which they know it."`
	Cost            Share         `yaml:"cost" json:"cost" doc:"The share of full mana that it takes."`
	CooldownSeconds float64       `yaml:"cooldownSeconds" json:"cooldownSeconds" min:"0" max:"86400" doc:"The wait before it can be used again."`
	CastSeconds     float64       `yaml:"castSeconds" json:"castSeconds" min:"0" max:"60" doc:"The wait before it takes effect."`
	Range           float64       `yaml:"range" json:"range" default:"1.5" min:"0" max:"30" doc:"How far its target, foe or friend, can be, in blocks."`
	Spell           bool          `yaml:"spell" json:"spell,omitempty" doc:"It uses spell power, meets resilience and cannot be dodged."`
	Color           Color         `yaml:"color" json:"color,omitempty" doc:"The colour of its flash."`
	Effects         []Effect      `yaml:"effects" json:"effects" required:"true" doc:"What it does, in order."`
	Warning         Warning       `yaml:"warning" json:"-"`
	LastOnBar       bool          `yaml:"lastOnBar" json:"lastOnBar,omitempty" doc:"It goes after a player's other abilities and skills on the action bar, so that adding it to a class moves no key."`
	// Icon is abilities/<id>.svg or .png.
	Icon Hash `yaml:"-" json:"icon,omitempty"`
}

// EffectType says what an effect does.
type EffectType string

// The types of effect. Power is a multiple of the user's base damage, except
// for buffs, debuffs, mana and raising. A pet's shields and buffs also cover its owner within range.
// A heal, shield or buff that is aimed at a friend lands on them in the user's place,
// and one with a Radius on all the user's friends within it.
const (
	EffectDamage   EffectType = "damage"   // hurts the target
	EffectArea     EffectType = "area"     // hurts every foe within Radius of the user
	EffectOverTime EffectType = "overTime" // hurts the target each round for Seconds
	EffectStun     EffectType = "stun"     // stops the target for Seconds
	EffectDebuff   EffectType = "debuff"   // the target deals Power less damage for Seconds
	EffectHeal     EffectType = "heal"     // heals the user, and their pet or owner within range
	EffectShield   EffectType = "shield"   // absorbs damage to the user for Seconds
	EffectBuff     EffectType = "buff"     // the user deals Power more damage for Seconds
	EffectSneak    EffectType = "sneak"    // only keen mobs notice the user for Seconds, or until they fight
	EffectTaunt    EffectType = "taunt"    // the target, a mob, attacks the user for Seconds at least
	EffectRaise    EffectType = "raise"    // a fallen friend gets up with Power of their health and mana

	EffectMana         EffectType = "mana"         // gives the user back Power of their full mana
	EffectHealOverTime EffectType = "healOverTime" // heals the user each round for Seconds
)

// EffectTypes lists the types of effect.
func EffectTypes() []EffectType {
	return []EffectType{
		EffectDamage, EffectArea, EffectOverTime, EffectStun, EffectDebuff, EffectHeal, EffectShield, EffectBuff, EffectSneak,
		EffectTaunt, EffectRaise, EffectMana, EffectHealOverTime,
	}
}

// Effect is one thing that an ability does.
type Effect struct {
	Type    EffectType `yaml:"type" json:"type" required:"true" doc:"What it does."`
	Power   float64    `yaml:"power" json:"power" default:"1" min:"0" max:"1000" doc:"A multiple of the user's base damage (for a heal or shield, without the damage multiplier); for a buff or debuff, the share of damage added or removed; for raise, the share of health and mana given back; for mana, the share of full mana."`
	Amount  float64    `yaml:"amount" json:"amount,omitempty" min:"0" max:"1000000" doc:"Exact points in place of power, whatever anybody's stats: for damage, area, heal, shield and mana, and each round for overTime and healOverTime."`
	Seconds float64    `yaml:"seconds" json:"seconds,omitempty" min:"0" max:"3600" doc:"How long it lasts, for overTime, healOverTime, stun, shield, buff, debuff, sneak and taunt."`
	Radius  float64    `yaml:"radius" json:"radius,omitempty" min:"0" max:"30" doc:"For area, in blocks. With a radius, a heal, healOverTime, mana, shield or buff reaches all the user's party and their pets within it."`
}

// Hostile reports whether the effect falls on foes.
func (e Effect) Hostile() bool {
	return slices.Contains([]EffectType{EffectDamage, EffectArea, EffectOverTime, EffectStun, EffectDebuff, EffectTaunt}, e.Type)
}

// NeedsTarget reports whether the ability is aimed at a foe. Hostile effects
// that follow an area effect fall on all that it hit, and need none. Nor does a
// warning, which is aimed at the ground.
func (a *Ability) NeedsTarget() bool {
	if a.Warns() {
		return false
	}
	for _, e := range a.Effects {
		switch e.Type {
		case EffectArea:
			return false
		case EffectDamage, EffectOverTime, EffectStun, EffectDebuff, EffectTaunt:
			return true
		}
	}
	return false
}

// TakesFriend reports whether the ability can be aimed at a friend.
func (a *Ability) TakesFriend() bool {
	for _, e := range a.Effects {
		if e.Type == EffectRaise || e.Supports() && e.Radius == 0 {
			return !a.Warns()
		}
	}
	return false
}

// Supports reports whether the effect is a heal, mana, a shield or a buff.
func (e Effect) Supports() bool {
	return slices.Contains([]EffectType{EffectHeal, EffectHealOverTime, EffectMana, EffectShield, EffectBuff}, e.Type)
}

// Has reports whether the ability has an effect of type t.
func (a *Ability) Has(t EffectType) bool {
	for _, e := range a.Effects {
		if e.Type == t {
			return true
		}
	}
	return false
}
