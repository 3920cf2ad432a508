package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
)

func TestAGiftThatIsTakenIsAnswered(t *testing.T) {
	ash := simtest.New(t, reacting("", `{event: receive, condition: "hasItem('fish')", commands: [load item honey, give honey]}`)).Join("Ash")
	ash.Do(say("/load mob m"), say("/load item fish"))
	ash.Type("/give fish mob")
	want(t, "fish and honey", fmt.Sprint(ash.Count("fish"), ash.Count("honey")), "0 1")
}

func TestGiftsInQuickSuccessionDoNotSlipPastAMark(t *testing.T) {
	g, ash := newGame(t, reacting("", `{event: receive, condition: "not hasMark('paid')", commands: [mark paid, load item honey, give honey]}`))
	ash.Do(say("/load mob m"), say("/load item fish 3"))
	ash.Do(say("/give fish mob"), say("/give fish mob"))
	want(t, "the second gift", ash.Refusal(), "Mob is busy. Try again in a moment.")
	g.Wait(time.Second)
	ash.Refused("/give fish mob", "does not want")
	want(t, "fish and honey", fmt.Sprint(ash.Count("fish"), ash.Count("honey")), "2 1")
}

func TestTooSmallADeliveryIsRefusedWithItsCount(t *testing.T) {
	_, ash := questing(t, "objectives: [{type: deliver, item: fish, count: 3, mob: elder}]")
	ash.Do(say("/quest accept"), say("/load item fish 2"))
	ash.Refused("/give fish 2 to elder", "Elder wants 3 × Smoked Fish, all at once.")
}
