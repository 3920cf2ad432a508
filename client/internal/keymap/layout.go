package keymap

import (
	"strings"
	"sync/atomic"
	"unicode"
)

// CommandKey stands for whichever key has just typed a slash. It cannot be bound.
const CommandKey Key = "/"

// KeyboardLayout holds what keys type when pressed alone. A key that it lacks
// is taken to be as on a US keyboard.
type KeyboardLayout map[Key]rune

// shown holds the names of keys on the device's keyboard, if any have been given.
var shown atomic.Pointer[map[Key]string]

// ShowKeysAs makes every chord's String name its key as the layout's keycaps do.
// What is bound and stored does not change.
func ShowKeysAs(layout KeyboardLayout) {
	names := layout.keycaps()
	shown.Store(&names)
}

// keycaps leaves out digits, which are on their keys even where they need Shift.
// It is empty for a layout of another script, whose keys carry the US letters too.
func (l KeyboardLayout) keycaps() map[Key]string {
	for _, char := range l {
		if unicode.In(char, unicode.Ll, unicode.Lu, unicode.Lo) && char > unicode.MaxLatin1 && !unicode.Is(unicode.Latin, char) {
			return nil
		}
	}
	names := map[Key]string{}
	for key, char := range l {
		if _, punctuation := punctuationKeys[key]; punctuation || key.IsLetter() || key == "IntlBackslash" {
			names[key] = string(unicode.ToUpper(char))
		}
	}
	return names
}

// IsLetter reports whether the key has a letter on a US keyboard.
func (k Key) IsLetter() bool { return len(k) == 1 && 'A' <= k[0] && k[0] <= 'Z' }

// keycap returns the key's name as a player reads it.
func (k Key) keycap() string {
	if names := shown.Load(); names != nil && (*names)[k] != "" {
		return (*names)[k]
	}
	if name, ok := punctuationKeys[k]; ok {
		return name
	}
	if k == "Escape" {
		return "Esc"
	}
	return strings.TrimPrefix(strings.TrimPrefix(string(k), "Digit"), "Arrow")
}

// punctuationKeys are as on a US keyboard.
var punctuationKeys = map[Key]string{
	"Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]",
	"Backslash": `\`, "Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/",
}
