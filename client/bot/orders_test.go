package bot

import (
	"encoding/json"
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
)

func TestTheStateSaysWhenToGiveAnOrder(t *testing.T) {
	for bar, want := range map[game.PetBar]string{
		{}: `null`,
		{Pet: 2, Ability: "nip", Foe: 7, Open: true, Opens: 50, Saving: true}: `{"ability":"nip","ready":true,"cooldown":0,"foe":7,` +
			`"open":true,"opensIn":1.5,"rally":0,"saving":true,"sent":false,"heeling":false}`,
		{Pet: 2, Ability: "nip", Ready: 100, RallyEnds: 60, Sent: true}: `{"ability":"nip","ready":false,"cooldown":4,"foe":null,` +
			`"open":false,"opensIn":null,"rally":2,"saving":false,"sent":true,"heeling":false}`,
	} {
		text, err := json.Marshal(ordersOf(&replica.Snapshot{Tick: 20, PetBar: bar}))
		testutil.Must(t, err)
		testutil.Equal(t, string(text), want)
	}
}
