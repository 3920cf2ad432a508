package scenario_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const chatter = `
start: [{page: again, condition: 'hasMark("met") && level > 1'}]
pages:
  - id: hello
    text: "Hello, {actor}.\nI am {self}."
    choices:
      - {text: A gift, once: met, next: hello, commands: [wait 1, reward gold 5]}
      - {text: A fish, next: thanks, commands: [reward item fish, charge 2]}
      - {text: A secret, condition: level > 1, next: thanks}
      - {text: Bye}
  - {id: thanks, speaker: rat, text: Squeak.}
  - {id: again, text: You again., choices: [{text: Hm, next: hello}]}
`

var talkative = files{"dialogues/chat.yaml": chatter, "entities/elder/elder.yaml": "dialogue: chat"}

func talkingToElder(t *testing.T, more ...files) (*simtest.Game, *simtest.Player) {
	t.Helper()
	g, ash := newGame(t, append([]files{talkative}, more...)...)
	ash.Do(&protocol.Talk{Mob: ash.Load("elder").ID})
	return g, ash
}

func pageOf(p *simtest.Player) string {
	page := p.Dialog.Page
	text := string(page.ID) + ":"
	for _, choice := range page.Choices {
		text += " " + choice.Text + ";"
	}
	return text
}

func answerOf(p *simtest.Player, number int32) *game.Answer {
	return &game.Answer{Turn: p.Dialog.Page.Turn, Choice: number}
}

func TestAConversationIsPlayedThroughChatLines(t *testing.T) {
	g, ash := talkingToElder(t)
	want(t, "the lines", fmt.Sprint(ash.Lines), "[Elder: Hello, Ash. I am Elder. /answer 1: A gift /answer 2: A fish /answer 3: Bye]")
	want(t, "services that a released client would look for", ash.Dialog.Services, 0)
	ash.Type("/answer 1")
	want(t, "after the gift", fmt.Sprint(ash.Status.Gold, " ", pageOf(ash)), "5 hello: A fish; Bye;")
	ash.Type("/answer 1")
	want(t, "another speaker", fmt.Sprint(ash.Heard("Rat: Squeak."), " ", ash.Dialog.Page.Speaker, " ", pageOf(ash)), "1 rat thanks: Goodbye.;")
	ash.Type("/answer 1")
	want(t, "the window", ash.Dialog.Mob, 0)

	ash.Type("/set level 2")
	g.Restart()
	ash.Load("elder")
	ash.Type("/talk")
	want(t, "the first page by its condition", pageOf(ash), "again: Hm;")
	ash.Type("/answer 1")
	want(t, "choices by theirs", pageOf(ash), "hello: A fish; A secret; Bye;")
}

func TestARefusedAnswerLeavesThePageOpen(t *testing.T) {
	g, ash := talkingToElder(t)
	turn := ash.Dialog.Page.Turn
	ash.Refused("/answer 2", "2 gold")
	ash.Refused("/answer 0", "from 1 to 3")
	ash.Refused("/answer 4", "from 1 to 3")
	ash.Refused("/answer one", "/answer NUMBER")
	ash.RefusedMessage(&game.Answer{Choice: 1}, "moved on")
	want(t, "the turn", ash.Dialog.Page.Turn, turn)

	late := answerOf(ash, 1)
	ash.Do(say("/goto camp"), late)
	g.Step()
	ash.RefusedMessage(late, "Nobody is waiting")
	want(t, "gold", ash.Status.Gold, 0)
}

func TestARepeatedAnswerGrantsNothingMore(t *testing.T) {
	generous := files{"dialogues/chat.yaml": "pages: [{id: a, text: A, choices: [{text: More, next: a, commands: reward gold 1}, {text: Bye}]}]\nstart: []"}
	g, ash := talkingToElder(t, generous)
	click := answerOf(ash, 1)
	ash.Do(click, click)
	ash.RefusedMessage(click, "moved on")
	ash.Do(say("/answer 1"), say("/answer 1"))
	want(t, "after a double click and a double line", ash.Status.Gold, 2)

	g.StallStore(true)
	for range 3 {
		ash.Queue(say("/answer 1"))
		g.Wait(200 * time.Millisecond)
	}
	want(t, "pages told of before they are stored", ash.Heard("/answer 1: More"), 1)
	g.StallStore(false)
	g.Wait(time.Second)
	want(t, "after lines typed at a page that has not come", ash.Status.Gold, 3)

	g.Restart()
	ash.Do(&protocol.Talk{Mob: ash.Load("elder").ID})
	ash.RefusedMessage(click, "moved on")
}

