package history

import (
	"context"
	"errors"
	"slices"

	"github.com/wildbond/wildbond/server/internal/gift"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

const letterText = "Your pet has come back to you."

func lost(line store.HistoryLine) bool {
	return line.Event == game.EventReleased || line.Event == game.EventRemoved
}

// Returnable reports whether Restore would return the pet of a line.
func Returnable(line store.HistoryLine) bool { return lost(line) && line.Last && !line.Exists }

// Restore sends an account a pet that it has lost, by letter and as it then was, and returns the line
// of the loss. If seen is not 0 it must be that line's id, so that a stale page returns nothing unseen.
func Restore(ctx context.Context, db store.History, owner store.Person, pet protocol.PetID, seen int64) (store.HistoryLine, error) {
	var lines []store.HistoryLine
	var err error
	if pet != "" {
		lines, err = All(ctx, db, store.HistoryQuery{Pet: pet})
	}
	if err != nil {
		return store.HistoryLine{}, err
	} else if len(lines) == 0 {
		return store.HistoryLine{}, refuse("The history has no pet with the id %q.", pet)
	}
	last := lines[0]
	p, _ := sim.ReadPet(last.Document) // gift.Letter refuses a damaged one
	exists := refuse("%s exists already, so it cannot be returned. It was last with %s.", p.Name, last.Owner.Name)
	moved := refuse("More has happened to %s since. Look at its history again.", p.Name)
	switch {
	case last.Exists:
		return last, exists
	case !slices.ContainsFunc(lines, func(l store.HistoryLine) bool { return lost(l) && l.Owner.ID == owner.ID }):
		return last, refuse("%s has not released %s. It was last with %s.", owner.Name, p.Name, last.Owner.Name)
	case !lost(last) || last.Owner.ID != owner.ID:
		return last, refuse("%s came back after %s lost it, and was last %s by %s.", p.Name, owner.Name, last.Event, last.Owner.Name)
	case seen != 0 && seen != last.ID:
		return last, moved
	}
	letter, err := gift.Letter(owner.ID, sim.Parcel{Text: letterText, Pet: last.Document})
	if err != nil {
		return last, err
	}
	letter.Note.Event = game.EventRestored
	switch err := db.RestorePet(ctx, last.ID, letter); {
	case errors.Is(err, store.ErrExists):
		return last, exists
	case errors.Is(err, store.ErrNotLast):
		return last, moved
	default:
		return last, err
	}
}

func refuse(format string, args ...any) error {
	return refusal.New(protocol.CauseInvalid, format, args...)
}
