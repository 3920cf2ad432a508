package sim

import (
	"encoding/json"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/dungeon"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/instance"
)

// Directory is what one instance of a map may ask about the others. Its answers
// are inputs of the simulation.
type Directory = instance.Directory

// SetInstance makes this one of several copies of its map, before the first
// tick. Left unset it is the first, and the only one.
func (s *Sim) SetInstance(number int, others Directory) { s.instance().Set(number, others) }

// PartyDirectory is what an instance may ask about where its players' parties are.
// Its answers are inputs of the simulation.
type PartyDirectory = instance.PartyDirectory

// SetPartyDirectory is called before the first tick. Left unset, this copy is every party's.
func (s *Sim) SetPartyDirectory(parties PartyDirectory) { s.instance().SetParties(parties) }

// RunOver reports whether a copy of an instanced map has nothing that its players would come back for.
func (s *Sim) RunOver() bool { return feature.Get[dungeon.Dungeon](s.host).Over() }

func (s *Sim) instance() *instance.Instance { return feature.Get[instance.Instance](s.host) }

// InstanceOf returns the instance of a map that the character has asked for or
// was last in, or 0, and when they left. That is the zero time for one who was
// saved while still there, as before a crash.
func (c Character) InstanceOf(id content.MapID) (number int, left time.Time) {
	var record instance.Record
	_ = json.Unmarshal(c.JSON(), &record) // a Character is always sound
	visit := record.Visit(id)
	if visit == nil || visit.Number < 1 {
		return 0, left
	}
	if visit.LeftAt != 0 {
		left = visit.LeftAt.Time()
	}
	return visit.Number, left
}
