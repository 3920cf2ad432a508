package yamlfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/suggest"
)

const longestQuote = 60

// Quote returns an author's text fit for a message: one short line.
func Quote(text string) string {
	if short := fmt.Sprintf("%.*s", longestQuote, text); short != text {
		text = short + "…"
	}
	return strconv.Quote(text)
}

// Hint returns the end of a message about an unknown word: the nearest name, or
// else the names themselves.
func Hint(word string, names []string) string {
	const most = 24
	if near, ok := suggest.Written(word, names); ok {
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
