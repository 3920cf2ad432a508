package kit

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// Field is the state of a text field: one line, a caret and a selection.
type Field struct {
	Placeholder string
	// Limit is the most characters that it holds; 0 is no limit.
	Limit int
	// Masked text is shown as dots and cannot be copied.
	Masked bool
	// OnStroke, if set, hears each stroke just after the field has.
	OnStroke func(input.Stroke)

	runes []rune
	// The selection lies between anchor and caret.
	anchor, caret int
	// shift is how far the text is scrolled to the left, in logical pixels.
	shift   float64
	touched time.Time
}

// Text returns what the field holds.
func (f *Field) Text() string { return string(f.runes) }

// SetText replaces the text and puts the caret at its end.
func (f *Field) SetText(text string) {
	f.SelectAll()
	f.insert(text)
}

// SelectAll selects the text, so that typing replaces it.
func (f *Field) SelectAll() { f.anchor, f.caret = 0, len(f.runes) }

func (f *Field) selection() (from, to int) { return min(f.anchor, f.caret), max(f.anchor, f.caret) }

// insert replaces the selection. Pasted line breaks become spaces.
func (f *Field) insert(text string) {
	added := []rune(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r):
			return -1
		default:
			return r
		}
	}, strings.Trim(text, "\r\n")))
	from, to := f.selection()
	if f.Limit > 0 {
		added = added[:min(len(added), max(0, f.Limit-len(f.runes)+to-from))]
	}
	f.runes = slices.Replace(f.runes, from, to, added...)
	f.moveTo(from+len(added), false)
}

func (f *Field) moveTo(place int, selecting bool) {
	if f.caret = place; !selecting {
		f.anchor = place
	}
}

// step returns the place one character or word from the caret, in a direction of −1 or 1.
func (f *Field) step(direction int, word bool) int {
	place := f.caret
	ahead := func() (r rune, ok bool) {
		if i := min(place, place+direction); i >= 0 && i < len(f.runes) {
			return f.runes[i], true
		}
		return 0, false
	}
	inWord := false
	for r, ok := ahead(); ok; r, ok = ahead() {
		if inWord && r == ' ' && !f.Masked {
			break
		}
		inWord = r != ' '
		if place += direction; !word {
			break
		}
	}
	return place
}

// edit applies a stroke, and returns what it copies to the clipboard.
func (f *Field) edit(s input.Stroke) (copied string) {
	from, to := f.selection()
	direction := 1
	if s.Key == "ArrowLeft" || s.Key == "Backspace" {
		direction = -1
	}
	command := s.Ctrl && !s.Alt // with both it is AltGr
	switch {
	case s.Text != "":
		f.insert(s.Text)
	case s.Key == "Backspace" || s.Key == "Delete":
		if from == to {
			f.moveTo(f.step(direction, s.Ctrl || s.Alt), true)
		}
		f.insert("")
	case s.Key == "ArrowLeft" && from != to && !s.Shift:
		f.moveTo(from, false)
	case s.Key == "ArrowRight" && from != to && !s.Shift:
		f.moveTo(to, false)
	case s.Key == "ArrowLeft" || s.Key == "ArrowRight":
		f.moveTo(f.step(direction, s.Ctrl || s.Alt), s.Shift)
	case s.Key == "Home":
		f.moveTo(0, s.Shift)
	case s.Key == "End":
		f.moveTo(len(f.runes), s.Shift)
	case command && s.Key == "A":
		f.SelectAll()
	case command && (s.Key == "C" || s.Key == "X") && !f.Masked:
		copied = string(f.runes[from:to])
		if s.Key == "X" {
			f.insert("")
		}
	}
	return copied
}

// shown returns the text as it is drawn, one rune for each that is held.
func (f *Field) shown() []rune {
	if f.Masked {
		return slices.Repeat([]rune{'•'}, len(f.runes))
	}
	return f.runes
}
