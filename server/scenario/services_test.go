package scenario_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// market has one mob that does everything.
var market = files{
	"items/fish.yaml":     "value: 5",
	"items/letter.yaml":   "{name: Letter, type: quest}",
	"abilities/aid.yaml":  "{name: First Aid, effects: [{type: heal}]}",
	"abilities/hide.yaml": "{name: Hide, effects: [{type: sneak, seconds: 9}]}",
	"quests/fishing.yaml": "{name: Fishing, giver: m, gives: [{item: letter}], objectives: [{type: collect, item: fish}], rewards: {xp: 30, gold: 4, items: [{item: axe, count: 3}]}}",
	"entities/m/m.yaml": `
name: Mob
aggression: friendly
greeting: Welcome.
merchant: {inventory: [{item: fish}, {item: axe}, {profile: hats}]}
crafter: {enabled: yes}
upgrader: {enabled: yes, onSuccess: say There., onFailure: say Oops.}
teacher:
  unlearnCost: 7
  skills: [{ability: aid, cost: 20}, {ability: hide, cost: 30, condition: level >= 2, hint: Grow first.}]`,
}

func atMarket(t *testing.T, gold int, more ...files) (*simtest.Game, *simtest.Player, protocol.ID) {
	t.Helper()
	g, ash := newGame(t, append([]files{armoury, market}, more...)...)
	id := ash.Load("m").ID
	ash.Do(say(fmt.Sprint("/set gold ", gold)), &protocol.Talk{Mob: id})
	return g, ash, id
}

func TestAMerchantBuysAtValueAndSellsAtItsProfit(t *testing.T) {
	for profit, price := range map[string]int64{"{}": 10, "{profit: 1.1}": 6} {
		_, ash, _ := atMarket(t, 100, files{"entities/m/m.yaml": "merchant: " + profit})
		want(t, "price shown", ash.Dialog.Wares[0].Price, price)
		want(t, "value of a level 1 weapon", ash.Dialog.Wares[1].Stack.Value, 12)
		ash.Type("/buy smoked fish 3")
		want(t, "gold and fish", fmt.Sprint(ash.Status.Gold, ash.Count("fish")), fmt.Sprint(100-3*price, 3))
		ash.Type("/sell fish 2")
		want(t, "gold and fish", fmt.Sprint(ash.Status.Gold, ash.Count("fish")), fmt.Sprint(110-3*price, 1))
	}
}

func TestARandomWareIsSoldOnceAndReplaced(t *testing.T) {
	_, ash, id := atMarket(t, 500)
	ware := ash.Dialog.Wares[2].Stack
	buy := &protocol.Buy{Mob: id, Item: ware.Item, Gear: ware.Gear.ID, Count: 1}
	ash.Do(buy, buy)
	want(t, "the second purchase", ash.Refusal(), "Mob does not have that for sale.")
	want(t, "what was bought", ash.Bag[0], ware)
	want(t, "replaced", ash.Dialog.Wares[2].Stack.Gear.ID != ware.Gear.ID, true)
}

func TestNoMerchantBuysAPetAQuestItemOrWhatIsWorn(t *testing.T) {
	_, ash, id := atMarket(t, 0)
	ash.Do(say("/load item hound_charm"), say("/load item letter"))
	ash.Refused("/sell hound_charm", "holds a pet")
	ash.Refused("/sell letter", "no use for")
	ash.Refused("/give hound_charm mob", "cannot be given away")
	ash.RefusedMessage(&protocol.Sell{Mob: id, From: ash.Sheet.Worn[0].WornRef(), Count: 1}, "off first")
}

func TestACrafterMakesGearAtThePlayersLevelHalfOfItEnchanted(t *testing.T) {
	_, ash, _ := atMarket(t, 1_000_000)
	ash.Type("/set level 10")
	want(t, "price: 3 × an imbued cap's 43", ash.Dialog.Crafts[1].Price, 129)
	made := map[string]float64{}
	for range 400 {
		ash.Type("/craft cap")
		made[fmt.Sprint(ash.Bag[0].Gear.Name, " ", ash.Bag[0].Gear.Level)]++
		ash.Type("/drop cap")
	}
	want(t, "gold", ash.Status.Gold, 1_000_000-400*129)
	wantNear(t, "enchanted", made["Enchanted Cap 10"], 200, 30)
	want(t, "the rest is imbued", made["Enchanted Cap 10"]+made["Imbued Cap 10"], 400)
}

