package wordfilter

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// MaxEntries bounds a list, and maxEntry each entry in characters.
	MaxEntries = 10_000
	maxEntry   = 60
	wildcard   = "*"
)

// List is entries that are ready to match. The time that takes does not grow with their number.
type List struct {
	// starts holds every start of every entry's pattern, and is true for a whole one.
	starts  map[string]bool
	entries int
}

// Parse reads one entry to a line. It refuses the first that could not work as it is written.
func Parse(text string) (*List, error) {
	l := &List{starts: map[string]bool{}}
	for i, entry := range strings.Split(text, "\n") {
		if entry = strings.TrimSpace(entry); entry == "" {
			continue
		}
		pattern, fault := patternOf(entry)
		if fault != "" {
			return nil, refusal.New(protocol.CauseInvalid, "Line %d, %.60q, %s.", i+1, entry, fault)
		}
		if !l.starts[pattern] {
			l.entries++
		}
		if l.entries > MaxEntries {
			return nil, refusal.New(protocol.CauseInvalid, "The list can have at most %d entries.", MaxEntries)
		}
		for end := 1; end <= len(pattern); end++ {
			l.starts[pattern[:end]] = l.starts[pattern[:end]] || end == len(pattern)
		}
	}
	return l, nil
}

// patternOf returns what to look for in folded text: an entry without the space on the side of a wildcard.
func patternOf(entry string) (pattern, fault string) {
	words, openStart := strings.CutPrefix(entry, wildcard)
	words, openEnd := strings.CutSuffix(words, wildcard)
	pattern = string(fold(words).text)
	switch {
	case utf8.RuneCountInString(entry) > maxEntry:
		return "", "is too long: put each word or phrase on a line of its own"
	case strings.Contains(words, wildcard):
		return "", "can have a * only at its start and its end"
	case strings.ContainsFunc(words, symbol):
		return "", "can have only letters, digits, spaces, hyphens and apostrophes"
	case pattern == " ":
		return "", "has no letter or digit"
	}
	if openStart {
		pattern = pattern[1:]
	}
	if openEnd {
		pattern = pattern[:len(pattern)-1]
	}
	return pattern, ""
}

// symbol reports what folding would drop from an entry, which would then match more than it says.
func symbol(r rune) bool {
	return !inWord(r) && !ignorable(r) && !unicode.IsSpace(r) && !strings.ContainsRune("-'’", r)
}

// Len counts the entries that differ.
func (l *List) Len() int { return l.entries }

// Mask returns a text with an asterisk for each character that an entry matches. It never grows.
func (l *List) Mask(text string) string {
	hidden := l.matches(text)
	if hidden == nil {
		return text
	}
	var masked strings.Builder
	hiding := false
	for at, r := range text {
		_, size := utf8.DecodeRuneInString(text[at:])
		switch {
		case hidden[at]:
			masked.WriteByte('*')
			hiding = true
		case hiding && ignorable(r): // the accent of a hidden letter
		default:
			masked.WriteString(text[at : at+size])
			hiding = false
		}
	}
	return masked.String()
}

// Forbids reports whether a name has a listed word. In a name, a capital or a number starts a word too.
func (l *List) Forbids(name string) bool {
	return l.matches(name) != nil || l.matches(spaced(name)) != nil
}

// matches marks the offset of each character that an entry matches. It returns nil for none.
func (l *List) matches(text string) (hidden []bool) {
	if l.entries == 0 {
		return nil
	}
	f := fold(text)
	for start := range f.text {
		for end := start + 1; end <= len(f.text); end++ {
			whole, possible := l.starts[string(f.text[start:end])]
			if !possible {
				break
			} else if !whole {
				continue
			}
			if hidden == nil {
				hidden = make([]bool, len(text))
			}
			for i := start; i < end; i++ {
				if f.text[i] != ' ' {
					hidden[f.origins[i]] = true
				}
			}
		}
	}
	return hidden
}
