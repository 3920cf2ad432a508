package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// growing has the hound evolve in some ways, into a mastiff that may go on to be a warg, or into a rare fox.
func growing(ways string) files {
	return files{
		"entities/hound/hound.yaml":     "evolves: [" + ways + "]",
		"entities/mastiff/mastiff.yaml": "{name: Great Mastiff, petStrength: 1.5, evolves: [{into: warg}]}",
		"entities/warg/warg.yaml":       "{name: Warg, petStrength: 2}",
	}
}

func TestAnEvolvedPetKeepsAllButItsFormAndSpendsItsItemOnce(t *testing.T) {
	g, ash := newGame(t, simtest.Sure, growing("{into: mastiff}"), files{
		"world.yaml": "shimmer: {oneIn: 1}", "quirks/shy.yaml": "{name: Shy, xp: 0.1}", "entities/goat/goat.yaml": "evolves: [{into: mastiff, item: fish}]",
	})
	wren := g.Join("Wren")
	ash.Load("goat")
	ash.Tame()
	ash.Type("/load item fish 3")
	g.Wait(time.Second)
	before := ash.Named("Goat")
	want(t, "its health as foretold", ash.Evolutions[0].MaxHP, (before.MaxHP*3+1)/2)

	order := &game.Evolve{Pet: before.ID, Into: "mastiff"}
	ash.Do(order, order)
	want(t, "the second click", ash.Refusal(), "Goat has already become Great Mastiff.")
	want(t, "its look to others", wren.Creatures[ash.Pet().ID].Entity, "mastiff")
	want(t, "celebrations that others saw", deeds(wren, game.DeedEvolved), 1)
	want(t, "celebrations that the owner saw", deeds(ash, game.DeedEvolved), 1)

	g.Crash()
	after := ash.Named("Goat")
	kept := func(p protocol.Pet) string {
		return fmt.Sprint(p.ID, p.Level, p.XP, p.Quirks, p.Shimmering, p.Stance, p.Status)
	}
	want(t, "what it keeps", kept(after), kept(before))
	want(t, "its species", after.SpeciesName, "Great Mastiff")
	want(t, "its health", after.HP, (before.MaxHP*3+1)/2)
	want(t, "fish", ash.Count("fish"), 2)
}

func deeds(p *simtest.Player, deed protocol.Deed) (n int) {
	for _, h := range p.Happenings {
		if h.Deed == deed {
			n++
		}
	}
	return n
}

func TestAFormsStrengthMultipliesItsDamage(t *testing.T) {
	g, ash := withBolt(t, growing("{into: warg}"), files{"world.yaml": "pets: {damageMultipliers: [5]}"})
	blow := func() float64 {
		dummy := ash.Load("dummy")
		ash.Type("/kill")
		g.Wait(10 * time.Second)
		damage := plainDamage(t, blows(ash, ash.Pet(), dummy))
		ash.Type("/purge")
		g.Wait(10 * time.Second)
		return float64(damage)
	}
	before := blow()
	ash.Type("/pet evolve Bolt")
	wantNear(t, "its blow", blow(), 2*before, 1)
}

func TestEvolutionWaitsForEveryRequirementAndForTheOwnersWord(t *testing.T) {
	g, ash := withBolt(t, growing("{into: mastiff, level: 2, item: fish, condition: gold > 5, hint: While you are rich}"),
		files{"entities/rat/rat.yaml": "{loadItems: [], stats: {experience: 50}}"})
	ash.Refused("/pet evolve bolt", "still needs: level 2; Smoked Fish; the right moment (While you are rich).")
	ash.Load("rat")
	ash.Type("/kill")
	ash.Await("Bolt reached level 2")
	ash.Type("/load item fish")
	g.Wait(10 * time.Second)
	ash.Refused("/pet evolve bolt", "still needs: the right moment")
	want(t, "ready", ash.Evolutions[0].Ready(), false)

	ash.Type("/set gold 6")
	g.Wait(3 * time.Second)
	ash.Relog()
	g.Wait(3 * time.Second)
	want(t, "ready", ash.Evolutions[0].Ready(), true)
	want(t, "its form, unasked", ash.Named("Bolt").Entity, "hound")
	ash.Type("/pet evolve bolt")
	want(t, "its form", ash.Named("Bolt").Entity, "mastiff")
}

