//go:build uitest && bench

package uitest

import (
	"os/exec"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The desktop client watches 300 players set off from the well, and this prints
// how evenly they are drawn. A walker's pace is 1.
func TestSmoothnessOfACrowd(t *testing.T) {
	const walkSpeed = 5 // blocks a second
	meadow := testutil.ReadFile(t, root, "assets", "resources", "maps", "meadow.tmx")
	server := startServer(t, map[string]string{"maps/meadow.tmx": regexp.MustCompile(`<property name="capacity"[^>]*>`).ReplaceAllString(meadow, "")})
	p := desktop.sit(t, "smoothness", server.url(), smallWindow)
	p.register("Ash")
	p.click("hint.close")
	start(t, exec.Command(program("wildbond-bot"), "swarm", "--server", server.url(), "--players", "300", "--seconds", "60"))
	walking := func(s probe.State) (n int) {
		for _, e := range s.Entities {
			if e.Kind == protocol.KindPlayer && !e.Velocity.IsZero() {
				n++
			}
		}
		return n
	}
	first := p.waitFor("the crowd to set off", func(s probe.State) bool { return walking(s) > 250 })

	var paces []float64
	last := first
	for last.Time.Sub(first.Time) < 6*time.Second {
		s := p.waitFor("the next frame", func(s probe.State) bool { return s.Frame > last.Frame })
		for _, e := range s.Entities {
			if was, ok := find(last, withID(e.ID)); ok && e.Kind == protocol.KindPlayer && e.ID != s.You.ID {
				paces = append(paces, e.Pos.DistanceTo(was.Pos)/s.Shows.Sub(last.Shows).Seconds()/walkSpeed)
			}
		}
		last = s
	}
	p.capture("crowd")
	slices.Sort(paces)
	at := func(share float64) float64 { return paces[int(share*float64(len(paces)-1))] }
	t.Logf("%d steps in %d frames; paces at 10%%, 25%%, 50%%, 90%%, 99%% and the most: %.2f %.2f %.2f %.2f %.2f %.2f",
		len(paces), last.Frame-first.Frame, at(0.1), at(0.25), at(0.5), at(0.9), at(0.99), at(1))
	if at(0.5) < 0.85 || at(0.99) > 1.5 {
		t.Error("the crowd stalls or jumps")
	}
}
