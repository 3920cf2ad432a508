package scenario_test

import (
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
)

// timesOrders sends the pet in, and orders its ability 0.35 to 0.6 s after the bar says "Now!", which allows for a person and their connection.
func timesOrders(owner *bot) func(tick int) {
	owner.Queue(&game.GiveOrder{Order: game.OrderAttack})
	due := 0
	return func(tick int) {
		if tick == due {
			owner.Queue(&game.GiveOrder{Order: game.OrderAbility})
		} else if owner.PetBar.Open && tick > due+4 {
			due = tick + 7 + tick%6
		}
	}
}

// mashesOrders orders the ability five times a second.
func mashesOrders(owner *bot) func(tick int) {
	owner.Queue(&game.GiveOrder{Order: game.OrderAbility})
	return func(tick int) {
		if tick%4 == 0 {
			owner.Queue(&game.GiveOrder{Order: game.OrderAbility})
		}
	}
}

func TestBalanceOfOrders(t *testing.T) {
	catalog, classes := bundled(t), formula.PlayerClasses()
	figures := newTable(t, "Pet", "Level", "Left alone", "Sooner with timed orders", "Sooner with mashing")
	var timed, mashed, species float64
	for i, pet := range everySpecies(catalog) {
		if len(pet.PetAbilities) == 0 {
			continue
		}
		level := max(pet.Level, 5)
		// The species take the classes in turn, so that a few fights each cover them all.
		seconds := func(handler func(*bot) func(int)) (sum float64) {
			turns := min(len(classes), max(1, *fights/24))
			for turn := range turns {
				f := bout{class: classes[(i+turn)%len(classes)], foe: plainElite(level), pet: pet, abilities: true, handler: handler}
				sum += f.run(t, catalog, max(2, *fights/24)).seconds
			}
			return sum / float64(turns)
		}
		alone := seconds(nil)
		byTiming, byMashing := 1-seconds(timesOrders)/alone, 1-seconds(mashesOrders)/alone
		timed, mashed, species = timed+byTiming, mashed+byMashing, species+1
		figures.row(pet.Name, fmt.Sprint(level), fmt.Sprintf("%.1f s", alone), percent(byTiming), percent(byMashing))
	}
	figures.row("Mean", "", "", fmt.Sprintf("%.1f%%", 100*timed/species), fmt.Sprintf("%.1f%%", 100*mashed/species))
	wantWithin(t, "the time saved by timed orders", timed/species, 0.1, 0.3)
	// A few fights leave more to chance.
	wantWithin(t, "the time saved by mashing", mashed/species, -0.1, 0.03+0.6/float64(*fights))
}
