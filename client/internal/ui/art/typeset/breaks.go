package typeset

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

const (
	ellipsis = "…"
	joiner   = "\u200d"
	// firstWide is where Unicode's East Asian characters begin.
	firstWide = 0x2e80
)

// Boundaries returns where each cluster of s starts, in bytes, and then the length
// of s. A cluster is what a reader takes for one character: a letter with its
// marks, a syllable, a flag.
func Boundaries(s string) []int {
	starts := make([]int, 0, len(s)+1)
	for i := range s {
		starts = append(starts, i)
	}
	if !Plain(s) {
		var text segmenter.Segmenter
		text.Init([]rune(s))
		n := 0
		for clusters := text.GraphemeIterator(); clusters.Next(); {
			cluster := clusters.Grapheme()
			// The segmenter splits an emoji at its joiner if another emoji comes just before it.
			if at := starts[cluster.Offset]; !strings.HasSuffix(s[:at], joiner) || !unicode.Is(unicode.So, cluster.Text[0]) {
				starts[n] = at
				n++
			}
		}
		starts = starts[:n]
	}
	return append(starts, len(s))
}

// lineStarts returns the bytes of s at which a line may start: at a space, and
// between characters of the scripts that have no spaces, where their rules allow it.
func lineStarts(s string) map[int]bool {
	starts := map[int]bool{}
	for i, r := range s {
		if r == ' ' {
			starts[i] = true
		}
	}
	if Plain(s) {
		return starts
	}
	var text segmenter.Segmenter
	text.Init([]rune(s))
	for words := text.LineIterator(); words.Next(); {
		at := words.Line().OffsetInBytes
		before, _ := utf8.DecodeLastRuneInString(s[:at])
		after, _ := utf8.DecodeRuneInString(s[at:])
		if !Plain(string(before) + string(after)) {
			starts[at] = true
		}
	}
	return starts
}

// fitting returns how many of n clusters fit. It measures little more than that many, however long the text.
func fitting(n int, fits func(count int) bool) int {
	limit := 64
	for limit < n && fits(limit) {
		limit *= 2
	}
	return sort.Search(min(n, limit), func(i int) bool { return !fits(i + 1) })
}

// Shorten returns as many whole clusters as fit with an ellipsis after them.
func Shorten(line string, fits func(string) bool) string {
	if !fits(ellipsis) {
		return ""
	}
	line = strings.ToValidUTF8(line, "")
	ends := Boundaries(line)
	count := fitting(len(ends)-1, func(n int) bool { return fits(line[:ends[n]] + ellipsis) })
	return strings.TrimRight(line[:ends[count]], " ") + ellipsis
}

// Wrap breaks a paragraph into lines that fit, and inside a word only if that is
// wider than a line. With maxLines above 0, the last of that many is shortened. A
// line that starts inside text from Isolate keeps that text's direction.
func Wrap(paragraph string, maxLines int, fits func(string) bool) (lines []string) {
	s := strings.ToValidUTF8(paragraph, "\uFFFD")
	if fits(s) {
		return []string{s}
	}
	mayStart, ends := lineStarts(s), Boundaries(s)
	for len(ends) > 1 {
		isolate, all := openIsolate(s[:ends[0]]), len(ends)-1
		line := func(clusters int) string { return isolate + s[ends[0]:ends[clusters]] }
		count := fitting(all, func(n int) bool { return fits(line(n)) })
		if count < all && len(lines) == maxLines-1 {
			return append(lines, Shorten(line(all), fits))
		}
		cut := count
		for 0 < cut && cut < all && !mayStart[ends[cut]] {
			cut--
		}
		if cut == 0 {
			cut = max(1, count)
		}
		lines, ends = append(lines, strings.TrimRight(line(cut), " ")), ends[cut:]
		for len(ends) > 1 && (s[ends[0]:ends[1]] == " " || s[ends[0]:ends[1]] == string(endIsolate)) {
			ends = ends[1:]
		}
	}
	if len(lines) == 0 {
		return []string{""}
	}
	return lines
}

// Columns returns a line's width in characters, of which East Asian ones and emoji count twice.
func Columns(line string) (n int) {
	ends := Boundaries(line)
	for _, start := range ends[:len(ends)-1] {
		switch r, _ := utf8.DecodeRuneInString(line[start:]); {
		case unicode.Is(unicode.Cf, r):
		case r >= firstWide && !rightToLeft(r):
			n += 2
		default:
			n++
		}
	}
	return n
}
