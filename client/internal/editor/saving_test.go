package editor_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// account is a server that answers when the test says so.
type account struct {
	*editor.Editor
	t       *testing.T
	layouts *protocol.Layouts
	next    protocol.Layouts
	answer  chan error
}

func logIn(t *testing.T, layouts protocol.Layouts, memory editor.Memory) *account {
	_, widgets := bundled(t)
	a := &account{t: t, layouts: &layouts}
	a.Editor = editor.New(a, widgets, memory)
	a.Open()
	a.Draft.Screen = vec{X: 1280, Y: 720}
	return a
}

func (a *account) Layouts() *protocol.Layouts { return a.layouts }

func (a *account) DeleteLayout(name string) <-chan error {
	a.next, a.answer = *a.layouts, make(chan error, 1)
	a.next.Own = slices.DeleteFunc(slices.Clone(a.next.Own), func(l protocol.StoredLayout) bool { return strings.EqualFold(l.Name, name) })
	return a.answer
}

func (a *account) SaveLayout(layout hudlayout.Layout, replaces string) <-chan error {
	a.DeleteLayout(replaces)
	a.next.Own = append(a.next.Own, protocol.StoredLayout{Name: layout.Name, Document: string(layout.YAML())})
	return a.answer
}

func (a *account) commit(notice string) {
	a.t.Helper()
	a.layouts = new(a.next)
	a.answer <- nil
	a.wantNotice(notice)
}

func (a *account) wantNotice(parts ...string) {
	a.t.Helper()
	notices := a.Update()
	for _, part := range parts {
		if !slices.ContainsFunc(notices, func(n editor.Notice) bool { return strings.Contains(n.Text, part) }) {
			a.t.Errorf("no %q in %v", part, notices)
		}
	}
}

func (a *account) wantOwn(want ...string) {
	a.t.Helper()
	var names []string
	for _, entry := range a.Entries() {
		if !entry.Preset {
			names = append(names, entry.Name)
		}
	}
	testutil.Equal(a.t, names, want)
}

func stored(name, widgets string) protocol.StoredLayout {
	return protocol.StoredLayout{Name: name, Document: "version: 1\nname: " + name + "\nwidgets:\n  " + widgets}
}

func TestAnEditIsSavedOnlyWhenTheServerSaysSoAndIsNeverLost(t *testing.T) {
	a := logIn(t, protocol.Layouts{}, editor.Memory{})
	a.Draft.Nudge("pet", vec{X: 30})
	pet := a.Draft.Layout().Widgets["pet"]
	a.Save()
	if notices := a.Update(); len(notices) > 0 || !a.Busy() || !a.Dirty() {
		t.Fatalf("before the answer: %v", notices)
	}
	a.answer <- errors.New("the disk is full")
	a.wantNotice("Not saved: the disk is full")

	a = logIn(t, *a.layouts, a.Memory())
	a.wantNotice("had not saved")
	a.Save()
	a.commit(`Saved as "My default"`)
	if a.Dirty() || a.InUse().Widgets["pet"] != pet || a.Memory() != (editor.Memory{Using: "My default"}) || a.Entries()[0].Widgets["pet"] == pet {
		t.Errorf("in use %+v, remembered %+v", a.InUse(), a.Memory())
	}
	a.Draft.Undo()
	a.Save()
	a.commit(`Saved as "My default"`)
	a.wantOwn("My default")
}

func TestLayoutsAreMadeCopiedRenamedAndDeleted(t *testing.T) {
	a := logIn(t, protocol.Layouts{}, editor.Memory{})
	a.Create(" Raid ")
	a.commit(`"Raid"`)
	a.Copy("Ωmega")
	a.commit(`"Ωmega"`)
	a.Draft.Nudge("pet", vec{X: 30})
	a.Rename("Журавль")
	a.commit(`"Журавль"`)
	a.wantOwn("Raid", "Журавль")
	if !a.Dirty() || a.InUse().Name != "Журавль" || a.CheckName("RAID") == nil || a.CheckName("Compact") == nil || a.CheckName("reset") == nil {
		t.Errorf("after renaming: in use %q, dirty %t", a.InUse().Name, a.Dirty())
	}
	a.Delete()
	a.commit("Deleted")
	a.wantOwn("Raid")
	a.Use("rade")
	testutil.Equal(t, a.InUse().Name, "default")
	a.wantNotice("no layout named", "tablet, Raid")
}

