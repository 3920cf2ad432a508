package kit

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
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
	if aimed, selecting := c.aimAtField(name, r, f); aimed {
		f.moveTo(c.fieldLine(f.shown(), style).placeAt(c.Cursor().X-line.Min.X+f.shift), selecting)
	}
	if c.HasFocus(name) {
		entered = c.typeInto(f)
	}

	focused := c.HasFocus(name)
	c.fieldFrame(r, focused)
	if len(f.runes) == 0 && (!focused || c.Input.Composing == "") {
		c.Label(f.Placeholder, line, Style{Size: style.Size, Color: Alpha(Muted, 0.7)})
	}
	if focused {
		c.Clipped(Inset(line, -2)).editedLine(f, line, style)
	} else {
		c.Label(typeset.Isolate(string(f.shown())), line, style)
	}
	return entered
}

// aimAtField makes r a field's control, and reports whether the cursor is placing its caret. A finger
// does so only by a tap, since it may be about to scroll.
func (c Canvas) aimAtField(name string, r gmath.Rect, f *Field) (aimed, selecting bool) {
	response := c.register(name, r, true)
	c.controls[response.index-1].field = true
	if c.OpensKeyboard(r, f.Masked); response.Hovered {
		c.cursor = ebiten.CursorShapeText
	}
	if aimed = response.Clicked || response.Held && !c.touched; aimed {
		c.Focus(name)
		f.touched = c.Now
	}
	return aimed, !c.touched && !c.Input.Left.Pressed
}

// OpensKeyboard says that a tap on r gives a field the focus. Fields say so themselves.
func (c Canvas) OpensKeyboard(r gmath.Rect, secret bool) {
	c.openers = append(c.openers, input.Opener{Area: c.visible(r), Secret: secret})
}

func (c Canvas) fieldFrame(r gmath.Rect, focused bool) {
	c.Fill(r, controlRadius, Night)
	if focused {
		c.fieldBottom = c.device(r).Max.Y
		c.Outline(r, controlRadius, 1.5, Teal)
	} else {
		c.Outline(r, controlRadius, 1, Alpha(Edge, 0.6))
	}
}

func (c Canvas) typeInto(f *Field) (entered bool) {
	for _, stroke := range c.Input.Strokes {
		if stroke.Pad && stroke.Key == "Enter" {
			c.OfferPadKeyboard()
			c.UseUpStrokes()
			break
		}
		if stroke.Pad && stroke.Key != "Escape" { // its arrows move the focus
			continue
		}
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
	c.Input.Strokes = slices.DeleteFunc(slices.Clone(c.Input.Strokes), func(s input.Stroke) bool {
		way, isArrow := arrows[s.Key]
		return isArrow && !s.Pad && (way.X != 0 || f.OnStroke != nil)
	})
	return entered
}

// AwaitKey says that a control is waiting for a key to bind, in this frame.
func (u *UI) AwaitKey() { u.typing.AnyKey = true }

// AwaitedKey reports whether one was waiting in the last frame, and so whether this frame's keys are its.
func (u *UI) AwaitedKey() bool { return u.awaitedKey }

// fieldLine is a field's text as it is drawn. Its methods count runes and logical pixels.
type fieldLine struct {
	runes []rune
	// drawn is runes as an isolate, in which they start at the byte start.
	drawn  string
	start  int
	layout *typeset.Line
	scale  float64
}

func (c Canvas) fieldLine(runes []rune, style Style) fieldLine {
	drawn := typeset.Isolate(string(runes))
	return fieldLine{runes, drawn, strings.Index(drawn, string(runes)), art.Layout(drawn, c.face(style)), c.scale}
}

func (l fieldLine) byteOf(place int) int { return l.start + len(string(l.runes[:place])) }

func (l fieldLine) caret(place int) float64 { return l.layout.Caret(l.byteOf(place)) / l.scale }

// placeAt returns the gap between clusters that is nearest to x.
func (l fieldLine) placeAt(x float64) int {
	return utf8.RuneCountInString(l.drawn[l.start:l.layout.PlaceAt(x*l.scale)])
}

// boxes returns the parts of a band along the line that lie at the text between two places.
func (l fieldLine) boxes(from, to int, band gmath.Rect) (boxes []gmath.Rect) {
	for _, e := range l.layout.Extents(l.byteOf(from), l.byteOf(to)) {
		boxes = append(boxes, Box(band.Min.X+e.Left/l.scale, band.Min.Y, (e.Right-e.Left)/l.scale, band.Height()))
	}
	return boxes
}

// editedLine draws the text with its selection, composition and caret, scrolled
// so that the caret is in view.
func (c Canvas) editedLine(f *Field, line gmath.Rect, style Style) {
	composing := []rune(c.Input.Composing)
	text := c.fieldLine(slices.Insert(slices.Clone(f.shown()), f.caret, composing...), style)
	caret := text.caret(f.caret + len(composing))
	f.shift = max(0, min(gmath.Clamp(f.shift, caret-line.Width(), caret), text.layout.Width/c.scale-line.Width()))

	left, height := line.Min.X-f.shift, style.Size*1.3
	top := line.Center().Y - height/2
	if from, to := f.selection(); len(composing) > 0 {
		for _, underline := range text.boxes(f.caret, f.caret+len(composing), Box(left, top+height, 0, 1)) {
			c.Fill(underline, 0, Paper)
		}
	} else {
		for _, selected := range text.boxes(from, to, Box(left, top, 0, height)) {
			c.Fill(selected, 2, Alpha(Mana, 0.6))
		}
	}
	c.write(text.drawn, line.Add(gmath.Vec{X: -f.shift}), style)
	c.drawCaret(f, Box(left+caret, top, 1.5, height))
}

func (c Canvas) drawCaret(f *Field, bar gmath.Rect) {
	if c.Now.Sub(f.touched)/caretBlink%2 == 0 {
		c.Fill(bar, 0, Paper)
	}
	c.typing = input.Typing{Active: true, Secret: f.Masked, Caret: c.device(bar).ToStd()}
}
