package rig

import (
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
)

func TestAGestureMovesTheFigureAndEnds(t *testing.T) {
	for _, g := range content.Gestures() {
		var r Rig
		r.Gesture(g)
		r.Advance(replica.Pose{}, 0, 0.5, false)
		_, still := r.Still()
		if moves := g != content.GestureNone; (r.stance() != stance{}) != moves || still == moves {
			t.Errorf("half a second into %s, the stance is %+v, and a still would do: %t", g, r.stance(), still)
		}
		r.Advance(replica.Pose{}, 0, gestureTime, false)
		if _, still := r.Still(); !still || r.stance() != (stance{}) {
			t.Errorf("%s has not ended", g)
		}
	}
}
