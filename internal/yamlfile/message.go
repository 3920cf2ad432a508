package yamlfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

const longestQuote = 60

// Quote returns an author's text fit for a message: one short line.
func Quote(text string) string {
	if short := fmt.Sprintf("%.*s", longestQuote, text); short != text {
		text = short + "…"
	}
	return strconv.Quote(text)
}

var joiners = strings.NewReplacer("_", "", "-", "", " ", "")

func fold(name string) string { return joiners.Replace(strings.ToLower(name)) }

// Nearest returns the name that word is likeliest to be a slip for, if any is
// close. The order of names does not matter.
func Nearest(word string, names []string) (string, bool) {
	if len(word) > 4*longestQuote {
		return "", false
	}
	word = fold(word)
	best, bestDistance := "", -1
	for _, name := range names {
		folded := fold(name)
		distance := levenshtein.ComputeDistance(word, folded)
		typo := distance <= max(2, len(word)/3) && distance < len(word)
		part := min(len(word), len(folded)) >= 3 && (strings.Contains(folded, word) || strings.Contains(word, folded))
		if (typo || part) && (bestDistance < 0 || distance < bestDistance || distance == bestDistance && name < best) {
			best, bestDistance = name, distance
		}
	}
	return best, bestDistance >= 0
}

// Hint returns the end of a message about an unknown word: the nearest name, or
// else the names themselves.
func Hint(word string, names []string) string {
	const most = 24
	if near, ok := Nearest(word, names); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	if len(names) == 0 {
		return ""
	}
	sorted := slices.Sorted(slices.Values(names))
	if len(sorted) > most {
		sorted = append(sorted[:most], "…")
	}
	return "; choose from " + strings.Join(sorted, ", ")
}
