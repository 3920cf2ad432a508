package bot

import (
	"encoding/json"
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

func TestTheStateListsTheWarningsThatHaveYetToStrike(t *testing.T) {
	cone := game.Area{Shape: content.WarnCone, At: terrain.Point{X: 80, Y: 160}, Heading: motion.South, Radius: 400, Degrees: 90}
	w := replica.Snapshot{Tick: 20, Warnings: []game.Warning{
		{Source: 7, Ability: "slam", Area: cone, Ends: 10, Struck: 16}, {Source: 7, Ability: "slam", Area: cone, Ends: 50},
	}}
	w.You.Pos.X, w.You.Pos.Y = 1, 4
	text, err := json.Marshal(warningsOf(&w))
	testutil.Must(t, err)
	testutil.Equal(t, string(text), `[{"ability":"slam","source":7,"shape":"cone","x":1,"y":2,"heading":90,"radius":5,`+
		`"innerRadius":0,"width":0,"degrees":90,"seconds":1.5,"inside":true}]`)
}
