package pack

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Stack sorts packs, the lowest first: as wanted lists their ids, then the others by id,
// but each above all that it requires. Its error says which requirements are not met.
func Stack(packs []*Pack, wanted []string) ([]*Pack, error) {
	place := func(p *Pack) int {
		if i := slices.Index(wanted, p.ID); i >= 0 {
			return i
		}
		return len(wanted)
	}
	packs = slices.SortedFunc(slices.Values(packs), func(a, b *Pack) int { return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.ID, b.ID)) })
	var stacked []*Pack
	var unmet []error
	var add func(p *Pack, chain []string)
	add = func(p *Pack, chain []string) {
		if slices.Contains(stacked, p) {
			return
		} else if slices.Contains(chain, p.ID) {
			unmet = append(unmet, fmt.Errorf("packs require each other in a circle: %s → %s", strings.Join(chain, " → "), p.ID))
			return
		}
		for _, r := range p.Requires {
			i := slices.IndexFunc(packs, func(other *Pack) bool { return other.ID == r.ID })
			if i < 0 {
				unmet = append(unmet, fmt.Errorf("the pack %q requires %q, which is not installed", p.ID, r))
				continue
			}
			if CompareVersions(packs[i].Version, r.AtLeast) < 0 {
				unmet = append(unmet, fmt.Errorf("the pack %q requires %q, and that has the version %q", p.ID, r, packs[i].Version))
			}
			add(packs[i], append(chain, p.ID))
		}
		stacked = append(stacked, p)
	}
	for _, p := range packs {
		add(p, nil)
	}
	return stacked, errors.Join(unmet...)
}