func TestAnUpgradeAdds20PercentThreeTimesAtMostAndAFailureCostsOnlyGold(t *testing.T) {
	g, ash, _ := atMarket(t, 1000, files{"entities/m/m.yaml": "upgrader: {successChance: 1}"})
	for _, damage := range []float64{9.6, 11.2, 12.8} {
		want(t, "damage promised", ash.Dialog.Upgrades[0].Next.WeaponDamage, damage)
		ash.Type("/upgrade weapon")
		ash.Await("Mob: There.")
		want(t, "damage", ash.Sheet.WeaponDamage, damage)
	}
	want(t, "gold after 12, 24 and 36", ash.Status.Gold, 928)
	ash.Refused("/upgrade sword", "more than 3 times")
	g.Crash()
	want(t, "name", ash.Sheet.Worn[0].Gear.Name, "Sword +3")

	_, ash, _ = atMarket(t, 100, files{"entities/m/m.yaml": "upgrader: {successChance: 0}"})
	ash.Type("/load item cap")
	before := ash.Bag[0]
	ash.Type("/upgrade cap")
	ash.Await("Mob: Oops.")
	want(t, "the piece", ash.Bag[0], before)
	want(t, "gold", ash.Status.Gold, 94)
}

func TestATeacherTeachesUnderConditionsAndTakesBackForGold(t *testing.T) {
	g, ash, _ := atMarket(t, 100)
	ash.Refused("/cast aid", "don't know")
	ash.Refused("/learn hide", "Grow first.")
	want(t, "the window's reason", ash.Dialog.Lessons[1].Refusal, "Grow first.")
	ash.Do(say("/set level 2"), say("/learn hide"), say("/learn First Aid"))
	ash.Refused("/learn aid", "already know")
	g.Crash()
	ash.Type("/cast aid")
	want(t, "abilities and gold", fmt.Sprint(len(ash.Abilities), ash.Status.Gold), "2 50")

	ash.Load("m")
	ash.Refused("/unlearn hide meteor", "no such skill")
	ash.Type("/unlearn hide hide")
	ash.Do(say("/learn hide"), say("/set gold 13"))
	ash.Refused("/unlearn all", "costs 14 gold")
	ash.Do(say("/set gold 14"), say("/unlearn all"))
	want(t, "abilities and gold", fmt.Sprint(len(ash.Abilities), ash.Status.Gold), "0 0")
}

// simtest checks that each of these refusals changes nothing.
func TestDealsAreAllOrNothing(t *testing.T) {
	g, ash, id := atMarket(t, 1000, files{"world.yaml": "player: {bagSlots: 3}"})
	ash.Do(say("/load item fish 98"), say("/quest accept fishing"), say("/load item cap"))
	buy := func(item content.ItemID, n int32) protocol.Message {
		return &protocol.Buy{Mob: id, Item: item, Count: n}
	}
	sell := func(n int32) protocol.Message { return &protocol.Sell{Mob: id, From: ash.Slot(0), Count: n} }
	craft, upgrade := &protocol.Craft{Mob: id, Base: "cap"}, &protocol.Upgrade{Mob: id, Item: ash.Slot(2)}
	learn, handIn := &protocol.Learn{Mob: id, Ability: "aid"}, &protocol.QuestOrder{Verb: protocol.QuestHandIn, Mob: id, Quest: "fishing"}
	refused := func(cause string, messages ...protocol.Message) {
		t.Helper()
		for _, m := range messages {
			before := ash.Saved()
			ash.RefusedMessage(m, cause)
			want(t, fmt.Sprintf("belongings and XP after %+v", m), fmt.Sprint(ash.Saved(), ash.Status.XP), fmt.Sprint(before, 0))
		}
	}

	refused("bag is full", buy("fish", 2), buy("axe", 1), craft, handIn)
	for _, n := range []int32{0, -1, math.MinInt32, 100_000, math.MaxInt32} {
		refused("count is from 1", buy("fish", n), sell(n), &protocol.Give{Mob: id, From: ash.Slot(0), Count: n}, say(fmt.Sprint("/buy fish ", n)))
	}
	refused("count", sell(99), say("/buy fish 99999999999999999999"), say("/sell fish -99999999999"))

	ash.Type("/set gold 5")
	refused("gold, and you have 5", buy("fish", 1), craft, upgrade, learn)

	ash.Type("/set gold 1000")
	everything := []protocol.Message{buy("fish", 1), sell(1), craft, upgrade, learn, &protocol.Unlearn{Mob: id, All: true}, handIn}
	ash.Type("/goto 40.5 24.4")
	want(t, "the window closes", ash.Dialog.Mob, 0)
	refused("too far", append(everything, say("/buy fish"), say("/craft cap"))...)
	ash.Do(say("/goto 40.5 20.5"), say("/purge"))
	refused("nobody there", everything...)
	id = ash.Load("dummy").ID
	refused("is no merchant", buy("fish", 1), sell(1))
	g.Wait(time.Second)
}

