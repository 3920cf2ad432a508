package app

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/internal/ui/layoutui"
	"github.com/wildbond/wildbond/client/internal/ui/scene"
	"github.com/wildbond/wildbond/client/internal/ui/sound"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	intents "github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// couch is the world's whole interface, in front of a game that stands still.
type couch struct {
	*world
	*kittest.Driver
	heard *recorder
}

// noLayouts is a server that has not sent the player's layouts yet.
type noLayouts struct{ editor.Server }

func (noLayouts) Layouts() *protocol.Layouts { return nil }

func newCouch(t *testing.T) *couch {
	layout, err := hud.DefaultLayout()
	testutil.Must(t, err)
	w := &world{app: &app{keys: keymap.Default(), pad: keymap.DefaultPad(), sound: &sound.Player{}}, hud: hud.New(layout)}
	c := &couch{world: w, heard: &recorder{}}
	c.Driver = kittest.New(t, func(screen kit.Canvas) {
		w.handleInput(screen)
		w.describe(screen)
		w.followThumbs(screen)
	})
	w.ui, w.scene, w.layouts, c.FrameTime = c.UI, scene.New(c.UI.Art), layoutui.New(noLayouts{}, w.hud, layoutui.Device{}), time.Second
	w.furnish(c.heard)
	w.snapshot = replica.Snapshot{
		Session: replica.Session{Phase: replica.Playing},
		Map:     &content.Map{}, Catalog: &content.Public{Rules: content.PublicRules{Pets: true, BagSlots: 24}},
	}
	w.snapshot.You.ID, w.snapshot.You.Name = 99, "Ash"
	return c
}

// pushSecond presses a button with the left trigger held.
func (c *couch) pushSecond(button keymap.Key) {
	c.Push()
	c.Frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: button, Shift: true}, Pad: true}}})
	c.Push()
}

// wantPadWalks leans the left stick and lets it go.
func (c *couch) wantPadWalks(want bool) {
	c.T.Helper()
	c.Push()
	c.Push()
	c.Frame(input.Frame{Pad: input.Pad{Left: gmath.Vec{X: 1}}})
	testutil.Equal(c.T, c.heard.direction.X > 0, want, "with the focus on ", c.UI.Focused())
	c.Push()
	testutil.Equal(c.T, c.heard.direction, gmath.Vec{})
}

func (c *couch) invite() {
	c.snapshot.Invitations = []replica.Invitation{{Activity: intents.ActivityParty, From: "Wren", Left: time.Minute, Total: time.Minute}}
}

func (c *couch) watchDuel() {
	c.snapshot.Duel.Left.ID, c.snapshot.Duel.Right.ID = 7, 8
	c.Push()
}

func TestAGamepadAnswersAnInvitationOnlyWhenItAsksTo(t *testing.T) {
	for button, accept := range map[string]bool{"accept": true, "decline": false} {
		c := newCouch(t)
		c.invite()
		c.wantPadWalks(true)
		c.WantText("Back to answer")
		c.Push(keymap.PadBack, keymap.PadB)
		c.wantPadWalks(true)
		c.Push(keymap.PadBack)
		c.wantPadWalks(false)
		c.SteerTo("invitations.", string(intents.ActivityParty)+".Wren."+button)
		c.Push(keymap.PadA)
		want := &recorder{}
		want.Send(&intents.Reply{Activity: intents.ActivityParty, From: "Wren", Accept: accept})
		c.heard.expect(t, want.orders...)
		c.snapshot.Invitations = nil
		c.wantPadWalks(true)
	}
}

func TestAGamepadPutsTheCardOfADeathAway(t *testing.T) {
	for _, buttons := range [][]keymap.Key{{keymap.PadBack, keymap.PadA}, {keymap.PadB}} {
		c := newCouch(t)
		c.hud.ShowDeath(protocol.Death{Killer: "Goat"})
		c.Push()
		c.WantText("You have died", "Back to answer")
		c.Push(buttons...)
		testutil.Equal(t, c.hud.CloseDeath(), false, buttons)
		c.heard.expect(t)
		c.wantPadWalks(true)
	}
}

