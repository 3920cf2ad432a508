//go:build uitest

package uitest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/shared/protocol"
)

const plainPicture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="36" r="24" fill="#c9a"/></svg>`

// aTinker is a host's mob that offers every service, with all that it deals in.
var aTinker = map[string]string{
	"world.yaml":                 "player: {talkRange: 3}\n",
	"entities/tinker/tinker.svg": plainPicture,
	"entities/tinker/tinker.yaml": `name: Tinker
level: 1
aggression: friendly
greeting: I do a bit of everything.
merchant: {profit: 2, inventory: [{item: nail}]}
crafter: {enabled: true}
upgrader: {enabled: true, successChance: 1}
teacher: {unlearnCost: 3, skills: [{ability: whistle, cost: 7}]}
`,
	"items/nail.svg":         plainPicture,
	"items/nail.yaml":        "name: Nail\nvalue: 2\n",
	"abilities/whistle.svg":  plainPicture,
	"abilities/whistle.yaml": "name: Whistle\neffects: [{type: sneak, seconds: 5}]\n",
	"quests/loose_boards.yaml": `name: Loose Boards
description: The floor creaks.
giver: tinker
objectives: [{type: collect, item: nail, count: 2, text: Find nails}]
rewards: {gold: 11}
`,
}

func TestAQuestAndEveryServiceByMouse(t *testing.T) {
	t.Parallel()
	p := desktop.sit(t, "village", startServer(t, aTinker).adminLink(), smallWindow)
	p.register("Ash")
	p.click("hint.close")
	p.say("/set gold 1000")
	p.say("/load mob tinker")
	s := p.waitFor("the tinker's marker", func(s probe.State) bool {
		return slices.Contains(s.Quests.Markers, protocol.Marker{Entity: "tinker", State: protocol.QuestAvailable}) && slices.ContainsFunc(s.Entities, isTinker)
	})
	tinker, _ := find(s, isTinker)
	p.say(fmt.Sprint("/goto ", tinker.Pos.X+5, " ", tinker.Pos.Y))
	p.waitFor("the tinker from afar", func(s probe.State) bool { return distanceTo(s, tinker.ID) > 4 && s.Settled })
	p.press("Escape") // loading it selected it
	p.waitFor("no target", func(s probe.State) bool { return s.Target.ID == 0 })
	p.clickOn(tinker.ID, rightButton, "the tinker selected", func(s probe.State) bool { return s.Target.ID == tinker.ID })

	p.waitForText("I do a bit of everything.")
	p.click("dialog.quests.list.loose_boards.accept")
	p.waitForText("Under way")
	p.click("dialog.close")
	p.waitForText("Loose Boards 0/2 Find nails")
	p.shoot("1-tracker")

	p.click("target.talk")
	p.click("dialog.tab.buy")
	p.click("dialog.buy.list.0.more")
	p.waitForText("8 gold")
	p.click("dialog.buy.list.0.more")
	p.waitForText("12 gold")
	p.click("dialog.buy.list.0.buy")
	p.waitForGold(1000 - 12)
	p.waitForText("Hand in to Tinker")
	p.click("dialog.tab.quests")
	p.click("dialog.quests.list.loose_boards.handIn")
	p.waitFor("the reward, and the quest off the tracker", func(s probe.State) bool {
		return s.Status.Gold == 988+11 && !slices.Contains(s.Texts, "Hand in to Tinker")
	})
	p.click("dialog.tab.sell")
	p.click("dialog.sell.list.0.slot0.one")
	p.waitForGold(999 + 2)

	p.click("dialog.tab.learn")
	p.click("dialog.learn.list.0.whistle")
	p.waitForGold(1001 - 7)
	p.waitForControl("actionBar.cast.whistle")
	p.click("dialog.tab.unlearn")
	p.click("dialog.unlearn.all")
	p.click("confirm.yes")
	p.waitFor("the skill gone", func(s probe.State) bool {
		return s.Status.Gold == 994-3 && s.Controls["actionBar.cast.whistle"].IsEmpty()
	})

	p.click("dialog.tab.craft")
	p.click("dialog.craft.list.0.craft")
	p.waitForChat("Tinker makes you")
	p.click("menuButtons.bag")
	p.waitForText("Bag · 1 of")
	p.click("bag.slot.0")
	s = p.waitFor("the new piece worn", func(s probe.State) bool { return slices.ContainsFunc(s.Sheet.Worn, isCrafted) })
	p.click("bag.close")

	// The upgrader lists what is worn first, in the same order.
	row := slices.IndexFunc(s.Sheet.Worn, isCrafted)
	p.click("dialog.tab.upgrade")
	p.click(fmt.Sprintf("dialog.upgrade.list.%d.upgrade", row))
	p.waitFor("the piece upgraded", func(now probe.State) bool {
		return now.Sheet.Worn[row].Gear.Upgrades == 1 && now.Status.Gold < s.Status.Gold
	})
	p.shoot("2-upgrade")

	p.say(fmt.Sprint("/goto ", tinker.Pos.X+5, " ", tinker.Pos.Y))
	p.waitFor("the dialog closed by leaving", func(s probe.State) bool { return !strings.Contains(strings.Join(s.Texts, " "), "a bit of everything") })
	p.click("menuButtons.quests")
	p.click("quests.tab.done")
	p.waitForText("Loose Boards for Tinker")
}

func isTinker(e probe.Entity) bool { return e.Appear.Entity == "tinker" }

func isCrafted(s protocol.Stack) bool { return s.Gear.ID != "" }

func (p *player) waitForGold(gold int64) {
	p.t.Helper()
	p.waitFor(fmt.Sprint(gold, " gold"), func(s probe.State) bool { return s.Status.Gold == gold })
}
