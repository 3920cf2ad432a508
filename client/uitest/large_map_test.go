//go:build uitest

package uitest

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/bigmap"
)

func TestABrowserPlaysOnAMapOfTheLargestSide(t *testing.T) {
	t.Parallel()
	visitLargeMap(t, "country", bigmap.Country(2048))
}

// visitLargeMap has a browser go to the map's clearing and walk there.
func visitLargeMap(t *testing.T, label string, shape bigmap.Shape) {
	p := browser.sit(t, "map-"+label, startServer(t, shape.Files()).adminLink(), smallWindow)
	p.register("Ash")
	p.say("/goto " + bigmap.Clearing)
	began, centre := time.Now(), float64(shape.Side/2)
	p.waitFor("the clearing", func(s probe.State) bool { return s.You.Pos.X > centre-1 })
	p.waitForFrames(1)
	t.Logf("drawn after %.1f s", time.Since(began).Seconds())
	p.holdUntil("A", "a step west", func(s probe.State) bool { return s.You.Pos.X < centre-1 })
	p.shoot("walked")
}
