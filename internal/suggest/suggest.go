// Package suggest finds the name to offer after "did you mean".
package suggest

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longestWord bounds the work that a file can ask for, in bytes.
const longestWord = 240

var joiners = strings.NewReplacer("_", "", "-", "", " ", "")

// Fold drops what does not tell names in a file apart: letter case, and how words are joined.
func Fold(name string) string { return joiners.Replace(strings.ToLower(name)) }

// Written returns the name that a word in a file is likeliest to stand for: one
// with a few other letters, or one that holds the word or is held by it. The
// order of names does not matter.
func Written(word string, names []string) (string, bool) {
	if len(word) > longestWord {
		return "", false
	}
	return nearest(word, slices.Sorted(slices.Values(names)), Fold, func(word, name string, edits int) bool {
		typo := edits <= max(2, len(word)/3) && edits < len(word)
		part := min(len(word), len(name)) >= 3 && (strings.Contains(name, word) || strings.Contains(word, name))
		return typo || part
	})
}

// Typed returns the name that a word in chat is likeliest to be a slip for.
// Bot scripts match the server's answers, so what counts as a slip must not change.
func Typed(word string, names []string) (string, bool) {
	return nearest(word, names, strings.ToLower, func(_, _ string, edits int) bool { return edits <= min(len(word)/2, 3) })
}

// nearest returns the plausible name that is the fewest edits from word, once
// both are folded. Of equally near ones it takes the first.
func nearest(word string, names []string, fold func(string) string, plausible func(word, name string, edits int) bool) (best string, found bool) {
	word = fold(word)
	fewest := 0
	for _, name := range names {
		folded := fold(name)
		edits := levenshtein.ComputeDistance(word, folded)
		if plausible(word, folded, edits) && (!found || edits < fewest) {
			best, fewest, found = name, edits, true
		}
	}
	return best, found
}
