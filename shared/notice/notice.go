// Package notice is what the game tells players. Rules report a notice, which is
// an id and typed arguments; one line here declares it with its wording, which
// becomes text only on its way to a player.
//
// The simulation and the server share it. None of it is supported API.
package notice

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// ID names a notice in the catalogue.
type ID string

// Notice is something to tell a player. It never changes. As an error it is a refusal.
type Notice struct {
	id    ID
	voice game.Voice
	// args are the values for the wording's verbs. Each notice's constructor fixes their types.
	args []any
}

// The voices that notices are shown in. A phrase is a part of another notice, or a label.
const (
	info    = game.VoiceSystem
	refusal = game.VoiceRefusal
	reward  = game.VoiceReward
	taming  = game.VoiceTaming
	combat  = game.VoiceCombat
	phrase  = game.VoiceStory
)

// Of returns the notice that a refusal is. Any other error is shown in its own words.
func Of(err error) *Notice {
	if n, ok := errors.AsType[*Notice](err); ok {
		return n
	}
	return &Notice{"verbatim", refusal, []any{err.Error()}}
}

// ID says which notice it is.
func (n *Notice) ID() ID { return n.id }

// Voice says what kind of line it is shown as.
func (n *Notice) Voice() game.Voice { return n.voice }

// Silent reports whether it has no wording: it is for the record, and is not shown.
func (n *Notice) Silent() bool { return english[n.id] == "" }

// Arg returns a notice's first argument of a type, or the zero value.
func Arg[T any](n *Notice) (value T) {
	for _, arg := range n.args {
		if value, ok := arg.(T); ok {
			return value
		}
	}
	return value
}

// Text returns it in words, with the default keys' names.
func (n *Notice) Text() string { return n.format(Prose.withDefaultKeys) }

func (n *Notice) Error() string { return n.Text() }

// Line returns it as a line of chat.
func (n *Notice) Line() game.Line {
	line := game.Line{Voice: n.voice, Text: n.Text()}
	if inProse, elsewhere := n.braces(); inProse && !elsewhere {
		if written := n.format(func(p Prose) string { return string(p) }); written != line.Text {
			line.Keyed = content.WithStandIns(written)
		}
	}
	return line
}

func (n *Notice) format(prose func(Prose) string) string {
	wording := english[n.id]
	if one, ok := englishForOne[n.id]; ok && Arg[Count](n) == 1 {
		wording = one
	}
	args := slices.Clone(n.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Prose:
			args[i] = prose(arg)
		case *Notice:
			args[i] = arg.format(prose)
		}
	}
	return fmt.Sprintf(wording, args...)
}

// braces reports where a notice has what could be a key's placeholder. Outside
// Prose a player may have typed it, and then the line keeps the default keys.
func (n *Notice) braces() (inProse, elsewhere bool) {
	for _, arg := range n.args {
		switch arg := arg.(type) {
		case Prose:
			inProse = inProse || strings.ContainsAny(string(arg), "{}")
		case string:
			elsewhere = elsewhere || strings.ContainsAny(arg, "{}")
		case *Notice:
			innerProse, innerElsewhere := arg.braces()
			inProse, elsewhere = inProse || innerProse, elsewhere || innerElsewhere
		}
	}
	return inProse, elsewhere
}
