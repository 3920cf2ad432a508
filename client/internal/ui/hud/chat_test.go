package hud

import (
	"slices"
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
)

func TestNoPlayerSpeaksAsAMobDoes(t *testing.T) {
	chat := newChat()
	chat.add(protocol.Line{Voice: protocol.VoiceSay, From: "Elder", Text: "Bring me gold.", FromMob: true})
	chat.add(protocol.Line{Voice: protocol.VoiceYell, From: "Elder", Text: "Wolves!", FromMob: true})
	chat.add(protocol.Line{Voice: protocol.VoiceSay, From: "Elder", Text: "Bring me gold."})
	if want := []string{"Elder says: Bring me gold.", "Elder yells: Wolves!", "Elder: Bring me gold."}; !slices.Equal(chat.Lines(), want) {
		t.Errorf("the chat has %q, want %q", chat.Lines(), want)
	}
	for i, line := range chat.lines {
		if set := line.indent() > 0; set != (i < 2) {
			t.Errorf("%q is set apart: %t", line.text, set)
		}
	}
}
