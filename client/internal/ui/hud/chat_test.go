package hud

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestNoPlayerSpeaksAsAMobDoes(t *testing.T) {
	chat := newChat()
	chat.add(protocol.Line{Voice: protocol.VoiceSay, From: "Elder", Text: "Bring me gold.", FromMob: true})
	chat.add(protocol.Line{Voice: protocol.VoiceYell, From: "Elder", Text: "Wolves!", FromMob: true})
	chat.add(protocol.Line{Voice: protocol.VoiceSay, From: "Elder", Text: "Bring me gold."})
	testutil.Equal(t, chat.Lines(), []string{"Elder says: Bring me gold.", "Elder yells: Wolves!", "Elder: Bring me gold."})
	for i, line := range chat.lines {
		if set := line.indent() > 0; set != (i < 2) {
			t.Errorf("%q is set apart: %t", line.text, set)
		}
	}
}
