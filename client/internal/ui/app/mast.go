package app

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	logoSide, logoGap = 96, 14
	// A logo that is wideLogo times as wide as it is high goes above the name, in a band of bandHeight.
	wideLogo, bandHeight = 1.7, 58
	// lineSpacing is a share of the text's size.
	lineSpacing = 1.1
)

// drawMast draws the world's logo, name and tagline. It waits for them, unless no server answers.
func (l *logIn) drawMast(c kit.Canvas, r gmath.Rect) {
	if !l.awaitsWorld() {
		width := min(r.Width(), cardWidth)
		drawBrand(c.At(kit.Middle(r, width, r.Height()).Min, 1), width, l.brand.name, l.brand.Brand)
	}
}

// awaitsWorld holds until the server's first answer, or the lack of one.
func (l *logIn) awaitsWorld() bool {
	return !l.brand.known && l.preview != nil && l.preview.result().problem == ""
}

func drawBrand(c kit.Canvas, width float64, name string, brand content.Brand) {
	size := gmath.Vec{X: 1, Y: 1}
	if brand.Logo != "" {
		if own := c.Art.SizeOf(brand.Logo); !own.IsZero() {
			size = own
		}
	}
	nameStyle, taglineStyle := kit.Style{Bold: true, Outlined: true}, kit.Style{Bold: true, Outlined: true, Color: kit.Gold}
	var logo, words gmath.Rect
	var title, tagline lettering
	if size.X >= wideLogo*size.Y {
		size = size.Mulf(min(width/size.X, bandHeight/size.Y))
		logo, words = kit.Box((width-size.X)/2, bandHeight-size.Y, size.X, size.Y), kit.Box(0, bandHeight, width, mastHeight-bandHeight-4)
		nameStyle.Align, taglineStyle.Align = kit.Centre, kit.Centre
		tagline = letter(c, brand.Tagline, words.Width(), 18, taglineStyle, kit.HeadingSize, 13, 11)
		title = letter(c, name, words.Width(), words.Height()-tagline.height(), nameStyle, 24, 20, 16, 12)
	} else {
		size = size.Mulf(min(1.25*logoSide/size.X, logoSide/size.Y))
		room := width - size.X - logoGap
		tagline = letter(c, brand.Tagline, room, 32, taglineStyle, kit.HeadingSize, 13, 11)
		title = letter(c, name, room, logoSide-6-tagline.height(), nameStyle, 46, 40, 34, 28, 24, 20, 16)
		left := (room - max(title.width, tagline.width)) / 2
		logo, words = kit.Box(left, (logoSide-size.Y)/2, size.X, size.Y), kit.Box(left+size.X+logoGap, 0, room, logoSide)
	}
	if brand.Logo == "" {
		c.Icon("logo.svg", logo, kit.White)
	} else {
		c.Picture(c.Art.Icon(brand.Logo, c.Pixels(max(size.X, size.Y))), logo, kit.White)
	}
	words.Min.Y += (words.Height() - title.height() - tagline.height()) / 2
	title.draw(c, words)
	words.Min.Y += title.height()
	tagline.draw(c, words)
}

// lettering is text that has been fitted to a box.
type lettering struct {
	lines []string
	style kit.Style
	width float64
}

// letter takes the first of sizes at which text fits. At the last, what is too much ends in an ellipsis.
func letter(c kit.Canvas, text string, width, height float64, style kit.Style, sizes ...float64) lettering {
	t := lettering{style: style}
	if text == "" {
		return t
	}
	for _, t.style.Size = range sizes {
		if t.lines = c.Wrap(text, width, t.style); t.height() <= height && !splitsWord(c, text, width, t.style) {
			break
		}
	}
	if most := max(1, int(height/(t.style.Size*lineSpacing))); len(t.lines) > most {
		t.lines = append(t.lines[:most-1:most-1], t.lines[most-1]+" "+t.lines[most])
	}
	for _, line := range t.lines {
		t.width = max(t.width, min(width, c.Measure(line, t.style)))
	}
	return t
}

func splitsWord(c kit.Canvas, text string, width float64, style kit.Style) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool { return c.Measure(word, style) > width })
}

func (t lettering) height() float64 { return float64(len(t.lines)) * t.style.Size * lineSpacing }

// draw begins at the top of r.
func (t lettering) draw(c kit.Canvas, r gmath.Rect) {
	step := t.style.Size * lineSpacing
	for i, line := range t.lines {
		c.Label(line, kit.Box(r.Min.X, r.Min.Y+float64(i)*step, r.Width(), step), t.style)
	}
}
