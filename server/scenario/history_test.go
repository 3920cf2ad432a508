package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/gift"
	pethistory "github.com/wildbond/wildbond/server/internal/history"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// annals is a meeting on a real database.
type annals struct {
	meeting
	db store.Store
}

func newAnnals(t *testing.T, more ...files) annals {
	db := openStore(t)
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, more...), Seeds: simtest.Seeds(1), Store: db})
	return annals{meeting{g, t, g.Join("Ash"), g.Join("Wren")}, db}
}

func (a annals) person(p *simtest.Player) store.Person {
	found, err := a.db.Account(a.t.Context(), account.Key(p.Name))
	testutil.Must(a.t, err)
	return found.Person()
}

func (a annals) wantPath(pet protocol.PetID, want string) {
	a.t.Helper()
	lines, err := pethistory.All(a.t.Context(), a.db, store.HistoryQuery{Pet: pet})
	testutil.Must(a.t, err)
	var got []string
	for _, l := range slices.Backward(lines) {
		got = append(got, strings.TrimSpace(fmt.Sprint(l.Owner.Name, " ", l.Event, " ", pethistory.Counterpart(l), " ", l.Other.Name)))
	}
	testutil.Equal(a.t, strings.Join(got, ", "), want)
}

// restore returns the refusal, or "".
func (a annals) restore(p *simtest.Player, pet protocol.PetID) string {
	if _, err := pethistory.Restore(a.t.Context(), a.db, a.person(p), pet, 0); err != nil {
		return err.Error()
	}
	return ""
}

func (a annals) release(p *simtest.Player, pet protocol.PetID) {
	p.Do(&protocol.PetOrder{Verb: protocol.PetRelease, Pets: []protocol.PetID{pet}})
}

func (a annals) giveWren(name string) {
	a.t.Helper()
	a.ash.Type("/trade wren")
	a.wren.Type("/trade ash")
	a.ash.Type("/trade pet %s", name)
	a.agree()
}

func TestAReturnedPetIsAsItWasAndNeverComesTwice(t *testing.T) {
	a := newAnnals(t, nursery, fourQuirks, growing("{into: mastiff}"), files{"world.yaml": "shimmer: {oneIn: 1}"})
	ash := a.ash.WithPet("hound", "Bolt").WithPet("hound", "Fang")
	ash.Load("groom")
	ash.Type("/pet breed Bolt Fang")
	id, bolt, fang := ash.Stable.Eggs[0].Pet, ash.Named("Bolt").ID, ash.Named("Fang").ID
	hatchEggs(ash)
	ash.Do(&protocol.PetOrder{Verb: protocol.PetRename, Pets: []protocol.PetID{id}, Name: "Pip"})
	a.types(ash, "/pet breed Bolt Pip", "/pet evolve Pip", "/pet spawn Pip", "/set hp 0 pet")
	a.release(ash, bolt)
	a.release(ash, fang)
	before := a.savedPets(ash)
	testutil.Contains(t, before, "mastiff", "quirks", "shimmering", "lineage", `"bred":1`, "reviveAt")

	a.StallStore(true)
	a.release(ash, id)
	testutil.Contains(t, a.restore(ash, id), "exists already")
	a.StallStore(false)
	a.Step()
	testutil.Contains(t, a.restore(a.wren, id), "Wren has not released Pip")
	testutil.Contains(t, a.restore(ash, "nobody"), "no pet with the id")
	want(t, "the first click", a.restore(ash, id), "")
	testutil.Contains(t, a.restore(ash, id), "exists already")
	ash.Relog()
	ash.Type("/mail take all")
	want(t, "the pet", a.savedPets(ash), before)

	a.giveWren("Pip")
	testutil.Contains(t, a.restore(ash, id), "last with Wren")
	a.release(a.wren, id)
	testutil.Contains(t, a.restore(ash, id), "last released by Wren")
	want(t, "its return to Wren", a.restore(a.wren, id), "")
	a.wantPath(id, "Ash bred, Ash hatched, Ash evolved, Ash released, Ash restored, Ash traded to Wren, Wren traded from Ash, Wren released, Wren restored")
}

func TestHistorySurvivesSlowAndFailingWrites(t *testing.T) {
	for _, failure := range []simtest.Failure{simtest.DiskFull, simtest.AnswerLost} {
		a := newAnnals(t, simtest.Sure)
		a.ash.Load("goat")
		a.FailWrites(failure)
		a.ash.Type("/tame")
		a.Until("the tame", time.Minute, func() bool { return len(a.ash.Saved().Pets) > 0 })
		id := a.ash.Saved().Pets[0].ID
		a.release(a.ash, id)
		a.ash.LogOut() // whose save would replace those that wait
		a.Wait(time.Second)
		a.FailWrites(simtest.NoFailure)
		a.Step()
		a.wantPath(id, "Ash tamed, Ash released")
	}
}

func TestAGiftIsInTheHistoryOnce(t *testing.T) {
	a := newAnnals(t)
	present, err := gift.Pet(a.Catalog(), content.PetKindID{Species: "hound"}, 3, false)
	testutil.Must(t, err)
	testutil.Must(t, gift.Send(t.Context(), a.db, a.person(a.ash).ID, present.Parcel))
	a.ash.Relog()
	a.ash.Type("/mail take all")
	a.wantPath(a.ash.Roster.Pets[0].ID, "Ash gifted")
}

func TestAnImportLeavesOutWhatHasPassedToOthers(t *testing.T) {
	a := newAnnals(t, nursery)
	ash := a.ash.WithPet("hound", "Bolt").WithPet("hound", "Fang")
	ash.Load("groom")
	a.types(ash, "/pet breed Bolt Fang", "/pet breed Bolt Fang", "/pet store Fang", "/load item hound_charm")
	export, err := sim.ParseCharacter(ash.Document())
	testutil.Must(t, err)
	kept := ash.Stable.Eggs[1].Pet

	ash.Type("/pet fetch Fang")
	hatchEggs(ash)
	for _, name := range []string{"Bolt", "Fang", "Hound"} {
		a.giveWren(name)
	}
	a.wren.LogOut()
	ash.Type("/mail item Wren hound_charm")
	a.types(ash.WithPet("hound", "New"), "/load item fish 4", "/set gold 70", "/set level 3")
	a.Restart()

	plan := func(owner store.Person, copyAll bool) pethistory.Import {
		plan, err := pethistory.PlanImport(t.Context(), a.db, owner, export, copyAll)
		testutil.Must(t, err)
		return plan
	}
	own := plan(a.person(ash), false)
	testutil.Equal(t, own.Character.Pets(), []protocol.PetID{kept})
	want(t, "pets left out", len(own.LeftOut), 4)
	want(t, "pets removed", len(own.Removed), 1)
	testutil.Contains(t, pethistory.Label(own.Removed[0]), "New, a level 1 hound")
	testutil.Contains(t, strings.Join(own.Losses, "\n"), "from 3 back to 1", "70 gold", "4 × fish", "back into its egg")
	want(t, "copies that were asked for", len(plan(a.person(ash), true).Copied), 4)
	want(t, "copies under a second name", len(plan(store.Person{Name: "Bea"}, false).Copied), 5)

	testutil.Must(t, pethistory.Prune(t.Context(), a.db, a.Now().Add(time.Hour)))
	a.wantPath(kept, "")
	want(t, "pets left out once the history is gone", len(plan(a.person(ash), false).LeftOut), 4)
}
