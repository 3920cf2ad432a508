package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	minName = 2
	maxName = 20
)

// CleanName returns a typed name as it is shown, or says what is wrong with it.
func CleanName(typed string) (string, error) {
	name := norm.NFC.String(strings.TrimSpace(typed))
	length := utf8.RuneCountInString(name)
	if length < minName || length > maxName {
		return "", refusal.New(protocol.CauseInvalid, "A name has %d to %d characters, and this one has %d.", minName, maxName, length)
	}
	afterLetter := false
	for i, r := range name {
		switch {
		case r == '-' || r == '_':
			if i == 0 || i == len(name)-1 {
				return "", refusal.New(protocol.CauseInvalid, "A name starts and ends with a letter or a digit.")
			}
			afterLetter = false
		// Many scripts write vowels as marks on a letter.
		case !invisible(r) && (unicode.IsLetter(r) || afterLetter && unicode.In(r, unicode.Mn, unicode.Mc)):
			afterLetter = true
		case unicode.IsDigit(r):
			afterLetter = false
		default:
			return "", refusal.New(protocol.CauseInvalid, "A name has only letters, digits, - and _, and this one has %+q.", r)
		}
	}
	return name, nil
}

// invisible reports the letters and marks that would let two names look alike
// by drawing nothing.
func invisible(r rune) bool {
	return unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// Key is equal for names that differ only in case or Unicode normal form.
// Stored accounts are found by it, so changing it takes a migration.
func Key(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
}
