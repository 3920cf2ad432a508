package chat

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestNoPlayerSpeaksAsAMobDoes(t *testing.T) {
	chat := New()
	chat.Add(protocol.Line{Voice: protocol.VoiceSay, From: "Elder", Text: "Bring me gold.", FromMob: true})
	chat.Add(protocol.Line{Voice: protocol.VoiceYell, From: "Elder", Text: "Wolves!", FromMob: true})
	chat.Add(protocol.Line{Voice: protocol.VoiceSay, From: "Elder", Text: "Bring me gold."})
	testutil.Equal(t, chat.Lines(), []string{"Elder says: Bring me gold.", "Elder yells: Wolves!", "Elder: Bring me gold."})
	for i, line := range chat.lines {
		if set := line.indent() > 0; set != (i < 2) {
			t.Errorf("%q is set apart: %t", line.text, set)
		}
	}
}

func TestARightToLeftSpeakerStandsBeforeTheirWords(t *testing.T) {
	chat := New()
	chat.Add(protocol.Line{Voice: protocol.VoiceWorld, From: "ليلى", Text: "3 ماعز"})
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

func TestTabCompletesCommandsAndPetNames(t *testing.T) {
	pets := []protocol.Pet{{Name: "Bolt"}, {Name: "Big Émile"}}
	for typed, want := range map[string]string{
		"/ta":                `/talk |/tame |/target |/talk `,
		"/pet sp":            `/pet spawn `,
		"/pet spawn b":       `/pet spawn "Big Émile" |/pet spawn Bolt `,
		`/pet rename "big é`: `/pet rename "Big Émile" `,
		"/pet stance g":      `/pet stance gentle `,
		"hello b":            `hello b`,
	} {
		var c completion
		line := typed
		for step := range strings.SplitSeq(want, "|") {
			line = c.next(line, pets)
			testutil.Equal(t, line, step, typed)
		}
	}
}

func TestTabCompletesLayouts(t *testing.T) {
	c := completion{layouts: []string{"default", "Raid night"}}
	first := c.next("/layout r", nil)
	testutil.Equal(t, []string{first, c.next(first, nil), c.next("/lay", nil)}, []string{"/layout Raid night", "/layout reset", "/layout "})
}

func TestAClickOnAPlayersNameOpensTheirMenu(t *testing.T) {
	var opened []string
	chat := New()
	d := kittest.New(t, func(c kit.Canvas) {
		chat.Draw(c, gmath.Vec{X: 340, Y: 170}, Game{Snapshot: &replica.Snapshot{}, OpenMenu: func(name string) { opened = append(opened, name) }})
	})
	chat.Add(protocol.Line{Voice: protocol.VoiceSay, From: "Elder", Text: "Welcome.", FromMob: true})
	chat.Add(protocol.Line{Voice: protocol.VoiceWorld, From: "World", Text: "hello"})
	chat.Add(protocol.Line{Voice: protocol.VoiceSay, From: "Wren", Text: "hello"})
	first, world := d.Area("log.from.Wren"), d.Area("log.from.World")
	if world.Min.X < first.Max.X {
		t.Errorf("the link at %v is on the channel's name", world)
	}
	d.Frame(kittest.ClickAt(first.Center().Sub(gmath.Vec{Y: 2 * first.Height()})))
	d.Click("log.from.World")
	testutil.Equal(t, opened, []string{"World"})
}
