package hud

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	trackerPitch  = 18
	trackerMargin = 7
	trackerText   = 12.5
)

// trackerLine is a line of the tracker.
type trackerLine func(c kit.Canvas, r gmath.Rect)

// drawQuestTracker lists the quests under way, the newest first, on a panel no higher than it needs to be.
func drawQuestTracker(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	if v.Trial.Run.Wave > 0 {
		drawTrialRun(c, size, v)
		return
	}
	active := lead.Quests(v.Snapshot)
	room := max(1, int((size.Y-2*trackerMargin)/trackerPitch))
	var lines []trackerLine
	for i, progress := range active {
		// While more quests follow, a line is kept for saying so.
		more, free := linesOfQuest(progress, v), room-len(lines)-min(1, len(active)-1-i)
		if len(more) > free && i > 0 {
			lines = append(lines, plainLine(fmt.Sprintf("and %d more", len(active)-i), kit.Style{Size: kit.SmallSize, Color: kit.Muted}))
			break
		}
		lines = append(lines, more[:gmath.Clamp(free, 1, len(more))]...)
	}
	if lines = lines[:min(len(lines), room)]; len(lines) == 0 {
		return
	}
	r := kit.Box(0, 0, size.X, float64(len(lines))*trackerPitch+2*trackerMargin)
	panel, col := c.Panel("panel", r), kit.NewColumn(kit.Pad(r, padding, trackerMargin), 0)
	for _, line := range lines {
		line(c, col.Next(trackerPitch))
	}
	if c.Tooltip(panel, c.ClickWord()+" for the quest log."); panel.Clicked {
		v.Do.Perform(keymap.Quests)
	}
}

// drawSlimTracker tells what the leading quest still needs, as far as there is room. A tap folds it to an icon.
func (h *HUD) drawSlimTracker(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	const margin, side = 4, kit.TouchTarget
	active, fold := lead.Quests(v.Snapshot), func() { h.trackerFolded = !h.trackerFolded }
	switch {
	case v.Trial.Run.Wave > 0:
		drawTrialRun(c, size, v)
		return
	case len(active) == 0:
		return
	case h.trackerFolded:
		tile{name: "fold", icon: "icons/quests.svg", tip: "Show your quest", color: kit.Plum, use: fold}.draw(c, barslot.Socket{Rect: kit.Box(size.X-side, 0, side, side), Round: true})
		return
	}
	progress, width, style := active[0], size.X-4*margin, kit.Style{Size: kit.SmallSize}
	quest := v.Catalog.Quests[progress.Quest]
	steps, room := stepsLeft(quest, progress, v), int((size.Y-2*margin)/style.LineHeight())-1
	var lines []string
	for i, step := range steps {
		wrapped := c.Wrap(step, width, style)
		if i > 0 && len(lines)+len(wrapped) > room {
			break
		}
		lines = append(lines, wrapped[:min(len(wrapped), room)]...)
	}
	r := kit.Box(0, 0, size.X, max(side, float64(1+len(lines))*style.LineHeight()+2*margin))
	drawGlass(c, r)
	response, col := c.Clickable("fold", r), kit.NewColumn(kit.Middle(r, width, float64(1+len(lines))*style.LineHeight()), 0)
	head := col.Row(style.LineHeight(), 4)
	c.Icon("icons/fold.svg", kit.Pad(head.Last(12), 0, 2), kit.Muted)
	c.FittedLabel(quest.Name, head.Rest(), kit.Style{Size: trackerText, Bold: true, Color: kit.Gold})
	if progress.Ready {
		style.Color = kit.Leaf
	}
	for _, line := range lines {
		c.Label(line, col.Next(style.LineHeight()), style)
	}
	if c.Tooltip(response, strings.Join(steps, "\n")); response.Clicked {
		fold()
	}
}

