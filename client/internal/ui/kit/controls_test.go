package kit

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
)

// play describes one idle frame, and then one for each input.
func play(u *UI, describe func(Canvas), frames ...input.Frame) {
	for _, f := range append([]input.Frame{{}}, frames...) {
		describe(u.Begin(f, gmath.Vec{X: 800, Y: 600}, 2, time.Unix(0, 0)))
		u.End()
	}
}

func clickAt(x, y float64) input.Frame {
	return input.Frame{Cursor: gmath.Vec{X: x, Y: y}, Left: input.Button{Pressed: true, Released: true}}
}

func keys(chords ...keymap.Chord) (f input.Frame) {
	for _, chord := range chords {
		f.Strokes = append(f.Strokes, input.Stroke{Chord: chord})
	}
	return f
}

func typed(text string) input.Frame { return input.Frame{Strokes: []input.Stroke{{Text: text}}} }

func TestTheTopmostControlGetsTheClickAtAnyScale(t *testing.T) {
	var used []string
	play(New(nil, nil), func(c Canvas) {
		if c.Button("under", "", Box(0, 0, 100, 100), Ordinary) {
			used = append(used, "under")
		}
		if c.At(gmath.Vec{X: 50, Y: 50}, 0.5).Button("over", "", Box(0, 0, 20, 20), Ordinary) {
			used = append(used, "over")
		}
	}, clickAt(110, 110), clickAt(125, 125), clickAt(300, 300))
	testutil.Equal(t, used, []string{"over", "under"})
}

func TestAModalKeepsMouseAndTabFromWhatIsUnderIt(t *testing.T) {
	var used []string
	play(New(nil, nil), func(c Canvas) {
		for i, name := range []string{"under", "over"} {
			if name == "over" {
				c.Modal()
			}
			if c.Button(name, "", Box(float64(i)*100, 0, 50, 50), Ordinary) {
				used = append(used, name)
			}
		}
	}, clickAt(10, 10), keys(keymap.Chord{Key: "Tab"}), keys(keymap.Chord{Key: "Enter"}))
	testutil.Equal(t, used, []string{"over"})
}

func TestEditingAField(t *testing.T) {
	type chord = keymap.Chord
	all, cut := chord{Key: "A", Ctrl: true}, chord{Key: "X", Ctrl: true}
	for name, test := range map[string]struct {
		field        Field
		frames       []input.Frame
		want, copied string
	}{
		"backspace takes a whole character": {frames: []input.Frame{typed("Émilé"), keys(chord{Key: "Backspace"})}, want: "Émil"},
		"nothing lies beyond the ends":      {frames: []input.Frame{typed("a"), keys(chord{Key: "Delete"}, chord{Key: "Home"}, chord{Key: "Backspace"})}, want: "a"},
		"typing replaces the selection":     {frames: []input.Frame{typed("red fox"), keys(chord{Key: "ArrowLeft", Ctrl: true, Shift: true}), typed("owl")}, want: "red owl"},
		"a click places the caret":          {frames: []input.Frame{typed("oat"), clickAt(2, 10), typed("g")}, want: "goat"},
		"a paste becomes one line":          {frames: []input.Frame{typed("one\r\ntwo\x00\n")}, want: "one two"},
		"the limit holds":                   {field: Field{Limit: 3}, frames: []input.Frame{typed("αβγδ"), typed("ε")}, want: "αβγ"},
		"backspace takes a whole cluster":   {frames: []input.Frame{typed("a👩🏽\u200d🌾🇯🇵e\u0323\u0302"), keys(chord{Key: "Backspace"}, chord{Key: "Backspace"}, chord{Key: "Backspace"})}, want: "a"},
		"the caret steps over a cluster":    {frames: []input.Frame{typed("की👍🏽"), keys(chord{Key: "ArrowLeft"}), typed("-"), keys(chord{Key: "Home"}, chord{Key: "Delete"})}, want: "-👍🏽"},
		"the limit splits no cluster":       {field: Field{Limit: 3}, frames: []input.Frame{typed("🇯🇵🇰🇷")}, want: "🇯🇵"},
		"in Hebrew, right is back":          {frames: []input.Frame{typed("עז"), keys(chord{Key: "ArrowRight"}), typed("י")}, want: "עיז"},
		"in Hebrew, the end is on the left": {frames: []input.Frame{typed("עז"), keys(chord{Key: "Home"}), clickAt(2, 10), typed("ים")}, want: "עזים"},
		"marks of direction are not pasted": {frames: []input.Frame{typed("\u202egoat\u2069")}, want: "goat"},
		"cutting copies":                    {frames: []input.Frame{typed("goat"), keys(all, cut)}, copied: "goat"},
		"a password is not copied":          {field: Field{Masked: true}, frames: []input.Frame{typed("secret"), keys(all, cut)}, want: "secret"},
	} {
		copied := ""
		u := New(nil, func(text string) { copied = text })
		play(u, func(c Canvas) {
			c.Focus("field")
			c.TextField("field", Box(0, 0, 200, 30), &test.field)
		}, test.frames...)
		if got := test.field.Text(); got != test.want || copied != test.copied {
			t.Errorf("%s: holds %q and copied %q, want %q and %q", name, got, copied, test.want, test.copied)
		}
		if test.field.Masked && slices.Contains(u.Texts(), test.want) {
			t.Errorf("%s: it is on the screen", name)
		}
	}
}

func TestTextIsWrappedAndShortenedToItsWidth(t *testing.T) {
	long := "The Mountain Goat " + strings.Repeat("б", 60) + " breaks free \xff"
	u := New(nil, nil)
	for _, width := range []float64{20, 75, 200} {
		play(u, func(c Canvas) {
			c.Label(long, Box(0, 0, width, 20), Style{})
			short, lines := u.Texts()[0], c.Wrap(long, width, Style{})
			for _, line := range append([]string{short}, lines...) {
				if got := c.Measure(line, Style{}); got > width {
					t.Errorf("%q is %g wide in %g", line, got, width)
				}
			}
			if kept := strings.Count(strings.Join(lines, ""), "б"); kept != 60 || !strings.HasSuffix(short, "…") {
				t.Errorf("in %g: wrapped as %q, shortened to %q", width, lines, short)
			}
		})
	}
}
