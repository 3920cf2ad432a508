package load

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// fitting chooses, for each bundled definition and map, the newest edition that
// goes with a host's files. So a folder that loaded with a release still loads.
type fitting struct {
	// report holds the problems that do not depend on the choice.
	report
	files    map[string][]file
	releases []release
	// editions holds, by slot, those of each file that differs from a release's.
	editions map[string][]edition
	memo     *memo
}

// setback is the choice of an earlier edition, by its index, and the error that called for it.
type setback struct {
	edition int
	cause   Problem
}

// setbacks are by slot. A file with none is used as it is today.
type setbacks map[string]setback

// fit loads files that have been scanned.
func fit(bundled fs.FS, scanned *loading) *loading {
	f := &fitting{report: scanned.report, files: scanned.files, editions: map[string][]edition{}, memo: scanned.memo}
	var err error
	if f.releases, err = readReleases(bundled); err != nil {
		f.errorf(yamlfile.Start(releaseFiles), "cannot read the record of releases: %v", err)
	}
	hosted := false
	for _, slot := range sortedKeys(f.files) {
		if top, _ := scanned.top(slot); top.override {
			hosted = true
			f.separate(slot)
		}
	}
	// Alone, the bundle has nothing to give way to, and its errors are errors.
	if hosted {
		f.findEditions()
	}
	l, chosen := f.settle(setbacks{})
	if !l.problems.HasErrors() {
		return l
	}
	if older := f.tryReleases(l.problems.firstError()); older != nil {
		return older
	}
	return f.explain(l, chosen)
}

// separate keeps a host's own definition apart from a bundled one of the same id, and from its picture.
func (f *fitting) separate(slot string) {
	files := f.files[slot]
	if path.Ext(slot) != ".yaml" || len(files) < 2 {
		return
	}
	own := files[1]
	node := new(report).parse(own) // its problems are reported when it is loaded
	if merges(f.releases, slot, node) {
		return
	}
	if _, said := switchIn(node, overrideKey); !said {
		f.warnf(own.start(), "the bundled game has this id too, and yours is used instead; add override: false to keep it so, or override: true to change the bundled one")
	}
	dropBundled(f.files, slot)
}

// dropBundled takes a bundled definition or map out of files, with its picture.
func dropBundled(files map[string][]file, slot string) {
	stem, _ := splitExt(slot)
	for _, slot := range []string{slot, stem + ".svg"} {
		files[slot] = slices.DeleteFunc(slices.Clone(files[slot]), func(f file) bool { return !f.override })
		if len(files[slot]) == 0 {
			delete(files, slot)
		}
	}
}

func (f *fitting) findEditions() {
	for slot, files := range f.files {
		stem, ext := splitExt(slot)
		if files[0].override || ext != ".yaml" && (ext != ".tmx" || len(files) > 1) {
			continue
		}
		editions := editionsOf(files[0], f.releases)
		// What a host overrides on purpose is never left out.
		if slices.ContainsFunc(f.files[stem+".yaml"], func(f file) bool { return f.override }) {
			editions = slices.DeleteFunc(editions, func(e edition) bool { return e.data == nil })
		}
		if _, differs := earlierThan(editions, 0); differs {
			f.editions[slot] = editions
		}
	}
}

// earlierThan returns the index of the next edition that differs from that at i.
func earlierThan(editions []edition, i int) (int, bool) {
	for next := i + 1; next < len(editions); next++ {
		if !bytes.Equal(editions[next].data, editions[i].data) {
			return next, true
		}
	}
	return 0, false
}

// settle sets back each bundled file that has an error, and then those that
// this breaks in turn, until none that has an error can go further back.
func (f *fitting) settle(start setbacks) (*loading, setbacks) {
	chosen := maps.Clone(start)
	for {
		l, moved := f.load(chosen), false
		for _, p := range slices.Clone(l.problems).sorted() {
			if _, can := l.fallbacks[p.File]; can && !p.Warning {
				delete(l.fallbacks, p.File)
				next, _ := earlierThan(f.editions[p.File], chosen[p.File].edition)
				chosen[p.File], moved = setback{next, p}, true
			}
		}
		if !moved {
			return l, chosen
		}
	}
}

// tryReleases is for an error that a changed bundled file has caused in another
// file. If that goes away with a release's editions, it keeps only those of them
// that are needed. It returns nil if the error is the host's own.
func (f *fitting) tryReleases(cause Problem) *loading {
	for i := range f.releases {
		older := setbacks{}
		for slot, editions := range f.editions {
			// A newer definition stays, since the host may have come to name it.
			at := min(i+1, len(editions)-1)
			for at > 0 && editions[at].data == nil {
				at--
			}
			if !bytes.Equal(editions[at].data, editions[0].data) {
				older[slot] = setback{at, cause}
			}
		}
		if len(older) == 0 {
			continue
		}
		if l, _ := f.settle(older); !l.problems.HasErrors() {
			return f.restore(l, older, sortedKeys(older))
		}
	}
	return nil
}

// restore takes out of older those of slots that it can do without, by halves.
// best is what older loads as.
func (f *fitting) restore(best *loading, older setbacks, slots []string) *loading {
	fewer := maps.Clone(older)
	restored := func(slot string, _ setback) bool { return slices.Contains(slots, slot) }
	maps.DeleteFunc(fewer, restored)
	if l, _ := f.settle(fewer); !l.problems.HasErrors() {
		maps.DeleteFunc(older, restored)
		return l
	}
	if half := len(slots) / 2; half > 0 {
		best = f.restore(best, older, slots[:half])
		best = f.restore(best, older, slots[half:])
	}
	return best
}

// explain returns a failed load whose errors are in today's files, which are
// the ones that a host can read.
func (f *fitting) explain(failed *loading, chosen setbacks) *loading {
	before := len(chosen)
	for _, p := range failed.problems {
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

func (f *fitting) load(chosen setbacks) *loading {
	l := newLoading(maps.Clone(f.files))
	l.problems, l.memo = slices.Clone(f.problems), f.memo
	for slot, editions := range f.editions {
		back := chosen[slot]
		if next, ok := earlierThan(editions, back.edition); ok {
			l.fallbacks[slot] = editions[next]
		}
		if back.edition > 0 {
			l.setBack(editions[0], editions[back.edition], back.cause)
		}
	}
	l.readAll()
	return l
}

// setBack puts an earlier edition in the place of today's, and says why.
func (l *loading) setBack(today, earlier edition, cause Problem) {
	slot := today.path
	l.withheld[slot] = today
	// What follows a semicolon is advice for mending the file, which is not the host's to mend.
	why, _, _ := strings.Cut(cause.Message, "; ")
	if cause.File != slot {
		why = fmt.Sprintf("%s:%d: %s", cause.File, cause.Line, why)
	}
	if earlier.data == nil {
		l.warnf(today.start(), "left out, because it does not fit your content: %s", why)
		dropBundled(l.files, slot)
		return
	}
	l.warnf(today.start(), "kept as it was in release %s, because the newer one does not fit your content: %s", earlier.release, why)
	used := []file{earlier.file}
	if slot == worldID+".yaml" {
		// Today's file also holds the defaults of the keys that are newer.
		used = []file{today.file, earlier.file}
	}
	l.files[slot] = append(used, l.files[slot][1:]...)
}
