package window

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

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

// drawMilestones lists those that wait, then the nearest to being reached, and last the claimed. It returns its height.
func drawMilestones(c kit.Canvas, width float64, v *desk.View) (y float64) {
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
			y += drawMilestone(c.Named(string(m.ID)).At(gmath.Vec{Y: y}, 1), width, m, progress, v) + 4
		}
	}
	return y
}

func drawMilestone(c kit.Canvas, width float64, m *content.Milestone, progress game.MilestoneProgress, v *desk.View) (height float64) {
	const pitch, left, top, side = 34, 132, 44, 96
	across := max(1, int(width-left)/pitch)
	height = top + float64(max(1, (len(m.Items)+across-1)/across))*pitch + 2
	if progress.Claimed {
		c = c.Faded(0.6)
	}
	desk.DrawWell(c, kit.Box(0, 0, width, height))
	c.Label(m.Name, kit.Box(8, 4, width-side-20, 20), kit.Style{Bold: true})
	c.Label(goalOf(m, progress, v), kit.Box(8, 26, width-16, 16), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	switch state := kit.Box(width-side-6, 5, side, 22); {
	case progress.Claimed:
		c.Label("Claimed", state, kit.Style{Bold: true, Color: kit.Teal, Align: kit.Right})
	case progress.Waits():
		c.Outline(kit.Box(0, 0, width, height), 8, 1.5, kit.Gold)
		desk.SendButton(c, "claim", "Claim", state, kit.Main, &game.ClaimMilestone{Milestone: m.ID}, v)
	default:
		c.Bar(kit.Inset(state, 2), float64(progress.Have)/float64(max(1, progress.Need)), kit.Jade, fmt.Sprintf("%d of %d", progress.Have, progress.Need))
	}
	first := 8.0
	if m.Gold > 0 {
		first = left
		desk.DrawGold(c, kit.Box(8, top+6, left-12, 18), int64(m.Gold))
	}
	for i, gift := range m.Items {
		slot := kit.Box(first+float64(i%across*pitch), top+float64(i/across*pitch), pitch-2, pitch-2)
		desk.ItemSlot(c, fmt.Sprint("item", i), slot, protocol.Stack{Item: gift.Item, Count: int32(gift.Count)}, "", v)
	}
	return height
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
