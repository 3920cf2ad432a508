package hud

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/motion"
)

// TrialWindow opens the window of a trial. It has no key.
const TrialWindow keymap.Action = "window.trial"

// hurrySeconds is the time left in a wave from which its clock is red.
const hurrySeconds = 10

// TrialSeconds returns what is left of a trial's wave, or of the pause before it.
func TrialSeconds(v *View) int32 {
	return int32(math.Ceil(max(0, float64(v.Trial.Run.Until)-v.Tick) / motion.TicksPerSecond))
}

// drawTrialRun takes the place of the quests in their tracker during a run.
func drawTrialRun(c kit.Canvas, size gmath.Vec, v *View) {
	const side = 2 * trackerPitch
	run, seconds := v.Trial.Run, TrialSeconds(v)
	panel := c.Panel("trial", kit.Box(0, 0, size.X, side+2*trackerMargin))
	r := kit.Box(padding, trackerMargin, size.X-2*padding, side)
	if element := v.Catalog.Elements[run.Element]; element != nil {
		DrawElementBadge(c, kit.Box(r.Min.X, r.Min.Y+2, side-4, side-4), element)
		r.Min.X += side + 2
	}
	note, clock := "Get ready", kit.Style{Size: 22, Bold: true, Color: kit.Muted, Align: kit.Right}
	if run.Fighting {
		if note, clock.Color = fmt.Sprint("Foes left: ", run.Foes), kit.Paper; seconds <= hurrySeconds {
			clock.Color = kit.Danger
		}
	}
	r.Max.X -= 6 + c.Label(Countdown(seconds), r, clock)
	c.Label(fmt.Sprint("Wave ", run.Wave), kit.Box(r.Min.X, r.Min.Y, r.Width(), trackerPitch), kit.Style{Bold: true, Color: kit.Gold})
	c.Label(note, kit.Box(r.Min.X, r.Min.Y+trackerPitch, r.Width(), trackerPitch), kit.Style{Size: trackerText, Color: kit.Paper})
	if c.Tooltip(panel, "Click for the table of the best, or to give up."); panel.Clicked {
		v.Do.Perform(TrialWindow)
	}
}
