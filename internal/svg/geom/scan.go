package geom

import (
	"strconv"
	"strings"
)

// scanner is the text that is left to read.
type scanner string

func (s *scanner) skipSeparators() {
	for *s != "" && ((*s)[0] <= ' ' || (*s)[0] == ',') {
		*s = (*s)[1:]
	}
}

func (s *scanner) number() (float64, bool) {
	s.skipSeparators()
	n, rest, ok := CutNumber(string(*s))
	*s = scanner(rest)
	return n, ok
}

// flag reads one of an arc's flags, which need nothing between them.
func (s *scanner) flag() (float64, bool) {
	if s.skipSeparators(); *s == "" || (*s)[0] != '0' && (*s)[0] != '1' {
		return 0, false
	}
	n := float64((*s)[0] - '0')
	*s = (*s)[1:]
	return n, true
}

// CutNumber reads the finite number that text starts with.
func CutNumber(text string) (n float64, rest string, ok bool) {
	end := 0
	take := func(set string) bool {
		found := end < len(text) && strings.IndexByte(set, text[end]) >= 0
		if found {
			end++
		}
		return found
	}
	digits := func() bool {
		from := end
		for end < len(text) && text[end] >= '0' && text[end] <= '9' {
			end++
		}
		return end > from
	}
	take("+-")
	if digits(); take(".") {
		digits()
	}
	if mantissa := end; take("eE") {
		if take("+-"); !digits() {
			end = mantissa // a unit, such as "em"
		}
	}
	n, err := strconv.ParseFloat(text[:end], 64)
	if err != nil {
		return 0, text, false
	}
	return n, text[end:], true
}

// Numbers reads a list. If ok is false, it has those before the mistake.
func Numbers(text string) (list []float64, ok bool) {
	s := scanner(text)
	for {
		n, ok := s.number()
		if !ok {
			return list, s == ""
		}
		list = append(list, n)
	}
}
