package world

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Prose is text from the content, in which {key:ACTION} stands for the reader's
// key. What a player has typed is never Prose. As an error it is a refusal.
type Prose string

var defaultKeys = content.DefaultKeys()

// String returns the text with the default keys' names.
func (p Prose) String() string { return defaultKeys.Fill(string(p)) }

func (p Prose) Error() string { return p.String() }

// Keyed returns the text as it was written if it names a key, and otherwise "".
func (p Prose) Keyed() string {
	if p.String() == string(p) {
		return ""
	}
	return string(p)
}

// lineOf formats a line, which is Keyed if a Prose among args names a key.
func lineOf(voice protocol.Voice, format string, args ...any) protocol.Line {
	line := protocol.Line{Voice: voice, Text: fmt.Sprintf(format, args...)}
	if !slices.ContainsFunc(args, func(arg any) bool { p, ok := arg.(Prose); return ok && p.Keyed() != "" }) {
		return line
	}
	written := slices.Clone(args)
	for i, arg := range args {
		if p, ok := arg.(Prose); ok {
			written[i] = string(p)
		} else if MayNameKey(fmt.Sprint(arg)) {
			return line
		}
	}
	line.Keyed = fmt.Sprintf(format, written...)
	return line
}

// MayNameKey reports whether text, such as a pet's name, could be taken for a
// placeholder or a part of one. A line that holds it keeps the default keys.
func MayNameKey(text string) bool { return strings.ContainsAny(text, "{}") }
