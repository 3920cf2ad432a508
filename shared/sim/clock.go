package sim

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/calendar"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
)

// SetClock sets the time of day between ticks. Left unset, a day began with the Unix epoch.
func (s *Sim) SetClock(setting content.ClockSetting) {
	feature.Get[calendar.Calendar](s.host).Set(setting)
}
