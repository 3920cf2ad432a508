package kit

import (
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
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
	// shift is how far the text is scrolled to the left, or in a TextArea upwards, in logical pixels.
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

// insert replaces the selection. Pasted line breaks become spaces, and the unseen
// marks of direction that come with copied text are left out, except from a password.
func (f *Field) insert(text string) {
	added := []rune(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r) && !f.Masked:
			return -1
		default:
			return r
		}
	}, strings.Trim(text, "\r\n")))
	from, to := f.selection()
	if room := max(0, f.Limit-len(f.runes)+to-from); f.Limit > 0 && len(added) > room {
		gaps := f.gapsIn(added)
		added = added[:gaps[sort.SearchInts(gaps, room+1)-1]]
	}
	f.runes = slices.Replace(f.runes, from, to, added...)
	f.moveTo(from+len(added), false)
}

func (f *Field) moveTo(place int, selecting bool) {
	if f.caret = place; !selecting {
		f.anchor = place
	}
}

// gapsIn returns the places where the caret may stand: between clusters, or between the dots of masked text.
func (f *Field) gapsIn(runes []rune) []int {
	text := string(f.mask(runes))
	ends := typeset.Boundaries(text)
	gaps := make([]int, len(ends))
	for i := 1; i < len(ends); i++ {
		gaps[i] = gaps[i-1] + utf8.RuneCountInString(text[ends[i-1]:ends[i]])
	}
	return gaps
}

// step returns the place one cluster or word from the caret, in a direction of −1 or 1.
func (f *Field) step(direction int, word bool) int {
	gaps, shown := f.gapsIn(f.runes), f.shown()
	i, onGap := slices.BinarySearch(gaps, f.caret)
	if !onGap && direction > 0 { // an edit has joined what is on either side of the caret
		i--
	}
	for inWord := false; 0 <= i+direction && i+direction < len(gaps); {
		space := shown[gaps[min(i, i+direction)]] == ' '
		if inWord && space {
			break
		}
		if i, inWord = i+direction, !space; !word {
			break
		}
	}
	return gaps[i]
}

// edit applies a stroke, and returns what it copies to the clipboard.
func (f *Field) edit(s input.Stroke) (copied string) {
	from, to := f.selection()
	direction := 1
	if s.Key == "ArrowLeft" || s.Key == "Backspace" {
		direction = -1
	}
	arrow := s.Key == "ArrowLeft" || s.Key == "ArrowRight"
	if arrow && typeset.RightToLeft(string(f.shown())) {
		direction = -direction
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
	case arrow && from != to && !s.Shift && direction < 0:
		f.moveTo(from, false)
	case arrow && from != to && !s.Shift:
		f.moveTo(to, false)
	case arrow:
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
func (f *Field) shown() []rune { return f.mask(f.runes) }

func (f *Field) mask(runes []rune) []rune {
	if f.Masked {
		return slices.Repeat([]rune{'•'}, len(runes))
	}
	return runes
}
