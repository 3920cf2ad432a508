package history

import (
	"fmt"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/shared/sim"
)

// losses lists what a character has now and would not have then, but for whole pets.
func losses(now, then sim.Dossier) (list []string) {
	if now.Level > then.Level {
		list = append(list, fmt.Sprintf("levels: from %d back to %d", now.Level, then.Level))
	}
	if lost := gold(now) - gold(then); lost > 0 {
		list = append(list, fmt.Sprintf("%d gold", lost))
	}
	have, kept := items(now), items(then)
	for _, name := range slices.Sorted(maps.Keys(have)) {
		if lost := have[name] - kept[name]; lost > 0 {
			list = append(list, fmt.Sprintf("%d × %s", lost, name))
		}
	}
	earlier := pets(then)
	for _, p := range pets(now) {
		i := slices.IndexFunc(earlier, func(was sim.DossierPet) bool { return was.ID == p.ID })
		switch {
		case i < 0:
		case inEgg(then, p) && !inEgg(now, p):
			list = append(list, fmt.Sprintf("the hatching of %s, level %d, which goes back into its egg", p.Name, p.Level))
		case p.Level > earlier[i].Level || p.Kind != earlier[i].Kind:
			list = append(list, fmt.Sprintf("the growth of %s: from a level %d %s back to a level %d %s",
				p.Name, p.Level, p.Kind.Species, earlier[i].Level, earlier[i].Kind.Species))
		}
	}
	return list
}

func inEgg(d sim.Dossier, p sim.DossierPet) bool {
	return slices.ContainsFunc(d.Eggs, func(egg sim.DossierPet) bool { return egg.ID == p.ID })
}

func gold(d sim.Dossier) int64 {
	for _, letter := range d.Mail {
		d.Gold += letter.Gold
	}
	return d.Gold
}

func goods(d sim.Dossier) []sim.DossierGoods {
	all := slices.Concat(d.Worn, d.Bag)
	for _, letter := range d.Mail {
		all = append(all, letter.Holds)
	}
	return all
}

// items counts those that hold no pet, by id and upgrades.
func items(d sim.Dossier) map[string]int {
	counts := map[string]int{}
	for _, g := range goods(d) {
		name := string(g.Item)
		if g.Upgrades > 0 {
			name += fmt.Sprintf(" +%d", g.Upgrades)
		}
		if g.Pet == nil {
			counts[name] += g.Count
		}
	}
	return counts
}

func pets(d sim.Dossier) []sim.DossierPet {
	all := slices.Concat(d.Roster, d.Stable, d.Eggs)
	for _, g := range goods(d) {
		if g.Pet != nil {
			all = append(all, *g.Pet)
		}
	}
	return all
}
