package playermenu

import (
	"strings"
	"unicode/utf8"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// reportPrompt asks for a reason, and says what goes with it.
func reportPrompt(name string, do gameview.Actions) desk.Prompt {
	typed := "/report " + name + " "
	reason := &kit.Field{Placeholder: "What happened?", Limit: game.MaxChat - utf8.RuneCountInString(typed)}
	return desk.Prompt{
		Title: "Report " + typeset.Isolate(name), Verb: "Send report", Field: reason,
		Text: "The admins get your name, your reason and the chat that you saw lately, with your own lines, your party's and your whispers with anybody. " +
			"The game does not tell " + typeset.Isolate(name) + ".",
		Confirm: func() { do.Send(&protocol.Say{Text: typed + strings.TrimSpace(reason.Text())}) },
	}
}
