package history

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Import is what making an export an account's character would do.
type Import struct {
	// Character is the export as it would be stored.
	Character sim.Character
	// LeftOut is the export's pets that another character or a letter has, and Copied those that become pets of their own.
	LeftOut []game.PetNote
	Copied  []Copy
	// Removed is the pets that the account would lose, and Added those that it would gain.
	Removed, Added []game.PetNote
	// Losses lists in words what else it would lose.
	Losses []string
	// Unreadable says why the present save could not be compared, or is nil.
	Unreadable error
}

// Copy is a pet of an export, and the id that it gets.
type Copy struct {
	game.PetNote
	As protocol.PetID
}

// PlanImport changes nothing. owner is 0 for an account that does not exist. With copyAll no pet is left out.
func PlanImport(ctx context.Context, db store.Store, owner store.Person, export sim.Character, copyAll bool) (plan Import, _ error) {
	save, err := db.Character(ctx, owner.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return plan, err
	}
	i, now := importer{db: db, owner: owner, newcomer: err != nil}, time.Now()
	var present sim.Character
	if !i.newcomer {
		present, plan.Unreadable = sim.ParseCharacter(save.Document)
	}
	i.held = present.Pets()

	document, dropped := export.JSON(), []protocol.PetID(nil)
	for _, note := range export.PetNotes(now, game.EventImported, false) {
		id, err := i.idFor(ctx, note.Pet, copyAll)
		switch {
		case err != nil:
			return plan, err
		case id == "":
			plan.LeftOut, dropped = append(plan.LeftOut, note), append(dropped, note.Pet)
		case id != note.Pet:
			plan.Copied, document = append(plan.Copied, Copy{note, id}), store.WithPetID(document, note.Pet, id)
		}
	}
	if plan.Character, err = sim.ParseCharacter(document); err == nil {
		plan.Character, err = plan.Character.WithoutPets(dropped)
	}
	if err != nil {
		return plan, err
	}

	plan.Added = except(plan.Character.PetNotes(now, game.EventImported, false), i.held)
	if !i.newcomer && plan.Unreadable == nil {
		plan.Removed = except(present.PetNotes(now, game.EventRemoved, true), plan.Character.Pets())
		plan.Losses = losses(present.Dossier(), plan.Character.Dossier())
	}
	return plan, nil
}

func except(notes []game.PetNote, ids []protocol.PetID) []game.PetNote {
	return slices.DeleteFunc(notes, func(n game.PetNote) bool { return slices.Contains(ids, n.Pet) })
}

type importer struct {
	db    store.Store
	owner store.Person
	// newcomer is set for an account with no character, and held lists the pets of one that has.
	newcomer bool
	held     []protocol.PetID
}

// idFor returns the id under which a pet of the export comes in, or "" if it must not.
func (i importer) idFor(ctx context.Context, pet protocol.PetID, copyAll bool) (protocol.PetID, error) {
	if elsewhere, err := i.db.PetElsewhere(ctx, pet, i.owner.ID); err != nil || !elsewhere {
		return pet, err
	}
	own := copyID(pet, i.owner.ID)
	switch elsewhere, err := i.db.PetElsewhere(ctx, own, i.owner.ID); {
	case err != nil:
		return "", err
	case elsewhere && copyAll:
		return i.idFor(ctx, own, true)
	case elsewhere:
		return "", nil
	case copyAll || slices.Contains(i.held, own):
		return own, nil
	}
	if never, err := i.neverHad(ctx, pet); err != nil || !never {
		return "", err
	}
	return own, nil
}

// neverHad reports whether a pet is known never to have been the account's, as when
// an export is imported under a second name. A deleted account may be the one that is imported.
func (i importer) neverHad(ctx context.Context, pet protocol.PetID) (bool, error) {
	lines, err := All(ctx, i.db, store.HistoryQuery{Pet: pet})
	if err != nil || slices.ContainsFunc(lines, func(l store.HistoryLine) bool {
		return l.Owner.ID == i.owner.ID || Counterpart(l) == "from" && (l.Other.ID == 0 || l.Other.ID == i.owner.ID)
	}) {
		return false, err
	}
	origins := []game.PetEvent{game.EventTamed, game.EventRewarded, game.EventUnpacked, game.EventLoaded, game.EventBred, game.EventGifted}
	return i.newcomer || len(lines) > 0 && slices.Contains(origins, lines[len(lines)-1].Event), nil
}

// copyID is the same for every import into an account, so that a second one makes no second copy.
func copyID(pet protocol.PetID, owner store.AccountID) protocol.PetID {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", pet, owner))
	return protocol.PetID(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:15])))
}
