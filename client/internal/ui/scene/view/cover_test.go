package view_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
)

func TestEachPixelThatShowsIsDrawnOnceAndNoOther(t *testing.T) {
	const side = 16
	dice := rand.New(rand.NewPCG(1, 2))
	box := func() image.Rectangle {
		return image.Rect(dice.IntN(side), dice.IntN(side), dice.IntN(side), dice.IntN(side))
	}
	count := func(p image.Point, boxes ...image.Rectangle) (n int) {
		for _, r := range boxes {
			if p.In(r) {
				n++
			}
		}
		return n
	}
	for range 500 {
		r, covers := box(), []image.Rectangle{box(), box(), box()}
		parts := view.AppendUncovered(nil, r, covers)
		for i := range side * side {
			if p := image.Pt(i%side, i/side); count(p, parts...) != max(0, count(p, r)-count(p, covers...)) {
				t.Fatalf("%v under %v gives %v, which is wrong at %v", r, covers, parts, p)
			}
		}
	}
}
