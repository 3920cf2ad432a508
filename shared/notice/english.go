package notice

import (
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// english is the catalogue: the wording of each notice, as a format for package
// fmt. Declaring a notice enters it here. Bot scripts match these words, so they
// stay as they are. A notice with no wording is not shown.
var english = map[ID]string{"verbatim": "%s", "several": "%d × %s", "joined": "%s; %s"}

// enter adds a wording to the catalogue. A slip in a declaration stops every
// program and test as it starts.
func enter(id ID, wording string, args int) {
	_, taken := english[id]
	// A later %[1]s repeats the first argument.
	bare := strings.ReplaceAll(wording, "%%", "")
	if verbs := strings.Count(bare, "%") - strings.Count(bare, "%[1]"); taken || wording != "" && verbs != args {
		panic("the notice " + id + " is declared twice, or its wording does not fit its arguments")
	}
	english[id] = wording
}

// plain declares a notice that has no arguments.
func plain(voice game.Voice, id ID, wording string) *Notice {
	enter(id, wording, 0)
	return &Notice{id, voice, nil}
}

// with1 to with4 declare a notice with arguments of the given types, and return its constructor.
func with1[A any](voice game.Voice, id ID, wording string) func(A) *Notice {
	enter(id, wording, 1)
	return func(a A) *Notice { return &Notice{id, voice, []any{a}} }
}

func with2[A, B any](voice game.Voice, id ID, wording string) func(A, B) *Notice {
	enter(id, wording, 2)
	return func(a A, b B) *Notice { return &Notice{id, voice, []any{a, b}} }
}

func with3[A, B, C any](voice game.Voice, id ID, wording string) func(A, B, C) *Notice {
	enter(id, wording, 3)
	return func(a A, b B, c C) *Notice { return &Notice{id, voice, []any{a, b, c}} }
}

func with4[A, B, C, D any](voice game.Voice, id ID, wording string) func(A, B, C, D) *Notice {
	enter(id, wording, 4)
	return func(a A, b B, c C, d D) *Notice { return &Notice{id, voice, []any{a, b, c, d}} }
}

// englishForOne has the wording for a Count of 1, where that differs.
var englishForOne = map[ID]string{
	"unreadLetters":  "You have %d unread letter. Open your mail, or type /mail.",
	"removedLetters": "You remove %d letter.",
	"rosterFull":     "Your roster is full: it holds %d pet. Release one first. Or store one at a keeper.",
	"stableFull":     "Your stable is full: it holds %d pet.",
	"noRoomToFetch":  "Your roster is full: it holds %d pet. Store one first.",
	"questLogFull":   "Your quest log is full: it holds %d quest.",
	"fullyUpgraded":  "%s cannot be upgraded more than %d time.",
}

var englishPronouns = map[content.Gender][3]string{
	content.Neuter: {"it", "it", "its"}, content.Female: {"she", "her", "her"},
	content.Male: {"he", "him", "his"}, content.NonBinary: {"they", "them", "their"},
}
