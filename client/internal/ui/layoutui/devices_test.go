package layoutui

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestMain(m *testing.M) { kittest.Main(m) }

var phone, sideways, tablet, desktop = kittest.Screens[0], kittest.Screens[1], kittest.Screens[2], kittest.Screens[3]

// shelf is a server that stores what it is sent.
type shelf struct {
	fullDisk
}

func (s *shelf) SaveLayout(layout hudlayout.Layout, replaces string) <-chan error {
	own := slices.DeleteFunc(slices.Clone(s.layouts.Own), func(l protocol.StoredLayout) bool { return l.Name == replaces })
	s.layouts = &protocol.Layouts{Own: append(own, protocol.StoredLayout{Name: layout.Name, Document: string(layout.YAML())})}
	answer := make(chan error, 1)
	answer <- nil
	return answer
}

// sitAt opens the editor on a device that has chosen no layout.
func sitAt(t *testing.T, on kittest.Screen) *seat {
	s := newSeat(t, &shelf{fullDisk{&protocol.Layouts{}}}, on.Size, 1, editor.Memory{})
	if s.Use(on); on.Fingers {
		s.game.Keys = nil
	}
	s.FrameTime = 20 * time.Millisecond
	s.open()
	return s
}

func onTouchscreens(t *testing.T, test func(s *seat)) {
	for _, on := range []kittest.Screen{phone, sideways, tablet} {
		t.Run(on.Name, func(t *testing.T) { test(sitAt(t, on)) })
	}
}

func (s *seat) player() hudlayout.Placement { return s.editor.Draft.Placement("player") }

func (s *seat) swipe(name string, by gmath.Vec) {
	s.T.Helper()
	s.ScrollTo(name)
	from := s.Area(name).Center()
	s.Swipe(from, from.Add(by))
}

// pinch puts two fingers down 40 apart, and spreads them by a factor.
func (s *seat) pinch(at gmath.Vec, factor float64) {
	two := func(spread float64, first, second input.Button) input.Frame {
		return input.Frame{Touches: []input.Touch{{ID: 1, At: at, Button: first}, {ID: 2, At: at.Add(gmath.Vec{X: spread}), Button: second}}}
	}
	press, down, lift := input.Button{Pressed: true, Down: true}, input.Button{Down: true}, input.Button{Released: true}
	s.Frame(kittest.Touching(at, press))
	s.Frame(two(40, down, press))
	s.Frame(two(40*factor, down, down))
	s.Frame(two(40*factor, lift, lift))
}

func (s *seat) tilt(pad input.Pad) {
	for range 10 {
		s.Frame(input.Frame{Pad: pad})
	}
	s.Frame(input.Frame{})
}

func (s *seat) pushWithTrigger(button keymap.Key) {
	s.Frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: button, Shift: true}, Pad: true}}})
}

func (s *seat) strike(keys ...keymap.Key) {
	for _, key := range keys {
		s.Press(keymap.Chord{Key: key})
		s.Frame(input.Frame{})
	}
}

// change is something that a player does to the widget "player", and how to tell that it worked.
type change struct {
	name   string
	do     func()
	worked func(was, is hudlayout.Placement) bool
}

func (s *seat) wantOneStepEach(undo, redo func(), changes ...change) {
	s.T.Helper()
	for _, c := range changes {
		was := s.player()
		c.do()
		s.Frame(input.Frame{})
		is := s.player()
		undo()
		undone := s.player()
		if redo(); !c.worked(was, is) || undone != was || s.player() != is {
			s.T.Errorf("%s: from %+v to %+v, undone to %+v, redone to %+v", c.name, was, is, undone, s.player())
		}
		undo()
	}
}

func lowered(was, is hudlayout.Placement) bool  { return is.Y > was.Y+20 && is.Height == was.Height }
func nudged(was, is hudlayout.Placement) bool   { return is.Y == was.Y+1 && is.Height == was.Height }
func taller(was, is hudlayout.Placement) bool   { return is.Height > was.Height && is.Y == was.Y }
func enlarged(was, is hudlayout.Placement) bool { return is.Scale > was.Scale && is.Width == was.Width }
func hidden(_, is hudlayout.Placement) bool     { return is.Hidden }

func TestEveryPageAndDialogFitsEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		s := sitAt(t, on)
		s.game.Catalog = s.Bundled().Public
		s.WantFit("layout.", "1-opened")
		s.Click("widget.player")
		s.WantFit("layout.", "2-selected")
		if on.Fingers {
			s.Click("unfold")
		}
		s.Click("show.inCombat")
		s.WantFit("layout.", "3-properties")
		if on.Name != desktop.Name {
			s.Click("showList")
		}
		for _, tab := range []string{"widgets", "share", "canvas", "layouts"} {
			s.Click("tab." + tab)
			s.WantFit("layout.", "4-"+tab)
		}
		for _, asker := range []string{"copy", "close"} {
			s.Click(asker)
			s.WantFit("layout.dialog.", "5-"+asker)
			s.Click("dialog.cancel")
		}
		s.Click("save")
		s.Click("delete")
		s.WantFit("layout.dialog.", "5-delete")
		s.Click("dialog.cancel")
		s.Push(keymap.PadA, keymap.PadB, keymap.PadRB)
		s.WantFit("layout.", "6-pad")
		s.WantFit("hints.", "6-hints")
		s.Push(keymap.PadA)
		s.WantFit("layout.", "7-pad-panel")
	})
}

func TestFingersMoveResizeScaleAndNudge(t *testing.T) {
	onTouchscreens(t, func(s *seat) {
		s.Click("widget.player")
		if corner := s.Area("handle.bottomRight"); corner.Width() < kit.TouchTarget || corner.Height() < kit.TouchTarget {
			t.Errorf("the handle is only %v", corner.Size())
		}
		s.wantOneStepEach(func() { s.Click("undo") }, func() { s.Click("redo") },
			change{"drag", func() { s.swipe("widget.player", gmath.Vec{Y: 40}) }, lowered},
			change{"handle", func() { s.swipe("handle.bottomRight", gmath.Vec{Y: 30}) }, taller},
			change{"pinch", func() { s.pinch(s.Area("widget.player").Center(), 1.2) }, enlarged},
			change{"nudge", func() { s.Click("nudge.down") }, nudged},
			change{"held nudge", func() {
				at := s.Hold("nudge.down")
				for range 60 {
					s.Frame(kittest.Touching(at, input.Button{Down: true}))
				}
				s.Frame(kittest.Touching(at, input.Button{Released: true}))
			}, lowered},
			change{"nudge the size", func() { s.Click("nudge.mode"); s.Click("nudge.down") }, taller},
			change{"slider", func() { s.Click("unfold"); s.swipe("scale", gmath.Vec{X: 30}) }, enlarged},
			change{"eye", func() { s.Click("list.player.eye") }, hidden},
		)
	})
}

func TestASlippingTapAndScrollingOverASliderChangeNothing(t *testing.T) {
	s := sitAt(t, sideways)
	s.swipe("widget.player", gmath.Vec{X: 6, Y: 6})
	s.Click("unfold")
	if s.swipe("scale", gmath.Vec{Y: -60}); s.selected != "player" || s.editor.Dirty() || s.panel.page.Offset == 0 {
		t.Errorf("selected %q, scrolled by %g, and left %+v", s.selected, s.panel.page.Offset, s.player())
	}
}

func TestNeitherTheToolbarNorTheSheetCoversTheSelectedWidget(t *testing.T) {
	onTouchscreens(t, func(s *seat) {
		for _, id := range s.widgets {
			s.Click("unfold")
			s.Click("list." + string(id))
			sheet := s.Area("panel").Intersects(s.Area("widget." + string(id)))
			s.Click("fold")
			if toolbar := s.Area("panel").Intersects(s.Area("widget." + string(id))); sheet || toolbar {
				s.T.Errorf("%s is under the sheet (%t) or the toolbar (%t)", id, sheet, toolbar)
			}
			s.selected = ""
		}
	})
}

