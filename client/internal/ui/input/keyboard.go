package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

// keyPress is a key going down, as a device reports it.
type keyPress struct {
	// Chord names the key for its place.
	keymap.Chord
	// char is the key's character on the player's layout, or 0 if it has none.
	char rune
	// typed is the text that came of it.
	typed string
	altGr bool
}

// chord returns the press as a Stroke names it. It has no key if it was only typing.
func (p keyPress) chord() keymap.Chord {
	switch {
	case p.typed == "/":
		return keymap.Chord{Key: keymap.CommandKey}
	case p.typed != "" && p.altGr:
		return keymap.Chord{}
	// A layout of another script has its shortcuts where a US keyboard does.
	case p.Ctrl && (unicode.Is(unicode.Latin, p.char) || p.Key.IsLetter() && ' ' < p.char && p.char <= unicode.MaxASCII):
		p.Key = keymap.Key(strings.ToUpper(string(p.char)))
	}
	return p.Chord
}

// keepsFromBrowser reports whether the browser must not act on a stroke. It keeps its
// own shortcuts, copying and pasting, and the function keys that the game has no use for.
func (s *Source) keepsFromBrowser(chord keymap.Chord) bool {
	switch {
	case chord.Ctrl:
		return !chord.Alt && (chord.Key == "Z" || !chord.Shift && (chord.Key == "A" || chord.Key == "Y"))
	case len(chord.Key) > 1 && chord.Key[0] == 'F':
		return len(s.keys.Actions(chord)) > 0 || s.typing.AnyKey && chord.CanBeBound()
	default:
		return true
	}
}

// learn notes what a key types alone. If that has changed then so has the layout, and the rest is forgotten.
func (s *Source) learn(key keymap.Key, char rune) {
	known := s.layout[key]
	// The keypad's keys change with Num Lock.
	if key == "" || char == 0 || unicode.ToLower(known) == unicode.ToLower(char) || strings.HasPrefix(string(key), "Numpad") {
		return
	}
	if known != 0 {
		clear(s.layout)
	}
	s.layout[key] = char
	s.setLayout(s.layout)
}

func (s *Source) setLayout(layout keymap.KeyboardLayout) {
	s.layout = layout
	keymap.ShowKeysAs(layout)
}

// soleRune returns the character that a key's name consists of, or 0 for a name such as "Enter".
func soleRune(name string) rune {
	if r, size := utf8.DecodeRuneInString(name); size > 0 && size == len(name) {
		return r
	}
	return 0
}