func TestAnOwnerIsToldOnceThatAPetIsReady(t *testing.T) {
	g, ash := withBolt(t, growing("{into: mastiff, item: fish}"))
	for _, times := range []int{1, 0} {
		ash.Type("/load item fish")
		g.Wait(3 * time.Second)
		want(t, "times told", ash.Heard("Bolt is ready to evolve into Great Mastiff"), times)
		ash.Type("/drop fish")
		ash.Relog()
	}
}

func TestAPetWithSeveralFormsTakesTheOneThatIsNamed(t *testing.T) {
	_, ash := withBolt(t, growing("{into: mastiff}, {into: fox}"))
	ash.WithPet("hound", "Dig into It")
	ash.Refused("/pet evolve Bolt", "several later forms: Great Mastiff; Ember Fox")
	ash.Refused("/pet evolve Bolt into warg", "cannot take that form")
	ash.Refused("/pet evolve Nobody into fox", `no pet named "Nobody"`)
	ash.RefusedMessage(&game.Evolve{Pet: "other", Into: "fox"}, "not in your roster")
	ash.Type("/pet evolve bolt INTO great mastiff")
	ash.Type("/pet evolve Bolt")
	ash.Refused("/pet evolve Bolt", "no later form")
	want(t, "Bolt", ash.Named("Bolt").Entity, "warg")
	ash.Type("/pet evolve Dig into It into fox")
	want(t, "the resting pet's species", ash.Named("Dig into It").Species, "ember")
	want(t, "forms evolved into", fmt.Sprint(ash.Collection.Evolved), fmt.Sprint([]content.EntityID{"mastiff", "warg", "fox"}))
}

func TestAPetCannotEvolveAtTheWrongMoment(t *testing.T) {
	lines := growing("{into: mastiff, item: fish}")
	for refusal, prepare := range map[string]func(g *simtest.Game, ash, wren *simtest.Player){
		"Resurrect it first": func(_ *simtest.Game, ash, _ *simtest.Player) { ash.Type("/set hp 0 pet") },
		"during a fight": func(g *simtest.Game, ash, _ *simtest.Player) {
			ash.Load("dummy")
			ash.Type("/kill")
			g.Wait(3 * time.Second)
		},
		"during its duel": func(_ *simtest.Game, ash, wren *simtest.Player) {
			ash.Type("/duel Wren")
			wren.Type("/duel Ash")
		},
		"on offer": func(_ *simtest.Game, ash, wren *simtest.Player) {
			ash.Type("/trade Wren")
			wren.Type("/trade Ash")
			ash.Type("/trade pet Bolt")
		},
		"dormant": func(g *simtest.Game, _, _ *simtest.Player) {
			g.Reload(files{"species/hound.yaml": "disabled: true", "items/hound_charm.yaml": "disabled: true"})
		},
		"switched off": func(g *simtest.Game, _, _ *simtest.Player) {
			g.Reload(lines, files{"world.yaml": "features: {pets: no}"})
		},
	} {
		t.Run(refusal, func(t *testing.T) {
			g, ash, wren := withWren(t, lines)
			ash.WithPet("hound", "Bolt").Type("/load item fish")
			wren.WithPet("hound", "Fang")
			prepare(g, ash, wren)
			ash.Refused("/pet evolve Bolt", refusal)
			want(t, "fish", ash.Count("fish"), 1)
		})
	}
}

func TestARiderStaysOnAMountThatEvolvesUnlessItCanNoLongerCarryThem(t *testing.T) {
	m := onBolt(t, growing("{into: mastiff}"), files{"entities/mastiff/mastiff.yaml": "{rideable: yes, mount: {speed: 2}}"})
	m.ash.Type("/pet evolve Bolt")
	m.wantRiding(true)
	wantNear(t, "the new form's pace", blocksASecond(m.ash), 10, 0.01)
	m.ash.Type("/pet evolve Bolt")
	m.wantRiding(false)
}