func TestAMobThatIsHostileWillNotDeal(t *testing.T) {
	_, ash := newGame(t, armoury, market, files{"entities/m/m.yaml": "{aggression: normal, coreFaction: raiders}"})
	ash.Do(say("/load mob m"), say("/set gold 99"))
	ash.Refused("/buy fish", "will not deal")
}

func TestAPurchaseIsToldOnlyOnceItIsStored(t *testing.T) {
	g, ash, _ := atMarket(t, 100)
	g.Restart()
	ash.Load("m")
	g.StallStore(true)
	ash.Type("/buy fish")
	g.Wait(time.Second)
	want(t, "lines, gold and fish", fmt.Sprint(ash.Heard("You buy"), ash.Status.Gold, ash.Count("fish")), "0 100 0")
	g.StallStore(false)
	ash.Await("You buy")
	g.Crash()
	want(t, "gold and fish", fmt.Sprint(ash.Status.Gold, ash.Count("fish")), "90 1")
}

func TestNoRoundTripThroughTheServicesMakesGold(t *testing.T) {
	_, ash, id := atMarket(t, 1_000_000, files{"entities/m/m.yaml": `{merchant: {profit: 1}, teacher: {unlearnCost: 0},
		crafter: {costMultiplier: 1, enchantedChance: 1}, upgrader: {costMultiplier: 0, successChance: 1}}`})
	worth := func() int64 {
		total := ash.Status.Gold
		for _, s := range ash.Bag {
			total += s.Value * int64(s.Count)
		}
		return total
	}
	dice := rand.New(rand.NewPCG(5, 5))
	for range 1500 {
		ware := pick(dice, ash.Dialog.Wares).Stack
		deals := []protocol.Message{
			&protocol.Buy{Mob: id, Item: ware.Item, Gear: ware.Gear.ID, Count: 1}, &protocol.Craft{Mob: id, Base: pick(dice, ash.Dialog.Crafts).Base},
			say("/learn aid"), say("/unlearn all"), say(fmt.Sprint("/set level ", 1+dice.IntN(20))),
		}
		if len(ash.Bag) > 0 {
			ref := ash.Slot(dice.IntN(len(ash.Bag)))
			deals = append(deals, &protocol.Upgrade{Mob: id, Item: ref}, &protocol.Sell{Mob: id, From: ref, Count: 1}, &protocol.Sell{Mob: id, From: ref, Count: 1})
		}
		before, deal := worth(), pick(dice, deals)
		if ash.Do(deal); worth() > before {
			t.Fatalf("%+v made %d gold", deal, worth()-before)
		}
	}
}

func TestABareNameMeansThePlainPieceBeforeABetterOne(t *testing.T) {
	_, ash, _ := atMarket(t, 1000, files{"entities/m/m.yaml": "crafter: {enchantedChance: 1}"})
	for _, line := range []string{"/drop cap", "/sell Cap"} {
		if ash.Count("cap") == 0 {
			ash.Type("/craft cap")
		}
		ash.Type("/load item cap")
		ash.Type("%s", line)
		want(t, "left after "+line, fmt.Sprint(ash.Count("cap"), " ", ash.Bag[0].Gear.Name), "1 Enchanted Cap")
	}
}
