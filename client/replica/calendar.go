package replica

import (
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// Daytime is the game's clock as of a snapshot.
type Daytime struct {
	// Known is false on a server that has no clock.
	Known bool
	// Clock's Millis has run on since it was sent, but never past the hour, which only the server strikes.
	game.Clock
}

// Hour is from 0 to 23.
func (d Daytime) Hour() int { return int(d.Millis / content.HourMillis) }

// calendar is the server's last word on the time, and when each part came.
type calendar struct {
	clock            game.Clock
	occasions        []game.Occasion
	clockAt, heardAt time.Time
}

func (c *calendar) daytime(now time.Time) Daytime {
	d := Daytime{Known: !c.clockAt.IsZero(), Clock: c.clock}
	if d.DayMillis > 0 {
		passed := max(now.Sub(c.clockAt).Milliseconds(), 0) * content.DayMillis / int64(d.DayMillis)
		d.Millis += int32(min(passed, int64(content.HourMillis-1-d.Millis%content.HourMillis)))
	}
	return d
}

func (c *calendar) running(now time.Time) []game.Occasion {
	on := slices.Clone(c.occasions)
	for i := range on {
		if on[i].SecondsLeft > 0 {
			on[i].SecondsLeft = max(on[i].SecondsLeft-int32(now.Sub(c.heardAt).Seconds()), 1)
		}
	}
	return on
}
