package kit

import (
	"cmp"
	"image/color"
	"math"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
)

// maxFitted bounds the cache of shortened and wrapped texts.
const maxFitted = 4096

// Align is where text lies across its box, from 0 to 1.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks. The zero Style is body text.
type Style struct {
	Size  float64
	Color color.NRGBA
	Align Align
	Bold  bool
	// Outlined text can be read on anything.
	Outlined bool
}

// LineHeight returns the distance between wrapped lines.
func (s Style) LineHeight() float64 { return math.Round(cmp.Or(s.Size, BodySize) * 1.35) }

type fitting struct {
	text  string
	face  text.Face
	width int // device pixels
	wrap  bool
}

func (c Canvas) face(s Style) text.Face { return art.Face(cmp.Or(s.Size, BodySize)*c.scale, s.Bold) }

func widthOf(line string, face text.Face) float64 { return text.AdvanceAt(line, len(line), face) }

// Measure returns the width of one line.
func (c Canvas) Measure(line string, s Style) float64 { return widthOf(line, c.face(s)) / c.scale }

// Label draws one line halfway down r, shortened with an ellipsis if it is too
// wide, and returns the width that it took.
func (c Canvas) Label(line string, r gmath.Rect, s Style) float64 {
	if c.Measure(line, s) > r.Width()+0.5 {
		line = c.fit(line, r.Width(), s, false)[0]
	}
	return c.write(line, r, s)
}

func (c Canvas) write(line string, r gmath.Rect, s Style) float64 {
	if line == "" {
		return 0
	}
	face, area := c.face(s), c.device(r)
	width, metrics := widthOf(line, face), face.Metrics()
	// Capitals are centred, and the baseline falls on a whole pixel.
	baseline := math.Round(area.Center().Y + metrics.CapHeight/2)
	area.Min = gmath.Vec{X: math.Round(area.Min.X + (area.Width()-width)*float64(s.Align)), Y: baseline - metrics.HAscent}
	m := mark{kind: textMark, area: area, text: line, face: face}
	if s.Outlined {
		m.kind = outlinedTextMark
	}
	c.add(m, cmp.Or(s.Color, Paper))
	return width / c.scale
}

// Wrap breaks text into lines no wider than width. The caller must not change them.
func (c Canvas) Wrap(paragraph string, width float64, s Style) []string {
	return c.fit(paragraph, width, s, true)
}

// Paragraph draws wrapped text from at downwards, and returns its height.
func (c Canvas) Paragraph(paragraph string, at gmath.Vec, width float64, s Style) float64 {
	lines := c.Wrap(paragraph, width, s)
	for i, line := range lines {
		if row := Box(at.X, at.Y+float64(i)*s.LineHeight(), width, s.LineHeight()); !c.visible(row).IsEmpty() {
			c.write(line, row, s)
		}
	}
	return float64(len(lines)) * s.LineHeight()
}

// ParagraphHeight returns the height that Paragraph would take.
func (c Canvas) ParagraphHeight(paragraph string, width float64, s Style) float64 {
	return float64(len(c.Wrap(paragraph, width, s))) * s.LineHeight()
}

func (c Canvas) fit(whole string, width float64, s Style, wrap bool) []string {
	key := fitting{whole, c.face(s), int(width * c.scale), wrap}
	if lines, ok := c.fitted[key]; ok {
		return lines
	}
	fits := func(line string) bool { return widthOf(line, key.face) <= float64(key.width) }
	var lines []string
	if wrap {
		for paragraph := range strings.Lines(whole) {
			lines = append(lines, wrapped(strings.TrimRight(paragraph, "\r\n"), fits)...)
		}
	} else {
		lines = []string{shortened(whole, fits)}
	}
	if len(c.fitted) >= maxFitted {
		clear(c.fitted)
	}
	c.fitted[key] = lines
	return lines
}

// longestPrefix returns as many whole characters as fit.
func longestPrefix(line string, fits func(string) bool) string {
	runes := []rune(strings.ToValidUTF8(line, ""))
	return string(runes[:sort.Search(len(runes), func(n int) bool { return !fits(string(runes[:n+1])) })])
}

func shortened(line string, fits func(string) bool) string {
	if !fits("…") {
		return ""
	}
	return strings.TrimRight(longestPrefix(line, func(s string) bool { return fits(s + "…") }), " ") + "…"
}

// wrapped breaks at spaces, and inside a word only if it is wider than a line.
func wrapped(rest string, fits func(string) bool) (lines []string) {
	rest = strings.ToValidUTF8(rest, "\uFFFD")
	for rest != "" && !fits(rest) {
		end := len(longestPrefix(rest, fits))
		if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
			end = space
		} else if end == 0 {
			_, end = utf8.DecodeRuneInString(rest)
		}
		lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
	}
	if rest != "" || len(lines) == 0 {
		lines = append(lines, rest)
	}
	return lines
}
