package layoutui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// seat is an open editor on 800 by 600 device pixels, whose server refuses everything.
type seat struct {
	*View
	t     *testing.T
	ui    *kit.UI
	scale float64
	game  hud.View
}

type fullDisk struct{}

func (fullDisk) Layouts() *protocol.Layouts                         { return nil }
func (d fullDisk) SaveLayout(hudlayout.Layout, string) <-chan error { return d.DeleteLayout("") }

func (fullDisk) DeleteLayout(string) <-chan error {
	answer := make(chan error, 1)
	answer <- errors.New("the disk is full")
	return answer
}

func sit(t *testing.T, scale float64) *seat {
	library := art.NewLibrary(func(content.Hash) ([]byte, error) { return nil, errors.New("no pictures here") })
	s := &seat{
		View: New(fullDisk{}, hud.New(hudlayout.Layout{}), Device{Remember: func(editor.Memory) {}}), t: t, ui: kit.New(library, nil), scale: scale,
		game: hud.View{Snapshot: &replica.Snapshot{Catalog: &content.Public{}, Map: &content.Map{}}, Keys: keymap.Default()},
	}
	s.Open()
	s.frame(input.Frame{})
	return s
}

func (s *seat) frame(in input.Frame) {
	c := s.ui.Begin(in, gmath.Vec{X: 800, Y: 600}, s.scale, time.Unix(0, 0))
	if s.Update(c.Now); s.IsOpen() {
		s.Draw(c, &s.game)
	}
	s.ui.End()
}

func (s *seat) area(name string) gmath.Rect {
	s.t.Helper()
	s.frame(input.Frame{})
	for _, control := range s.ui.Controls() {
		if control.Name == "layout."+name && !control.Area.IsEmpty() {
			return control.Area
		}
	}
	s.t.Fatalf("%s is not on the screen", name)
	return gmath.Rect{}
}

func (s *seat) click(name string) {
	s.t.Helper()
	s.frame(input.Frame{Cursor: s.area(name).Center(), Left: input.Button{Pressed: true, Released: true}})
}

func (s *seat) drag(name string, by gmath.Vec) {
	s.t.Helper()
	from := s.area(name).Center()
	s.frame(input.Frame{Cursor: from, Left: input.Button{Pressed: true, Down: true}})
	s.frame(input.Frame{Cursor: from.Add(by.Mulf(0.5)), Left: input.Button{Down: true}})
	s.frame(input.Frame{Cursor: from.Add(by), Left: input.Button{Released: true}})
}

func (s *seat) press(chord keymap.Chord) {
	s.frame(input.Frame{Strokes: []input.Stroke{{Chord: chord}}})
}

func (s *seat) fill(field, text string) {
	s.click(field)
	s.press(keymap.Chord{Key: "A", Ctrl: true})
	for _, r := range text {
		s.frame(input.Frame{Strokes: []input.Stroke{{Text: string(r)}}})
	}
}

func (s *seat) pet() hudlayout.Placement { return s.editor.Draft.Layout().Widgets["pet"] }

func (s *seat) wantText(want string) {
	s.t.Helper()
	if s.frame(input.Frame{}); !strings.Contains(strings.Join(s.ui.Texts(), " "), want) {
		s.t.Errorf("no %q in %q", want, s.ui.Texts())
	}
}

