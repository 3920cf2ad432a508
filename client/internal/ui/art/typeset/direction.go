package typeset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
)

// Unicode's directional isolates. They take no room.
const (
	isolateLTR = '\u2066'
	isolateRTL = '\u2067'
	endIsolate = '\u2069'
	isolates   = string(isolateLTR) + string(isolateRTL) + string(endIsolate)
)

// rtlBlocks are what Unicode sets aside for the scripts that run from right to left.
var rtlBlocks = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x0590, Hi: 0x08ff, Stride: 1}, {Lo: 0xfb1d, Hi: 0xfdff, Stride: 1}, {Lo: 0xfe70, Hi: 0xfeff, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x10800, Hi: 0x10fff, Stride: 1}, {Lo: 0x1e800, Hi: 0x1efff, Stride: 1}},
}

func rightToLeft(r rune) bool { return unicode.Is(rtlBlocks, r) && unicode.IsLetter(r) }

func leftToRight(r rune) bool { return unicode.IsLetter(r) && !rightToLeft(r) }

// RightToLeft reports whether the first letter of s is of a script that runs that way.
func RightToLeft(s string) bool {
	i := strings.IndexFunc(s, unicode.IsLetter)
	return i >= 0 && i == strings.IndexFunc(s, rightToLeft)
}

// Isolate marks a user's text so that it runs in the direction of its first letter,
// and moves nothing that stands around it. Text with no right-to-left letter is unchanged.
func Isolate(s string) string {
	switch {
	case !strings.ContainsFunc(s, rightToLeft):
		return s
	case RightToLeft(s):
		return string(isolateRTL) + s + string(endIsolate)
	default:
		return string(isolateLTR) + s + string(endIsolate)
	}
}

// openIsolate returns the mark of the isolate that s ends in, if it ends in one.
func openIsolate(s string) string {
	if i := strings.LastIndexAny(s, isolates); i >= 0 {
		if mark, _ := utf8.DecodeRuneInString(s[i:]); mark != endIsolate {
			return string(mark)
		}
	}
	return ""
}

// span is the bytes of a line that run one way.
type span struct {
	start, end int
	rtl        bool
}

// spans returns a line's parts from left to right, without its isolates' marks.
// Isolates do not nest.
func spans(line string) (all []span) {
	if Plain(line) {
		return []span{{0, len(line), false}}
	}
	// A line that is not the game's own English may run from right to left as a whole.
	rtl := RightToLeft(line) && !strings.ContainsFunc(line, leftToRight) && !strings.ContainsAny(line, isolates)
	start := 0
	for i, r := range line {
		if strings.ContainsRune(isolates, r) {
			all = append(all, reordered(line[start:i], start, rtl)...)
			start, rtl = i+utf8.RuneLen(r), r == isolateRTL
		}
	}
	return append(all, reordered(line[start:], start, rtl)...)
}

// reordered applies Unicode's bidirectional algorithm to text that starts at a byte of its line.
func reordered(text string, start int, rtl bool) (parts []span) {
	var runes []rune
	var at []int
	for i, r := range text {
		if unicode.IsControl(r) {
			r = ' ' // the algorithm would stop at a line break
		}
		runes, at = append(runes, r), append(at, start+i)
	}
	at = append(at, start+len(text))
	direction := bidi.RightToLeft
	if !rtl {
		direction = bidi.LeftToRight
		detachNumbers(runes)
	}
	var paragraph bidi.Paragraph
	runs, reversed := paragraph.Segment(runes, direction), 0
	for i := range runs.NumRuns() {
		r := runs.Run(i)
		// All that is embedded in a left-to-right line is inside right-to-left text.
		if r.Level == 0 {
			reversed = i + 1
		}
		parts = slices.Insert(parts, min(i, reversed), span{at[r.Start], at[r.End], !r.IsLeftToRight()})
	}
	return parts
}

// detachNumbers makes letters of the digits that no right-to-left letter follows.
// The server's sentences have no isolates, and a name would pull the next number to its left.
func detachNumbers(runes []rune) {
	beforeRTL := false
	for i, r := range slices.Backward(runes) {
		if unicode.IsLetter(r) {
			beforeRTL = rightToLeft(r)
		} else if unicode.IsDigit(r) && !beforeRTL {
			runes[i] = 'a'
		}
	}
}
