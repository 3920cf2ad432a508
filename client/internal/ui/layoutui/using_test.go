package layoutui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// seat is an editor in a window.
type seat struct {
	*View
	*kittest.Driver
	options prefs.Options
	game    gameview.View
}

var smallWindow, fullWindow = gmath.Vec{X: 800, Y: 600}, gmath.Vec{X: 1280, Y: 720}

// fullDisk is a server that refuses everything.
type fullDisk struct{ layouts *protocol.Layouts }

func (d fullDisk) Layouts() *protocol.Layouts                       { return d.layouts }
func (d fullDisk) SaveLayout(hudlayout.Layout, string) <-chan error { return d.DeleteLayout("") }

func (fullDisk) DeleteLayout(string) <-chan error {
	answer := make(chan error, 1)
	answer <- errors.New("the disk is full")
	return answer
}

func sit(t *testing.T, window gmath.Vec, scale float64) *seat {
	return sitWith(t, window, scale, nil, editor.Memory{})
}

func sitWith(t *testing.T, window gmath.Vec, scale float64, layouts *protocol.Layouts, memory editor.Memory) *seat {
	s := newSeat(t, fullDisk{layouts}, window, scale, memory)
	s.open()
	return s
}

func (s *seat) open() {
	s.Frame(input.Frame{})
	s.Open()
	s.Frame(input.Frame{})
}

func newSeat(t *testing.T, server editor.Server, window gmath.Vec, scale float64, memory editor.Memory) *seat {
	s := &seat{
		options: prefs.Options{UIScale: scale},
		game:    gameview.View{Snapshot: &replica.Snapshot{Catalog: &content.Public{}, Map: &content.Map{}}, Keys: keymap.Default()},
	}
	s.View = New(server, hud.New(hudlayout.Layout{}), Device{
		Memory: memory, Remember: func(editor.Memory) {}, Window: func() gmath.Vec { return window },
		UIScaleIn: func(window gmath.Vec) float64 { return s.options.UIScaleIn(window.X, window.Y) },
	})
	s.Driver = kittest.New(t, func(c kit.Canvas) {
		if s.Update(c); s.IsOpen() {
			s.Draw(c, &s.game)
		}
	})
	s.Screen, s.Scale, s.Prefix = window, s.device.UIScaleIn(window), "layout."
	return s
}

func (s *seat) drag(name string, by gmath.Vec) {
	s.T.Helper()
	from := s.Area(name).Center()
	s.Frame(input.Frame{Cursor: from, Left: input.Button{Pressed: true, Down: true}})
	s.Frame(input.Frame{Cursor: from.Add(by.Mulf(0.5)), Left: input.Button{Down: true}})
	s.Frame(input.Frame{Cursor: from.Add(by), Left: input.Button{Released: true}})
}

func (s *seat) fill(field, text string) {
	s.Click(field)
	s.Press(keymap.Chord{Key: "A", Ctrl: true})
	for _, r := range text {
		s.Frame(input.Frame{Strokes: []input.Stroke{{Text: string(r)}}})
	}
}

func (s *seat) pet() hudlayout.Placement { return s.editor.Draft.Layout().Widgets["pet"] }

func TestEachGestureIsOneStep(t *testing.T) {
	s := sit(t, smallWindow, 1)
	s.Click("list.pet")
	for name, gesture := range map[string]func(){
		"drag":    func() { s.drag("widget.pet", gmath.Vec{X: 30, Y: 40}) },
		"resize":  func() { s.drag("handle.left", gmath.Vec{X: 40}) },
		"scale":   func() { s.drag("scale", gmath.Vec{X: -20}) },
		"opacity": func() { s.drag("opacity", gmath.Vec{X: -20}) },
		"number":  func() { s.fill("width", "321"); s.Press(keymap.Chord{Key: "Enter"}) },
		"nudge":   func() { s.Press(keymap.Chord{Key: "ArrowDown", Shift: true}) },
		"anchor":  func() { s.Click("anchor.right") },
		"show":    func() { s.Click("show.inCombat") },
		"hide":    func() { s.Click("list.pet.eye") },
	} {
		before := s.pet()
		gesture()
		after := s.pet()
		s.Press(keymap.Chord{Key: "Z", Ctrl: true})
		undone := s.pet()
		s.Press(keymap.Chord{Key: "Z", Ctrl: true, Shift: true})
		if after == before || undone != before || s.pet() != after {
			t.Errorf("%s: from %+v to %+v, undone to %+v, redone to %+v", name, before, after, undone, s.pet())
		}
		s.Click("undo")
	}
}