func TestTurningThePhoneInMidDragLosesNothingAndEachWayUpIsEditedApart(t *testing.T) {
	s := sitAt(t, phone)
	before, from := s.editor.Draft.Layout().Widgets, s.Area("widget.player").Center()
	s.Frame(kittest.Touching(from, input.Button{Pressed: true, Down: true}))
	s.Frame(kittest.Touching(from.Add(gmath.Vec{Y: 60}), input.Button{Down: true}))
	upright := s.player()
	s.Use(sideways)
	s.Frame(kittest.Touching(gmath.Vec{X: 500, Y: 300}, input.Button{Down: true}))
	testutil.Equal(t, s.player(), before["player"])
	s.Click("nudge.down")
	s.Click("save")
	s.WantText(`Saved as "My phone"`)
	saved := s.editor.InUse().Widgets
	if saved["player.upright"] != upright || !lowered(before["player"], upright) || !nudged(before["player"], saved["player"]) {
		t.Errorf("saved %+v and, upright, %+v", saved["player"], saved["player.upright"])
	}
}

func TestTheListOfLayoutsScrollsToTheOneThatIsEdited(t *testing.T) {
	s := sitAt(t, sideways)
	s.Click("unfold")
	s.Click("tab.layouts")
	s.Click("copy")
	s.Click("dialog.save")
	for range 3 {
		s.Frame(input.Frame{})
	}
	testutil.Equal(t, s.Area("layouts.use.phone 2").Height(), float64(kit.TouchTarget))
}

func TestAShareStringIsCopiedAndPastedWithATap(t *testing.T) {
	from, to := sitAt(t, phone), sitAt(t, sideways)
	var clipboard arrival
	from.device.Copy = func(text string) { clipboard = arrival{name: clipboardName, data: []byte(text)} }
	to.readClipboard = func(deliver func(arrival)) { deliver(clipboard) }
	from.swipe("widget.player", gmath.Vec{Y: 60})
	for _, s := range []*seat{from, to} {
		s.Click("unfold")
		s.Click("tab.share")
	}
	clipboard.err = errors.New("it is locked")
	to.Click("pasteString")
	to.WantText("Not imported: it is locked.")
	from.Click("copyString")
	to.Click("pasteString")
	to.WantText("Imported")
	testutil.Equal(t, to.editor.Draft.Layout().Widgets, from.editor.Draft.Layout().Widgets)
}

func TestAGamepadMovesResizesScalesAndHides(t *testing.T) {
	for _, on := range []kittest.Screen{desktop, sideways} {
		s := sitAt(t, on)
		for range slices.Index(s.editor.Draft.Listed(), "player") + 2 {
			s.Push(keymap.PadRB)
		}
		s.Push(keymap.PadLB)
		s.WantText("Left stick", "Start")
		s.wantOneStepEach(func() { s.Push(keymap.PadY) }, func() { s.pushWithTrigger(keymap.PadY) },
			change{"left stick", func() { s.tilt(input.Pad{Left: gmath.Vec{Y: 0.7}}) }, lowered},
			change{"right stick", func() { s.tilt(input.Pad{Right: gmath.Vec{Y: 1}}) }, taller},
			change{"cross", func() { s.Push(keymap.PadDown) }, nudged},
			change{"cross to size", func() { s.Push(keymap.PadRT, keymap.PadDown) }, taller},
			change{"scale", func() { s.pushWithTrigger(keymap.PadRB) }, enlarged},
			change{"hide", func() { s.Push(keymap.PadX) }, hidden},
			change{"slider", func() {
				s.Push(keymap.PadA)
				s.SteerTo("layout.", "scale")
				s.Push(keymap.PadRight, keymap.PadB)
			}, enlarged},
		)
	}
}

func TestAGamepadNamesALayoutSavesItAndLeaves(t *testing.T) {
	s := sitAt(t, desktop)
	s.Push(keymap.PadA, keymap.PadRB)
	s.SteerTo("layout.", "new")
	s.Push(keymap.PadA, keymap.PadA, keymap.PadRight, keymap.PadA, keymap.PadStart)
	s.WantText(`Saved as "qw"`)
	s.Push(keymap.PadB, keymap.PadRB, keymap.PadDown, keymap.PadB)
	s.WantText("Save your changes?")
	s.Push(keymap.PadB, keymap.PadDown, keymap.PadStart, keymap.PadB)
	if s.IsOpen() || s.UI.Focused() != "" || s.hud.Layout.Name != "qw" || s.hud.Layout.Widgets["player"].Y != 18 {
		t.Errorf("open %t, with the focus on %q, using %s", s.IsOpen(), s.UI.Focused(), s.hud.Layout.YAML())
	}
}