func TestADeviceUsesItsChoiceOrElseTheLatestSaved(t *testing.T) {
	const pet = "pet: {anchor: top, width: 9, height: 9}"
	layouts := protocol.Layouts{Own: []protocol.StoredLayout{stored("z", pet), stored("a", pet)}, Presets: []protocol.StoredLayout{stored("guild", pet)}}
	for using, want := range map[string]string{"": "a", "gone": "a", "Z": "z", "guild": "guild", "classic": "classic"} {
		a := logIn(t, layouts, editor.Memory{Using: using})
		testutil.Equal(t, a.InUse().Name, want, "remembering", using)
		if a.Reset(); a.InUse().Name != "default" || a.Dirty() {
			t.Errorf("after a reset it uses %q", a.InUse().Name)
		}
		a.wantOwn("a", "z")
	}
}

func TestAnUnknownWidgetIsKeptAndReportedAndNewOnesGetDefaults(t *testing.T) {
	defaults, _ := bundled(t)
	a := logIn(t, protocol.Layouts{Own: []protocol.StoredLayout{stored("old", "radar: {anchor: top, width: 9, height: 9}")}}, editor.Memory{})
	a.wantNotice("unknown to this version: radar")
	if got := a.InUse().Widgets["chat"]; got != defaults.Widgets["chat"] || a.Dirty() {
		t.Errorf("the chat is at %+v", got)
	}
	a.Draft.ResetAll()
	a.Draft.Nudge("pet", vec{X: 1})
	a.Save()
	testutil.Contains(t, a.next.Own[0].Document, "radar")
}

func TestABadImportSaysWhyAndTheLayoutStays(t *testing.T) {
	a := logIn(t, protocol.Layouts{}, editor.Memory{})
	before := a.Draft.Layout()
	for text, want := range map[string]string{
		stored("x", "pet: {anchor: middle, width: 9, height: 9}").Document:      "middle",
		stored("x", "pet: {anchor: top, x: NaN, width: 9, height: 9}").Document: "number",
		stored("x", "pet: {anchor: top, width: 0, height: 9}").Document:         "width",
		stored("x", "pet: {anchor: top, wid").Document:                          "file:4:",
		before.ShareString()[:40]:                                               "cut off",
	} {
		if a.Import("file", []byte(text)) || !a.Draft.Layout().Equal(before) || a.Draft.CanUndo() {
			t.Errorf("%q changed the layout", text)
		}
		a.wantNotice("Not imported", want)
	}
}

func TestAnImportOverwritesNothingAndCanBeUndone(t *testing.T) {
	a := logIn(t, protocol.Layouts{Own: []protocol.StoredLayout{stored("raid", "pet: {anchor: top, width: 9, height: 9}")}}, editor.Memory{})
	before := a.Draft.Layout()
	if a.Import("text", []byte(before.ShareString())); a.Dirty() || a.Draft.CanUndo() {
		t.Error("importing an export changed something")
	}
	a.Import("file", []byte(stored("raid", "pet: {anchor: left, width: 9, height: 9}").Document))
	a.wantNotice("Placed as by default")
	a.Save()
	a.commit(`"raid 2"`)
	a.wantOwn("raid", "raid 2")
	if a.Draft.Undo(); !a.Draft.Layout().Equal(before) {
		t.Errorf("undoing gave %+v", a.Draft.Layout())
	}
	a.Close()
	testutil.Equal(t, a.InUse().Name, "raid", "the editor showed raid")
}

func raid(width string) protocol.Layouts {
	return protocol.Layouts{Own: []protocol.StoredLayout{stored("raid", "pet: {anchor: top, width: "+width+", height: 9}")}}
}

