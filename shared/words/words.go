// Package words reads what players type. The client shares it with the
// simulation, so that both take a command to mean the same item. None of it
// is supported API.
package words

import (
	"strings"
	"unicode"
)

// Cut returns the first word of text and the rest, without the spaces around them.
func Cut(text string) (first, rest string) {
	text = strings.TrimSpace(text)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// closers maps each opening quote to its closing one. Phones type the curly pair.
var closers = map[rune]rune{'"': '"', '“': '”', '\'': '\''}

// Split returns the words of text. A quoted run is one word, without its quotes.
// A quote that does not both start a word and close at the end of one is text.
func Split(text string) []string {
	var words []string
	for rest := []rune(strings.TrimSpace(text)); len(rest) > 0; {
		var word []rune
		if end := closingQuote(rest); end > 0 {
			word, rest = rest[1:end], rest[end+1:]
		} else {
			for len(rest) > 0 && !unicode.IsSpace(rest[0]) {
				word, rest = append(word, rest[0]), rest[1:]
			}
		}
		words = append(words, string(word))
		for len(rest) > 0 && unicode.IsSpace(rest[0]) {
			rest = rest[1:]
		}
	}
	return words
}

func closingQuote(text []rune) int {
	closer, quoted := closers[text[0]]
	for i := 1; quoted && i < len(text); i++ {
		if text[i] == closer && (i+1 == len(text) || unicode.IsSpace(text[i+1])) {
			return i
		}
	}
	return 0
}

// Join returns the words of text as one phrase, whether it was quoted or not.
func Join(text string) string { return strings.Join(Split(text), " ") }

// Names reports whether typed is a thing's id or its name, in any letter case.
func Names(typed, id, name string) bool {
	return strings.EqualFold(typed, name) || strings.EqualFold(strings.ReplaceAll(typed, " ", "_"), id)
}