func TestAnotherDeviceTakesTheGameBackFromAGamepadsFocus(t *testing.T) {
	for place, enter := range map[string]func(*couch){
		"hud":        func(c *couch) { c.Push(keymap.PadBack) },
		"window":     func(c *couch) { c.pushSecond(keymap.PadRight) },
		"invitation": func(c *couch) { c.invite(); c.Push(keymap.PadBack) },
	} {
		for device, walk := range map[string]func(*couch){
			"keys": func(c *couch) { c.Press(keymap.Chord{Key: "D"}) },
			"finger": func(c *couch) {
				c.Fingers = true
				at := c.Area("stick.area").Center()
				c.Frame(kittest.Touching(at, input.Button{Pressed: true, Down: true}))
				for range 2 {
					c.Frame(kittest.Touching(at.Add(gmath.Vec{X: 40}), input.Button{Down: true}))
				}
			},
		} {
			t.Run(place+"/"+device, func(t *testing.T) {
				c := newCouch(t)
				enter(c)
				c.wantPadWalks(false)
				c.Pad = false
				walk(c)
				testutil.Equal(t, c.heard.direction, gmath.Vec{X: 1}, c.UI.Focused())
			})
		}
	}
}

func TestAClickOnTheHUDGivesTheKeysBackToTheGame(t *testing.T) {
	c := newCouch(t)
	c.Press(keymap.Chord{Key: "F6"})
	c.SteerTo("", "chat.emotes")
	c.Pad = false
	c.Click("player.panel")
	c.Press(keymap.Chord{Key: "D"})
	testutil.Equal(t, c.heard.direction, gmath.Vec{X: 1}, c.UI.Focused())
}

func TestADuelsWindowLeavesAGamepadInTheGame(t *testing.T) {
	for place, enter := range map[string]func(*couch){
		"hud":    func(c *couch) { c.Push(keymap.PadBack) },
		"window": func(c *couch) { c.pushSecond(keymap.PadRight) },
	} {
		t.Run(place, func(t *testing.T) {
			c := newCouch(t)
			enter(c)
			c.watchDuel()
			c.wantPadWalks(true)
		})
	}
}

func TestAWindowThatWasLeftDoesNotTakeTheFocusWhenAnotherCloses(t *testing.T) {
	c := newCouch(t)
	c.pushSecond(keymap.PadRight)
	c.Push(keymap.PadBack)
	c.watchDuel()
	c.snapshot.Duel.Left.ID = 0
	c.wantPadWalks(true)
	c.Push(keymap.PadBack)
	c.wantPadWalks(false)
}

func TestTheSecondSetsBClosesNothing(t *testing.T) {
	c := newCouch(t)
	c.watchDuel()
	c.pushSecond(keymap.PadB)
	testutil.Equal(t, c.windows.OpenCount(), 1)
	c.Push(keymap.PadB)
	testutil.Equal(t, c.windows.OpenCount(), 0)
}

func TestAGamepadWhispersFromThePlayerMenuOverAWindow(t *testing.T) {
	c := newCouch(t)
	c.pushSecond(keymap.PadRight)
	c.players.Open("Wren")
	c.SteerTo("playerMenu.", "whisper")
	c.Push(keymap.PadA, keymap.PadA, keymap.PadStart)
	want := &recorder{}
	want.Send(&protocol.Say{Text: "/w Wren q"})
	c.heard.expect(t, want.orders...)
	testutil.Equal(t, c.UI.Root().Named("bag").FocusedWithin(), true, c.UI.Focused())
}

func TestAGamepadsFirstPressGoesToTheWindowThatTheMouseOpened(t *testing.T) {
	c := newCouch(t)
	c.Press(keymap.Chord{Key: "B"})
	c.Pad = true
	c.Frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: keymap.PadX}, Pad: true}}})
	c.heard.expect(t)
	testutil.Equal(t, c.UI.Root().Named("bag").FocusedWithin(), true)
}

