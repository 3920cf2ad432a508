package window

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

var firstPage = game.Page{Turn: "t1", Speaker: "tinker", Text: game.Wording{Text: "Well met."}, Choices: []game.Wording{{Text: "And you."}, {Text: "Bye."}}}

func TestADoubleClickAnswersOnce(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Page: firstPage})
	b.ExpectShown(gmath.Vec{}, "Well met.", "And you.")
	b.DoubleClick("dialog.talk.choice.1", func() { b.Game.Dialog.Page.Turn, b.Game.Dialog.Page.Answers = "t2", 1 })
	b.WantSent(&game.Answer{Turn: "t1", Choice: 1})
}

func TestNumberKeysAnswerOnlyWhileChoicesShow(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Page: firstPage, Services: protocol.ServiceMerchant})
	taken := func(key keymap.Key) bool {
		b.Frame(input.Frame{})
		return len(b.Offer([]input.Stroke{{Chord: keymap.Chord{Key: key}}})) == 0
	}
	testutil.Equal(t, []bool{taken("Digit3"), taken("Digit2"), taken("W")}, []bool{false, true, false})
	b.WantSent(&game.Answer{Turn: "t1", Choice: 2})
	b.Game.Status.InCombat = true
	testutil.Equal(t, taken("Digit1"), false, "in a fight")
	b.Game.Status.InCombat = false
	b.Click("dialog.tab.buy")
	testutil.Equal(t, taken("Digit1"), false, "on another tab")
}

func TestAQuestToTakeComesBeforeTheConversation(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{Page: firstPage, Services: protocol.ServiceQuests, Quests: []protocol.QuestOffer{{Quest: "nails", State: protocol.QuestAvailable}}})
	b.ExpectShown(gmath.Vec{}, "Accept")
	b.Click("dialog.tab.talk")
	b.Game.Dialog.Page.Answers = 1
	b.ExpectShown(gmath.Vec{}, "Well met.")
	b.Game.Dialog.Page.Answers, b.Game.Dialog.Shows = 2, protocol.ServiceQuests
	b.ExpectShown(gmath.Vec{}, "Accept")
}

func TestAMobCanPutItsServicesBeforeTheConversation(t *testing.T) {
	b := atTheTinkers(t, protocol.Dialog{})
	b.Game.Catalog.Entities["tinker"] = content.PublicEntity{Name: "Tinker", ServicesFirst: true}
	b.Game.Dialog = protocol.Dialog{}
	b.Frame(input.Frame{})
	b.Game.Dialog = protocol.Dialog{Mob: tinker, Page: firstPage, Services: protocol.ServiceMerchant}
	b.ExpectShown(gmath.Vec{}, "Nothing for sale")
	b.Click("dialog.tab.talk")
	b.Game.Dialog.Page.Answers = 1
	b.ExpectShown(gmath.Vec{}, "Well met.")
}
