package editor_test

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

const petAtTheTop = "pet: {anchor: top, width: 90, height: 90}"

func logInOn(t *testing.T, kind editor.Kind, layouts protocol.Layouts, memory editor.Memory) *account {
	_, widgets := bundled(t)
	a := &account{t: t, layouts: &layouts}
	a.Editor = editor.New(a, widgets, memory)
	a.Suit(kind)
	a.Open()
	a.Draft.Screen = vec{X: 390, Y: 844}
	return a
}

func TestADeviceStartsWithTheLatestLayoutOfItsKindUnlessItHasChosen(t *testing.T) {
	a := logInOn(t, editor.Phone, protocol.Layouts{Own: []protocol.StoredLayout{stored("raid", petAtTheTop)}}, editor.Memory{})
	testutil.Equal(t, a.InUse().Name, "phone")
	a.Draft.Nudge("player", vec{Y: 30})
	a.Save()
	a.commit(`Saved as "My phone"`)
	for kind, want := range map[editor.Kind]string{editor.Desktop: "raid", editor.Phone: "My phone", editor.Tablet: "tablet"} {
		testutil.Equal(t, logInOn(t, kind, *a.layouts, editor.Memory{}).InUse().Name, want)
		testutil.Equal(t, logInOn(t, kind, *a.layouts, editor.Memory{Using: "classic"}).InUse().Name, "classic")
	}
}

func TestResettingAndMissingWidgetsGoByTheLayoutsOriginOnAnyDevice(t *testing.T) {
	for _, kind := range []editor.Kind{editor.Phone, editor.Tablet} {
		a := logInOn(t, editor.Desktop, protocol.Layouts{}, editor.Memory{})
		preset, partial := a.FirstOn(kind).Layout, logInOn(t, kind, protocol.Layouts{}, editor.Memory{}).InUse()
		delete(partial.Widgets, "pet")
		delete(partial.Widgets, "pet.upright")
		a.Import("a file", partial.YAML())
		testutil.Equal(t, a.Draft.Layout().Widgets, preset.Widgets, kind)

		was := a.Draft.Placement("player")
		a.Draft.Nudge("player", vec{Y: 30})
		a.Draft.Reset("player")
		testutil.Equal(t, a.Draft.Placement("player"), was, kind)
		a.Draft.Nudge("minimap", vec{Y: 30})
		a.Draft.ResetAll()
		testutil.Equal(t, a.Draft.Layout().Widgets, preset.Widgets, kind)
	}
}

func TestAHostsPresetNamedPhoneIsWhatAPhoneStartsWith(t *testing.T) {
	a := logInOn(t, editor.Phone, protocol.Layouts{Presets: []protocol.StoredLayout{stored("Phone", petAtTheTop)}}, editor.Memory{})
	if inUse := a.InUse(); inUse.Name != "Phone" || inUse.Widgets["pet"].Width != 90 || inUse.Widgets["player"].Width == 0 {
		t.Errorf("using %s", inUse.YAML())
	}
}

func TestAPlayersLayoutNamedPhoneIsKeptBesideThePreset(t *testing.T) {
	layouts := protocol.Layouts{Own: []protocol.StoredLayout{stored("phone", petAtTheTop)}}
	a := logInOn(t, editor.Phone, layouts, editor.Memory{Using: "phone"})
	testutil.Equal(t, a.InUse().Widgets["pet"].Width, 90.0)
	a.Draft.Nudge("pet", vec{Y: 30})
	a.Save()
	a.commit(`Saved as "phone"`)
	if a.Reset(); a.InUse().Name != "phone preset" || !a.InUse().Handheld() {
		t.Errorf("reset to %s", a.InUse().YAML())
	}
	a.wantOwn("phone")
}

func TestSavingAndDeletingAnotherDevicesLayoutLeavesThisOnesChoice(t *testing.T) {
	a := logInOn(t, editor.Desktop, protocol.Layouts{}, editor.Memory{Using: "classic"})
	a.Visit("phone")
	a.Draft.Nudge("player", vec{Y: 30})
	a.Save()
	a.commit(`Saved as "My phone"`)
	a.Delete()
	a.commit("Deleted")
	a.Close()
	testutil.Equal(t, a.Memory(), editor.Memory{Using: "classic"})
}