// leftUnsaved returns what a device remembers of a change to raid("10").
func leftUnsaved(t *testing.T) editor.Memory {
	a := logIn(t, raid("10"), editor.Memory{Using: "raid"})
	a.Draft.Nudge("chat", vec{X: 30})
	return a.Memory()
}

func TestAnOldDraftIsNotSavedOverANewerLayout(t *testing.T) {
	left := leftUnsaved(t)
	if logIn(t, raid("10"), left).Stale() {
		t.Error("a draft of an unchanged layout is stale")
	}
	for name, memory := range map[string]editor.Memory{
		"left once":            left,
		"opened and left":      logIn(t, raid("20"), left).Memory(),
		"from an older client": {Using: left.Using, Unsaved: left.Unsaved},
	} {
		a := logIn(t, raid("20"), memory)
		a.wantNotice("another device")
		a.Draft.Undo()
		a.Update()
		a.Draft.Redo()
		a.Rename("Raid")
		a.commit(`"Raid"`)
		a.Save()
		a.commit(`Saved as "Raid 2"`)
		a.Use("raid")
		testutil.Equal(t, a.InUse().Widgets["pet"].Width, 20, name)
	}

	a := logIn(t, raid("20"), left)
	a.Overwrite()
	a.commit(`Saved as "raid"`)
	if a.Draft.Nudge("chat", vec{X: 1}); a.Stale() || a.InUse().Widgets["pet"].Width != 10 {
		t.Errorf("after overwriting: stale %t, %+v", a.Stale(), a.InUse().Widgets["pet"])
	}
}

func TestAnOpenEditorNoticesANewerSave(t *testing.T) {
	a := logIn(t, raid("10"), editor.Memory{})
	a.layouts = new(raid("20"))
	if a.Update(); a.Dirty() || a.Draft.Layout().Widgets["pet"].Width != 20 {
		t.Errorf("an untouched draft has %+v", a.Draft.Layout().Widgets["pet"])
	}
	a.Draft.Nudge("chat", vec{X: 30})
	a.layouts = new(raid("30"))
	if a.Update(); !a.Stale() {
		t.Error("an edited draft is not stale")
	}
	a.Discard()
	if a.Draft.Nudge("chat", vec{X: 30}); a.Stale() || a.Draft.Layout().Widgets["pet"].Width != 30 {
		t.Errorf("after discarding: stale %t, %+v", a.Stale(), a.Draft.Layout().Widgets["pet"])
	}
}

func TestAnOldDraftNeverSwitchesTheLayout(t *testing.T) {
	left := leftUnsaved(t)
	left.Using = "classic"
	a := logIn(t, raid("10"), left)
	a.Discard()
	a.Close()
	testutil.Equal(t, a.Memory(), editor.Memory{Using: "classic"}, "after discarding it")

	// Its save went through, and the answer was lost.
	a = logIn(t, protocol.Layouts{Own: []protocol.StoredLayout{{Name: "raid", Document: left.Unsaved}}}, left)
	a.Close()
	testutil.Equal(t, a.Memory(), editor.Memory{Using: "classic"}, "after finding it saved")
}

func TestAPartialPresetIsFilledFromTheHostsDefaultInAnyOrder(t *testing.T) {
	const partial = "pet: {anchor: top, width: 9, height: 9}"
	standard := stored("default", "chat: {anchor: top, width: 77, height: 77}\n  radar: {anchor: top, width: 9, height: 9}")
	presets := []protocol.StoredLayout{stored("arena", partial), standard, stored("guild", partial)}
	for _, using := range []string{"arena", "guild", "classic"} {
		a := logIn(t, protocol.Layouts{Presets: presets}, editor.Memory{Using: using})
		if widgets := a.Draft.Layout().Widgets; (widgets["chat"].Width == 77) != (using != "classic") || widgets["player"].Width == 0 {
			t.Errorf("%s has %+v", using, widgets)
		}
		if notices := a.Update(); a.Dirty() || len(notices) > 0 {
			t.Errorf("%s has caught the default's unknown widget: dirty %t, %v", using, a.Dirty(), notices)
		}
	}
}
