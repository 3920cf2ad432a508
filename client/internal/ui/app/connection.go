package app

import (
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// byHand is the client for what the player does by hand, none of which may be lost without a word.
type byHand struct {
	*replica.Client
	snapshot *replica.Snapshot
}

func (h byHand) Send(intent protocol.Message) { h.Submit(intent) }

// Approach does not set off without a connection: Submit then reports the intent as lost.
func (h byHand) Approach(target protocol.ID, reach float64, then protocol.Message) {
	if h.snapshot.Offline() {
		h.Submit(then)
	} else {
		h.Client.Approach(target, reach, then)
	}
}

// reportLost tells the player of what the server will never answer. Each typed
// line is quoted; keys and clicks are summed up in one notice.
func reportLost(to *hud.HUD, lost []replica.LostIntent) {
	var unsent, unconfirmed bool
	refuse := func(text string) { to.Hear(protocol.Line{Voice: protocol.VoiceRefusal, Text: text}) }
	for _, l := range lost {
		switch say, typed := l.Intent.(*protocol.Say); {
		case typed && l.Sent:
			refuse("Perhaps not sent, as the connection was lost: " + say.Text)
		case typed:
			refuse("Not sent, as there is no connection: " + say.Text)
		case closesDialog(l.Intent):
		case l.Sent:
			unconfirmed = true
		default:
			unsent = true
		}
	}
	if unconfirmed {
		refuse("The connection was lost before the server answered, so your last action may not have happened.")
	}
	if unsent {
		to.Warn("Not done, as there is no connection.")
	}
}

// closesDialog is true of the one intent that a lost connection carries out too.
func closesDialog(intent protocol.Message) bool {
	talk, ok := intent.(*protocol.Talk)
	return ok && talk.Mob == 0
}
