package window

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
)

func TestADraggedWindowStaysOnAnyScreen(t *testing.T) {
	for _, action := range []keymap.Action{keymap.Pets, keymap.Bag, keymap.Mail, keymap.Skills, keymap.Help} {
		b := newBench(t, action)
		name := strings.TrimPrefix(string(action), "window.")
		before := b.Area(name + ".panel")
		b.DragTo(name+".title", b.Area(name+".title").Center().Add(gmath.Vec{X: 30, Y: -20}))
		if moved := b.Area(name + ".panel").Min.Sub(before.Min); moved.DistanceTo(gmath.Vec{X: 30, Y: -20}) > 1.5 {
			t.Errorf("%s moved by %v", name, moved)
		}
		b.DragTo(name+".title", gmath.Vec{X: 5000, Y: 5000})
		for _, b.Screen = range []gmath.Vec{b.Screen, {X: 800, Y: 600}, {X: 400, Y: 300}} {
			// A control's area is cut to the screen, so a window that juts out is smaller.
			if got := b.Area(name + ".panel"); got.Width() < min(before.Width(), b.Screen.X)-1 || got.Height() < min(before.Height(), b.Screen.Y)-1 {
				t.Errorf("on %v, %s is at %v", b.Screen, name, got)
			}
		}
	}
}

func TestAClickRaisesAWindowAndTheTopOneClosesFirst(t *testing.T) {
	b := newBench(t, keymap.Mail, keymap.Skills)
	b.Click("mail.title")
	if !b.CloseTop() || b.IsOpen(keymap.Mail) || !b.IsOpen(keymap.Skills) {
		t.Error("the raised window was not the one to close")
	}
	if b.Click("skills.close"); b.CloseTop() {
		t.Error("the close button left a window open")
	}
}

func TestAClosedWindowGivesTheKeyboardBack(t *testing.T) {
	b := withPets(t)
	b.Click("pets.name")
	if b.Frame(input.Frame{}); b.UI.Focused() == "" {
		t.Fatal("the name field has no keyboard")
	}
	b.Click("pets.close")
	if b.Frame(input.Frame{}); b.UI.Focused() != "" {
		t.Errorf("the focus is on %q", b.UI.Focused())
	}
}
