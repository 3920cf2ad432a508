// Package fit lays packs and a host's files over the bundled game, and chooses, for each bundled
// definition and map, the newest edition that goes with them. So a folder that loaded with a release still loads.
package fit

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// fitting is the state of one Load.
type fitting struct {
	// Report holds the problems that do not depend on the choice.
	source.Report
	files    source.Tree
	releases []release
	// editions holds, by slot, those of each file that differs from a release's.
	editions map[string][]Edition
	edited   map[string]bool
	read     func(*Attempt) *content.Catalog
}

// setback is the choice of an earlier edition, by its index, and the error that called for it.
type setback struct {
	edition int
	cause   source.Problem
}

// setbacks are by slot. A file with none is used as it is today.
type setbacks map[string]setback

// Load calls read with one choice of editions after another, and returns the attempt that fits best.
func Load(laid *Laid, read func(*Attempt) *content.Catalog) *Attempt {
	f := &fitting{Report: laid.Report, files: laid.Files, releases: laid.releases, editions: map[string][]Edition{}, read: read}
	// Alone, the bundle has nothing to give way to, and its errors are errors.
	if laid.hosted() && !laid.blank {
		f.findEditions()
		f.edited = findEditedMaps(f.files, f.releases)
	}
	a, chosen := f.settle(setbacks{})
	if !a.Problems.HasErrors() {
		return a
	}
	if older := f.tryReleases(source.FirstError(a.Problems)); older != nil {
		return older
	}
	return f.explain(a, chosen)
}

func (f *fitting) findEditions() {
	for slot, files := range f.files {
		stem, ext := source.SplitExt(slot)
		if files[0].Override || ext != ".yaml" && (ext != ".tmx" || len(files) > 1) {
			continue
		}
		editions := editionsOf(files[0], f.releases)
		// What a host overrides on purpose is never left out.
		if slices.ContainsFunc(f.files[stem+".yaml"], func(f source.File) bool { return f.Override }) {
			editions = slices.DeleteFunc(editions, func(e Edition) bool { return e.Data == nil })
		}
		if _, differs := earlierThan(editions, 0); differs {
			f.editions[slot] = editions
		}
	}
}

// earlierThan returns the index of the next edition that differs from that at i.
func earlierThan(editions []Edition, i int) (int, bool) {
	for next := i + 1; next < len(editions); next++ {
		if !bytes.Equal(editions[next].Data, editions[i].Data) {
			return next, true
		}
	}
	return 0, false
}

// settle sets back each bundled file that has an error, and then those that
// this breaks in turn, until none that has an error can go further back.
func (f *fitting) settle(start setbacks) (*Attempt, setbacks) {
	chosen := maps.Clone(start)
	for {
		a, moved := f.load(chosen), false
		for _, p := range source.Sorted(a.Problems) {
			if _, can := a.Fallbacks[p.File]; can && !p.Warning {
				delete(a.Fallbacks, p.File)
				next, _ := earlierThan(f.editions[p.File], chosen[p.File].edition)
				chosen[p.File], moved = setback{next, p}, true
			}
		}
		if !moved {
			return a, chosen
		}
	}
}

// tryReleases is for an error that a changed bundled file has caused in another
// file. If that goes away with a release's editions, it keeps only those of them
// that are needed. It returns nil if the error is the host's own.
func (f *fitting) tryReleases(cause source.Problem) *Attempt {
	for i := range f.releases {
		older := setbacks{}
		for slot, editions := range f.editions {
			// A newer definition stays, since the host may have come to name it.
			at := min(i+1, len(editions)-1)
			for at > 0 && editions[at].Data == nil {
				at--
			}
			if !bytes.Equal(editions[at].Data, editions[0].Data) {
				older[slot] = setback{at, cause}
			}
		}
		if len(older) == 0 {
			continue
		}
		if a, _ := f.settle(older); !a.Problems.HasErrors() {
			return f.restore(a, older, source.SortedKeys(older))
		}
	}
	return nil
}

// restore takes out of older those of slots that it can do without, by halves.
// best is what older loads as.
func (f *fitting) restore(best *Attempt, older setbacks, slots []string) *Attempt {
	fewer := maps.Clone(older)
	restored := func(slot string, _ setback) bool { return slices.Contains(slots, slot) }
	maps.DeleteFunc(fewer, restored)
	if a, _ := f.settle(fewer); !a.Problems.HasErrors() {
		maps.DeleteFunc(older, restored)
		return a
	}
	if half := len(slots) / 2; half > 0 {
		best = f.restore(best, older, slots[:half])
		best = f.restore(best, older, slots[half:])
	}
	return best
}

// explain returns a failed load whose errors are in today's files, which are
// the ones that a host can read.
func (f *fitting) explain(failed *Attempt, chosen setbacks) *Attempt {
	before := len(chosen)
	for _, p := range failed.Problems {
		if _, setBack := chosen[p.File]; setBack && !p.Warning {
			delete(chosen, p.File)
			delete(f.editions, p.File)
		}
	}
	if len(chosen) == before {
		return failed
	}
	return f.load(chosen)
}

func (f *fitting) load(chosen setbacks) *Attempt {
	a := &Attempt{Files: maps.Clone(f.files), Fallbacks: map[string]Edition{}, Withheld: map[string]Edition{}, Edited: f.edited}
	a.Problems = slices.Clone(f.Problems)
	for slot, editions := range f.editions {
		back := chosen[slot]
		if next, ok := earlierThan(editions, back.edition); ok {
			a.Fallbacks[slot] = editions[next]
		}
		if back.edition > 0 {
			a.setBack(editions[0], editions[back.edition], back.cause)
		}
	}
	a.Catalog = f.read(a)
	return a
}

// setBack puts an earlier edition in the place of today's, and says why.
func (a *Attempt) setBack(today, earlier Edition, cause source.Problem) {
	slot := today.Path
	a.Withheld[slot] = today
	// What follows a semicolon is advice for mending the file, which is not the host's to mend.
	why, _, _ := strings.Cut(cause.Message, "; ")
	if cause.File != slot {
		why = fmt.Sprintf("%s:%d: %s", cause.File, cause.Line, why)
	}
	if earlier.Data == nil {
		a.Warnf(today.Start(), "left out, because it does not fit your content: %s", why)
		dropBelow(a.Files, slot, 1)
		return
	}
	a.Warnf(today.Start(), "kept as it was in release %s, because the newer one does not fit your content: %s", earlier.Release, why)
	used := []source.File{earlier.File}
	if slot == source.WorldID+".yaml" {
		// Today's file also holds the defaults of the keys that are newer.
		used = []source.File{today.File, earlier.File}
	}
	a.Files[slot] = append(used, a.Files[slot][1:]...)
}