// stepsLeft words what a quest still needs.
func stepsLeft(quest *content.Quest, progress protocol.QuestProgress, v *gameview.View) (steps []string) {
	if progress.Ready {
		return []string{handIn(quest, v)}
	}
	if lost, ask := LostNote(quest, progress, v); lost != "" {
		return []string{lost, ask}
	}
	for i, objective := range quest.Objectives {
		switch count := countOf(quest, progress, i); {
		case count == objective.Count:
		case objective.Count > 1:
			steps = append(steps, fmt.Sprintf("%s %d/%d", objective.Text, count, objective.Count))
		default:
			steps = append(steps, objective.Text)
		}
	}
	return steps
}

func handIn(quest *content.Quest, v *gameview.View) string {
	return "Hand in to " + v.Catalog.Entities[quest.Receiver()].Name
}

// countOf returns how far a quest's objective i has come.
func countOf(quest *content.Quest, progress protocol.QuestProgress, i int) int {
	if i >= len(progress.Counts) {
		return 0
	}
	return min(int(progress.Counts[i]), quest.Objectives[i].Count)
}

func linesOfQuest(progress protocol.QuestProgress, v *gameview.View) []trackerLine {
	quest := v.Catalog.Quests[progress.Quest]
	lines := []trackerLine{plainLine(quest.Name, kit.Style{Bold: true, Color: kit.Gold})}
	if progress.Ready {
		return append(lines, plainLine(handIn(quest, v), kit.Style{Size: trackerText, Color: kit.Leaf}))
	}
	if lost, ask := LostNote(quest, progress, v); lost != "" {
		style := kit.Style{Size: trackerText, Color: kit.Amber}
		return append(lines, plainLine(lost, style), plainLine(ask, style))
	}
	for i := range quest.Objectives {
		lines = append(lines, func(c kit.Canvas, r gmath.Rect) { Objective(c, r, quest, progress, i, trackerText) })
	}
	return lines
}

// LostNote says which of a quest's items the player has lost, and who replaces it. Both are empty if none is.
func LostNote(quest *content.Quest, progress protocol.QuestProgress, v *gameview.View) (lost, ask string) {
	item := v.Catalog.Items[progress.Lost]
	if item == nil {
		return "", ""
	}
	return "Lost: " + item.Name, "Ask " + v.Catalog.Entities[quest.Giver].Name + " for another"
}

// questsReady counts the quests that wait to be handed in.
func questsReady(v *gameview.View) (n int) {
	for _, progress := range v.Quests.Active {
		if progress.Ready {
			n++
		}
	}
	return n
}

func plainLine(text string, style kit.Style) trackerLine {
	return func(c kit.Canvas, r gmath.Rect) { c.Label(text, r, style) }
}

// Objective draws a quest's objective i and how far it has come, behind a ring that fills once it is met.
func Objective(c kit.Canvas, r gmath.Rect, quest *content.Quest, progress protocol.QuestProgress, i int, textSize float64) {
	r, style := ObjectiveMarks(c, r, quest, progress, i, textSize)
	c.Label(quest.Objectives[i].Text, r, style)
}

// ObjectiveMarks draws an Objective less its text, and returns the place and the style for that.
func ObjectiveMarks(c kit.Canvas, r gmath.Rect, quest *content.Quest, progress protocol.QuestProgress, i int, textSize float64) (gmath.Rect, kit.Style) {
	objective, count, style := quest.Objectives[i], countOf(quest, progress, i), kit.Style{Size: textSize, Color: kit.Paper}
	row := kit.NewRow(r, 6)
	ring := kit.Middle(row.Next(10), 10, 10)
	if count == objective.Count {
		style.Color = kit.Leaf
		c.Fill(ring, 5, kit.Leaf)
	} else {
		c.Outline(ring, 5, 1.5, kit.Muted)
	}
	if objective.Count > 1 { // else the ring says it all, and the text needs the room
		row.Last(c.Label(fmt.Sprintf("%d/%d", count, objective.Count), row.Rest(), kit.Style{Size: textSize, Bold: true, Color: style.Color, Align: kit.Right}))
	}
	return row.Rest(), style
}
