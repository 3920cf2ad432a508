// Package install changes which packs a world has: checked first, with an account of what would change, and in one step.
package install

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/pack"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// ErrInvalid comes with a Plan whose Problems are the errors.
var ErrInvalid = errors.New("the content would have errors")

// Write replaces a file in the packs' folder, or removes it if Data is nil.
type Write struct {
	Name string
	Data []byte
}

// Plan is a Change with what would come of it.
type Plan struct {
	// In is the pack that comes, and Out the one that goes. Either may be nil.
	In, Out *pack.Pack
	// Writes is empty if there is nothing to do. Only one of them changes what is played.
	Writes []Write
	// Overrides are In's files that change or replace others, and Hidden those that others change or replace.
	Overrides, Hidden []Overlap
	// Notes are sentences about the whole game.
	Notes []string
	// Problems are the new warnings or, with ErrInvalid, the errors.
	Problems load.Problems
}

// Summary says what the plan has done, once it is carried out.
func (p Plan) Summary() string {
	switch {
	case p.In != nil && p.Out != nil:
		return fmt.Sprintf("Installed the pack %s in the place of %s", p.In.Title(), p.Out.Title())
	case p.In != nil:
		return "Installed the pack " + p.In.Title()
	case p.Out != nil:
		return "Removed the pack " + p.Out.Title()
	default:
		return "Changed the list of packs"
	}
}

// Planner is what a Change is tried with.
type Planner struct {
	Bundled fs.FS
	Load    func(datadir.Snapshot) (*content.Catalog, load.Problems)
}

// Plan loads the whole game as it would be, and writes nothing. A pack comes only into a game
// without errors. One may go from a game that has some, if that adds none.
func (p Planner) Plan(files datadir.Snapshot, change Change) (Plan, error) {
	shelf := files.Shelf()
	if _, err := shelf.Files(); err != nil {
		return Plan{}, fmt.Errorf("cannot read the packs: %w", err)
	}
	plan, err := change(shelf)
	if err != nil {
		return plan, err
	}
	for _, w := range plan.Writes {
		shelf = shelf.With(w.Name, w.Data)
	}
	before, known := p.Load(files)
	after, problems := p.Load(files.WithShelf(shelf))
	plan.Problems = slices.DeleteFunc(slices.Clone(problems), func(found load.Problem) bool {
		old := slices.ContainsFunc(known, func(k load.Problem) bool { return k.File == found.File && k.Message == found.Message })
		return old && (found.Warning || plan.In == nil)
	})
	// While a pack cannot be opened nothing else is loaded, so no other error is known to be new.
	if mends := plan.In == nil && len(files.Shelf().Problems()) > 0 && len(shelf.Problems()) == 0; plan.Problems.HasErrors() && !mends {
		plan.Problems = slices.DeleteFunc(plan.Problems, func(p load.Problem) bool { return p.Warning })
		return plan, ErrInvalid
	}
	if after != nil {
		if _, err := after.Root(compactOnly); err != nil {
			return plan, err
		}
	}
	if plan.In != nil {
		plan.Overrides, plan.Hidden = overlaps(files.WithShelf(shelf), p.Bundled, plan.In.ID)
	}
	if before != nil && after != nil {
		plan.Notes = compare(before, after)
	}
	if plan.In != nil && plan.Out != nil && pack.CompareVersions(plan.In.Version, plan.Out.Version) < 0 {
		plan.Notes = append(plan.Notes, "This version is older than the one that is installed.")
	}
	return plan, nil
}

// compactOnly makes a map's published form, to see that it can be made.
func compactOnly(m *content.Map) (content.MapHashes, error) {
	_, err := m.Compact()
	return content.MapHashes{}, err
}

// compare tells what players would notice first.
func compare(before, after *content.Catalog) (notes []string) {
	if was, now := before.World.Bundled, after.World.Bundled; was != now {
		notes = append(notes, map[bool]string{false: "The bundled world is left out.", true: "The bundled world comes back."}[now])
	}
	if before.World.Name != after.World.Name {
		notes = append(notes, fmt.Sprintf("The game's name becomes %q.", after.World.Name))
	}
	if before.World.StartMap != after.World.StartMap {
		notes = append(notes, fmt.Sprintf("New players begin on the map %q.", after.World.StartMap))
	}
	if gained := onlyIn(after, before); gained != "" {
		notes = append(notes, "The game gains "+gained+".")
	}
	if lost := onlyIn(before, after); lost != "" {
		notes = append(notes, "The game loses "+lost+". Players keep what they own, but cannot use it while it is gone.")
	}
	return notes
}

// onlyIn counts what one catalog has and the other lacks, as in "1 map, 3 items".
func onlyIn(c, other *content.Catalog) string {
	return strings.Join(slices.Concat(
		count(c.Maps, other.Maps, "map", "maps"), count(c.Entities, other.Entities, "creature", "creatures"),
		count(c.Items, other.Items, "item", "items"), count(c.Abilities, other.Abilities, "ability", "abilities"),
		count(c.Quests, other.Quests, "quest", "quests"),
	), ", ")
}

func count[ID comparable, T any](have, other map[ID]*T, one, many string) []string {
	n := 0
	for id := range have {
		if other[id] == nil {
			n++
		}
	}
	switch n {
	case 0:
		return nil
	case 1:
		return []string{"1 " + one}
	}
	return []string{fmt.Sprint(n, " ", many)}
}

// Write carries the plan out in a data folder, whose packs the caller has locked. Every
// byte is on the disk before the first file changes.
func (p Plan) Write(data datadir.Dir) error {
	var steps []datadir.Replacement
	for _, w := range p.Writes {
		step := datadir.Replacement{Folder: data.Packs(), Name: w.Name, Data: w.Data}
		defer step.Discard()
		if err := step.Stage(); err != nil {
			return err
		}
		steps = append(steps, step)
	}
	for _, step := range steps {
		if err := step.Swap(); err != nil {
			return err
		}
	}
	return nil
}
