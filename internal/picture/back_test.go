package picture_test

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/picture"
)

func TestARiderSitsOnTheBackAndNotOnTheNeckOrAWing(t *testing.T) {
	p, err := picture.Parse([]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">
		<g id="body"><path d="M10 60H80V20H110V100H10Z" fill="#804020"/></g>
		<g id="near-wings"><path d="M30 10H60V70H30Z" fill="#ffffff"/></g></svg>`))
	if err != nil {
		t.Fatal(err)
	}
	for x, want := range map[float64]gmath.Vec{0: {X: 48, Y: 60}, 90: {X: 90, Y: 20}} {
		if got := p.Back(x); got.DistanceTo(want) > 2 {
			t.Errorf("Back(%g) = %v, want %v", x, got, want)
		}
	}
}
