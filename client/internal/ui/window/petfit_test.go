package window

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// onEveryPetScreen adds two sideways phones: one with a notch, where two panes barely fit, and a long one.
func onEveryPetScreen(t *testing.T, test func(*testing.T, kittest.Screen)) {
	kittest.OnEveryScreen(t, test)
	t.Run("notched", func(t *testing.T) { test(t, kittest.Screen{Size: gmath.Vec{X: 607, Y: 350}, Fingers: true}) })
	t.Run("long", func(t *testing.T) { test(t, kittest.Screen{Size: gmath.Vec{X: 844, Y: 365}, Fingers: true}) })
}

// petWorld is the bundled world, with no pets yet.
func petWorld(t *testing.T, on kittest.Screen, open ...keymap.Action) *desktest.Bench {
	b := newBench(t, open...)
	b.Use(on)
	b.Game.Catalog = b.Bundled().Public
	b.Game.Shimmer = game.ShimmerOdds{OneIn: 1024}
	return b
}

// manyPets returns pets of the species with the longest names. Every other one has all that a pet can have.
func manyPets(c *content.Public, prefix string, n int) (pets []protocol.Pet) {
	forms := slices.Sorted(maps.Keys(c.Forms))
	slices.SortStableFunc(forms, func(a, b content.EntityID) int { return len(c.Forms[b].Name) - len(c.Forms[a].Name) })
	var quirks []string
	for _, id := range slices.Sorted(maps.Keys(c.Quirks)) {
		quirks = append(quirks, string(id))
	}
	for i := range n {
		form := forms[i%len(forms)]
		pet := protocol.Pet{
			ID: protocol.PetID(fmt.Sprint(prefix, i)), Name: "Pip", Entity: form, SpeciesName: c.Forms[form].Name, Element: c.Entities[form].Element,
			Line: "line", Level: 30, HP: 900, MaxHP: 1200, Fertility: 3, Status: protocol.PetResting, Stance: protocol.StanceAssist,
		}
		if i%2 == 0 {
			pet.Name, pet.Shimmering = "Wilhelmina Moonbeams", true
			pet.Quirks = game.Quirks(strings.Join(quirks[i%4:][:content.MaxQuirks], " "))
		}
		pets = append(pets, pet)
	}
	return pets
}

func fillPets(b *desktest.Bench) {
	c := b.Game.Catalog
	b.Game.Roster.Pets, b.Game.Stable.Pets = manyPets(c, "r", c.Rules.RosterCap), manyPets(c, "s", c.Rules.StableCapacity-1)
	pets := b.Game.Roster.Pets
	pets[1].Status, pets[2].Status, pets[2].ReviveIn, pets[3].Status = protocol.PetActive, protocol.PetDead, 119, protocol.PetDormant
	b.Game.Evolutions = []game.Evolution{{Pet: "r0", HasLevel: true, HasItem: true, HasCondition: true}}
	for _, id := range slices.Sorted(maps.Keys(c.Forms)) {
		if c.Entities[id].Rideable { // so that the first has every button
			pets[0].Entity = id
		}
	}
	b.Game.Stable.Eggs = nil
	for i := range c.Rules.Eggs {
		b.Game.Stable.Eggs = append(b.Game.Stable.Eggs, game.Egg{Entity: pets[i].Entity, SpeciesName: pets[i].SpeciesName, Travelled: int32(500 * i), Needed: 1000})
	}
}

// clickIfThere uses a control that only a narrow window has.
func clickIfThere(b *desktest.Bench, name string) {
	if b.Frame(input.Frame{}); slices.Contains(b.UI.Stops(name), name) {
		b.Click(name)
	}
}

func TestThePetsWindowFits(t *testing.T) {
	onEveryPetScreen(t, func(t *testing.T, on kittest.Screen) {
		b := petWorld(t, on, keymap.Pets)
		for _, state := range []string{"empty", "full"} {
			for _, tab := range []string{guideTab, eggsTab, stableTab, rosterTab} {
				b.Click("pets.tab." + tab)
				b.WantFit("pets.", tab+"-"+state)
			}
			fillPets(b)
		}
		b.Click("pets.list.1.tick")
		b.WantFit("pets.", "ticked")
		for i := range 4 {
			b.Click(fmt.Sprintf("pets.list.%d.row", i))
			b.WantFit("pets.", fmt.Sprint("card", i))
			clickIfThere(b, "pets.back")
		}
	})
}

