package alert

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestOnlyTheLeadingQuestSendsThePlayerForItsReward(t *testing.T) {
	errand := &content.Quest{ID: "errand", Giver: "elder"}
	game := replica.Snapshot{Catalog: &content.Public{
		Quests:   map[content.QuestID]*content.Quest{"errand": errand, "lesson": {ID: "lesson"}},
		Entities: map[content.EntityID]content.PublicEntity{"elder": {Name: "Elder"}},
	}}
	game.Quests.Active = []protocol.QuestProgress{{Quest: "lesson"}, {Quest: "errand", Ready: true, Order: 1}}
	c := kit.Canvas{UI: kittest.New(t, func(kit.Canvas) {}).UI}
	testutil.Equal(t, rewardNote(c, errand, &gameview.View{Snapshot: &game}), "Right-click Elder for your reward")
	game.Quests.Active[0].Order = 2
	testutil.Equal(t, rewardNote(c, errand, &gameview.View{Snapshot: &game}), "Elder keeps your reward for later")
}
