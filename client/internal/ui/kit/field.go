package kit

import (
	"slices"
	"sort"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

const (
	fieldPadding = 9
	caretBlink   = 530 * time.Millisecond
)

// TextField draws and edits a field, and reports whether Enter was pressed in it.
// A click gives it the keyboard.
func (c Canvas) TextField(name string, r gmath.Rect, f *Field) (entered bool) {
	style := Style{Size: min(HeadingSize, r.Height()*0.52)}
	line := Box(r.Min.X+fieldPadding, r.Min.Y, r.Width()-2*fieldPadding, r.Height())
	response := c.register(name, r, true)
	if response.Hovered {
		c.cursor = ebiten.CursorShapeText
	}
	if response.Held {
		c.Focus(name)
		f.moveTo(c.placeAt(f, c.Cursor().X-line.Min.X+f.shift, style), !c.Input.Left.Pressed)
		f.touched = c.Now
	}
	if c.HasFocus(name) {
		entered = c.typeInto(f)
	}

	focused := c.HasFocus(name)
	c.Fill(r, controlRadius, Night)
	if focused {
		c.Outline(r, controlRadius, 1.5, Teal)
	} else {
		c.Outline(r, controlRadius, 1, Alpha(Edge, 0.6))
	}
	if len(f.runes) == 0 && (!focused || c.Input.Composing == "") {
		c.Label(f.Placeholder, line, Style{Size: style.Size, Color: Alpha(Muted, 0.7)})
	}
	if focused {
		c.Clipped(Inset(line, -2)).editedLine(f, line, style)
	} else {
		c.Label(string(f.shown()), line, style)
	}
	return entered
}

func (c Canvas) typeInto(f *Field) (entered bool) {
	for _, stroke := range c.Input.Strokes {
		if copied := f.edit(stroke); copied != "" {
			c.copyText(copied)
		}
		if f.touched = c.Now; f.OnStroke != nil {
			f.OnStroke(stroke)
		}
	}
	if entered = c.Struck("Enter"); entered {
		c.UseUpStrokes()
	}
	return entered
}

// offsetOf returns how far along a line the gap after n characters is.
func (c Canvas) offsetOf(line []rune, n int, style Style) float64 {
	return text.AdvanceAt(string(line), len(string(line[:n])), c.face(style)) / c.scale
}

// placeAt returns the gap between characters that is nearest to x.
func (c Canvas) placeAt(f *Field, x float64, style Style) int {
	runes := f.shown()
	return sort.Search(len(runes), func(i int) bool {
		return (c.offsetOf(runes, i, style)+c.offsetOf(runes, i+1, style))/2 > x
	})
}

// editedLine draws the text with its selection, composition and caret, scrolled
// so that the caret is in view.
func (c Canvas) editedLine(f *Field, line gmath.Rect, style Style) {
	composing := []rune(c.Input.Composing)
	runes := slices.Insert(slices.Clone(f.shown()), f.caret, composing...)
	upTo := func(n int) float64 { return c.offsetOf(runes, n, style) }
	caret := upTo(f.caret + len(composing))
	f.shift = max(0, min(gmath.Clamp(f.shift, caret-line.Width(), caret), upTo(len(runes))-line.Width()))

	left, height := line.Min.X-f.shift, style.Size*1.3
	top := line.Center().Y - height/2
	if from, to := f.selection(); len(composing) > 0 {
		c.Fill(Box(left+upTo(f.caret), top+height, caret-upTo(f.caret), 1), 0, Paper)
	} else if from != to {
		c.Fill(Box(left+upTo(from), top, upTo(to)-upTo(from), height), 2, Alpha(Mana, 0.6))
	}
	c.write(string(runes), line.Add(gmath.Vec{X: -f.shift}), style)

	bar := Box(left+caret, top, 1.5, height)
	if c.Now.Sub(f.touched)/caretBlink%2 == 0 {
		c.Fill(bar, 0, Paper)
	}
	c.typing = input.Typing{Active: true, Secret: f.Masked, Caret: c.device(bar).ToStd()}
}
