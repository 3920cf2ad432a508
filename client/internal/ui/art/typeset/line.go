package typeset

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"

	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
)

// asEmoji asks for the character before it in colour.
const asEmoji = '\ufe0f'

// Line is text that has been laid out. Lengths are in pixels from its left end,
// and places in its text are in bytes.
type Line struct {
	Width float64

	font Font
	// runs go from left to right.
	runs []placedRun
}

type placedRun struct {
	run
	start       int
	left, width float64
}

type lineKey struct {
	text    string
	font    Font
	edition int64
}

var (
	lines  = cache.New[lineKey, *Line](1 << 18) // bytes of text
	widths = cache.New[run, float64](1 << 18)
)

// Layout returns s as one line. Characters whose font is still being looked for
// are blank in it, and Edition changes when that is over.
func Layout(s string, f Font) *Line {
	key := lineKey{s, f, Edition(s)}
	if l, ok := lines.Get(key); ok {
		return l
	}
	l := &Line{font: f}
	for _, part := range spans(s) {
		for _, r := range runsOf(s, part, f) {
			r.left, r.width = l.Width, r.measure()
			l.runs, l.Width = append(l.runs, r), l.Width+r.width
		}
	}
	lines.Put(key, l, 16+len(s))
	return l
}

func (r run) measure() float64 {
	width, ok := widths.Get(r)
	if !ok {
		width = r.face.advance(r, len(r.text))
		widths.Put(r, width, 16+len(r.text))
	}
	return width
}

// runsOf divides a span of a line by typeface and script, from left to right.
func runsOf(line string, part span, f Font) (runs []placedRun) {
	text := line[part.start:part.end]
	ends, script := Boundaries(text), language.Common
	for i, from := range ends[:len(ends)-1] {
		cluster := text[from:ends[i+1]]
		first, _ := utf8.DecodeRuneInString(cluster)
		if own := language.LookupScript(first); own.Strong() {
			script = own // and punctuation goes with the letters before it
		}
		next := run{cluster, builtin(f.Bold), f.Size, script, part.rtl}
		if !covers(builtin(f.Bold).Font, cluster) || strings.ContainsRune(cluster, asEmoji) {
			// The shaper spaces glyphs for a whole size, and letters that join must be drawn at it.
			next.face, next.size = fallbackFor(cluster, script, f.Bold), math.Ceil(f.Size)
		}
		if len(runs) == 0 || !runs[len(runs)-1].continuedBy(next) {
			runs = append(runs, placedRun{run: next, start: part.start + from})
			continue
		}
		last := &runs[len(runs)-1]
		last.text, last.script = line[last.start:part.start+ends[i+1]], script
	}
	if part.rtl {
		slices.Reverse(runs)
	}
	return runs
}

func (r run) continuedBy(next run) bool {
	return r.face == next.face && r.size == next.size && (r.script == next.script || !r.script.Strong())
}

func (r placedRun) end() int { return r.start + len(r.text) }

// at returns where the gap before a byte of the line is. The byte is in the run or at its end.
func (r placedRun) at(place int) float64 {
	along := r.width
	if place < r.end() {
		along = min(along, r.face.advance(r.run, place-r.start))
	}
	if r.rtl {
		along = r.width - along
	}
	return r.left + along
}

// Caret returns where the gap at a place is. Where two directions meet it follows the character before it.
func (l *Line) Caret(place int) (x float64) {
	for _, r := range l.runs {
		if r.start < place && place <= r.end() {
			return r.at(place)
		}
		if r.start == place {
			x = r.at(place)
		}
	}
	return x
}

// PlaceAt returns the gap between clusters that is nearest to x.
func (l *Line) PlaceAt(x float64) int {
	if len(l.runs) == 0 {
		return 0
	}
	r := l.runs[sort.Search(len(l.runs)-1, func(i int) bool { return l.runs[i+1].left > x })]
	gaps := Boundaries(r.text)
	return r.start + gaps[sort.Search(len(gaps)-1, func(i int) bool {
		return (r.at(r.start+gaps[i])+r.at(r.start+gaps[i+1]))/2 > x != r.rtl
	})]
}

// Extent is a stretch along a line.
type Extent struct{ Left, Right float64 }

// Extents returns where the text between two places lies, which in a line of two directions may be in pieces.
func (l *Line) Extents(from, to int) (extents []Extent) {
	for _, r := range l.runs {
		if from >= r.end() || to <= r.start || from == to {
			continue
		}
		a, b := r.at(max(from, r.start)), r.at(min(to, r.end()))
		if n := len(extents); n > 0 && extents[n-1].Right == min(a, b) {
			extents[n-1].Right = max(a, b)
		} else {
			extents = append(extents, Extent{min(a, b), max(a, b)})
		}
	}
	return extents
}