func TestTheFieldGuideFits(t *testing.T) {
	onEveryPetScreen(t, func(t *testing.T, on kittest.Screen) {
		b := petWorld(t, on, keymap.Pets)
		for _, entry := range b.Game.Catalog.Guide {
			b.Game.Guide.Seen, b.Game.Guide.Tamed = append(b.Game.Guide.Seen, entry.Mob), append(b.Game.Guide.Tamed, entry.Mob)
		}
		for i, id := range slices.Sorted(maps.Keys(b.Game.Catalog.Milestones)) {
			b.Game.Collection.Milestones = append(b.Game.Collection.Milestones, game.MilestoneProgress{ID: id, Have: int32(100 - i%5), Need: 100, Claimed: i == 0})
		}
		b.Click("pets.tab.guide")
		b.WantFit("pets.", "grid")
		pages := b.Game.GuidePages()
		for _, page := range pages {
			b.Game.Collection.Shimmering = append(b.Game.Collection.Shimmering, page.Form)
		}
		if on.Name != "phone" { // its grid shows them all at once
			pages = pages[:2]
		}
		for i, page := range pages {
			b.Click("pets.guide.grid." + string(keyOf(page)))
			b.WantFit("pets.", fmt.Sprint("page", i))
			clickIfThere(b, "pets.guide.back")
		}
		b.Click("pets.guide.rewards")
		b.WantFit("pets.", "rewards")
	})
}

func TestAKeepersPagesFit(t *testing.T) {
	onEveryPetScreen(t, func(t *testing.T, on kittest.Screen) {
		b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceKeeper})
		b.Use(on)
		b.Game.Catalog = b.Bundled().Public
		for _, state := range []string{"empty", "full"} {
			for _, page := range [][2]string{{"stable", "roster"}, {"stable", "stable"}, {"breed", "parents"}, {"breed", "mates"}} {
				b.Click("dialog.tab." + page[0])
				clickIfThere(b, "dialog."+page[0]+".show."+page[1])
				b.WantFit("dialog.", page[1]+"-"+state)
			}
			fillPets(b)
		}
		b.Click("dialog.breed.list.0.choose")
		b.Click("dialog.breed.list.0.choose")
		b.Frame(input.Frame{})
		ask, pet := b.Intents[0].(*game.Breed), b.Game.Roster.Pets[0]
		answer := &game.Pairing{First: ask.First, Second: ask.Second, Entity: pet.Entity, SpeciesName: pet.SpeciesName, Shimmer: 1.0 / 256}
		for _, id := range slices.Sorted(maps.Keys(b.Game.Catalog.Quirks))[:2*content.MaxQuirks] {
			answer.Quirks = append(answer.Quirks, game.QuirkChance{Quirk: id, Chance: 0.417})
		}
		b.Game.Stable.Pairing = answer
		b.WantFit("dialog.", "odds")
		answer.Refusal = "You carry as many eggs as you can. Travel until one of them has hatched."
		b.WantFit("dialog.", "refused")
	})
}

func TestEvolvingAndHatchingFit(t *testing.T) {
	onEveryPetScreen(t, func(t *testing.T, on kittest.Screen) {
		b := petWorld(t, on)
		c := new(*b.Game.Catalog)
		b.Game.Catalog, c.Forms = c, maps.Clone(c.Forms)
		b.Game.Roster.Pets = manyPets(c, "r", 1)
		pet := &b.Game.Roster.Pets[0]
		b.OpenFor("window.evolve", "r0")
		b.WantFit("evolve.", "none")
		// The pet was never named, and its form is given four branches.
		var branching content.Form
		for _, id := range slices.Sorted(maps.Keys(c.Forms)) {
			branching.Evolves = append(branching.Evolves, c.Forms[id].Evolves...)
		}
		pet.Name, branching.Evolves = pet.SpeciesName, slices.DeleteFunc(branching.Evolves, func(way content.Evolution) bool { return way.Into == pet.Entity })[:4]
		c.Forms[pet.Entity] = branching
		for _, way := range branching.Evolves {
			b.Game.Evolutions = append(b.Game.Evolutions, game.Evolution{Pet: pet.ID, Into: way.Into, MaxHP: 1400})
		}
		b.WantFit("evolve.", "choice")
		pet.Entity = b.Game.Evolutions[0].Into
		pet.SpeciesName = c.Forms[pet.Entity].Name
		b.WantFit("evolve.", "gathering")
		b.WantFit("evolve.", "evolved")
		b.Click("evolve.done")

		b.Game.Stable.Hatched = []*game.Hatched{{Pet: manyPets(c, "h", 1)[0], Stabled: true}}
		b.WantFit("hatch.", "egg")
		b.WantFit("hatch.", "hatched")
	})
}

func TestATrialFits(t *testing.T) {
	onEveryPetScreen(t, func(t *testing.T, on kittest.Screen) {
		b := petWorld(t, on)
		id, pets := slices.Sorted(maps.Keys(b.Game.Catalog.Trials))[0], manyPets(b.Game.Catalog, "r", 6)
		b.Game.Trial.Shown, b.Game.Trial.Table = &game.TrialShown{Trial: id}, &game.TrialTable{Trial: id}
		b.WantFit("trial.", "empty")
		best := game.TrialBest{Waves: 120, Millis: 3_599_000}
		for _, pet := range pets {
			best.Pets = strings.TrimSpace(best.Pets + " " + string(pet.Entity))
		}
		for i := range 20 {
			b.Game.Trial.Table.Top = append(b.Game.Trial.Table.Top, game.TrialRank{Rank: int32(i + 1), Name: "Wilhelmina Moons", Best: best})
		}
		b.Game.Trial.Table.Own = game.TrialRank{Rank: 4321, Name: "Ash", Best: game.TrialBest{Waves: 6}}
		b.WantFit("trial.", "table")
		b.Game.Trial.Run = game.TrialRun{Trial: id, Wave: 12, Element: pets[0].Element, Mob: pets[0].Entity}
		b.WantFit("wave.", "alone")
		pets[2].Name = "Bartholomew Whiskers"
		b.Game.Roster.Pets = pets[:3]
		b.WantFit("wave.", "pause")
	})
}

