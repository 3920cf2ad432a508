package hud

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/motion"
)

// TrialWindow opens the window of a trial. It has no key.
const TrialWindow keymap.Action = "window.trial"

// hurrySeconds is the time left in a wave from which its clock is red.
const hurrySeconds = 10

// TrialSeconds returns what is left of a trial's wave, or of the pause before it.
func TrialSeconds(v *gameview.View) int32 {
	return int32(math.Ceil(max(0, float64(v.Trial.Run.Until)-v.Tick) / motion.TicksPerSecond))
}

// drawTrialRun takes the place of the quests in their tracker during a run.
func drawTrialRun(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	const side = 2 * trackerPitch
	run, seconds := v.Trial.Run, TrialSeconds(v)
	r := kit.Box(0, 0, size.X, side+2*trackerMargin)
	panel, row := c.Panel("trial", r), kit.NewRow(kit.Pad(r, padding, trackerMargin), 6)
	if element := v.Catalog.Elements[run.Element]; element != nil {
		depict.ElementBadge(c, kit.Pad(row.Next(side-4), 0, 2), element)
	}
	note, clock := "Get ready", kit.Style{Size: 22, Bold: true, Color: kit.Muted, Align: kit.Right}
	if run.Fighting {
		if note, clock.Color = fmt.Sprint("Foes left: ", run.Foes), kit.Paper; seconds <= hurrySeconds {
			clock.Color = kit.Danger
		}
	}
	row.Last(c.Label(phrase.Countdown(seconds), row.Rest(), clock))
	col := kit.NewColumn(row.Rest(), 0)
	c.Label(fmt.Sprint("Wave ", run.Wave), col.Next(trackerPitch), kit.Style{Bold: true, Color: kit.Gold})
	c.Label(note, col.Next(trackerPitch), kit.Style{Size: trackerText, Color: kit.Paper})
	if c.Tooltip(panel, c.ClickWord()+" for the table of the best, or to give up."); panel.Clicked {
		v.Do.Perform(TrialWindow)
	}
}
