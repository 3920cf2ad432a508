package load

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/fit"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// leniency is what the first release passed over in a host's maps, by their labels.
type leniency struct {
	// skipped are maps in JSON, plain those that are read without their extras, and unruled those that are neither instanced nor grounded.
	skipped, plain, unruled map[string]bool
}

// loadLeniently keeps a folder of the first release loading. If its errors
// go away without what that release passed over, they become warnings.
func (c *Cache) loadLeniently(laid *fit.Laid) *fit.Attempt {
	strict, suspects := c.loadWith(laid, leniency{})
	if !strict.Problems.HasErrors() || !laid.FromFirstRelease() {
		return strict
	}
	errs := slices.DeleteFunc(slices.Clone(strict.Problems), func(p Problem) bool { return p.Warning })
	// A wall can cause an error in a loader or a path, which does not name its map.
	named := suspects.namedIn(errs)
	// A dungeon stays one unless nothing else helps.
	tries := []leniency{
		{}, {named.skipped, named.plain, nil}, {named.skipped, suspects.plain, nil}, {suspects.skipped, suspects.plain, nil},
		{unruled: named.unruled}, {unruled: suspects.unruled}, named, suspects,
	}
	for i, try := range tries {
		if i == 0 || slices.ContainsFunc(tries[:i], try.equal) {
			continue
		}
		if lenient, _ := c.loadWith(laid, try); !lenient.Problems.HasErrors() {
			for _, p := range errs {
				lenient.Problems = append(lenient.Problems, source.Excuse(p, try.String()))
			}
			return lenient
		}
	}
	return strict
}

// loadWith also returns all that a leniency could cover.
func (c *Cache) loadWith(laid *fit.Laid, with leniency) (best *fit.Attempt, suspects leniency) {
	suspects = leniency{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	fewer := *laid
	fewer.Files = maps.Clone(laid.Files)
	for _, slot := range laid.Files.Slots(".tmx") {
		f, _ := laid.Files.Top(slot)
		if _, ext := source.SplitExt(f.Path); ext == ".tmj" {
			suspects.skipped[f.Label] = true
		}
		if below := laid.Files[slot][:len(laid.Files[slot])-1]; with.skipped[f.Label] && len(below) > 0 {
			fewer.Files[slot] = below
		} else if with.skipped[f.Label] {
			delete(fewer.Files, slot)
		}
	}
	best = fit.Load(&fewer, func(a *fit.Attempt) *content.Catalog {
		l := newLoading(a, c)
		l.lenient = with
		catalog := l.readAll()
		for id, places := range l.Places {
			if f, _ := l.Files.Top(defs.Maps.Stem(string(id)) + ".tmx"); f.Override && !suspects.skipped[f.Label] {
				if places.Extras {
					suspects.plain[f.Label] = true
				}
				if places.Ruled {
					suspects.unruled[f.Label] = true
				}
			}
		}
		return catalog
	})
	return best, suspects
}

func (l leniency) equal(other leniency) bool {
	return maps.Equal(l.skipped, other.skipped) && maps.Equal(l.plain, other.plain) && maps.Equal(l.unruled, other.unruled)
}

func (l leniency) namedIn(errs Problems) leniency {
	named := leniency{maps.Clone(l.skipped), maps.Clone(l.plain), maps.Clone(l.unruled)}
	unnamed := func(label string, _ bool) bool {
		return !slices.ContainsFunc(errs, func(p Problem) bool { return p.File == label || strings.Contains(p.Message, label) })
	}
	maps.DeleteFunc(named.skipped, unnamed)
	maps.DeleteFunc(named.plain, unnamed)
	maps.DeleteFunc(named.unruled, unnamed)
	return named
}

// String ends a sentence about an error.
func (l leniency) String() string {
	var clauses []string
	for _, label := range source.SortedKeys(l.skipped) {
		clauses = append(clauses, label+" is left out")
	}
	for _, label := range source.SortedKeys(l.plain) {
		clauses = append(clauses, fmt.Sprintf("%s is read without collides, collision shapes and layers, image layers, and properties of placed tiles", label))
	}
	for _, label := range source.SortedKeys(l.unruled) {
		clauses = append(clauses, label+" is neither instanced nor grounded")
	}
	return strings.Join(clauses, ", and ")
}
