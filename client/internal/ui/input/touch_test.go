package input

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestNoTouchIsLostBetweenSlowFrames(t *testing.T) {
	var cs contacts
	here, there := gmath.Vec{X: 1}, gmath.Vec{X: 90}
	cs.begin(7, here)
	cs.end(7, false)
	cs.begin(7, here)
	cs.move(7, there)
	cs.end(7, false)
	cs.begin(8, there)
	cs.cancelAll()
	for _, want := range [][]Touch{
		{{7, here, Button{Pressed: true, Released: true}}},
		{{7, here, Button{Pressed: true, Down: true}}},
		{{7, there, Button{Released: true}}},
		{{8, there, Button{Pressed: true}}},
		nil,
	} {
		testutil.Equal(t, cs.deal(false), want)
	}
}
