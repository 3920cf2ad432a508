package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// warningState is a mark on the ground that has yet to strike. Its measures are in blocks.
type warningState struct {
	Ability content.AbilityID    `json:"ability"`
	Source  protocol.ID          `json:"source"`
	Shape   content.WarningShape `json:"shape"`
	X       float64              `json:"x"`
	Y       float64              `json:"y"`
	// Heading is in degrees, clockwise from east.
	Heading     float64 `json:"heading"`
	Radius      float64 `json:"radius"`
	InnerRadius float64 `json:"innerRadius"`
	Width       float64 `json:"width"`
	Degrees     uint16  `json:"degrees"`
	Seconds     float64 `json:"seconds"`
	Inside      bool    `json:"inside"`
}

func warningsOf(w *replica.Snapshot) []warningState {
	states := []warningState{}
	for _, mark := range w.Warnings {
		if a := mark.Area; mark.Struck == 0 {
			states = append(states, warningState{
				Ability: mark.Ability, Source: mark.Source, Shape: a.Shape, X: terrain.Blocks(a.At.X), Y: terrain.Blocks(a.At.Y),
				Heading: float64(a.Heading) * 360 / 256, Radius: terrain.Blocks(a.Radius), InnerRadius: terrain.Blocks(a.InnerRadius),
				Width: terrain.Blocks(a.Width), Degrees: a.Degrees, Seconds: tidy(max(0, float64(mark.Ends)-w.Tick) / motion.TicksPerSecond),
				Inside: a.Covers(terrain.PointAt(w.You.Pos)),
			})
		}
	}
	return states
}
