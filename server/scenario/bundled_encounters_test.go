package scenario_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
)

// encounter is a fight that the bundled game puts in a player's way.
type encounter struct {
	foe  *content.Entity
	pair bool
	// dungeon is set for a boss.
	dungeon delve
}

func (e encounter) String() string {
	if e.pair {
		return e.foe.Name + " × 2"
	}
	return e.foe.Name
}

// encounters follows the loaders, so that nobody picks the list: each foe outside the dungeons alone,
// again as a pair if it attacks on sight and lives in company, and each boss.
func encounters(catalog *content.Catalog) (list []encounter) {
	add := func(e encounter) {
		if !slices.ContainsFunc(list, func(known encounter) bool { return known.foe == e.foe && known.pair == e.pair }) {
			list = append(list, e)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(catalog.Loaders)) {
		dungeon := slices.IndexFunc(dungeons, func(d delve) bool { return string(d.dungeon) == string(id) })
		for _, rule := range catalog.Loaders[id].Rules {
			switch foe := catalog.Entities[rule.Mob]; {
			case foe.Aggression == content.Friendly || foe.CoreFaction == catalog.World.Player.CoreFaction:
			case dungeon < 0:
				add(encounter{foe: foe})
				if foe.Aggression != content.Passive && rule.Count > 1 {
					add(encounter{foe: foe, pair: true})
				}
			case foe.Boss:
				add(encounter{foe: foe, dungeon: dungeons[dungeon]})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b encounter) int { return a.foe.Level - b.foe.Level })
	return list
}

// times returns the mean seconds that the encounter takes with each species. All of them get the same
// seeds and owners: the classes take turns, and first says which seed and class begin.
func (e encounter) times(t *testing.T, species []*content.Entity, first, each int) (seconds []float64) {
	f, classes := bout{foe: e.foe, level: e.foe.Level, pair: e.pair, abilities: true}, formula.PlayerClasses()
	arena := f.arena(bundled(t), species...)
	for _, f.pet = range species {
		var sum tally
		for turn := first; turn < first+each; turn++ {
			f.class = classes[turn%len(classes)]
			f.fight(newPlaytest(t, arena, uint64(turn)), &sum)
		}
		seconds = append(seconds, sum.toWin/float64(each))
	}
	return seconds
}

// bossTimes is times for a party of three who all have the species. It counts the fights that they win.
func (e encounter) bossTimes(t *testing.T, species []*content.Entity, each int) (seconds []float64) {
	d := e.dungeon
	d.only, d.classes = e.foe.ID, []formula.Class{formula.Warrior, formula.Cleric, formula.Mage}
	for _, d.pet = range species {
		got := d.run(t, each)
		if got.bossFights == 0 {
			t.Fatalf("a party with the %s never beats %s", d.pet.Name, e)
		}
		seconds = append(seconds, got.bossTime.Seconds()/float64(got.bossFights))
	}
	return seconds
}

// mean is a running average.
type mean struct{ sum, count float64 }

func (m *mean) add(x float64) { m.sum, m.count = m.sum+x, m.count+1 }

func (m *mean) value() float64 { return m.sum / m.count }

// The right pets are all the species whose element is strong against the foe's, and the wrong ones all that are
// weak. The best is the one that ends the fight soonest, and those that tie share the credit.
func TestBalanceOfChoosingAPet(t *testing.T) {
	t.Parallel()
	catalog := bundledWorld(t)
	species, list := everySpecies(catalog), encounters(catalog)
	if *delves == 0 {
		list = slices.DeleteFunc(list, func(e encounter) bool { return e.foe.Boss })
	}
	bySpecies := newTable(t, "Pet", "Element", "Best in", "Its fights, against the average pet's")
	figures := newTable(t, "Encounter", "Level", "Element", "Right pet", "Wrong pet", "Sooner by", "Best")
	var sooner mean
	best, pace := make([]float64, len(species)), make([]mean, len(species))
	for n, e := range list {
		var seconds []float64
		if e.foe.Boss {
			seconds = e.bossTimes(t, species, max(2, *delves/5))
		} else {
			seconds = e.times(t, species, n, max(1, *fights/60*4))
		}
		var right, wrong, all mean
		var winners []string
		for i, pet := range species {
			all.add(seconds[i])
			switch catalog.Elements.Matchup(pet.Element, e.foe.Element) {
			case content.MatchupStrong:
				right.add(seconds[i])
			case content.MatchupWeak:
				wrong.add(seconds[i])
			}
			if seconds[i] == slices.Min(seconds) {
				winners = append(winners, pet.Name)
			}
		}
		for i, pet := range species {
			if pace[i].add(seconds[i] / all.value()); slices.Contains(winners, pet.Name) {
				best[i] += 1 / float64(len(winners)*len(list))
			}
		}
		cells := []string{"", "", ""}
		if e.foe.Element != "" {
			saved := 1 - right.value()/wrong.value()
			sooner.add(saved)
			cells = []string{fmt.Sprintf("%.1f s", right.value()), fmt.Sprintf("%.1f s", wrong.value()), percent(saved)}
		}
		figures.row(e.String(), fmt.Sprint(e.foe.Level), cmp.Or(string(e.foe.Element), "none"), cells[0], cells[1], cells[2], strings.Join(winners, ", "))
	}
	figures.row(fmt.Sprint("Mean of ", sooner.count), "", "", "", "", fmt.Sprintf("%.1f%%", 100*sooner.value()), "")
	wantWithin(t, "the time that the right pet saves", sooner.value(), 0.25-leeway(0.04), 0.4)
	for i, pet := range species {
		wantWithin(t, "the share of encounters in which the best is the "+pet.Name, best[i], 0, 0.25)
		bySpecies.row(pet.Name, string(pet.Element), percent(best[i]), percent(pace[i].value()))
	}
}

// An element needs foes that call for it, and each foe an answer that lives near its level.
func TestBalanceOfElements(t *testing.T) {
	catalog := bundledWorld(t)
	calls := map[content.ElementID][]int{}
	for _, e := range encounters(catalog) {
		if e.foe.Element == "" || e.pair {
			continue
		}
		answered := false
		for _, pet := range tameable(catalog) {
			near := pet.Level >= e.foe.Level-7 && pet.Level <= e.foe.Level+1
			answered = answered || near && !pet.Boss && catalog.Elements.Matchup(pet.Element, e.foe.Element) == content.MatchupStrong
		}
		want(t, "a strong pet near the level of "+e.String(), answered, true)
		for id := range catalog.Elements {
			if catalog.Elements.Matchup(id, e.foe.Element) == content.MatchupStrong {
				calls[id] = append(calls[id], e.foe.Level)
			}
		}
	}
	figures := newTable(t, "Element", "Strong against foes of the levels")
	for _, id := range slices.Sorted(maps.Keys(catalog.Elements)) {
		wantWithin(t, "the foes that call for "+string(id), float64(len(calls[id])), 6, 15)
		figures.row(string(id), fmt.Sprint(calls[id]))
	}
}

// The first pet is most often a goat, and bees are strong against it. With no ability, its owner must
// pay no more than for an even fight at the foe's level, and still win from a level below.
func TestBalanceOfAFirstGoat(t *testing.T) {
	catalog := bundled(t)
	figures := newTable(t, "Foe", "Owner's level", "Wins", "Health lost")
	for _, foe := range []*content.Entity{catalog.Entities["bee"], catalog.Entities["wolf"]} {
		for _, level := range []int{foe.Level, foe.Level - 1} {
			var won, cost mean
			for _, class := range formula.PlayerClasses() {
				got := bout{class: class, foe: foe, level: level, pet: catalog.Entities["goat"]}.run(t, catalog, *fights/8)
				won.add(got.won)
				cost.add(got.cost)
			}
			wantWithin(t, fmt.Sprintf("wins against a %s at level %d", foe.Name, level), won.value(), 0.95-leeway(0.05), 1)
			if level == foe.Level {
				wantWithin(t, "health lost to a "+foe.Name, cost.value(), 0, 0.5)
			}
			figures.row(foe.Name, fmt.Sprint(level), percent(won.value()), percent(cost.value()))
		}
	}
}
