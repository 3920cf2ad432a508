package sim

import (
	"encoding/json"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/instance"
)

// Directory is what one instance of a map may ask about the others. Its answers
// are inputs of the simulation.
type Directory = instance.Directory

// SetInstance makes this one of several copies of its map, before the first
// tick. Left unset it is the first, and the only one.
func (s *Sim) SetInstance(number int, others Directory) { s.instance().Set(number, others) }

func (s *Sim) instance() *instance.Instance { return feature.Get[instance.Instance](s.host) }

// InstanceOf returns the instance of a map that the character has asked for or
// was last in, or 0, and how long ago they left. One who was saved while still
// there, as before a crash, has only just left.
func (c Character) InstanceOf(id content.MapID, now time.Time) (number int, away time.Duration) {
	var record instance.Record
	_ = json.Unmarshal(c.JSON(), &record) // a Character is always sound
	switch visit := record.Visit(id); {
	case visit == nil || visit.Number < 1:
		return 0, 0
	case visit.LeftAt == 0:
		return visit.Number, 0
	default:
		return visit.Number, now.Sub(visit.LeftAt.Time())
	}
}
