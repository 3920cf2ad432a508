package load

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

var lastingEffects = []content.EffectType{
	content.EffectOverTime, content.EffectStun, content.EffectDebuff, content.EffectShield, content.EffectBuff, content.EffectSneak,
	content.EffectTaunt, content.EffectHealOverTime,
}

// countedEffects are those that can have a flat amount.
var countedEffects = []content.EffectType{
	content.EffectDamage, content.EffectArea, content.EffectOverTime, content.EffectHeal, content.EffectHealOverTime, content.EffectShield,
	content.EffectMana,
}

func (l *loading) checkAbility(def *definition, ability *content.Ability) {
	l.checkWarning(def, ability)
	l.checkEffects(def, ability)
}

func (l *loading) checkEffects(def *definition, ability *content.Ability) {
	for i, effect := range ability.Effects {
		key := fmt.Sprintf("effects[%d]", i)
		if slices.Contains(lastingEffects, effect.Type) && effect.Seconds == 0 && def.sound(key+".seconds") {
			l.Errorf(def.at(key+".seconds"), "%s: an effect of the type %s needs seconds above 0", key, effect.Type)
		}
		if effect.Type == content.EffectArea && effect.Radius == 0 && !ability.Warns() && def.sound(key+".radius", "warning.seconds") {
			l.Errorf(def.at(key+".radius"), "%s: an effect of the type area needs a radius above 0", key)
		}
		if effect.Type == content.EffectDebuff && effect.Power > 1 {
			l.Errorf(def.at(key+".power"), "%s: a debuff's power is the share of damage removed, so it is at most 1", key)
		}
		if effect.Type == content.EffectRaise && (effect.Power == 0 || effect.Power > 1) && def.sound(key+".power") {
			l.Errorf(def.at(key+".power"), "%s: the power of raise is the share of health given back, so it is above 0 and at most 1", key)
		}
		l.checkAmount(def, key, effect)
	}
}

func (l *loading) checkAmount(def *definition, key string, effect content.Effect) {
	switch flat := effect.Amount > 0; {
	case !def.sound(key+".type", key+".amount", key+".power"):
	case flat && !slices.Contains(countedEffects, effect.Type):
		l.Errorf(def.at(key+".amount"), "%s: an effect of the type %s has no points to count, so it takes no amount; use power or seconds", key, effect.Type)
	case flat && effect.Power != 1:
		l.Warnf(def.at(key+".power"), "%s: power does nothing beside an amount; keep one of them", key)
	case effect.Type == content.EffectMana && effect.Power > 1:
		l.Errorf(def.at(key+".power"), "%s: the power of mana is a share of full mana, so it is at most 1; for points, write amount", key)
	}
}

func (l *loading) checkConsumable(def *definition, item *content.Item) {
	ability, scripted := item.Ability(), item.Commands != nil && len(item.Commands.Commands) > 0
	if item.Type != content.ItemConsumable {
		for key, set := range map[string]bool{
			"effects": len(ability.Effects) > 0, "commands": scripted, "on": item.On == content.ForPet,
			"cooldownSeconds": item.CooldownSeconds > 0, "cooldownGroup": item.CooldownGroup != "", "color": item.Color != "",
		} {
			if set {
				l.Errorf(def.at(key, "type"), "%s is only for an item of the type consumable, and this one is %s", key, item.Type)
			}
		}
		return
	}
	if len(ability.Effects) == 0 && !scripted && def.sound("effects", "commands") {
		l.Errorf(def.at("type", "effects"), "a consumable needs effects or commands, such as effects: [{type: heal, amount: 40}]")
	}
	if err := source.CheckID(item.CooldownGroup); item.CooldownGroup != "" && err != nil {
		l.Errorf(def.at("cooldownGroup"), "cooldownGroup: %v", err)
	}
	if scripted {
		l.checkPlayerScript(item.Commands, "an item")
	}
	l.checkEffects(def, ability)
	for i, effect := range ability.Effects {
		switch key := fmt.Sprintf("effects[%d]", i); {
		case item.On != content.ForPet || !def.sound(key+".type"):
		case !effect.Supports():
			l.Errorf(def.at(key+".type", "on"), "%s: %s cannot be given to a pet; write heal, healOverTime, mana, shield or buff, or on: self", key, effect.Type)
		case effect.Radius > 0:
			l.Errorf(def.at(key+".radius", "on"), "%s: what is given to a pet reaches nobody else; remove the radius, or write on: self", key)
		}
	}
}
