package feature

import (
	"encoding/json"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is a feature's keys in a character's JSON document. Keys are kept for ever.
type Record interface {
	// Initial returns a new character's, as an object.
	Initial(*content.Catalog, formula.Class) []byte
	// Read picks them out of a document and checks them.
	Read(document []byte) (object []byte, owned Holdings, err error)
}

// Holdings is what a character owns.
type Holdings struct {
	Items []content.ItemID
	Pets  []*world.Pet
	// Bests go into the table of the best with each save.
	Bests []game.TrialBest
}

// RecordOf is the Record that a struct's tags describe. Each function may be nil.
type RecordOf[R any] struct {
	New   func(*content.Catalog, formula.Class) R
	Check func(*R) error
	Owns  func(*R) Holdings
}

// Initial implements Record.
func (r RecordOf[R]) Initial(catalog *content.Catalog, class formula.Class) []byte {
	var record R
	if r.New != nil {
		record = r.New(catalog, class)
	}
	return encode(&record)
}

// Read implements Record.
func (r RecordOf[R]) Read(document []byte) (object []byte, owned Holdings, err error) {
	var record R
	if err = json.Unmarshal(document, &record); err == nil && r.Check != nil {
		err = r.Check(&record)
	}
	if err == nil && r.Owns != nil {
		owned = r.Owns(&record)
	}
	return encode(&record), owned, err
}

// Keeper moves a feature's record between a document and a player on a map.
type Keeper struct {
	Join func(player *world.Entity, document []byte)
	Save func(player *world.Entity) (object []byte, owned Holdings)
}

// Keep hands join the record of each player who arrives, and saves what save returns.
func Keep[R any](h *Host, join func(player *world.Entity, r *R), save func(player *world.Entity) *R) {
	owns := h.starting.(RecordOf[R]).Owns
	h.Keepers = append(h.Keepers, Keeper{
		Join: func(player *world.Entity, document []byte) {
			record := new(R)
			_ = json.Unmarshal(document, record) // it has been read before
			join(player, record)
		},
		Save: func(player *world.Entity) (_ []byte, owned Holdings) {
			record := save(player)
			if owns != nil {
				owned = owns(record)
			}
			return encode(record), owned
		},
	})
}

func encode[R any](record *R) []byte {
	object, err := json.Marshal(record)
	if err != nil {
		panic(err) // a record holds only text and finite numbers
	}
	return object
}
