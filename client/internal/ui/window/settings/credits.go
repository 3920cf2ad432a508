package settings

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

// creditsPage lists who made each of the world's packs.
type creditsPage struct{ scroll kit.Scroll }

type paragraph struct {
	text  string
	style kit.Style
}

func paragraphsOf(credit content.Credit) []paragraph {
	all := []paragraph{{credit.Title(), kit.Style{Bold: true, Color: kit.Gold}}}
	if credit.Licence != "" {
		all = append(all, paragraph{"Licence: " + credit.Licence, kit.Style{Size: kit.SmallSize, Color: kit.Muted}})
	}
	for _, line := range credit.Lines {
		all = append(all, paragraph{text: line})
	}
	return all
}

func (p *creditsPage) draw(c kit.Canvas, size gmath.Vec, credits []content.Credit) {
	const gap = 8
	well := size.X - kit.ScrollbarWidth
	width := well - 2*desk.Margin
	heights, total := make([]float64, len(credits)), 0.0
	for i, credit := range credits {
		heights[i] = 2 * desk.Margin
		for _, para := range paragraphsOf(credit) {
			heights[i] += c.ParagraphHeight(para.text, width, para.style)
		}
		total += heights[i] + gap
	}
	list, top := c.ScrollArea("list", kit.Box(0, 0, size.X, size.Y), total-gap, &p.scroll), 0.0
	for i, credit := range credits {
		desk.DrawWell(list, kit.Box(0, top, well, heights[i]))
		at := gmath.Vec{X: desk.Margin, Y: top + desk.Margin}
		for _, para := range paragraphsOf(credit) {
			at.Y += list.Paragraph(para.text, at, width, para.style)
		}
		top += heights[i] + gap
	}
}
