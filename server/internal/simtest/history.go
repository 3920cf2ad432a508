package simtest

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// written is the last of a character that checkHistory knows.
type written struct {
	revision int64
	pets     []protocol.PetID
}

// checkHistory holds that each save's pet history leads from the pets of the save before to its own.
func (g *Game) checkHistory(ctx context.Context, commits []store.Commit) {
	last := map[store.AccountID]written{}
	for _, w := range slices.Concat(commits...) {
		before, known := last[w.Account]
		if !known {
			save, err := g.options.Store.Character(ctx, w.Account)
			g.must(err)
			var saved Saved
			g.must(json.Unmarshal(save.Document, &saved))
			before = written{save.Revision, saved.PetIDs()}
		}
		if w.Revision > before.revision { // or else it is a retry
			g.checkNotes(w, slices.Concat(before.pets, g.sentByServer(ctx, w)))
			before = written{w.Revision, w.Pets}
		}
		last[w.Account] = before
	}
}

// sentByServer lists the pets that a save takes in whose history was written with their letters.
func (g *Game) sentByServer(ctx context.Context, w store.Write) (pets []protocol.PetID) {
	if len(w.Received) == 0 {
		return nil
	}
	letters, err := g.options.Store.LettersTo(ctx, w.Account)
	g.must(err)
	for _, stored := range letters {
		var letter SavedLetter
		if json.Unmarshal(stored.Document, &letter) == nil && letter.Holds.Pet != nil && letter.Holds.Item == "" && slices.Contains(w.Received, stored.ID) {
			pets = append(pets, stored.Pet)
		}
	}
	return pets
}

func (g *Game) checkNotes(w store.Write, held []protocol.PetID) {
	for _, note := range w.History {
		i := slices.Index(held, note.Pet)
		switch stays := note.Event == game.EventHatched || note.Event == game.EventEvolved; {
		case (i >= 0) != (stays || note.Gone):
			g.t.Fatalf("the history has %s %s, by one who had %v", note.Pet, note.Event, held)
		case note.Gone:
			held = slices.Delete(held, i, i+1)
		case !stays:
			held = append(held, note.Pet)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(held)), slices.Sorted(slices.Values(w.Pets))) {
		g.t.Fatalf("the history leads to the pets %v, but the save has %v", held, w.Pets)
	}
}
