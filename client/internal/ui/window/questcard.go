package window

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	questSide      = 12
	questHead      = 50
	objectivePitch = 20
	rewardSide     = 36
	rewardPitch    = rewardSide + 4
	questGap       = 6
)

var (
	questText  = kit.Style{}
	rewardText = kit.Style{Bold: true, Color: kit.Gold}
)

// questCard is a quest in full. Its controls are named for the quest.
type questCard struct {
	*content.Quest
	state protocol.QuestState
	// progress is zero for a quest on offer.
	progress protocol.QuestProgress
}

// height includes the gap under the card.
func (q questCard) height(c kit.Canvas, width float64, v *desk.View) float64 {
	width -= 2 * questSide
	_, rows := q.rewardGrid(width)
	return questHead + c.ParagraphHeight(q.Description, width, questText) + 6 + float64(len(q.Objectives))*objectivePitch + 6 +
		c.ParagraphHeight(q.rewardLine(v), width, rewardText) + 4 + float64(rows)*rewardPitch + 4 + questGap
}

func (q questCard) rewardGrid(width float64) (columns, rows int) {
	columns = max(1, int(width/rewardPitch))
	return columns, (len(q.Rewards.Items) + columns - 1) / columns
}

// draw returns the place of the card's one button.
func (q questCard) draw(c kit.Canvas, width float64, v *desk.View) (button gmath.Rect) {
	desk.DrawWell(c, kit.Box(0, 0, width, q.height(c, width, v)-questGap))
	button = kit.Box(width-questSide-92, 10, 92, 30)
	title := kit.Box(questSide, 8, button.Min.X-questSide-8, 20)
	c.Label(q.Name, title, kit.Style{Size: kit.HeadingSize, Bold: true, Color: kit.Gold})
	status, tint := q.status(v), kit.Muted
	if lost, ask := hud.LostNote(q.Quest, q.progress, v.View); lost != "" {
		status, tint = lost+" · "+ask, kit.Amber
	}
	c.Label(status, title.Add(gmath.Vec{Y: 18}), kit.Style{Size: kit.SmallSize, Color: tint})

	at, inner := gmath.Vec{X: questSide, Y: questHead}, width-2*questSide
	at.Y += c.Paragraph(q.Description, at, inner, questText) + 6
	for i := range q.Objectives {
		hud.Objective(c, kit.Box(at.X, at.Y, inner, objectivePitch), q.Quest, q.progress, i, kit.BodySize)
		at.Y += objectivePitch
	}
	at.Y += 6
	at.Y += c.Paragraph(q.rewardLine(v), at, inner, rewardText) + 4
	columns, _ := q.rewardGrid(inner)
	for i, item := range q.Rewards.Items {
		r := kit.Box(at.X+float64(i%columns)*rewardPitch, at.Y+float64(i/columns)*rewardPitch, rewardSide, rewardSide)
		desk.ItemSlot(c, fmt.Sprint("reward", i), r, desk.StackOf(item, v), "", v)
	}
	return button
}

func (q questCard) status(v *desk.View) string {
	stage := [...]string{protocol.QuestUnderWay: "Under way", protocol.QuestAvailable: "On offer", protocol.QuestReady: "Ready to hand in"}
	status := stage[min(q.state, protocol.QuestReady)] + " · rewarded by " + v.Catalog.Entities[q.Receiver()].Name
	if q.Repeatable {
		status += " · repeatable"
	} else if q.Repeat.Periodic() {
		status += " · " + string(q.Repeat)
	}
	return status
}

func (q questCard) rewardLine(v *desk.View) (line string) {
	joint := "Rewards: "
	add := func(format string, args ...any) { line, joint = line+joint+fmt.Sprintf(format, args...), ", " }
	if q.Rewards.XP > 0 {
		add("%d XP", q.Rewards.XP)
	}
	if q.Rewards.Gold > 0 {
		add("%d gold", q.Rewards.Gold)
	}
	for _, s := range q.Rewards.Standings {
		add("%+d with %s", s.Standing, factionName(s.Faction, v))
	}
	for _, item := range q.Rewards.Items {
		if name := desk.ItemName(desk.StackOf(item, v), v); item.Count > 1 {
			add("%s × %d", name, item.Count)
		} else {
			add("%s", name)
		}
	}
	return line
}

// drawQuestCards lays cards in a scrolling column, and calls button for each with the place of its button.
func drawQuestCards(c kit.Canvas, r gmath.Rect, scroll *kit.Scroll, cards []questCard, v *desk.View, button func(kit.Canvas, gmath.Rect, questCard)) {
	width, height := r.Width()-kit.ScrollbarWidth, 0.0
	for _, card := range cards {
		height += card.height(c, width, v)
	}
	list, y := c.ScrollArea("list", r, height, scroll), 0.0
	for _, card := range cards {
		c := list.Named(string(card.ID)).At(gmath.Vec{Y: y}, 1)
		button(c, card.draw(c, width, v), card)
		y += card.height(c, width, v)
	}
}
