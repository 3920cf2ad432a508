package window

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func rewardsWaiting(v *desk.View) (n int) {
	for _, m := range v.Collection.Milestones {
		if m.Waits() {
			n++
		}
	}
	return n
}

// drawMilestones lists those that wait, then the nearest to being reached, and last the claimed.
func drawMilestones(c kit.Canvas, col *kit.Column, v *desk.View) {
	urgency := func(m game.MilestoneProgress) float64 {
		if m.Claimed {
			return -1
		}
		return float64(m.Have) / float64(max(1, m.Need))
	}
	all := slices.Clone(v.Collection.Milestones)
	slices.SortStableFunc(all, func(a, b game.MilestoneProgress) int { return cmp.Compare(urgency(b), urgency(a)) })
	for _, progress := range all {
		if m := v.Catalog.Milestones[progress.ID]; m != nil {
			c := c.Named(string(m.ID))
			if progress.Claimed {
				c = c.Faded(0.6)
			}
			well := col.Rest()
			desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) { drawMilestone(c, col, m, progress, v) })
			if well.Max.Y = col.Rest().Min.Y; progress.Waits() {
				c.Outline(well, 8, 1.5, kit.Gold)
			}
			col.Skip(4)
		}
	}
}

func drawMilestone(c kit.Canvas, col *kit.Column, m *content.Milestone, progress game.MilestoneProgress, v *desk.View) {
	head := kit.NewRow(col.Rest(), 6)
	state := kit.NewColumn(head.Last(90), 0).Next(c.Target(24))
	lines := kit.NewColumn(head.Rest(), 0)
	c.Text(lines, m.Name, kit.Style{Bold: true})
	c.Text(lines, goalOf(m, progress, v), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	col.Next(max(state.Height(), lines.Used()))
	gauge := kit.Middle(state, state.Width(), 18)
	switch {
	case progress.Claimed:
		c.Label("Claimed", state, kit.Style{Bold: true, Color: kit.Teal, Align: kit.Right})
	case progress.Waits():
		desk.SendButton(c, "claim", "Claim", state, kit.Main, &game.ClaimMilestone{Milestone: m.ID}, v)
	default:
		c.Bar(gauge, float64(progress.Have)/float64(max(1, progress.Need)), kit.Jade, fmt.Sprintf("%d of %d", progress.Have, progress.Need))
		c.Spot("progress", gauge) // so that the arrows go down the whole list
	}
	gifts, least := kit.NewRow(col.Rest(), 4), 0.0
	if m.Gold > 0 {
		least = 32
		desk.DrawGold(c, kit.NewColumn(gifts.Next(116), 0).Next(least), int64(m.Gold))
	}
	slots := kit.NewColumn(gifts.Rest(), 0)
	for i, slot := range slots.Squares(len(m.Items), c.Target(32), 2) {
		desk.ItemSlot(c, fmt.Sprint("item", i), slot, protocol.Stack{Item: m.Items[i].Item, Count: int32(m.Items[i].Count)}, "", v)
	}
	col.Next(max(least, slots.Used()))
}

func goalOf(m *content.Milestone, progress game.MilestoneProgress, v *desk.View) string {
	what := fmt.Sprint(progress.Need)
	if m.Count == 0 {
		what = "all " + what
	}
	if element := v.Catalog.Elements[m.Element]; element != nil {
		what += " " + element.Name
	}
	switch m.Goal {
	case content.GoalEvolved:
		return "Evolve pets into " + what + " species"
	case content.GoalShimmering:
		return "Own " + what + " species shimmering"
	default:
		return "Own " + what + " species"
	}
}