func TestTheKeyboardGoesOnFromAGamepadsFocus(t *testing.T) {
	c := newCouch(t)
	c.Push(keymap.PadStart)
	c.Pad = false
	for _, key := range []keymap.Key{"ArrowDown", "Enter"} {
		c.Press(keymap.Chord{Key: key})
	}
	testutil.Equal(t, c.windows.IsOpen(keymap.Settings), true)
}

func TestEscOnACardOrAPromptLeavesTheFocusInTheWindow(t *testing.T) {
	for name, open := range map[string]func(*desk.Desk){
		"card": func(d *desk.Desk) {
			d.Show(desk.Card{Picture: func(kit.Canvas, gmath.Rect) {}, Lines: []kit.TipLine{{Text: "Apple"}}})
		},
		"prompt": func(d *desk.Desk) { d.Ask(desk.Prompt{Title: "Sure?", Verb: "Drop"}) },
	} {
		c := newCouch(t)
		press := func(key keymap.Key) {
			c.Press(keymap.Chord{Key: key})
			c.Frame(input.Frame{})
			c.Frame(input.Frame{})
		}
		press("B")
		press("F6")
		open(c.windows)
		c.Frame(input.Frame{})
		press("Escape")
		testutil.Equal(t, c.windows.Asking(), false, name)
		testutil.Equal(t, c.UI.Root().Named("bag").FocusedWithin(), true, name)
	}
}

// pushStick leans the stick to the east, and returns where the thumb still is.
func (c *couch) pushStick() gmath.Vec {
	at := c.Area("stick.area").Center().Sub(gmath.Vec{X: 80})
	c.Frame(kittest.Touching(at, input.Button{Pressed: true, Down: true}))
	at.X += 40
	for range 2 {
		c.Frame(kittest.Touching(at, input.Button{Down: true}))
	}
	return at
}

func TestTheStickTakesTheGameBackFromAField(t *testing.T) {
	c := newCouch(t)
	c.Use(kittest.Screen{Size: gmath.Vec{X: 1024, Y: 768}, Fingers: true})
	c.windows.Open(keymap.Social)
	c.Frame(input.Frame{})
	c.Click("social.name")
	testutil.Equal(t, c.UI.Focused(), "social.name")
	c.pushStick()
	testutil.Equal(t, c.heard.direction, gmath.Vec{X: 1}, c.UI.Focused())
}

func TestACancelledTouchStopsTheWalkInTheSameFrame(t *testing.T) {
	c := newCouch(t)
	c.Use(kittest.Screen{Size: gmath.Vec{X: 1024, Y: 768}, Fingers: true})
	c.Frame(input.Frame{})
	at := c.pushStick()
	testutil.Equal(t, c.heard.direction, gmath.Vec{X: 1})
	c.Frame(kittest.Touching(at, input.Button{}))
	testutil.Equal(t, c.heard.direction, gmath.Vec{})
}

func TestAGamepadSelectsAStrangerAndOpensTheirMenu(t *testing.T) {
	const wren, goat = 7, 8
	c := newCouch(t)
	c.snapshot.Entities = []replica.Entity{
		{Appear: protocol.Appear{ID: wren, Kind: protocol.KindPlayer, Name: "Wren"}},
		{Appear: protocol.Appear{ID: goat, Kind: protocol.KindMob, Attitude: protocol.Hostile}},
	}
	c.snapshot.Entities[0].Pos.X, c.snapshot.Entities[1].Pos.X = 1, 5
	wantNext := func(press func(), id protocol.ID) {
		t.Helper()
		press()
		want := &recorder{}
		want.Send(&protocol.Select{Target: id})
		c.heard.expect(t, want.orders...)
		c.snapshot.Target.ID = id
	}
	bumper := func() { c.Push(keymap.PadRB) }
	wantNext(bumper, goat)
	wantNext(func() { c.Press(keymap.Chord{Key: "Tab"}) }, goat)
	c.snapshot.Status.InCombat = true
	wantNext(bumper, goat)
	c.snapshot.Status.InCombat = false
	wantNext(bumper, wren)

	c.Push(keymap.PadBack)
	c.SteerTo("", "target.menu")
	c.Push(keymap.PadA)
	c.SteerTo("playerMenu.", "whisper")
}
