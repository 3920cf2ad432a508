package check

import (
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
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

func (ch *checker) checkAbility(def *defs.Definition, ability *content.Ability) {
	ch.checkWarning(def, ability)
	ch.checkEffects(def, ability)
}

func (ch *checker) checkEffects(def *defs.Definition, ability *content.Ability) {
	for i, effect := range ability.Effects {
		key := fmt.Sprintf("effects[%d]", i)
		if slices.Contains(lastingEffects, effect.Type) && effect.Seconds == 0 && def.Sound(key+".seconds") {
			ch.Errorf(def.At(key+".seconds"), "%s: an effect of the type %s needs seconds above 0", key, effect.Type)
		}
		if effect.Type == content.EffectArea && effect.Radius == 0 && !ability.Warns() && def.Sound(key+".radius", "warning.seconds") {
			ch.Errorf(def.At(key+".radius"), "%s: an effect of the type area needs a radius above 0", key)
		}
		if effect.Type == content.EffectDebuff && effect.Power > 1 {
			ch.Errorf(def.At(key+".power"), "%s: a debuff's power is the share of damage removed, so it is at most 1", key)
		}
		if effect.Type == content.EffectRaise && (effect.Power == 0 || effect.Power > 1) && def.Sound(key+".power") {
			ch.Errorf(def.At(key+".power"), "%s: the power of raise is the share of health given back, so it is above 0 and at most 1", key)
		}
		ch.checkAmount(def, key, effect)
	}
}

func (ch *checker) checkAmount(def *defs.Definition, key string, effect content.Effect) {
	switch flat := effect.Amount > 0; {
	case !def.Sound(key+".type", key+".amount", key+".power"):
	case flat && !slices.Contains(countedEffects, effect.Type):
		ch.Errorf(def.At(key+".amount"), "%s: an effect of the type %s has no points to count, so it takes no amount; use power or seconds", key, effect.Type)
	case flat && effect.Power != 1:
		ch.Warnf(def.At(key+".power"), "%s: power does nothing beside an amount; keep one of them", key)
	case effect.Type == content.EffectMana && effect.Power > 1:
		ch.Errorf(def.At(key+".power"), "%s: the power of mana is a share of full mana, so it is at most 1; for points, write amount", key)
	}
}

func (ch *checker) checkConsumable(def *defs.Definition, item *content.Item) {
	ability, scripted := item.Ability(), item.Commands != nil && len(item.Commands.Commands) > 0
	if item.Type != content.ItemConsumable {
		for key, set := range map[string]bool{
			"effects": len(ability.Effects) > 0, "commands": scripted, "on": item.On == content.ForPet,
			"cooldownSeconds": item.CooldownSeconds > 0, "cooldownGroup": item.CooldownGroup != "", "color": item.Color != "",
		} {
			if set {
				ch.Errorf(def.At(key, "type"), "%s is only for an item of the type consumable, and this one is %s", key, item.Type)
			}
		}
		return
	}
	if len(ability.Effects) == 0 && !scripted && def.Sound("effects", "commands") {
		ch.Errorf(def.At("type", "effects"), "a consumable needs effects or commands, such as effects: [{type: heal, amount: 40}]")
	}
	if err := source.CheckID(item.CooldownGroup); item.CooldownGroup != "" && err != nil {
		ch.Errorf(def.At("cooldownGroup"), "cooldownGroup: %v", err)
	}
	if scripted {
		ch.checkPlayerScript(item.Commands, "an item")
	}
	ch.checkEffects(def, ability)
	for i, effect := range ability.Effects {
		switch key := fmt.Sprintf("effects[%d]", i); {
		case item.On != content.ForPet || !def.Sound(key+".type"):
		case !effect.Supports():
			ch.Errorf(def.At(key+".type", "on"), "%s: %s cannot be given to a pet; write heal, healOverTime, mana, shield or buff, or on: self", key, effect.Type)
		case effect.Radius > 0:
			ch.Errorf(def.At(key+".radius", "on"), "%s: what is given to a pet reaches nobody else; remove the radius, or write on: self", key)
		}
	}
}
