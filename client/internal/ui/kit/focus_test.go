package kit_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
)

// form holds the focus: a field, a list whose rows go when they are used, and a main button.
type form struct {
	*kittest.Driver
	field  kit.Field
	scroll kit.Scroll
	gone   map[int]bool
	events []string
}

func newForm(t *testing.T) *form {
	f := &form{gone: map[int]bool{}}
	f.Driver = kittest.New(t, func(c kit.Canvas) {
		c.HoldFocus()
		screen := kit.NewColumn(kit.Box(10, 10, 300, 300), 8)
		if c.TextField("field", screen.Next(30), &f.field) {
			f.events = append(f.events, "entered")
		}
		ok := screen.Last(30)
		c.Page("list", screen.Rest(), 4, &f.scroll, func(c kit.Canvas, col *kit.Column) {
			for i := range 30 {
				if f.gone[i] {
					continue
				}
				row := c.Clickable(fmt.Sprint("row", i), col.Next(30))
				if c.Tooltip(row, fmt.Sprint("about ", i)); row.Hovered && c.Input.Left.Released {
					f.events = append(f.events, fmt.Sprint("dropped on ", i))
				}
				f.gone[i] = row.Clicked
			}
		})
		c.Button("ok", "OK", ok, kit.Main)
	})
	f.FrameTime = time.Second
	return f
}

func TestTheCrossMovesTheFocusThroughAListAndItSurvivesItsRow(t *testing.T) {
	f := newForm(t)
	f.Push()
	testutil.Equal(t, f.UI.Focused(), "ok")
	f.SteerTo("", "row20")
	f.Push()
	f.WantText("about 20")
	testutil.Equal(t, f.Area("row20").Height(), 30, "it is scrolled into view")
	f.Push(keymap.PadA)
	testutil.Equal(t, f.UI.Focused(), "row21")
	before := f.scroll.Offset
	f.Frame(input.Frame{Pad: input.Pad{Right: gmath.Vec{Y: -1}}})
	f.Push()
	testutil.Equal(t, f.scroll.Offset, before-90)
}

func TestTheKeyboardAloneMovesTheFocusAndDrags(t *testing.T) {
	f := newForm(t)
	for _, key := range []keymap.Key{"Tab", "ArrowLeft", "ArrowDown", "Insert", "ArrowDown", "ArrowDown", "Enter", "Insert", "Escape"} {
		f.Press(keymap.Chord{Key: key})
	}
	testutil.Equal(t, f.events, []string{"dropped on 2"})
	testutil.Equal(t, f.gone[0] || f.gone[2], false, "dragging is no click")
}

func TestAGamepadTypesEveryPrintableCharacter(t *testing.T) {
	f := newForm(t)
	f.SteerTo("", "field")
	f.Push(keymap.PadA)
	for range 4 {
		for range 12 {
			for _, second := range []bool{false, true} {
				f.Frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: keymap.PadA, Shift: second}, Pad: true}}})
			}
			f.Push(keymap.PadRight)
		}
		f.Push(keymap.PadDown)
	}
	for r := ' '; r <= '~'; r++ {
		if !strings.ContainsRune(f.field.Text(), r) {
			t.Errorf("%q was not typed", r)
		}
	}
	f.field.SetText("ab")
	f.Push(keymap.PadX, keymap.PadY, keymap.PadA, keymap.PadStart, keymap.PadB, keymap.PadDown)
	testutil.Equal(t, f.field.Text(), "a q")
	testutil.Equal(t, f.events, []string{"entered"})
	testutil.Equal(t, f.UI.Focused(), "row0")
}
