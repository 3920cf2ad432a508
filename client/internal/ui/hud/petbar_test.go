package hud

import (
	"testing"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func TestThePetBarGivesOrdersAndSaysWhen(t *testing.T) {
	tb := newTable(t)
	tb.game.Catalog.Abilities = map[content.AbilityID]*content.Ability{"nip": {Name: "Nip", Level: 5, CooldownSeconds: 8}}
	tb.game.Catalog.Rules.Orders.RallyBonus, tb.game.Tick = 0.3, 100
	for text, bar := range map[string]game.PetBar{
		"Automatic": {}, "On your order": {Saving: true}, "Wait for it": {Opens: 110}, "Now!": {Open: true}, "Too hasty": {Opens: 110, Hasty: true},
		"Rally +30%": {RallyEnds: 150}, "3": {Ready: 160}, "Lv 5": {TooYoung: true}, "Mana": {Drained: true},
	} {
		bar.Pet, bar.Ability = 9, "nip"
		tb.game.PetBar = bar
		tb.expectShown(text)
	}
	for _, order := range []game.Order{game.OrderAbility, game.OrderAttack, game.OrderCome} {
		tb.Click("petBar." + string(order))
		tb.WantSent(&game.GiveOrder{Order: order})
	}
}
