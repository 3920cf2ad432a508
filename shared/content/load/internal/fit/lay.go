package fit

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/wildbond/wildbond/internal/copies"
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

const (
	worldSlot = source.WorldID + ".yaml"
	// manifestSlot describes the host's files as a pack, and is no part of the game.
	manifestSlot = "pack.yaml"
)

// Layer is a pack's files, or the host's.
type Layer struct {
	// Files may be nil.
	Files fs.FS
	Label string
}

// Laid is the layers, one over another.
type Laid struct {
	// Report holds the problems of finding the files.
	source.Report
	// Files holds those that have a say. Found also has those that give way.
	Files, Found source.Tree

	releases []release
	// blank is set if the bundled world is left out.
	blank bool
	// packed is set if there are packs.
	packed bool
	// copies says, by layer, which files a command wrote.
	copies map[int]copies.Record
}

// Lay finds the files of every layer, and takes out those that have no say.
func Lay(bundled fs.FS, packs []Layer, own Layer) *Laid {
	l := &Laid{Files: source.Tree{}, copies: map[int]copies.Record{}, packed: len(packs) > 0}
	for i, layer := range slices.Concat([]Layer{{Files: bundled}}, packs, []Layer{own}) {
		if layer.Files != nil {
			l.Files.Scan(&l.Report, layer.Files, layer.Label, i)
		}
	}
	var err error
	if l.releases, err = readReleases(bundled); err != nil {
		l.Errorf(yamlfile.Start(releaseFiles), "cannot read the record of releases: %v", err)
	}
	for _, f := range l.Files[copies.File] {
		text, _ := l.Read(f, source.MaxBytes)
		l.copies[f.Layer] = copies.Parse(text)
	}
	delete(l.Files, copies.File)
	delete(l.Files, manifestSlot)

	if l.blank = saysBlank(l.Files[worldSlot]); l.blank {
		leaveOutWorld(l.Files)
	}
	l.Found = maps.Clone(l.Files)
	l.dropStarter(len(packs) + 1)
	// Definitions come first, because a picture that goes with one leaves nothing for its copy to give way to.
	for _, slot := range l.Files.Slots(".yaml") {
		l.dropCopies(slot)
		l.separate(slot)
	}
	for slot := range l.Files {
		l.dropCopies(slot)
	}
	if world := l.Files[worldSlot]; l.blank && !world[0].Override {
		defaults := blankDefaults(world[0], l.Files)
		l.Files[worldSlot] = slices.Insert(slices.Clone(world), 1, defaults)
		l.Found[worldSlot] = slices.Insert(slices.Clone(l.Found[worldSlot]), 1, defaults)
	}
	return l
}

func (l *Laid) hosted() bool {
	for _, files := range l.Files {
		if files[len(files)-1].Override {
			return true
		}
	}
	return false
}

// FromFirstRelease reports whether the layers could be a folder of that release, which had no packs and no blank worlds.
func (l *Laid) FromFirstRelease() bool { return !l.packed && !l.blank }

// Copied reports whether a file began as a copy.
func (l *Laid) Copied(f source.File) bool { return l.copies[f.Layer][f.Path] != "" }

// dropCopies takes out the copies that nobody has changed, if a lower layer has the file.
func (l *Laid) dropCopies(slot string) {
	lowest := l.Files[slot][0].Layer
	keep(l.Files, slot, func(f source.File) bool {
		return f.Layer == lowest || !l.unchanged(f)
	})
}

// unchanged reports whether a file is a copy that nobody has changed.
func (l *Laid) unchanged(f source.File) bool {
	if !l.Copied(f) {
		return false
	}
	data, ok := new(source.Report).Read(f, source.MaxBytes)
	return ok && l.copies[f.Layer].Unchanged(f.Path, data)
}

// separate keeps a definition that stands alone apart from those of the same id below it, and from their pictures.
func (l *Laid) separate(slot string) {
	files := l.Files[slot]
	for i := 1; i < len(files); i++ {
		upper, releases := files[i], l.releases
		// Only a bundled definition can have come after the file that lies over it.
		if files[i-1].Override || l.Copied(upper) {
			releases = nil
		}
		node := new(source.Report).ParseYAML(upper) // its problems are reported when it is loaded
		if merges(releases, slot, node) {
			continue
		}
		if _, said := source.SwitchIn(node, source.OverrideKey); !said && !l.blank {
			l.Warnf(upper.Start(), "the bundled game has this id too, and yours is used instead; add override: false to keep it so, or override: true to change the bundled one")
		}
		dropBelow(l.Files, slot, upper.Layer)
	}
}

// dropBelow takes a definition or a map, with its picture, out of the layers below one.
func dropBelow(files source.Tree, slot string, layer int) {
	for _, slot := range []string{slot, slot[:len(slot)-len(path.Ext(slot))] + ".svg"} {
		keep(files, slot, func(f source.File) bool { return f.Layer >= layer })
	}
}

// keep changes no list in place, since trees share them.
func keep(files source.Tree, slot string, wanted func(source.File) bool) {
	files[slot] = slices.DeleteFunc(slices.Clone(files[slot]), func(f source.File) bool { return !wanted(f) })
	if len(files[slot]) == 0 {
		delete(files, slot)
	}
}
