package notice

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestACountChoosesTheSingular(t *testing.T) {
	for notice, want := range map[*Notice]string{
		RosterFull(1):           "Your roster is full: it holds 1 pet. Release one first. Or store one at a keeper.",
		RosterFull(12):          "Your roster is full: it holds 12 pets. Release one first. Or store one at a keeper.",
		QuestLogFull(1):         "Your quest log is full: it holds 1 quest.",
		FullyUpgraded("Cap", 1): "Cap cannot be upgraded more than 1 time.",
	} {
		testutil.Equal(t, notice.Text(), want)
	}
}
