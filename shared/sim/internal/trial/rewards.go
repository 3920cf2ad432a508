package trial

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// keepBest makes a result the player's best if it beats that, and returns their standing.
func (t *Trials) keepBest(player *world.Entity, result game.TrialBest) *standing {
	record := t.records.Get(player)
	if record.of(result.Trial) == nil {
		record.Trials = append(record.Trials, standing{TrialBest: game.TrialBest{Trial: result.Trial}})
	}
	s := record.of(result.Trial)
	if result.Beats(s.TrialBest) {
		s.TrialBest = result
		t.world.Tell(player, notice.TrialNewBest(notice.Waves(s.Waves), notice.Stopwatch(s.Millis)))
	}
	return s
}

// pay gives a wave's gold, and every prize that is due. One for which there is no room stays due.
func (t *Trials) pay(player *world.Entity, def *content.Trial, s *standing) {
	w := t.world
	if gold := min(int64(def.GoldPerWave), item.MaxGold-t.items.Of(player).Gold); gold > 0 {
		t.items.Earn(player, gold)
		w.Tell(player, notice.RewardGold(notice.Gold(gold)))
	}
	for _, prize := range def.Prizes {
		if prize.Wave <= s.Prized || prize.Wave > int(s.Waves) {
			continue
		}
		switch stack := (item.Stack{Item: prize.Item, Count: prize.Count}); {
		case t.items.Give(player, stack) == nil:
			w.Tell(player, notice.RewardGoods(t.items.Goods(stack)))
		case t.items.Post(player, stack, notice.TrialPrizeMail(def.Name)) == nil:
			w.Tell(player, notice.RewardMailed(t.items.Goods(stack)))
		default:
			w.Tell(player, notice.TrialPrizeWait(t.items.Goods(stack)))
			return
		}
		s.Prized = prize.Wave
	}
}
