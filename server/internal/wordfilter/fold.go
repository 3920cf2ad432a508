package wordfilter

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// folded is a text in lower case, without accents or special forms, with one space before and after each word.
type folded struct {
	text []byte
	// origins holds, for each byte, the offset of the character that it came from.
	origins []int
}

func fold(text string) folded {
	f := folded{make([]byte, 0, len(text)+2), make([]int, 0, len(text)+2)}
	f.add(' ', 0)
	for at, r := range text {
		if r < utf8.RuneSelf {
			f.add(unicode.ToLower(r), at)
			continue
		}
		for _, plain := range norm.NFKD.String(cases.Fold().String(norm.NFKD.String(string(r)))) {
			if !ignorable(plain) {
				f.add(plain, at)
			}
		}
	}
	f.add(' ', len(text))
	return f
}

func (f *folded) add(r rune, origin int) {
	if !inWord(r) {
		if r = ' '; len(f.text) > 0 && f.text[len(f.text)-1] == ' ' {
			return
		}
	}
	for f.text = utf8.AppendRune(f.text, r); len(f.origins) < len(f.text); {
		f.origins = append(f.origins, origin)
	}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// ignorable reports accents, and what draws nothing. Other marks stay, since many scripts write their vowels so.
func ignorable(r rune) bool {
	return r >= 0x300 && r <= 0x36f || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// spaced parts the words of a name that runs them together, as in BigWolf99.
func spaced(name string) string {
	var parted []rune
	last := ' '
	for _, r := range name {
		if unicode.IsLower(last) && unicode.IsUpper(r) || unicode.IsDigit(last) != unicode.IsDigit(r) {
			parted = append(parted, ' ')
		}
		parted, last = append(parted, r), r
	}
	return string(parted)
}
