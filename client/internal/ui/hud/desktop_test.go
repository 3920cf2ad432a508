package hud

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

var update = flag.Bool("update", false, "rewrite testdata/desktop.txt")

// The record was first made before there were controls for fingers, which must move nothing for a mouse.
func TestTheDesktopPresetsLookAsRecorded(t *testing.T) {
	const file = "testdata/desktop.txt"
	var got strings.Builder
	for _, preset := range presetNames {
		for _, screen := range []gmath.Vec{{X: 1280, Y: 720}, {X: 640, Y: 480}} {
			tb := crowded(t, preset)
			tb.Driver = kittest.New(t, func(c kit.Canvas) {
				v := tb.view()
				tb.Draw(c, v)
				tb.DrawHint(c, keymap.Default())
				tb.DrawDeath(c, v)
				tb.DrawInvitations(c, v)
			})
			note := func(moment string, prefixes ...string) {
				tb.Frame(input.Frame{})
				fmt.Fprintf(&got, "%s %v %s:", preset, screen, moment)
				for _, control := range tb.UI.Controls() {
					if widget, _, _ := strings.Cut(control.Name, "."); len(prefixes) == 0 || strings.Contains(strings.Join(prefixes, " "), widget) {
						fmt.Fprintf(&got, " %s%v", control.Name, control.Area.ToStd())
					}
				}
				fmt.Fprintf(&got, "\n%s\n", strings.Join(tb.UI.Texts(), "|"))
			}
			tb.Screen = screen
			note("playing")
			tb.prompted = sampleTarget
			tb.ShowDeath(protocol.Death{Killer: "Wolf", Level: 3})
			note("asked", "tamingPrompt", "death")
		}
	}
	if *update {
		testutil.WriteFile(t, file, got.String())
	}
	want, err := os.ReadFile(file)
	testutil.Must(t, err)
	testutil.Equal(t, strings.Fields(got.String()), strings.Fields(string(want)), "if the change is meant, run this test with -update")
}
