package window

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// console is an open settings window, and the device behind it.
type console struct {
	t       *testing.T
	ui      *kit.UI
	now     time.Time
	desk    Desk
	keys    keymap.Map
	saved   keymap.Saved
	options prefs.Options
	asked   [][2]string
	answer  chan error
}

func newConsole(t *testing.T, tab string) *console {
	c := &console{t: t, ui: kit.New(art.NewLibrary(nil), nil), keys: keymap.Default(), answer: make(chan error, 1)}
	c.desk.Add(Settings(c))
	c.desk.Open(keymap.Settings)
	c.click("tab." + tab)
	return c
}

func (c *console) Options() prefs.Options     { return c.options }
func (c *console) SetOptions(o prefs.Options) { c.options = o }
func (*console) LargestUIScale() float64      { return 1.25 }
func (c *console) SaveKeys()                  { c.saved = c.keys.SaveOver(c.saved) }

func (c *console) ChangePassword(old, wanted string) <-chan error {
	c.asked = append(c.asked, [2]string{old, wanted})
	return c.answer
}

func (c *console) frame(in input.Frame) {
	c.now = c.now.Add(time.Second)
	c.desk.Draw(c.ui.Begin(in, gmath.Vec{X: 640, Y: 480}, 1, c.now), &hud.View{Keys: c.keys})
	c.ui.End()
}

func (c *console) click(name string) {
	c.t.Helper()
	c.frame(input.Frame{})
	i := slices.IndexFunc(c.ui.Controls(), func(k kit.Control) bool { return k.Name == "settings."+name && !k.Area.IsEmpty() })
	if i < 0 {
		c.t.Fatalf("%s is not in view", name)
	}
	c.frame(input.Frame{Cursor: c.ui.Controls()[i].Area.Center(), Left: input.Button{Pressed: true, Released: true}})
}

func (c *console) press(chord keymap.Chord) {
	c.frame(input.Frame{Strokes: []input.Stroke{{Chord: chord}}})
}

func (c *console) enter(text string, then keymap.Key) {
	c.frame(input.Frame{Strokes: []input.Stroke{{Text: text}, {Chord: keymap.Chord{Key: then}}}})
}

func (c *console) wantText(text string) {
	c.t.Helper()
	if c.frame(input.Frame{}); !strings.Contains(strings.Join(c.ui.Texts(), " "), text) {
		c.t.Errorf("%q is not among %q", text, c.ui.Texts())
	}
}

func TestRebindingClearingAndResettingKeys(t *testing.T) {
	c := newConsole(t, "keys")
	c.click("keys.list.move.fly.1")
	c.press(keymap.Chord{Key: "AltLeft", Alt: true})
	if !c.desk.HasKeyboard(c.ui) {
		t.Fatal("the game would hear the key that is being bound")
	}
	c.press(keymap.Chord{Key: "G", Alt: true})
	c.click("keys.list.move.fly.0")
	c.press(keymap.Chord{Key: "Space"})
	c.wantText("Space is also Climb")
	c.click("keys.list.move.up.0.clear")

	c.click("keys.list.move.fly.0")
	c.press(keymap.Chord{Key: "Escape"})
	c.click("keys.list.move.fly.0")
	c.press(keymap.Chord{Key: "Enter"})
	c.wantText("Enter is taken by “Chat”")
	if !slices.Equal(c.saved[keymap.Fly], []string{"Space", "Alt+G"}) || len(c.keys[keymap.Up]) != 0 || c.desk.HasKeyboard(c.ui) {
		t.Errorf("saved %v, with the focus on %q", c.saved, c.ui.Focused())
	}

	c.click("keys.reset")
	c.frame(input.Frame{Cursor: c.ui.Input.Cursor, Left: input.Button{Pressed: true, Released: true}})
	if len(c.saved) == 0 {
		t.Error("a double click reset the keys")
	}
	if c.click("keys.reset"); len(c.saved) != 0 {
		t.Errorf("after a reset, %v is saved", c.saved)
	}
}

func TestDisplayAndSoundOptions(t *testing.T) {
	c := newConsole(t, "general")
	for _, name := range []string{"scale200", "fullScreen", "reducedMotion", "sound", "volume"} {
		c.click("general." + name)
	}
	if want := (prefs.Options{UIScale: 2, Volume: 0.5, Muted: true, FullScreen: true, ReducedMotion: true}); c.options != want {
		t.Errorf("set %+v, want %+v", c.options, want)
	}
	c.wantText("for the rest at 125%")
}

func TestThePasswordFormSendsOnlyWhatWasRepeated(t *testing.T) {
	c := newConsole(t, "password")
	c.enter("guess", "Tab")
	c.enter("clover", "Tab")
	c.enter("clovre", "Enter")
	c.wantText("differ")
	c.enter("clover", "Enter")
	c.press(keymap.Chord{Key: "Enter"})
	c.answer <- errors.New("wrong")
	c.wantText("wrong")
	c.enter("pw", "Enter")
	c.answer <- nil
	c.wantText("is changed")
	if want := [][2]string{{"guess", "clover"}, {"pw", "clover"}}; !slices.Equal(c.asked, want) {
		t.Errorf("asked for %v, want %v", c.asked, want)
	}
}
