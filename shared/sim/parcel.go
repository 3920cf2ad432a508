package sim

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/pet"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Parcel is a letter that the server writes. It holds an Item or a Pet, but not both.
type Parcel struct {
	From, Text string
	Gold       int64
	Item       content.ItemID
	Count      int
	// Pet is in its saved form. It goes from the mail straight to the roster.
	Pet json.RawMessage
}

// Seal returns the letter to store, for no recipient yet.
func (p Parcel) Seal(id game.LetterID, now time.Time) (game.PostedLetter, error) {
	letter := item.Letter{
		ID: id, From: p.From, Text: p.Text, Gold: p.Gold, Sent: world.Moment(now.UnixMilli()), Holds: item.Stack{Item: p.Item, Count: p.Count},
	}
	if p.Pet != nil {
		letter.Holds = item.Stack{Count: 1}
		if err := json.Unmarshal(p.Pet, &letter.Holds.Pet); err != nil {
			return game.PostedLetter{}, err
		}
	}
	document, err := json.Marshal(letter)
	if _, ok := item.ReadLetter(document); !ok || p.Pet != nil && p.Item != "" {
		return game.PostedLetter{}, errors.Join(errors.New("the letter could not be delivered whole"), err)
	}
	return game.PostedLetter{ID: id, Pet: letter.Holds.GoodsID().Pet, Document: document}, nil
}

// NewPet returns the saved form of a new pet, with quirks that are rolled as a wild one's are.
func NewPet(catalog *content.Catalog, kind content.PetKind, level int, shimmering bool, seed uint64, now time.Time) json.RawMessage {
	w := world.New(catalog, catalog.World.StartMap, seed)
	w.Now = world.Moment(now.UnixMilli())
	saved, _ := json.Marshal(pet.New(w, kind, level, world.Nature{Quirks: w.RollQuirks(w.Dice.Natures, nil), Shimmering: shimmering})) // it holds only text and whole numbers
	return saved
}