func TestAKeyboardAloneEditsReachesThePanelAndSaves(t *testing.T) {
	s := sitAt(t, desktop)
	if slices.Contains(s.UI.Texts(), "Space") {
		t.Error("the keys are listed before any is used")
	}
	s.strike("Tab")
	s.WantText("Space", "panel")
	s.wantOneStepEach(func() { s.Press(keymap.Chord{Key: "Z", Ctrl: true}) }, func() { s.Press(keymap.Chord{Key: "Y", Ctrl: true}) },
		change{"arrow", func() { s.strike("ArrowDown") }, nudged},
		change{"resize", func() { s.strike("R", "ArrowDown") }, taller},
		change{"scale", func() { s.strike("Equal") }, enlarged},
		change{"hide", func() { s.strike("Delete") }, hidden},
	)
	s.strike("Space")
	for presses := 0; s.UI.Focused() != "layout.opacity"; presses++ {
		if s.strike("Tab"); presses > 100 {
			t.Fatal("Tab does not reach the opacity")
		}
	}
	s.strike("ArrowLeft", "Escape", "S", "Escape")
	if s.IsOpen() || s.hud.Layout.Widgets["player"].Opacity != 0.95 {
		t.Errorf("open %t, with %+v", s.IsOpen(), s.hud.Layout.Widgets["player"])
	}
}

func TestADesktopPreviewsAndEditsAHandheldsLayoutAndKeepsItsOwn(t *testing.T) {
	for _, on := range []kittest.Screen{phone, sideways, tablet} {
		there, here := sitAt(t, on), sitAt(t, desktop)
		here.game.Catalog, there.game.Catalog = here.Bundled().Public, there.Bundled().Public
		there.Frame(input.Frame{})
		here.Click("tab.canvas")
		here.Click("preview." + on.Name)
		here.Click("useFirst")
		here.WantFit("layout.", on.Name)
		testutil.Equal(t, here.editor.Draft.Spots(), there.editor.Draft.Spots(), on.Name)
		testutil.Equal(t, here.samples(), there.samples(), on.Name)

		here.drag("widget.player", gmath.Vec{Y: 50})
		moved := here.player()
		here.Click("save")
		here.Click("close")
		here.Frame(input.Frame{})
		theirs := here.editor.FirstOn(kindOf(there.UI.Root()))
		if here.hud.Layout.Name != "default" || !lowered(there.player(), moved) || theirs.Widgets[theirs.Key("player", on.Size)] != moved {
			t.Errorf("%s: the desktop uses %q, and the handheld %s", on.Name, here.hud.Layout.Name, theirs.YAML())
		}
	}
}

func TestAPhonesPreviewOfALayoutForTheMouseHasTheStickThatThePhoneWouldAdd(t *testing.T) {
	s := sitAt(t, desktop)
	s.Click("tab.canvas")
	had := slices.Contains(s.samples(), "sample.stick.area")
	s.Click("preview.sideways")
	if s.Frame(input.Frame{}); had || !slices.Contains(s.samples(), "sample.stick.area") {
		t.Errorf("the desktop had a stick: %t; the preview has %v", had, s.samples())
	}
}

// samples returns the names of the widgets' own controls.
func (s *seat) samples() (names []string) {
	for _, control := range s.UI.Controls() {
		if strings.HasPrefix(control.Name, "sample.") {
			names = append(names, control.Name)
		}
	}
	return names
}

func TestEachDeviceStartsWithItsPresetAndResetsToIt(t *testing.T) {
	for want, on := range map[string]kittest.Screen{"phone": sideways, "tablet": tablet, "default": desktop} {
		s := sitAt(t, on)
		testutil.Equal(t, s.hud.Layout.Name, want)
		s.command("/layout classic")
		s.command("/layout reset")
		s.Frame(input.Frame{})
		testutil.Equal(t, s.hud.Layout.Name, want)
	}
}
