package guide

import (
	"cmp"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// milestone is one with the species that count towards it.
type milestone struct {
	*content.Milestone
	among []content.GuidePage
	need  int
}

// reachable leaves out the milestones for which the content has too few species.
func (g *Guide) reachable() (all []milestone) {
	for _, m := range g.world.Catalog.MilestonesInOrder() {
		among := slices.DeleteFunc(slices.Clone(g.species), func(page content.GuidePage) bool {
			return m.Element != "" && g.world.Catalog.Entities[page.Form].Element != m.Element || m.Goal == content.GoalEvolved && page.From == ""
		})
		if need := cmp.Or(m.Count, len(among)); need > 0 && need <= len(among) && (m.Goal != content.GoalShimmering || g.world.Tuning().Shimmer.OneIn > 0) {
			all = append(all, milestone{m, among, need})
		}
	}
	return all
}

func (m milestone) progress(b *book) game.MilestoneProgress {
	return game.MilestoneProgress{ID: m.ID, Have: int32(min(m.need, count(m.among, b, m.Goal))), Need: int32(m.need), Claimed: slices.Contains(b.Claimed, m.ID)}
}

// count returns how many of some species meet a goal.
func count(species []content.GuidePage, b *book, goal content.Goal) (n int) {
	for _, page := range species {
		met := slices.Contains(b.Shimmering, page.Form)
		switch goal {
		case content.GoalOwned:
			met = met || slices.Contains(b.Plain, page.Form)
		case content.GoalEvolved:
			met = slices.Contains(b.Evolved, page.Form)
		case content.GoalShimmering:
		}
		if met {
			n++
		}
	}
	return n
}

// claim pays all of a milestone's reward, or leaves all of it waiting.
func (g *Guide) claim(player *world.Entity, id content.MilestoneID) error {
	i := slices.IndexFunc(g.milestones, func(m milestone) bool { return m.ID == id })
	if i < 0 {
		return notice.NoSuchMilestone
	}
	m, b := g.milestones[i], g.books.Get(player)
	if now := m.progress(b); now.Claimed {
		return notice.ClaimedAlready(m.Name)
	} else if !now.Waits() {
		return notice.MilestoneUnreached(m.Name, int(now.Have), int(now.Need))
	}
	if err := g.items.Deal(player, func() error {
		for _, gift := range m.Items {
			if g.items.Give(player, item.Stack{Item: gift.Item, Count: gift.Count}) != nil {
				return notice.NoRoomToClaim(m.Name)
			}
		}
		g.items.Earn(player, int64(m.Gold))
		return nil
	}); err != nil {
		return err
	}
	b.Claimed = append(b.Claimed, id)
	g.update(player, b)
	g.world.Tell(player, notice.MilestoneClaimed(m.Name))
	for _, gift := range m.Items {
		g.world.Tell(player, notice.Received(g.goodsOf(gift)))
	}
	if m.Gold > 0 {
		g.world.Tell(player, notice.ReceivedGold(notice.Gold(m.Gold)))
	}
	return nil
}

func (g *Guide) goodsOf(gift content.ItemCount) notice.Goods {
	return g.items.Goods(item.Stack{Item: gift.Item, Count: gift.Count})
}

// claimAll claims every reward that waits and fits.
func (g *Guide) claimAll(player *world.Entity) error {
	var noRoom error
	claimed := false
	for _, m := range g.books.Get(player).shown.Milestones {
		if m.Waits() {
			err := g.claim(player, m.ID)
			noRoom, claimed = cmp.Or(noRoom, err), claimed || err == nil
		}
	}
	if !claimed {
		return cmp.Or[error](noRoom, notice.NothingToClaim)
	}
	if noRoom != nil {
		g.world.Tell(player, notice.RewardsLeft)
	}
	return nil
}
