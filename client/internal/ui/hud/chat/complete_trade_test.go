package chat

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTabCompletesTradesAndDuels(t *testing.T) {
	player := func(name string) replica.Entity {
		return replica.Entity{Appear: protocol.Appear{Kind: protocol.KindPlayer, Name: name}}
	}
	fish := protocol.Stack{Item: "fish", Count: 1}
	g := &replica.Snapshot{
		You: player("Ash"), Entities: []replica.Entity{player("Ash"), player("Wren")},
		Bag: []protocol.Stack{fish, {}, fish, {Item: "map", Count: 1}}, Roster: protocol.Roster{Pets: []protocol.Pet{{Name: "Bolt"}}},
		Catalog: &content.Public{Items: map[content.ItemID]*content.Item{"fish": {Name: "Smoked Fish"}, "map": {Name: "Map", Type: content.ItemQuest}}},
	}
	expect := func(typed, want string) {
		t.Helper()
		c := completion{game: g}
		testutil.Equal(t, strings.Join(c.completions(typed, nil), "|"), want)
	}
	expect("/trade ", "/trade Wren ")
	expect("/duel w", "/duel Wren ")

	g.Trade = game.Trade{With: "Wren", Mine: game.TradeOffer{Gold: 1, Goods: []game.TradeGoods{{Stack: fish}}}}
	g.Duel.Right.Owner = "Ash"
	expect("/trade a", "/trade accept |/trade add ")
	expect("/trade add ", `/trade add "Smoked Fish" `)
	expect("/trade pet b", "/trade pet Bolt ")
	expect("/trade remove ", `/trade remove "Smoked Fish" |/trade remove gold `)
	expect("/duel ", "/duel yield ")
}