func TestOnceHoldsThroughACrash(t *testing.T) {
	for _, stalled := range []bool{false, true} {
		g, ash := talkingToElder(t)
		g.StallStore(stalled)
		ash.Queue(answerOf(ash, 1))
		g.Wait(300 * time.Millisecond)
		g.Crash()
		g.StallStore(false)
		ash.Do(&protocol.Talk{Mob: ash.Load("elder").ID})
		want(t, "the gift is on offer", strings.Contains(pageOf(ash), "A gift"), stalled)
		want(t, "the gift has been paid", ash.Status.Gold == 5, !stalled)
	}
}

func TestChoicesFollowTheirConditionsWhileThePageIsOpen(t *testing.T) {
	g, ash := talkingToElder(t)
	bye := answerOf(ash, 3)
	ash.Type("/set level 2")
	g.Wait(time.Second)
	want(t, "the page", pageOf(ash), "hello: A gift; A fish; A secret; Bye;")
	ash.RefusedMessage(bye, "moved on")
	ash.Do(say("/set level 1"), answerOf(ash, 3))
	want(t, "the refusal", ash.Refusal(), "That choice is no longer open to you.")
}

func TestOnlyAnEditOfItsDialogueEndsAConversation(t *testing.T) {
	g, ash := talkingToElder(t)
	gift := answerOf(ash, 1)
	g.Reload(talkative, files{"items/fish.yaml": "name: Kipper"})
	g.Wait(time.Second)
	want(t, "the turn after another edit", ash.Dialog.Page.Turn, gift.Turn)

	ash.Queue(gift, say("/answer 1"))
	g.Reload(talkative, files{"dialogues/chat.yaml": strings.Replace(chatter, "gold 5", "gold 500", 1)})
	g.Wait(time.Second)
	want(t, "gold, the window and the notice", fmt.Sprint(ash.Status.Gold, ash.Dialog.Mob, ash.Heard("Talk again")), "0 0 1")

	ash.Type("/talk elder")
	g.Reload()
	g.Wait(time.Second)
	ash.Refused("/answer 1", "Nobody is waiting")
}

func TestAChoiceOpensAServiceOrAQuest(t *testing.T) {
	g, ash := newGame(t, armoury, market, files{"entities/m/m.yaml": "dialogue: shop", "dialogues/shop.yaml": `
pages: [{id: a, text: A, choices: [{text: Wares, open: merchant}, {text: Work, quest: fishing}]}]`})
	ash.Load("m")
	ash.Type("/talk")
	want(t, "talking lists the quest as ever", ash.Heard("/quest accept fishing"), 1)
	ash.Type("/answer 1")
	want(t, "the merchant", fmt.Sprint(ash.Dialog.Shows, ash.Heard("type /buy")), fmt.Sprint(protocol.ServiceMerchant, 1))
	ash.Type("/answer 2")
	want(t, "the quest", fmt.Sprint(ash.Dialog.Shows, " ", ash.Dialog.Page.Quest, " ", ash.Heard("/quest accept fishing")), fmt.Sprint(protocol.ServiceQuests, " fishing 1"))
	ash.Do(say("/quest accept"), say("/load item fish"), say("/quest complete"))
	g.Wait(time.Second)
	want(t, "once the quest is done", pageOf(ash), "a: Wares;")
}

func TestATalkReactionRunsAfterTheFirstPageIsChosen(t *testing.T) {
	_, ash := newGame(t, talkative, files{"entities/elder/elder.yaml": "reactions: [{event: talk, commands: [mark met, reward xp 1]}]"})
	ash.Type("/set level 2")
	ash.Load("elder")
	for _, page := range []string{"hello", "again"} {
		ash.Type("/talk")
		want(t, "the page", string(ash.Dialog.Page.ID), page)
	}
}
