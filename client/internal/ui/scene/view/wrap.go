package view

import "strings"

// Wrap breaks speech into at most maxLines lines of width characters, between
// words where it can. What does not fit ends in an ellipsis.
func Wrap(s string, width, maxLines int) []string {
	var lines []string
	rest := []rune(strings.Join(strings.Fields(s), " "))
	for len(rest) > width {
		if len(lines) == maxLines-1 {
			return append(lines, string(rest[:width-1])+"…")
		}
		cut := width
		for cut > 0 && rest[cut] != ' ' {
			cut--
		}
		next := cut + 1
		if cut == 0 {
			cut, next = width, width
		}
		lines, rest = append(lines, string(rest[:cut])), rest[next:]
	}
	if len(rest) > 0 {
		lines = append(lines, string(rest))
	}
	return lines
}
