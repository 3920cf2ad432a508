package scenario_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

var (
	fights     = flag.Int("fights", 24, "fights behind each figure of the balance tests")
	everyClass = flag.Bool("every-class", false, "play all the bundled quests with each class, not just one")
)

var measuredLevels = []int{1, 5, 10, 20}

// table prints Markdown under -v, as docs/balance.md has it.
type table struct{ strings.Builder }

func newTable(t *testing.T, headings ...string) *table {
	var b table
	b.row(headings...)
	b.WriteString(strings.Repeat("|---", len(headings)) + "|\n")
	t.Cleanup(func() {
		if testing.Verbose() {
			fmt.Printf("\n%s\n", b.String())
		}
	})
	return &b
}

func (b *table) row(cells ...string) { b.WriteString("| " + strings.Join(cells, " | ") + " |\n") }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func wantWithin(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	if !(got >= least && got <= most) {
		t.Errorf("%s = %.2f, want %v to %v", what, got, least, most)
	}
}

// leeway widens a target for the quick tests, whose few fights leave more to chance. `make balance` gets none.
func leeway(quick float64) float64 {
	if *fights >= 240 {
		return 0
	}
	return quick
}

func TestBalanceOfAnEvenFight(t *testing.T) {
	catalog := bundled(t)
	figures := newTable(t, "Level", "Class", "Length", "Health lost", "One hit", "Pet's share", "With abilities: length", "Health lost", "Largest blow")
	for _, level := range measuredLevels {
		for _, class := range formula.PlayerClasses() {
			who, mob := fmt.Sprintf("level %d %s: ", level, class), plainMob(level)
			plain := bout{class: class, foe: mob}.run(t, catalog, *fights)
			helped := bout{class: class, foe: mob, pet: mob}.run(t, catalog, 3**fights) // a ratio of two sums is noisier
			skilled := bout{class: class, foe: mob, abilities: true}.run(t, catalog, *fights)
			wantWithin(t, who+"seconds", plain.seconds, 6, 15)
			wantWithin(t, who+"health lost", plain.cost, 0.3, 0.5)
			wantWithin(t, who+"one hit", plain.hit, 0.1, 0.25)
			wantWithin(t, who+"the pet's share", helped.petShare(), 0.4, 0.6)
			wantWithin(t, who+"seconds with abilities", skilled.seconds, 6, plain.seconds)
			wantWithin(t, who+"the largest blow", skilled.burst, plain.hit, 0.5)
			figures.row(fmt.Sprint(level), string(class), fmt.Sprintf("%.1f s", plain.seconds), percent(plain.cost), percent(plain.hit),
				percent(helped.petShare()), fmt.Sprintf("%.1f s", skilled.seconds), percent(skilled.cost), percent(skilled.burst))
		}
	}
}

func TestBalanceOfElites(t *testing.T) {
	catalog := bundled(t)
	var elites []*content.Entity
	for _, level := range measuredLevels {
		elites = append(elites, plainElite(level))
	}
	for _, id := range slices.Sorted(maps.Keys(catalog.Entities)) {
		if mob := catalog.Entities[id]; mob.Elite && !inDungeon(bundledWorld(t), id) {
			elites = append(elites, mob)
		}
	}
	forACrowd := plainMob(10)
	forACrowd.Name, forACrowd.Elite = "Default stats", true
	figures := newTable(t, "Elite", "Level", "Class", "Wins alone", "With a pet and abilities", "Health lost", "Two friends")
	for _, elite := range append(elites, forACrowd) {
		for _, class := range formula.PlayerClasses() {
			who, n := fmt.Sprintf("%s against %s, level %d: wins ", class, elite.Name, elite.Level), *fights/3
			alone := bout{class: class, foe: elite}.run(t, catalog, n)
			helped := bout{class: class, foe: elite, pet: plainMob(elite.Level), abilities: true}.run(t, catalog, n)
			friends := bout{class: class, foe: elite, friend: true, abilities: true}.run(t, catalog, n)
			wantWithin(t, who+"alone", alone.won, 0, 0.1)
			if elite != forACrowd {
				wantWithin(t, who+"with a pet and abilities", helped.won, 0.8, 1)
				wantWithin(t, who+"with a friend", friends.won, 0.8, 1)
			}
			figures.row(elite.Name, fmt.Sprint(elite.Level), string(class), percent(alone.won), percent(helped.won), percent(helped.cost), percent(friends.won))
		}
	}
}

// A species fights with its class's abilities and its own, so it is set against
// an owner who uses theirs, in a fight long enough for cooldowns to count.
func TestBalanceOfEachSpecies(t *testing.T) {
	catalog := bundled(t)
	figures := newTable(t, "Pet", "Class", "Level", "Share", "Owner's health lost", "Share at level 20", "Owner's health lost")
	kinds := append([]*content.Entity{plainMob(1)}, everySpecies(catalog)...)
	for _, pet := range kinds {
		t.Run(pet.Name, func(t *testing.T) {
			// Below level 5 a pet has too little health to see such a fight out.
			first := max(pet.Level, 5)
			cells := []string{pet.Name, string(pet.Class), fmt.Sprint(first)}
			for _, level := range []int{first, formula.MaxLevel} {
				var share, cost float64
				for _, class := range formula.PlayerClasses() {
					got := bout{class: class, foe: plainElite(level), pet: pet, abilities: true}.run(t, catalog, *fights/8)
					share, cost = share+got.petShare()/4, cost+got.cost/4
				}
				wantWithin(t, fmt.Sprintf("the share of %s at level %d", pet.Name, level), share, 0.35-leeway(0.05), 0.65+leeway(0.1))
				cells = append(cells, percent(share), percent(cost))
			}
			figures.row(cells...)
		})
	}
}

// tameable returns the templates that can be tamed, the lowest level first.
func tameable(catalog *content.Catalog) (mobs []*content.Entity) {
	for _, id := range slices.Sorted(maps.Keys(catalog.Entities)) {
		if mob := catalog.Entities[id]; mob.Tameable || mob.Bonds() || catalog.RuleFor(id) != nil {
			mobs = append(mobs, mob)
		}
	}
	slices.SortStableFunc(mobs, func(a, b *content.Entity) int { return a.Level - b.Level })
	return mobs
}

// everySpecies returns the templates that can be tamed, and then their grown forms.
func everySpecies(catalog *content.Catalog) []*content.Entity {
	species := tameable(catalog)
	for i := 0; i < len(species); i++ {
		for _, way := range species[i].Evolves {
			species = append(species, catalog.Entities[way.Into])
		}
	}
	return species
}

func TestNoAbilityOfABeginnerKillsAWholeLevel1Animal(t *testing.T) {
	catalog := bundled(t)
	for _, animal := range tameable(catalog) {
		for level := 1; animal.Level == 1 && level <= 2; level++ {
			for _, class := range formula.PlayerClasses() {
				// It is given the health to outlast every ability, and to take some crits.
				const lives = 6
				tough := *animal
				tough.UseDefaultStats, tough.FightsBack, tough.Stats.Health = false, false, new(lives*animal.FightingStats().Health)
				got := bout{class: class, foe: &tough, level: level, abilities: true}.run(t, catalog, 2)
				wantWithin(t, fmt.Sprintf("a level %d %s's largest blow on %s", level, class, animal.Name), got.burst*lives, 0.1, 0.99)
			}
		}
	}
}
