package app

import (
	"cmp"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/wardrobe"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

const dressingMargin, dressingGap = 12, 12

// dressingSize is that of the card beside the form, on which a new character's appearance is chosen.
var dressingSize = wardrobe.Size.Add(gmath.Vec{X: 2 * dressingMargin, Y: 2 * dressingMargin})

// dresses holds before the world is known too, so that the form does not jump when it is.
func (l *logIn) dresses() bool {
	catalog := l.preview.result().catalog
	return l.mode != returning && (catalog == nil || len(catalog.Wardrobe) > 0)
}

// dressesBeside reports whether that card lies beside the form. Otherwise a button opens it.
func (l *logIn) dressesBeside(c kit.Canvas) bool {
	return l.dresses() && !c.Compact() && (!c.Input.Fingers || c.Size().X >= cardWidth+dressingGap+dressingSize.X+2*stageRim)
}

// dressAtRandom gives a new character looks before anybody has chosen any.
func (l *logIn) dressAtRandom() {
	if catalog := l.preview.result().catalog; catalog != nil && l.dresses() && l.picker.Chosen == (content.Appearance{}) {
		l.picker.Surprise(catalog.Wardrobe)
	}
}

func (l *logIn) drawDressing(c kit.Canvas, r gmath.Rect) {
	if catalog := l.preview.result().catalog; catalog == nil {
		c.Label("Waiting for the server…", r, kit.Style{Color: kit.Muted, Align: kit.Centre})
	} else {
		l.picker.Draw(c, r, catalog, cmp.Or(l.class, formula.PlayerClasses()[0]))
	}
}

// drawDressingAlone stands in for the form on a small screen.
func (l *logIn) drawDressingAlone(c kit.Canvas) {
	c = c.Named("look")
	panel := kit.Middle(gmath.Rect{Max: c.Size()}, min(680, c.Size().X-stageRim), min(720, c.Size().Y-stageRim))
	c.Panel("panel", panel)
	col := kit.NewColumn(kit.Inset(panel, dressingMargin), cardGap)
	done := col.Last(c.Target(34))
	l.drawDressing(c, col.Rest())
	if c.Button("done", "Done", done, kit.Main) || c.Struck("Escape") {
		l.dressing = false
	}
}
