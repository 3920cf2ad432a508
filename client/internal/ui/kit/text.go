package kit

import (
	"cmp"
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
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

func (s Style) size() float64 { return cmp.Or(s.Size, BodySize) }

// LineHeight returns the distance between wrapped lines.
func (s Style) LineHeight() float64 { return math.Round(s.size() * 1.35) }

type fitting struct {
	text    string
	face    text.Face
	width   int // device pixels
	wrap    bool
	edition int64
}

func (c Canvas) face(s Style) text.Face { return art.Face(s.size()*c.scale, s.Bold) }

// Measure returns the width of one line.
func (c Canvas) Measure(line string, s Style) float64 { return art.Width(line, c.face(s)) / c.scale }

// Label draws one line halfway down r, shortened with an ellipsis if it is too
// wide, and returns the width that it took.
func (c Canvas) Label(line string, r gmath.Rect, s Style) float64 {
	shortened := c.Measure(line, s) > r.Width()+0.5
	if shortened {
		line = c.fit(line, r.Width(), s, false)[0]
	}
	width := c.write(line, r, s)
	c.noteLine(line, r, width, s, shortened)
	return width
}

// FittedLabel draws a line that may be long. It is cut short only if smaller type does not fit either.
func (c Canvas) FittedLabel(line string, r gmath.Rect, style Style) {
	const smallest, step = 9.5, 0.5
	style.Size = cmp.Or(style.Size, BodySize)
	for style.Size > smallest && c.Measure(line, style) > r.Width() {
		style.Size -= step
	}
	c.Label(line, r, style)
}

func (c Canvas) write(line string, r gmath.Rect, s Style) float64 {
	if line == "" {
		return 0
	}
	face, area := c.face(s), c.device(r)
	width, metrics := art.Width(line, face), face.Metrics()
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
			c.noteLine(line, row, c.write(line, row, s), s, false)
		} else if !c.reach.Intersects(c.device(row)) {
			c.noteLine(line, row, width, s, false)
		}
	}
	return float64(len(lines)) * s.LineHeight()
}

// ParagraphHeight returns the height that Paragraph would take.
func (c Canvas) ParagraphHeight(paragraph string, width float64, s Style) float64 {
	return float64(len(c.Wrap(paragraph, width, s))) * s.LineHeight()
}

func (c Canvas) fit(whole string, width float64, s Style, wrap bool) []string {
	key := fitting{whole, c.face(s), int(width * c.scale), wrap, typeset.Edition(whole)}
	if lines, ok := c.fitted[key]; ok {
		return lines
	}
	fits := func(line string) bool { return art.Width(line, key.face) <= float64(key.width) }
	var lines []string
	if wrap {
		for paragraph := range strings.Lines(whole) {
			lines = append(lines, typeset.Wrap(strings.TrimRight(paragraph, "\r\n"), 0, fits)...)
		}
	} else {
		lines = []string{typeset.Shorten(whole, fits)}
	}
	if len(c.fitted) >= maxFitted {
		clear(c.fitted)
	}
	c.fitted[key] = lines
	return lines
}

// cutText gives emoji the mark's opacity but not its colour.
func (u *UI) cutText(m *mark) {
	untinted := mark{clip: m.clip, tint: color.NRGBA{R: 255, G: 255, B: 255, A: m.tint.A}}
	if m.kind == outlinedTextMark {
		label := art.LabelOf(m.text, m.face)
		if u.cutPicture(label.Image, m.area.Min.Add(label.Corner), m); label.Emoji != nil {
			u.cutPicture(label.Emoji, m.area.Min.Add(label.Corner), &untinted)
		}
		return
	}
	line := art.LineOf(m.text, m.face)
	for _, layer := range line.Letters {
		u.cutPicture(layer.Image, m.area.Min.Add(layer.Corner), m)
	}
	for _, layer := range line.Emoji {
		u.cutPicture(layer.Image, m.area.Min.Add(layer.Corner), &untinted)
	}
}