// onAPhoneByEachDevice runs a test in which use works a control by finger, by gamepad, and by keyboard alone.
func onAPhoneByEachDevice(t *testing.T, start func(*testing.T) *desktest.Bench, test func(b *desktest.Bench, use func(names ...string))) {
	for _, device := range []string{"finger", "pad", "keyboard"} {
		t.Run(device, func(t *testing.T) {
			b := start(t)
			b.Use(kittest.Screen{Size: gmath.Vec{X: 390, Y: 844}, Fingers: device == "finger"})
			test(b, func(names ...string) {
				for _, name := range names {
					switch window, control, _ := strings.Cut(name, "."); device {
					case "finger":
						b.Click(name)
					case "pad":
						b.SteerTo(window+".", control)
						b.Push(keymap.PadA)
					default:
						tabTo(b, name)
						b.Strike("Enter")
					}
				}
			})
		})
	}
}

func tabTo(b *desktest.Bench, name string) {
	b.T.Helper()
	b.UI.Navigate(true)
	b.Frame(input.Frame{})
	for presses := 0; b.UI.Focused() != name; presses++ {
		// A long list lies between the focus and the end, so tabs are reached backwards.
		if b.Press(keymap.Chord{Key: "Tab", Shift: strings.Contains(name, ".tab.")}); presses > 100 {
			b.T.Fatalf("Tab does not lead to %s", name)
		}
	}
}

func TestPetsAreChosenRenamedAndReleasedByEachDevice(t *testing.T) {
	onAPhoneByEachDevice(t, withPets, func(b *desktest.Bench, use func(...string)) {
		quill := []protocol.PetID{"q"}
		use("pets.list.1.row", "pets.stance.gentle")
		b.WantSent(&protocol.PetOrder{Verb: protocol.PetSetStance, Pets: quill, Stance: protocol.StanceGentle})
		use("pets.suggest", "pets.rename")
		name := b.Intents[0].(*protocol.PetOrder).Name
		b.WantSent(&protocol.PetOrder{Verb: protocol.PetRename, Pets: quill, Name: name})
		b.WantText(name)
		use("pets.release", "confirm.yes", "pets.back", "pets.list.0.tick", "pets.list.2.tick", "pets.releaseTicked", "confirm.yes")
		b.WantSent(&protocol.PetOrder{Verb: protocol.PetRelease, Pets: quill}, &protocol.PetOrder{Verb: protocol.PetRelease, Pets: []protocol.PetID{"b", "d"}})
	})
}

func TestPetsAreStoredFetchedAndBredByEachDevice(t *testing.T) {
	onAPhoneByEachDevice(t, atTheKeepers, func(b *desktest.Bench, use func(...string)) {
		use("dialog.stable.roster.list.0.store", "dialog.stable.show.stable", "dialog.stable.list.1.fetch")
		b.WantSent(&game.StableOrder{Mob: tinker, Verb: game.StableStore, Pet: "bolt"}, &game.StableOrder{Mob: tinker, Verb: game.StableFetch, Pet: "g197"})
		use("dialog.tab.breed", "dialog.breed.list.0.choose", "dialog.breed.list.0.choose")
		b.Frame(input.Frame{})
		b.Game.Stable.Pairing = &game.Pairing{First: "bolt", Second: "g198", Entity: "goat", SpeciesName: "Goat"}
		use("dialog.breed.breed")
		b.WantSent(&game.Breed{First: "bolt", Second: "g198"}, &game.Breed{Mob: tinker, First: "bolt", Second: "g198", Fertility: 3})
	})
}

func TestAPetIsEvolvedByEachDevice(t *testing.T) {
	onAPhoneByEachDevice(t, withPets, func(b *desktest.Bench, use func(...string)) {
		b.Game.Evolutions = []game.Evolution{{Pet: "b", Into: "ibex"}, {Pet: "b", Into: "ram", HasLevel: true, HasItem: true, HasCondition: true}}
		use("pets.list.0.row", "pets.evolve", "evolve.into.ibex", "evolve.into.ram", "evolve.confirm")
		b.WantSent(&game.Evolve{Pet: "b", Into: "ram"})
	})
}

func TestTheCrossWalksDownAStableThatDrawsOnlyWhatIsInView(t *testing.T) {
	b := atTheKeepers(t)
	b.SteerTo("dialog.", "stable.list.0.fetch")
	b.Push(append(slices.Repeat([]keymap.Key{keymap.PadDown}, 30), keymap.PadA)...)
	b.WantSent(&game.StableOrder{Mob: tinker, Verb: game.StableFetch, Pet: "g168"})
}
