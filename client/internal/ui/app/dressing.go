package app

import (
	"cmp"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/wardrobe"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

const dressingMargin, dressingGap = 14, 12

// dressingSize is that of the card on which a new character's appearance is chosen.
var dressingSize = wardrobe.Size.Add(gmath.Vec{X: 2*dressingMargin - 4, Y: 2*dressingMargin - 6})

// dresses holds before the world is known too, so that the form does not jump when it is.
func (l *logIn) dresses() bool {
	catalog := l.preview.result().catalog
	return l.mode != returning && (catalog == nil || len(catalog.Wardrobe) > 0)
}

// besideDressing returns canvases for the logo, a form of some height and the card:
// side by side, or one above the other on a screen where that leaves them larger.
func besideDressing(c kit.Canvas, height float64) (mast, form, card kit.Canvas) {
	fit := func(size gmath.Vec) float64 { return min(1, c.Size().X/(size.X+16), c.Size().Y/size.Y) }
	size := gmath.Vec{X: cardWidth + dressingGap + dressingSize.X, Y: max(height, mastHeight+dressingSize.Y+dressingGap)}
	corner := gmath.Vec{X: cardWidth + dressingGap, Y: mastHeight}
	if stacked := (gmath.Vec{X: cardWidth, Y: height + dressingSize.Y + dressingGap}); fit(stacked) > fit(size) {
		size, corner = stacked, gmath.Vec{X: (cardWidth - dressingSize.X) / 2, Y: height}
	}
	form = c.At(c.Size().Sub(size.Mulf(fit(size))).Mulf(0.5), fit(size))
	return form.At(gmath.Vec{X: (size.X - cardWidth) / 2}, 1), form, form.At(corner, 1)
}

func (l *logIn) drawDressing(c kit.Canvas) {
	c = c.Named("look")
	c.Panel("panel", gmath.Rect{Max: dressingSize})
	catalog := l.preview.result().catalog
	if catalog == nil {
		c.Label("Waiting for the server…", gmath.Rect{Max: dressingSize}, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	}
	if l.picker.Chosen == (content.Appearance{}) {
		l.picker.Surprise(catalog.Wardrobe)
	}
	l.picker.Draw(c.At(gmath.Vec{X: dressingMargin, Y: dressingMargin}, 1), catalog, cmp.Or(l.class, formula.PlayerClasses()[0]))
}