func TestEveryWidgetCanBeGrabbedOnTheSmallestScreenAtTheLargestScale(t *testing.T) {
	s := sit(t, smallWindow, prefs.MaxUIScale)
	for _, id := range s.widgets {
		s.Click("list." + string(id) + ".eye")
		s.Click("list." + string(id))
		s.Click("fold")
		s.panel.at, s.panel.moved = gmath.Vec{}, true
		if s.Area("panel").Contains(s.Area("widget." + string(id)).Center()) {
			s.drag("header", gmath.Vec{Y: 500})
		}
		before := s.Area("widget." + string(id))
		s.drag("widget."+string(id), gmath.Vec{X: 400, Y: 300}.Sub(before.Center()).Normalized().Mulf(60))
		if s.Area("widget."+string(id)) == before {
			t.Errorf("%s did not move from %v", id, before)
		}
		s.Click("unfold")
		s.Click("showList")
	}
}

func TestFoldingThePanelUncoversEveryWidget(t *testing.T) {
	s := sit(t, smallWindow, 1)
	open := s.Area("panel")
	s.Click("fold")
	for _, id := range s.widgets {
		if s.editor.Draft.Layout().Widgets[id].Hidden {
			continue
		}
		if bar, widget := s.Area("panel"), s.Area("widget."+string(id)); bar.Intersects(widget) {
			t.Errorf("the folded panel at %v covers %s at %v", bar, id, widget)
		}
	}
	s.Click("unfold")
	testutil.Equal(t, s.Area("panel"), open)
}

func TestThePanelCoversLittleAndKeepsOffTheSelectedWidget(t *testing.T) {
	for _, window := range []gmath.Vec{smallWindow, {X: 1024, Y: 768}, fullWindow} {
		for _, scale := range []float64{1, prefs.MaxUIScale} {
			s := sit(t, window, scale)
			covered := func() float64 { return s.Area("panel").Width() * s.Area("panel").Height() / window.X / window.Y }
			for _, id := range s.editor.Draft.Listed() {
				if s.Press(keymap.Chord{Key: "Tab"}); s.Area("panel").Intersects(s.Area("widget."+string(id))) || covered() > mostCovered {
					t.Errorf("in %v at %g, the panel at %v covers %s or %.2f of the screen", window, scale, s.Area("panel"), id, covered())
				}
			}
			for tab, last := range map[string]string{"layouts": "delete", "share": "importFile", "canvas": "preview.3840×2160"} {
				if s.Click("tab." + tab); covered() > 0.21 || s.Area(last).Max.Y > s.Area("status").Min.Y {
					t.Errorf("in %v at %g, %s covers %.2f of the screen, and ends at %v", window, scale, tab, covered(), s.Area(last))
				}
			}
		}
	}
}

func TestADoubleClickInTheCompactListChangesNothing(t *testing.T) {
	s := sit(t, smallWindow, 1)
	for _, id := range s.widgets {
		s.ScrollTo("list." + string(id))
		click := kittest.ClickAt(s.Area("list." + string(id)).Center())
		for _, in := range []input.Frame{click, {Cursor: click.Cursor}, {Cursor: click.Cursor}, click} {
			s.Frame(in)
		}
		if s.selected != id || s.editor.Dirty() {
			t.Fatalf("a double click on %s selected %q, and left %s", id, s.selected, s.editor.Draft.Layout().YAML())
		}
		s.Click("showList")
	}
}

