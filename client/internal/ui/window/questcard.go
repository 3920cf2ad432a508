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

// questCard is a quest in full. Its controls are named for the quest.
type questCard struct {
	*content.Quest
	state protocol.QuestState
	// progress is zero for a quest on offer.
	progress protocol.QuestProgress
}

// questButton is the one button of a quest's card. The zero one is none.
type questButton func(c kit.Canvas, r gmath.Rect)

func (q questCard) draw(c kit.Canvas, col *kit.Column, button questButton, v *desk.View) {
	const buttonWidth = 92
	status, small := q.status(v), kit.Style{Size: kit.SmallSize, Color: kit.Muted}
	if lost, ask := hud.LostNote(q.Quest, q.progress, v.View); lost != "" {
		status, small.Color = lost+" · "+ask, kit.Amber
	}
	head, height := kit.NewRow(col.Rest(), 8), 0.0
	if button != nil {
		height = c.Target(30)
		button(c, kit.NewColumn(head.Last(buttonWidth), 0).Next(height))
	}
	titles := kit.NewColumn(head.Rest(), 0)
	c.Text(titles, q.Name, kit.Style{Size: kit.HeadingSize, Bold: true, Color: kit.Gold})
	c.Text(titles, status, small)
	col.Next(max(height, titles.Used()))

	c.Text(col, q.Description, kit.Style{})
	for i, objective := range q.Objectives {
		line, style := hud.ObjectiveMarks(c, kit.NewColumn(col.Rest(), 0).Next(kit.Style{}.LineHeight()), q.Quest, q.progress, i, kit.BodySize)
		col.Next(max(line.Height(), c.Paragraph(objective.Text, line.Min, line.Width(), style)))
	}
	c.Text(col, q.rewardLine(v), kit.Style{Bold: true, Color: kit.Gold})
	for i, r := range col.Squares(len(q.Rewards.Items), c.Target(36), slotGap) {
		desk.ItemOnShow(c, fmt.Sprint("reward", i), r, desk.StackOf(q.Rewards.Items[i], v), "", v)
	}
}

func (q questCard) status(v *desk.View) string {
	stage := [...]string{protocol.QuestUnderWay: "Under way", protocol.QuestAvailable: "On offer", protocol.QuestReady: "Ready to hand in"}
	return stage[min(q.state, protocol.QuestReady)] + " · rewarded by " + v.Catalog.Entities[q.Receiver()].Name + repeatNote(q.Quest)
}

// repeatNote ends a line about a quest that can be done again.
func repeatNote(q *content.Quest) string {
	if q.Repeatable {
		return " · repeatable"
	} else if q.Repeat.Periodic() {
		return " · " + string(q.Repeat)
	}
	return ""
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

// drawQuestCards lays cards in a scrolling column.
func drawQuestCards(c kit.Canvas, r gmath.Rect, scroll *kit.Scroll, cards []questCard, v *desk.View, buttonOf func(questCard) questButton) {
	c.Page("list", besideScrollbar(c, r), 6, scroll, func(c kit.Canvas, col *kit.Column) {
		for _, card := range cards {
			desk.DrawGroup(c.Named("list").Named(string(card.ID)), col, func(c kit.Canvas, col *kit.Column) { card.draw(c, col, buttonOf(card), v) })
		}
	})
}
