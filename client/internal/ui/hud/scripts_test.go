package hud

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestARightToLeftSpeakerStandsBeforeTheirWords(t *testing.T) {
	chat := newChat()
	chat.add(protocol.Line{Voice: protocol.VoiceWorld, From: "ليلى", Text: "3 ماعز"})
	text := chat.Lines()[0]
	line, last := typeset.Layout(text, typeset.Font{Size: 14}), -1.0
	for _, part := range []string{"[World]", "ليلى", ":", "ماعز", "3"} {
		at := strings.Index(text, part)
		left := line.Extents(at, at+len(part))[0].Left
		if left <= last {
			t.Errorf("%q is at %g, before the part that should be on its left", part, left)
		}
		last = left
	}
}

func TestCapitalisingKeepsAnyFirstLetterWhole(t *testing.T) {
	for word, want := range map[string]string{"": "", "élan": "Élan", "山羊": "山羊"} {
		testutil.Equal(t, Capitalised(word), want)
	}
}