func TestAPreviewLiesAsTheRealWindowWouldAtTheSameUIScale(t *testing.T) {
	for _, size := range []gmath.Vec{smallWindow, {X: 1920, Y: 1080}} {
		there, here := sit(t, size, 1.5), sit(t, fullWindow, 1.5)
		here.Click("tab.canvas")
		here.Click("preview." + sizeLabel(size))
		here.WantText(fmt.Sprintf("UI scale %.0f%%", 100*there.device.UIScaleIn(size)))
		testutil.Equal(t, here.editor.Draft.Spots(), there.editor.Draft.Spots(), size)
	}
}

func TestTheResetCommandAsksAboutUnsavedChanges(t *testing.T) {
	s := sit(t, fullWindow, 1)
	s.Click("list.pet.eye")
	s.command("/layout reset")
	if s.Click("dialog.cancel"); !s.pet().Hidden {
		t.Error("the edit was lost")
	}
	s.command("/layout reset")
	s.Click("dialog.discard")
	if s.WantText("Using the default layout"); s.pet().Hidden {
		t.Error("the layout was not reset")
	}
}

func TestSavingAStaleDraftAsksFirst(t *testing.T) {
	const raid = "{version: 1, name: raid, widgets: {pet: {anchor: top, width: 9, height: 9}}}"
	layouts := &protocol.Layouts{Own: []protocol.StoredLayout{{Name: "raid", Document: raid}}}
	s := sitWith(t, smallWindow, 1, layouts, editor.Memory{Unsaved: strings.ReplaceAll(raid, "9", "80"), Base: "older"})
	s.Press(keymap.Chord{Key: "Escape"})
	s.Click("dialog.save")
	if s.WantText(`yours are saved as "raid 2"`); s.editor.Busy() || s.UI.Focused() != "layout.dialog.keepboth" {
		t.Errorf("busy %t, with the focus on %s", s.editor.Busy(), s.UI.Focused())
	}
	s.Click("dialog.cancel")
	s.Click("save")
	s.Click("dialog.replace")
	s.WantText("the disk is full")
}

func TestLeavingAsksAndAFailedSaveKeepsTheEditorOpen(t *testing.T) {
	s := sit(t, smallWindow, 1)
	s.Click("list.pet.eye")
	s.Press(keymap.Chord{Key: "Escape"})
	s.Click("dialog.save")
	s.WantText("Not saved: the disk is full.")
	if !s.pet().Hidden {
		t.Error("the edit was lost")
	}
	s.Press(keymap.Chord{Key: "L"})
	s.Click("dialog.discard")
	if s.Frame(input.Frame{}); s.IsOpen() || s.hud.Layout.Widgets["pet"].Hidden || s.device.Memory.Unsaved != "" {
		t.Errorf("after discarding: open %t, remembered %+v", s.IsOpen(), s.device.Memory)
	}
}

func TestAFileIsExportedOverNothingUnaskedAndImportedByPathOrDrop(t *testing.T) {
	s, path := sit(t, smallWindow, 1), filepath.Join(t.TempDir(), "mine.yaml")
	testutil.Must(t, os.WriteFile(path, []byte("precious"), 0o600))
	s.Click("list.pet.eye")
	s.Click("tab.share")
	s.fill("path", `"`+path+`"`)
	s.Click("exportFile")
	if doc, _ := os.ReadFile(path); string(doc) != "precious" {
		t.Fatalf("the file was replaced by %q", doc)
	}
	s.Click("dialog.replace")
	s.Click("undo")
	if s.Click("importFile"); !s.pet().Hidden {
		t.Errorf("imported %+v", s.pet())
	}
	s.fill("path", path+"x")
	s.Click("importFile")
	s.WantText("Not imported")

	s.editor.Close()
	s.arrivals <- readDropped(fstest.MapFS{"a.yaml": {Data: []byte("{version: 1, name: dropped, widgets: {pet: {anchor: top, width: 9, height: 9}}}")}})
	s.WantText(`Imported "dropped"`)
}
