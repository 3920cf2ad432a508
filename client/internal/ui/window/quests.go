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
	drawQuestCards(c, gmath.Rect{Max: size}, &d.scroll, cards, v, func(q questCard) questButton {
		name, label, order := "accept", "Accept", &protocol.QuestOrder{Verb: protocol.QuestAccept, Mob: d.mob, Quest: q.ID}
		if q.state == protocol.QuestReady {
			name, label, order.Verb = "handIn", "Hand in", protocol.QuestHandIn
		} else if q.state != protocol.QuestAvailable {
			return nil
		}
		return func(c kit.Canvas, r gmath.Rect) { desk.SendButton(c, name, label, r, kit.Main, order, v) }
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
	col := kit.NewColumn(gmath.Rect{Max: size}, 8)
	if desk.DrawTabs(c, col, []string{"current", "done"}, &l.tab) {
		l.scroll = kit.Scroll{}
	}
	body := col.Rest()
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
		desk.DrawEmpty(c, body, questIcon, "No quest under way", c.ByDevice("Right-click", "Talk to", "Talk to")+" someone with a gold ! over their head.")
		return
	}
	drawQuestCards(c, body, &l.scroll, cards, v, func(q questCard) questButton {
		return func(c kit.Canvas, r gmath.Rect) {
			if c.Button("abandon", "Abandon", r, kit.Ordinary) {
				askToAbandon(q.Quest, v)
			}
		}
	})
}

func (l *questLog) drawDone(c kit.Canvas, r gmath.Rect, v *desk.View) {
	done := slices.DeleteFunc(slices.Clone(v.Quests.Done), func(id content.QuestID) bool { return v.Catalog.Quests[id] == nil })
	if len(done) == 0 {
		desk.DrawEmpty(c, r, questIcon, "No quest done yet", "Those that you hand in are listed here.")
		return
	}
	c.Page("list", besideScrollbar(c, r), entryGap, &l.scroll, func(c kit.Canvas, col *kit.Column) {
		for _, id := range done {
			quest := v.Catalog.Quests[id]
			at := entry{title: quest.Name, note: "for " + v.Catalog.Entities[quest.Giver].Name + repeatNote(quest)}.draw(c, col)
			c.Tooltip(c.Named("list").Region(string(id), at.whole), quest.Description)
		}
	})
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
