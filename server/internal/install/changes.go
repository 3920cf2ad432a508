package install

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/pack"
)

// Change is something to do to the installed packs. It fills in a Plan's Writes, In and Out.
type Change func(datadir.Shelf) (Plan, error)

// Prepare checks an archive, and returns it as it would be installed: with only what a pack may hold.
func Prepare(archive []byte) ([]byte, error) {
	p, err := pack.Read(archive, datadir.IsContent)
	if err != nil {
		return nil, err
	}
	return p.Zip()
}

// Add installs what Prepare has returned: on top, or in the place of a pack with the same id.
func Add(archive []byte) Change {
	return func(shelf datadir.Shelf) (plan Plan, err error) {
		file := datadir.FileOf(archive)
		if plan.In, err = datadir.OpenPack(file); err != nil {
			return plan, err
		}
		old, upgrade := find(shelf, plan.In.ID)
		switch plan.Out = old.Pack; {
		case upgrade && shelf.File(old.File).Sum == file.Sum:
		case upgrade:
			plan.Writes = []Write{{previous(old.ID), shelf.File(old.File).Data}, {old.File, archive}}
		default:
			// An id in the order means nothing until its pack is there.
			plan.Writes = []Write{ordering(append(ids(shelf), plan.In.ID)), {freeName(shelf, plan.In.ID), archive}}
		}
		return plan, nil
	}
}

// Remove takes a pack out, and keeps it for Revert. A file that cannot be opened goes by its name.
func Remove(id string) Change {
	return func(shelf datadir.Shelf) (plan Plan, err error) {
		old, found := find(shelf, id)
		if !found {
			if old.File = id + ".zip"; !datadir.IsPackFile(old.File) || path.Base(id) != id || shelf.File(old.File).Data == nil {
				return plan, notInstalled(shelf, id)
			}
		}
		for _, other := range shelf.Installed() {
			if found && slices.ContainsFunc(other.Requires, func(r pack.Requirement) bool { return r.ID == id }) {
				return plan, fmt.Errorf("the pack %q requires %q; remove that one first", other.ID, id)
			}
		}
		return Plan{Out: old.Pack, Writes: []Write{{previous(id), shelf.File(old.File).Data}, {old.File, nil}}}, nil
	}
}

// Revert brings back what the last upgrade or removal of a pack took out. What it replaces is kept in turn.
func Revert(id string) Change {
	return func(shelf datadir.Shelf) (plan Plan, err error) {
		kept := shelf.File(previous(id))
		if kept.Data == nil {
			return plan, fmt.Errorf("no earlier version of the pack %s is kept", yamlfile.Quote(id))
		}
		if plan.In, err = datadir.OpenPack(kept); err != nil {
			return plan, fmt.Errorf("%s: %w", previous(id), err)
		}
		now, installed := find(shelf, id)
		if !installed {
			now.File = freeName(shelf, id)
		}
		plan.Out, plan.Writes = now.Pack, []Write{{now.File, kept.Data}, {previous(id), shelf.File(now.File).Data}}
		return plan, nil
	}
}

// Reorder takes the id of every installed pack, the lowest first.
func Reorder(order []string) Change {
	return func(shelf datadir.Shelf) (plan Plan, err error) {
		if !slices.Equal(slices.Sorted(slices.Values(order)), slices.Sorted(slices.Values(ids(shelf)))) {
			return plan, fmt.Errorf("the order has to name each installed pack once, and they are: %s", strings.Join(ids(shelf), " "))
		}
		for _, p := range shelf.Installed() {
			for _, r := range p.Requires {
				if slices.Index(order, r.ID) > slices.Index(order, p.ID) {
					return plan, fmt.Errorf("the pack %q requires %q, so it has to lie above that", p.ID, r.ID)
				}
			}
		}
		return Plan{Writes: []Write{ordering(order)}}, nil
	}
}

// Kept lists what Revert can bring back.
func Kept(shelf datadir.Shelf) (kept []pack.Manifest) {
	files, _ := shelf.Files() // the shelf's problems tell of a file that cannot be read
	for name, file := range files {
		if !strings.HasPrefix(name, datadir.PreviousPacks) {
			continue
		}
		if m, err := pack.ReadManifest(file.Data, datadir.IsContent); err == nil && name == previous(m.ID) {
			kept = append(kept, m)
		}
	}
	slices.SortFunc(kept, func(a, b pack.Manifest) int { return strings.Compare(a.ID, b.ID) })
	return kept
}

func previous(id string) string { return datadir.PreviousPacks + id + ".zip" }

// freeName avoids a file that the host has put there under another pack's id.
func freeName(shelf datadir.Shelf, id string) string {
	name := id + ".zip"
	for n := 2; shelf.File(name).Data != nil; n++ {
		name = fmt.Sprintf("%s-%d.zip", id, n)
	}
	return name
}

func ordering(ids []string) Write {
	return Write{datadir.PackOrder, []byte(strings.Join(ids, "\n") + "\n")}
}

func ids(shelf datadir.Shelf) (all []string) {
	for _, p := range shelf.Installed() {
		all = append(all, p.ID)
	}
	return all
}

func find(shelf datadir.Shelf, id string) (datadir.Installed, bool) {
	if i := slices.Index(ids(shelf), id); i >= 0 {
		return shelf.Installed()[i], true
	}
	return datadir.Installed{}, false
}

func notInstalled(shelf datadir.Shelf, id string) error {
	return fmt.Errorf("no pack with the id %s is installed%s", yamlfile.Quote(id), yamlfile.Hint(id, ids(shelf)))
}
