package settings

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

// console is an open settings window, and the device behind it.
type console struct {
	*kittest.Driver
	desk      desk.Desk
	keys, pad keymap.Map
	saved     keymap.Saved
	options   prefs.Options
	asked     [][2]string
	answer    chan error
	catalog   content.Public
	// requests are those about the account, and outcome is their answer.
	requests []string
	outcome  chan Outcome
}

func newConsole(t *testing.T, tab string) *console {
	c := &console{keys: keymap.Default(), pad: keymap.DefaultPad(), answer: make(chan error, 1), outcome: make(chan Outcome, 1)}
	c.Driver = kittest.New(t, func(screen kit.Canvas) {
		view := gameview.View{Keys: c.keys, Snapshot: &replica.Snapshot{Catalog: &c.catalog, Session: replica.Session{Name: "Ash"}}}
		c.desk.Draw(screen, &view)
	})
	c.Screen, c.FrameTime, c.Prefix = gmath.Vec{X: 640, Y: 480}, time.Second, "settings."
	c.desk.Add(Window(c))
	c.desk.Open(keymap.Settings)
	c.Click("tab." + tab)
	return c
}

func (c *console) Options() prefs.Options           { return c.options }
func (c *console) SetOptions(o prefs.Options)       { c.options = o }
func (*console) LargestUIScale() float64            { return 1.25 }
func (c *console) Bindings() (keys, pad keymap.Map) { return c.keys, c.pad }
func (c *console) SaveKeys()                        { c.saved = c.keys.SaveChanges(nil, c.saved) }

func (c *console) ChangePassword(old, wanted string) <-chan error {
	c.asked = append(c.asked, [2]string{old, wanted})
	return c.answer
}

func (c *console) enter(text string, then keymap.Key) {
	c.Frame(input.Frame{Strokes: []input.Stroke{{Text: text}, {Chord: keymap.Chord{Key: then}}}})
}

func TestRebindingClearingAndResettingKeys(t *testing.T) {
	c := newConsole(t, "keys")
	c.Click("keys.list.move.fly.1")
	c.Press(keymap.Chord{Key: "AltLeft", Alt: true})
	if c.UI.Focused() == "" {
		t.Fatal("the game would hear the key that is being bound")
	}
	c.Press(keymap.Chord{Key: "G", Alt: true})
	c.Click("keys.list.move.fly.0")
	c.Press(keymap.Chord{Key: "Space"})
	c.WantText("Space is also Climb")
	c.Click("keys.list.move.up.0.clear")

	c.Click("keys.list.move.fly.0")
	c.Press(keymap.Chord{Key: "Escape"})
	c.Click("keys.list.move.fly.0")
	c.Press(keymap.Chord{Key: "Enter"})
	c.WantText("Enter is taken by “Chat”")
	if !slices.Equal(c.saved[keymap.Fly], []string{"Space", "Alt+G"}) || len(c.keys[keymap.Up]) != 0 || c.UI.Focused() != "" {
		t.Errorf("saved %v, with the focus on %q", c.saved, c.UI.Focused())
	}

	c.Click("keys.reset")
	c.Frame(kittest.ClickAt(c.UI.Input.Cursor))
	if len(c.saved) == 0 {
		t.Error("a double click reset the keys")
	}
	c.Click("keys.reset")
	testutil.Empty(t, c.saved, "after a reset")
}

func TestDisplayAndSoundOptions(t *testing.T) {
	c := newConsole(t, "general")
	for _, name := range []string{"scale200", "fullScreen", "reducedMotion", "sound", "volume", "music", "ambience"} {
		c.Click("general." + name)
	}
	testutil.Equal(t, c.options, prefs.Options{UIScale: 2, Volume: 0.5, MusicVolume: 0.5, AmbienceVolume: 0.5, Muted: true, FullScreen: true, ReducedMotion: true})
	c.WantText("for the rest at 125%")
}

func TestThePasswordFormSendsOnlyWhatWasRepeated(t *testing.T) {
	c := newConsole(t, "password")
	c.enter("guess", "Tab")
	c.enter("clover", "Tab")
	c.enter("clovre", "Enter")
	c.WantText("differ")
	c.enter("clover", "Enter")
	c.Press(keymap.Chord{Key: "Enter"})
	c.answer <- errors.New("wrong")
	c.WantText("wrong")
	c.enter("pw", "Enter")
	c.answer <- nil
	c.WantText("is changed")
	testutil.Equal(t, c.asked, [][2]string{{"guess", "clover"}, {"pw", "clover"}})
}

func TestCreditsAreShownWhileThereArePacks(t *testing.T) {
	c := newConsole(t, "keys")
	c.catalog.Credits = []content.Credit{{Name: "Gems", Version: "2", Licence: "CC0", Lines: []string{"<b>Cutters</b>"}}}
	c.Frame(input.Frame{})
	c.Click("tab.credits")
	c.WantText("Gems 2", "Licence: CC0", "<b>Cutters</b>")
	c.catalog.Credits = nil
	c.Frame(input.Frame{})
	c.WantText("UI scale")
}

func TestMain(m *testing.M) { kittest.Main(m) }

func TestEveryPageFitsEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		c := newConsole(t, "general")
		c.Use(on)
		c.catalog.Credits = []content.Credit{{Licence: "CC0", Lines: []string{"Art and words by the makers of this pack, who thank everybody."}}}
		c.keys[keymap.Fly] = c.keys[keymap.Tame]
		for _, tab := range []string{"general", "keys", "gamepad", "password", "credits", "account"} {
			c.Click("tab." + tab)
			c.WantFit("settings.", tab)
		}
		c.Click("account.leave")
		c.Click("account.delete")
		c.WantFit("settings.", "leaving")
	})
}

func TestAGamepadRebindsItselfAndTurnsTheMusicUp(t *testing.T) {
	c := newConsole(t, "general")
	c.SteerTo("settings.", "general.music")
	c.Push(keymap.PadRight, keymap.PadRight, keymap.PadRB, keymap.PadRB)
	testutil.Equal(t, c.options.MusicVolume, 0.1)
	c.SteerTo("settings.", "gamepad.list.window.mail.0")
	c.Push(keymap.PadA)
	c.Frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: keymap.PadB, Shift: true}, Pad: true}}})
	c.WantText("LT+B is also Ability 7")
	testutil.Equal(t, keymap.LoadPad(c.pad.SaveChanges(nil, nil)).Label(keymap.Mail), "LT+B")
	c.Push(keymap.PadA, keymap.PadStart)
	c.WantText("Start is taken by “Menu”")
	if c.Push(keymap.PadB); c.desk.IsOpen(keymap.Settings) {
		t.Error("B left the window open")
	}
}

func TestAGamepadCancelsRebindingByWaiting(t *testing.T) {
	c := newConsole(t, "gamepad")
	c.FrameTime = time.Second / 10
	c.SteerTo("settings.", "gamepad.list.window.mail.0")
	c.Push(keymap.PadA)
	c.WantText("wait 5 s to cancel")
	c.FrameAfter(5*time.Second, input.Frame{})
	c.Push(keymap.PadB)
	testutil.Equal(t, c.pad, keymap.DefaultPad())
	testutil.Equal(t, c.desk.IsOpen(keymap.Settings), false)
}

func TestFingersAreOfferedNoScaleThatShrinksTargets(t *testing.T) {
	c := newConsole(t, "general")
	c.Click("general.scale75")
	c.Use(kittest.Screens[2])
	c.WantText("Held at 100% on a touchscreen")
	c.Click("general.scale125")
	c.Click("general.scale90")
	testutil.Equal(t, c.options.UIScale, 1.25)
}
