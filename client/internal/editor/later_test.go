package editor_test

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestThePartyFramesFindRoomInALayoutThatIsOlderThanThey(t *testing.T) {
	defaults, _ := bundled(t)
	for widgets, moved := range map[string]bool{
		"  pet: {anchor: topLeft, x: 16, y: 100, width: 232, height: 204}\n  altimeter: {anchor: topLeft, x: 16, y: 310, width: 100, height: 94}": true,
		"  pet: {anchor: topLeft, x: 16, y: 100, width: 232, height: 204, hidden: true}":                                                          false,
	} {
		old := protocol.StoredLayout{Name: "Old", Document: "version: 1\nname: Old\nwidgets:\n" + widgets}
		a := logIn(t, protocol.Layouts{Own: []protocol.StoredLayout{old}}, editor.Memory{Using: "Old"})
		placed := a.Draft.Layout().Widgets
		testutil.Empty(t, a.Draft.Overlaps(), widgets)
		testutil.Equal(t, placed["party"] != defaults.Widgets["party"], moved, widgets)
		testutil.Equal(t, placed["pet"].Height, 204)
	}
}
