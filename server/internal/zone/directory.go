package zone

import (
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

// Directory knows every zone, and who has a place in which. No method may block,
// and each error is a refusal.
type Directory interface {
	// List returns the instances of a map that a player can ask for, in order of number.
	List(content.MapID) []game.Instance
	// Locate returns the instance that a player is in, if they are on the map.
	Locate(on content.MapID, name string) (int, error)
	// Reserve keeps a place for a session until it is next sent on, or leaves.
	Reserve(*session.Session, ID) error
	// Party returns the instance of a map that has most of the others in a session's party, or else the one that asks.
	Party(s *session.Session, from ID) (number int)
	// Run returns the instance of an instanced map that is a session's or its party's, or 0.
	Run(*session.Session, content.MapID) (number int)
}

// siblings is the Directory as one zone's simulation asks it, during a tick.
type siblings struct{ z *Zone }

func (s siblings) List() []game.Instance { return s.z.config.Directory.List(s.z.Map) }

func (s siblings) Locate(name string) (int, error) { return s.z.config.Directory.Locate(s.z.Map, name) }

func (s siblings) Reserve(player game.ID, number int) error {
	return s.z.config.Directory.Reserve(s.z.byID[player].Session, ID{s.z.Map, number})
}

func (s siblings) Party(player game.ID) int {
	return s.z.config.Directory.Party(s.z.byID[player].Session, s.z.ID)
}

func (s siblings) Run(player game.ID, of content.MapID) int {
	return s.z.config.Directory.Run(s.z.byID[player].Session, of)
}
