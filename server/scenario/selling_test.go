package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
)

func TestASaleIsCountedOverEverySlot(t *testing.T) {
	_, ash, _ := atMarket(t, 0)
	ash.Type("/load item fish 130")
	ash.Refused("/sell smoked fish 131", "from 1 to 130")
	ash.Type("/sell smoked fish 120")
	want(t, "gold and fish", fmt.Sprint(ash.Status.Gold, ash.Count("fish")), "600 10")
}

func TestTheLastFewSalesAreBoughtBackAtCostExactlyAsTheyWere(t *testing.T) {
	g, ash, id := atMarket(t, 500, files{"entities/m/m.yaml": "upgrader: {successChance: 1}"})
	ash.Type("/craft cap")
	ash.Type("/upgrade cap")
	piece, gold := ash.Bag[0], ash.Status.Gold
	ash.Type("/sell cap")
	want(t, "the sale on show", ash.Dialog.Sold[0], protocol.Ware{Stack: piece, Price: piece.Value})
	undo := &protocol.BuyBack{Mob: id, Item: piece.Item, Gear: piece.Gear.ID, Count: 1}
	ash.Do(undo, undo)
	want(t, "the second click", ash.Refusal(), "That can no longer be bought back.")
	want(t, "the piece", ash.Bag[0], piece)
	want(t, "gold", ash.Status.Gold, gold)

	ash.Type("/load item fish 9")
	for _, line := range []string{"/sell cap", "/sell fish 2", "/sell fish 3", "/sell fish 4", "/set gold 19"} {
		ash.Type("%s", line)
	}
	g.Restart()
	ash.Load("m")
	ash.Refused("/buyback cap", `sold no "cap"`)
	ash.Refused("/buyback fish", "costs 20 gold")
	ash.Type("/set gold 20")
	ash.Type("/buyback fish")
	want(t, "gold and fish", fmt.Sprint(ash.Status.Gold, ash.Count("fish")), "0 4")
	ash.Type("/buyback")
	want(t, "sales left", ash.Heard("Smoked Fish: "), 2)
}

func TestNoFurtherDealIsChargedWhileTheLastWaitsForTheDisk(t *testing.T) {
	g, ash, _ := atMarket(t, 100)
	g.StallStore(true)
	ash.Type("/buy fish")
	g.Wait(2 * time.Second)
	for _, line := range []string{"/buy fish", "/sell fish", "/craft cap", "/upgrade weapon", "/learn aid"} {
		ash.Refused(line, "nothing was bought, sold or charged")
	}
	g.StallStore(false)
	ash.Await("You buy")
	want(t, "gold and fish", fmt.Sprint(ash.Status.Gold, ash.Count("fish")), "90 1")
	ash.Type("/buy fish")
}

func TestATeacherTakesBackOnlyTheSkillsOnItsList(t *testing.T) {
	for list, taken := range map[string]string{"{}": "[aid hide]", "{unlearnSkills: [hide]}": "[hide]", "{unlearnSkills: []}": "[]"} {
		_, ash, _ := atMarket(t, 100, files{"entities/m/m.yaml": "teacher: " + list})
		ash.Do(say("/set level 2"), say("/learn aid"), say("/learn hide"))
		want(t, "taken back with "+list, fmt.Sprint(ash.Dialog.Unlearnable), taken)
		if list != "{}" {
			ash.Refused("/unlearn aid", "no such skill")
		}
	}
}
