// Package gift sends players letters from the admins. It needs only the store, so it works
// beside a running server, which delivers them within seconds.
package gift

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Sender signs the letters. It has a space, so no player can pose as it.
const Sender = "the admins"

// The most that one letter holds, against slips of the hand.
const (
	MaxCount = 999
	MaxGold  = 1_000_000_000
)

// Gift is a parcel that has been checked, and how the audit log names it.
type Gift struct {
	sim.Parcel
	Label string
}

// Gold returns a gift of gold.
func Gold(amount int) (Gift, error) {
	return Gift{sim.Parcel{Gold: int64(amount)}, fmt.Sprintf("%d gold", amount)}, within("The gold", amount, MaxGold)
}

// Item returns a gift of items.
func Item(catalog *content.Catalog, id content.ItemID, count int) (Gift, error) {
	def := catalog.Items[id]
	if def == nil {
		return Gift{}, refusal.New(protocol.CauseInvalid, "There is no item %q.", id)
	}
	return Gift{sim.Parcel{Item: id, Count: count}, fmt.Sprintf("%d × %s", count, def.Name)}, within("The count", count, MaxCount)
}

// Pet returns a gift of a new pet.
func Pet(catalog *content.Catalog, id content.PetKindID, level int, shimmering bool) (Gift, error) {
	kind, ok := catalog.PetKind(id)
	if !ok {
		return Gift{}, refusal.New(protocol.CauseInvalid, "There is no species %q.", id.Species)
	} else if err := within("The level", level, formula.MaxLevel); err != nil {
		return Gift{}, err
	}
	name := kind.Name
	if shimmering {
		name = "shimmering " + name
	}
	pet := sim.NewPet(catalog, kind, level, shimmering, mathrand.Uint64(), time.Now())
	return Gift{sim.Parcel{Pet: pet}, fmt.Sprintf("a level %d %s", level, name)}, nil
}

func within(what string, n, most int) error {
	if n < 1 || n > most {
		return refusal.New(protocol.CauseInvalid, "%s is a whole number from 1 to %d.", what, most)
	}
	return nil
}

// Letter returns the letter that carries a parcel from Sender.
func Letter(to store.AccountID, parcel sim.Parcel) (store.Letter, error) {
	if err := command.CheckLine(parcel.Text); err != nil {
		return store.Letter{}, err
	}
	parcel.From = Sender
	now := time.Now()
	sealed, err := parcel.Seal(game.LetterID(strings.ToLower(rand.Text())), now)
	note := game.PetNote{At: now, Event: game.EventGifted, Pet: sealed.Pet, Document: parcel.Pet}
	return store.Letter{ID: sealed.ID, To: to, Pet: sealed.Pet, Document: sealed.Document, Note: note}, err
}

// Send posts a parcel, however full the mailbox is. It refuses a pet that exists anywhere.
func Send(ctx context.Context, db store.Letters, to store.AccountID, parcel sim.Parcel) error {
	letter, err := Letter(to, parcel)
	if err != nil {
		return err
	}
	if err = db.PostLetter(ctx, letter); errors.Is(err, store.ErrExists) {
		return refusal.New(protocol.CauseInvalid, "That pet exists already.")
	}
	return err
}