func TestEachGestureIsOneStep(t *testing.T) {
	s := sit(t, 1)
	s.click("list.pet")
	for name, gesture := range map[string]func(){
		"drag":    func() { s.drag("widget.pet", gmath.Vec{X: 30, Y: 40}) },
		"resize":  func() { s.drag("handle.left", gmath.Vec{X: 40}) },
		"scale":   func() { s.drag("scale", gmath.Vec{X: -20}) },
		"opacity": func() { s.drag("opacity", gmath.Vec{X: -20}) },
		"number":  func() { s.fill("width", "321"); s.press(keymap.Chord{Key: "Enter"}) },
		"nudge":   func() { s.press(keymap.Chord{Key: "ArrowDown", Shift: true}) },
		"anchor":  func() { s.click("anchor.right") },
		"show":    func() { s.click("show.inCombat") },
		"hide":    func() { s.click("list.pet.eye") },
	} {
		before := s.pet()
		gesture()
		after := s.pet()
		s.press(keymap.Chord{Key: "Z", Ctrl: true})
		undone := s.pet()
		s.press(keymap.Chord{Key: "Z", Ctrl: true, Shift: true})
		if after == before || undone != before || s.pet() != after {
			t.Errorf("%s: from %+v to %+v, undone to %+v, redone to %+v", name, before, after, undone, s.pet())
		}
		s.click("undo")
	}
}

func TestEveryWidgetCanBeGrabbedOnTheSmallestScreenAtDoubleScale(t *testing.T) {
	s := sit(t, 2)
	for _, id := range s.widgets {
		s.click("list." + string(id) + ".eye")
		s.click("list." + string(id))
		s.click("fold")
		s.panel.at, s.panel.moved = gmath.Vec{}, true
		if s.area("panel").Contains(s.area("widget." + string(id)).Center()) {
			s.drag("header", gmath.Vec{Y: 500})
		}
		before := s.area("widget." + string(id))
		s.drag("widget."+string(id), gmath.Vec{X: 400, Y: 300}.Sub(before.Center()).Normalized().Mulf(60))
		if s.area("widget."+string(id)) == before {
			t.Errorf("%s did not move from %v", id, before)
		}
		s.click("unfold")
	}
}

func TestFoldingThePanelUncoversEveryWidget(t *testing.T) {
	s := sit(t, 1)
	open := s.area("panel")
	s.click("fold")
	for _, id := range s.widgets {
		if bar, widget := s.area("panel"), s.area("widget."+string(id)); bar.Intersects(widget) {
			t.Errorf("the folded panel at %v covers %s at %v", bar, id, widget)
		}
	}
	if s.click("unfold"); s.area("panel") != open {
		t.Errorf("the panel unfolded at %v, and was at %v", s.area("panel"), open)
	}
}

func TestLeavingAsksAndAFailedSaveKeepsTheEditorOpen(t *testing.T) {
	s := sit(t, 1)
	s.click("list.pet.eye")
	s.press(keymap.Chord{Key: "Escape"})
	s.click("dialog.save")
	s.wantText("Not saved: the disk is full.")
	if !s.pet().Hidden {
		t.Error("the edit was lost")
	}
	s.press(keymap.Chord{Key: "L"})
	s.click("dialog.discard")
	if s.frame(input.Frame{}); s.IsOpen() || s.hud.Layout.Widgets["pet"].Hidden || s.device.Memory.Unsaved != "" {
		t.Errorf("after discarding: open %t, remembered %+v", s.IsOpen(), s.device.Memory)
	}
}

func TestAFileIsExportedOverNothingUnaskedAndImportedByPathOrDrop(t *testing.T) {
	s, path := sit(t, 1), filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.click("list.pet.eye")
	s.click("tab.share")
	s.fill("path", `"`+path+`"`)
	s.click("exportFile")
	if doc, _ := os.ReadFile(path); string(doc) != "precious" {
		t.Fatalf("the file was replaced by %q", doc)
	}
	s.click("dialog.replace")
	s.click("undo")
	if s.click("importFile"); !s.pet().Hidden {
		t.Errorf("imported %+v", s.pet())
	}
	s.fill("path", path+"x")
	s.click("importFile")
	s.wantText("Not imported")

	s.editor.Close()
	s.arrivals <- readDropped(fstest.MapFS{"a.yaml": {Data: []byte("{version: 1, name: dropped, widgets: {pet: {anchor: top, width: 9, height: 9}}}")}})
	s.wantText(`Imported "dropped"`)
}
