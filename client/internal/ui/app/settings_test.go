package app

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestTheUIScaleShrinksNothingForFingers(t *testing.T) {
	c := newCouch(t)
	c.frame.Size, c.frame.Scale, c.prefs.UIScale = gmath.Vec{X: 780, Y: 1688}, 2, prefs.MinUIScale
	testutil.Equal(t, c.uiScale(), 1.5)
	c.Fingers = true
	c.Frame(input.Frame{})
	testutil.Equal(t, c.uiScale(), 2)
}
