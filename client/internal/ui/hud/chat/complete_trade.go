package chat

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// tradeCompletions offers whom to trade with, and in an open trade the verbs and what each takes.
func tradeCompletions(head, begun string, g *replica.Snapshot) []string {
	verb, argument, hasVerb := strings.Cut(begun, " ")
	switch {
	case g.Trade.With == "":
		return nextWords(head, begun, othersInView(g))
	case !hasVerb:
		return nextWords(head, begun, []string{"accept", "add", "cancel", "gold", "pet", "remove"})
	}
	var names []string
	switch strings.ToLower(verb) {
	case "add":
		for _, stack := range g.Bag {
			if item := g.Catalog.Items[stack.Item]; item != nil && item.Type != content.ItemQuest {
				names = append(names, cmp.Or(stack.Gear.Name, item.Name))
			}
		}
	case "pet":
		for _, pet := range g.Roster.Pets {
			names = append(names, pet.Name)
		}
	case "remove":
		for _, goods := range g.Trade.Mine.Goods {
			item := cmp.Or(g.Catalog.Items[goods.Stack.Item], &content.Item{Name: string(goods.Stack.Item)})
			names = append(names, cmp.Or(goods.Stack.Pet.Name, goods.Stack.Gear.Name, item.Name))
		}
		if g.Trade.Mine.Gold > 0 {
			names = append(names, "gold")
		}
	}
	return slices.Compact(nextWords(head+verb+" ", strings.TrimPrefix(argument, `"`), names))
}

// duelCompletions offers whom to challenge, and in a duel the way out.
func duelCompletions(head, begun string, g *replica.Snapshot) []string {
	if d := g.Duel; d.Result == "" && (d.Left.Owner == g.You.Name || d.Right.Owner == g.You.Name) {
		return nextWords(head, begun, []string{"yield"})
	}
	return nextWords(head, begun, othersInView(g))
}

func othersInView(g *replica.Snapshot) (names []string) {
	for _, e := range g.Entities {
		if e.Kind == protocol.KindPlayer && e.Name != g.You.Name {
			names = append(names, e.Name)
		}
	}
	return names
}
