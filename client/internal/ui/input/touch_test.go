package input

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
)

func TestNoTouchIsLostBetweenSlowFrames(t *testing.T) {
	var cs contacts
	here, there := gmath.Vec{X: 1}, gmath.Vec{X: 90}
	cs.begin(7, here, 0)
	cs.end(7, false)
	cs.begin(7, here, 0)
	cs.move(7, there, LongPress)
	cs.end(7, false)
	cs.begin(8, there, 0)
	cs.cancelAll()
	for _, want := range [][]Touch{
		{{7, here, Button{Pressed: true, Released: true}, true}},
		{{7, here, Button{Pressed: true, Down: true}, false}},
		{{7, there, Button{Released: true}, false}},
		{{8, there, Button{Pressed: true}, true}},
		nil,
	} {
		testutil.Equal(t, cs.deal(false), want)
	}
}
