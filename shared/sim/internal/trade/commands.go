package trade

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// verbs are what may follow /trade in an open trade.
var verbs = map[string]func(t *Trades, s *side, args string) error{
	"":       (*Trades).list,
	"add":    (*Trades).addItem,
	"pet":    (*Trades).addPet,
	"gold":   (*Trades).addGold,
	"remove": (*Trades).remove,
	// A line names no revision, so only the lock guards it. Clients that know of trades send AcceptTrade instead.
	"accept": func(t *Trades, s *side, args string) error {
		if args != "" {
			return command.ErrUsage
		}
		return t.accept(s, s.revision)
	},
}

func (t *Trades) command(player *world.Entity, args string) error {
	first, rest := words.Cut(args)
	verb, s := strings.ToLower(first), t.current(player)
	switch run := verbs[verb]; {
	case s != nil && run != nil:
		return run(t, s, rest)
	case s == nil && rest == "" && t.invites.Near(player, first):
		// Players may be named like verbs.
		return t.invites.Ask(player, game.ActivityTrade, first)
	case verb == "cancel":
		return t.cancel(player)
	case verb == "decline":
		return t.invites.Reply(player, game.ActivityTrade, rest, false)
	case verb == "accept" && t.invites.Asked(player, game.ActivityTrade, rest):
		return t.invites.Reply(player, game.ActivityTrade, rest, true)
	case run != nil:
		return notice.NotTrading
	case rest != "":
		return command.ErrUsage
	default:
		return t.invites.Ask(player, game.ActivityTrade, words.Join(first))
	}
}

func (t *Trades) list(s *side, _ string) error {
	t.world.Tell(s.player, notice.TradeTerms(s.other.player.Name, t.describeOffer(s), t.describeOffer(s.other)))
	return nil
}

// addItem adds to what is on offer. Of several things with one name it takes one that is not yet.
func (t *Trades) addItem(s *side, args string) error {
	name, count, err := item.CutCount(args)
	if err != nil {
		return err
	}
	if name == "" {
		return command.ErrUsage
	}
	bag := t.items.Of(s.player).Bag
	spare := func(stack item.Stack) int {
		return t.held(s.player, stack.GoodsID()).Count - s.offered(stack.GoodsID())
	}
	left := slices.DeleteFunc(slices.Clone(bag), func(stack item.Stack) bool { return spare(stack) == 0 })
	if i := t.items.FindNamed(name, left); i >= 0 {
		if count < 1 || int(count) > spare(left[i]) {
			return notice.BadCount(spare(left[i]), int(count))
		}
		return t.offerGoods(s, left[i].GoodsID(), s.offered(left[i].GoodsID())+int(count))
	}
	if i := t.items.FindNamed(name, bag); i >= 0 {
		return notice.OfferedAlready(t.describe(s.goods[s.index(bag[i].GoodsID())]))
	}
	if ref, err := t.items.WornNamed(s.player, name); err == nil {
		return notice.TakeOffFirst(t.items.Goods(t.items.Of(s.player).Equipment[ref.Worn]))
	}
	return notice.NotInBag(name)
}

// addPet offers a pet from the roster, or else the item in the bag that holds one of that name.
func (t *Trades) addPet(s *side, args string) error {
	p, err := t.pets.Typed(s.player, args)
	if err == nil {
		return t.offerGoods(s, game.GoodsID{Pet: p.ID}, 1)
	}
	for _, stack := range t.items.Of(s.player).Bag {
		if stack.Pet != nil && pet.Called(stack.Pet, args) && s.index(stack.GoodsID()) < 0 {
			return t.offerGoods(s, stack.GoodsID(), 1)
		}
	}
	return err
}

func (t *Trades) addGold(s *side, args string) error {
	gold, err := strconv.ParseInt(args, 10, 64)
	if err != nil && gold == 0 { // one that is too large is refused as that
		return command.ErrUsage
	}
	return t.offerGold(s, gold)
}

// remove takes back all of the pet or item with a name, or the gold.
func (t *Trades) remove(s *side, args string) error {
	if args == "" {
		return command.ErrUsage
	}
	var stacks []item.Stack
	for _, goods := range s.goods {
		held := t.held(s.player, goods.Stack.GoodsID())
		if held.Pet != nil && pet.Called(held.Pet, args) {
			return t.offerGoods(s, held.GoodsID(), 0)
		}
		stacks = append(stacks, held)
	}
	if i := t.items.FindNamed(words.Join(args), stacks); i >= 0 {
		return t.offerGoods(s, stacks[i].GoodsID(), 0)
	}
	if strings.EqualFold(args, "gold") && s.gold > 0 {
		return t.offerGold(s, 0)
	}
	return notice.NotOffered
}
