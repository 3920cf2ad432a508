package reaction

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// unspaced are the scripts in which a word does not stand alone between spaces.
// Korean has spaces, but joins its particles to the word before them.
var unspaced = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan,
}

// mentions reports whether speech has every word of a phrase, in any order and
// letter case. A word in a script without spaces may stand anywhere in the
// speech, and so may a phrase that is all signs or emoji.
func mentions(speech, phrase string) bool {
	speech, phrase = fold(speech), fold(phrase)
	said, wanted := tokens(speech), tokens(phrase)
	if len(wanted) == 0 {
		return strings.Contains(speech, phrase)
	}
	return !slices.ContainsFunc(wanted, func(word string) bool {
		if strings.ContainsFunc(word, isUnspaced) {
			return !strings.Contains(speech, word)
		}
		return !slices.Contains(said, word)
	})
}

// fold gives one form to every case, width and composition of a text.
func fold(text string) string { return norm.NFKC.String(cases.Fold().String(text)) }

func isUnspaced(r rune) bool { return unicode.In(r, unspaced...) || r == 'ー' }

// tokens splits text at whatever is no letter or digit, and where it changes to
// or from a script without spaces. A vowel sign or accent is part of its word.
func tokens(text string) (words []string) {
	var word []rune
	for _, r := range text + " " {
		letter := unicode.IsLetter(r) || unicode.IsDigit(r)
		continues := len(word) > 0 && (unicode.IsMark(r) || letter && isUnspaced(r) == isUnspaced(word[0]))
		if !continues && len(word) > 0 {
			words, word = append(words, string(word)), word[:0]
		}
		if continues || letter {
			word = append(word, r)
		}
	}
	return words
}
