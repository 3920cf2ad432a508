// Package source finds and reads the files of content, and collects their problems.
package source

import (
	"bytes"
	"errors"
	"hash/maphash"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// MaxFolderDepth also ends a loop of symbolic links.
const MaxFolderDepth = 6

// MaxBytes is the most that a file of any kind may hold.
const MaxBytes = 64 << 20

// File is a file of the bundled content, of a pack or of the host's own.
type File struct {
	FS   fs.FS
	Path string
	// Label is its name in problems.
	Label string
	// Override is set for all but the bundled game's files.
	Override bool
	// Layer is 0 for the bundled game, counts the packs from 1, and is highest for the host's own files.
	Layer int
	// Release is empty unless this is a bundled file as an earlier release had it.
	Release string
}

// Start is where a problem with the whole file is.
func (f File) Start() yamlfile.Position { return yamlfile.Start(f.Label) }

// SlotOf returns the name that a file shares with those it can override: every
// YAML file ends in .yaml, every picture in .svg, and every map in .tmx.
func SlotOf(name string) string {
	stem, ext := SplitExt(name)
	switch ext {
	case ".yml":
		ext = ".yaml"
	case ".png":
		ext = ".svg"
	case ".tmj":
		ext = ".tmx"
	}
	return stem + ext
}

// SplitExt returns the extension in lower case.
func SplitExt(name string) (stem, ext string) {
	ext = path.Ext(name)
	return strings.TrimSuffix(name, ext), strings.ToLower(ext)
}

// leftover matches what editors, archivers and merge tools leave behind.
var leftover = regexp.MustCompile(`(?i)^[.#~]|~$|^__MACOSX$|\.(bak|backup|old|orig|rej|save|swp|tmp|temp)(\.\w+)?$`)

// PassesOver reports whether a file or folder of this name is not read.
func PassesOver(name string) bool { return leftover.MatchString(name) }

// Tree lists the files in each slot, the lowest layer first.
type Tree map[string][]File

// Scan lays the files of fsys over those already found.
func (t Tree) Scan(r *Report, fsys fs.FS, label string, layer int) {
	if label != "" {
		label = strings.TrimRight(label, `/\`) + "/"
	}
	found := map[string]File{}
	var walk func(dir string, depth int)
	walk = func(dir string, depth int) {
		entries, err := fs.ReadDir(fsys, dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			r.Errorf(yamlfile.Start(label+dir), "cannot read the folder: %v", cause(err))
		}
		for _, entry := range entries {
			if PassesOver(entry.Name()) {
				continue
			}
			name := path.Join(dir, entry.Name())
			f, slot := File{FS: fsys, Path: name, Label: label + name, Override: layer > 0, Layer: layer}, SlotOf(name)
			switch twin, taken := found[slot]; {
			case !isFolder(f, entry) && taken && isExport(twin, f):
				r.Warnf(twin.Start(), "this file is not read, since %s is here too", entry.Name())
				found[slot], t[slot][len(t[slot])-1] = f, f
			case !isFolder(f, entry) && taken && isExport(f, twin):
				r.Warnf(f.Start(), "this file is not read, since %s is here too", path.Base(twin.Path))
			case !isFolder(f, entry) && taken:
				r.Errorf(f.Start(), "%s is here too, and only one of them can be used; remove the other", path.Base(twin.Path))
			case !isFolder(f, entry):
				found[slot] = f
				t[slot] = append(t[slot], f)
			case depth < MaxFolderDepth:
				walk(name, depth+1)
			default:
				r.Warnf(f.Start(), "this folder is not read: it is more than %d deep", MaxFolderDepth)
			}
		}
	}
	walk(".", 0)
}

// isExport reports whether a file is a map in JSON beside the same in XML.
func isExport(first, second File) bool {
	_, was := SplitExt(first.Path)
	_, is := SplitExt(second.Path)
	return was == ".tmj" && is == ".tmx"
}

func isFolder(f File, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := fs.Stat(f.FS, f.Path)
	return err == nil && info.IsDir()
}

// Top returns the file that wins a slot.
func (t Tree) Top(slot string) (File, bool) {
	files := t[slot]
	if len(files) == 0 {
		return File{}, false
	}
	return files[len(files)-1], true
}

// Slots lists the slots with an extension.
func (t Tree) Slots(ext string) []string {
	var slots []string
	for slot := range t {
		if path.Ext(slot) == ext {
			slots = append(slots, slot)
		}
	}
	slices.Sort(slots)
	return slots
}

// Read returns a file of at most limit bytes, or reports why it cannot.
func (r *Report) Read(f File, limit int64) ([]byte, bool) {
	data, err := readUpTo(f, limit+1)
	switch {
	case err != nil:
		r.Errorf(f.Start(), "cannot read the file: %v", cause(err))
	case int64(len(data)) > limit:
		r.Errorf(f.Start(), "the file is larger than the limit of %d MiB", limit>>20)
	default:
		return data, true
	}
	return nil, false
}

func readUpTo(f File, limit int64) ([]byte, error) {
	var data bytes.Buffer
	if info, err := fs.Stat(f.FS, f.Path); err == nil {
		data.Grow(int(min(max(info.Size(), 0), limit)) + bytes.MinRead)
	}
	err := f.copyTo(&data, limit)
	return data.Bytes(), err
}

// Sum differs for files that differ, or that cannot be read for different reasons.
func (f File) Sum(seed maphash.Seed) uint64 {
	var sum maphash.Hash
	sum.SetSeed(seed)
	if err := f.copyTo(&sum, MaxBytes+1); err != nil {
		return ^maphash.String(seed, err.Error())
	}
	return sum.Sum64()
}

func (f File) copyTo(w io.Writer, limit int64) error {
	// Opening a named pipe would wait for ever.
	if info, err := fs.Stat(f.FS, f.Path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	opened, err := f.FS.Open(f.Path)
	if err != nil {
		return err
	}
	defer opened.Close()
	_, err = io.Copy(w, io.LimitReader(opened, limit))
	return err
}

// cause drops the path from a file error, since a problem starts with it.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Resolve returns the slot of a path written in from, or false if the path leaves
// the content folder.
func Resolve(from File, written string) (string, bool) {
	written = strings.ReplaceAll(written, `\`, "/")
	joined := path.Join(path.Dir(from.Path), written)
	return SlotOf(joined), fs.ValidPath(joined) && !path.IsAbs(written) && !strings.Contains(written, ":")
}
