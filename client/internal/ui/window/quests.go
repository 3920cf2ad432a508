package window

import (
	"cmp"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/lead"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

const questIcon = "icons/quests.svg"

// drawQuests draws the quests that a mob has a part in, the most urgent first.
func (d *dialog) drawQuests(c kit.Canvas, size gmath.Vec, v *desk.View) {
	var cards []questCard
	for _, offer := range v.Dialog.Quests {
		if quest := v.Catalog.Quests[offer.Quest]; quest != nil {
			progress, _ := progressOf(offer.Quest, v)
			cards = append(cards, questCard{quest, offer.State, progress})
		}
	}
	if len(cards) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, questIcon, "No quest for you now", "A gold ! over someone's head means that they have one.")
		return
	}
	slices.SortStableFunc(cards, func(a, b questCard) int { return cmp.Compare(b.state, a.state) })
	if i := slices.IndexFunc(cards, func(q questCard) bool { return q.ID == v.Dialog.Page.Quest }); i > 0 {
		cards = slices.Concat(cards[i:i+1], cards[:i], cards[i+1:])
	}
	drawQuestCards(c, gmath.Rect{Max: size}, &d.scroll, cards, v, func(c kit.Canvas, r gmath.Rect, q questCard) {
		switch q.state {
		case protocol.QuestAvailable:
			desk.SendButton(c, "accept", "Accept", r, kit.Main, &protocol.QuestOrder{Verb: protocol.QuestAccept, Mob: d.mob, Quest: q.ID}, v)
		case protocol.QuestReady:
			desk.SendButton(c, "handIn", "Hand in", r, kit.Main, &protocol.QuestOrder{Verb: protocol.QuestHandIn, Mob: d.mob, Quest: q.ID}, v)
		}
	})
}

func progressOf(id content.QuestID, v *desk.View) (protocol.QuestProgress, bool) {
	if i := slices.IndexFunc(v.Quests.Active, func(p protocol.QuestProgress) bool { return p.Quest == id }); i >= 0 {
		return v.Quests.Active[i], true
	}
	return protocol.QuestProgress{}, false
}

// questLog is the window of the player's quests.
type questLog struct {
	tab    string
	scroll kit.Scroll
}

func questsWindow() desk.Window {
	l := &questLog{}
	return desk.Window{
		Action: keymap.Quests, Title: "Quests", Icon: questIcon, Size: gmath.Vec{X: 440, Y: 376}, Home: gmath.Vec{X: 0.35, Y: -0.2},
		Draw: l.draw, Closed: func(*desk.View) { *l = questLog{} },
	}
}

func (l *questLog) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if desk.DrawTabs(c, kit.NewColumn(kit.Box(0, 0, size.X, desk.TabHeight), 0), []string{"current", "done"}, &l.tab) {
		l.scroll = kit.Scroll{}
	}
	body := gmath.Rect{Min: gmath.Vec{Y: desk.TabHeight + 8}, Max: size}
	if l.tab == "done" {
		l.drawDone(c, body, v)
		return
	}
	var cards []questCard
	for _, progress := range lead.Quests(v.Snapshot) {
		card := questCard{v.Catalog.Quests[progress.Quest], protocol.QuestUnderWay, progress}
		if progress.Ready {
			card.state = protocol.QuestReady
		}
		cards = append(cards, card)
	}
	if len(cards) == 0 {
		desk.DrawEmpty(c, body, questIcon, "No quest under way", "Right-click someone with a gold ! over their head.")
		return
	}
	drawQuestCards(c, body, &l.scroll, cards, v, func(c kit.Canvas, r gmath.Rect, q questCard) {
		if c.Button("abandon", "Abandon", r, kit.Ordinary) {
			askToAbandon(q.Quest, v)
		}
	})
}

func (l *questLog) drawDone(c kit.Canvas, r gmath.Rect, v *desk.View) {
	const pitch = 34
	done := slices.DeleteFunc(slices.Clone(v.Quests.Done), func(id content.QuestID) bool { return v.Catalog.Quests[id] == nil })
	if len(done) == 0 {
		desk.DrawEmpty(c, r, questIcon, "No quest done yet", "Those that you hand in are listed here.")
		return
	}
	list := c.ScrollArea("list", r, float64(len(done))*pitch, &l.scroll)
	for i, id := range done {
		quest, row := v.Catalog.Quests[id], kit.Box(0, float64(i)*pitch, r.Width()-kit.ScrollbarWidth, pitch-4)
		desk.DrawWell(list, row)
		list.Tooltip(list.Region(string(id), row), quest.Description)
		note := "for " + v.Catalog.Entities[quest.Giver].Name
		if quest.Repeatable {
			note += " · repeatable"
		} else if quest.Repeat.Periodic() {
			note += " · " + string(quest.Repeat)
		}
		row.Min.X, row.Max.X = row.Min.X+questSide, row.Max.X-questSide
		row.Max.X -= 8 + list.Label(note, row, kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right})
		list.Label(quest.Name, row, kit.Style{Bold: true})
	}
}

func askToAbandon(q *content.Quest, v *desk.View) {
	text, do := "Your progress is lost.", v.Do
	if len(q.Gives) > 0 {
		text = "Your progress is lost, and what you were given for it is taken back."
	}
	v.Desk.Ask(desk.Prompt{
		Title: "Abandon " + q.Name + "?", Text: text, Verb: "Abandon", Grave: true,
		Confirm: func() { do.Send(&protocol.QuestOrder{Verb: protocol.QuestAbandon, Quest: q.ID}) },
		Stands:  func(v *desk.View) bool { _, underWay := progressOf(q.ID, v); return underWay },
	})
}
