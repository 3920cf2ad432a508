package load

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
)

// maxFolderDepth also ends a loop of symbolic links.
const maxFolderDepth = 6

// file is a file of the bundled content or of the overrides.
type file struct {
	fsys fs.FS
	path string
	// label is its name in problems.
	label    string
	override bool
	// release is empty unless this is a bundled file as an earlier release had it.
	release string
}

func (f file) start() position { return yamlfile.Start(f.label) }

// slotOf returns the name that a file shares with those it can override: every
// YAML file ends in .yaml, and every picture in .svg.
func slotOf(name string) string {
	stem, ext := splitExt(name)
	switch ext {
	case ".yml":
		ext = ".yaml"
	case ".png":
		ext = ".svg"
	}
	return stem + ext
}

// splitExt returns the extension in lower case.
func splitExt(name string) (stem, ext string) {
	ext = path.Ext(name)
	return strings.TrimSuffix(name, ext), strings.ToLower(ext)
}

// leftover matches what editors, archivers and merge tools leave behind.
var leftover = regexp.MustCompile(`(?i)^[.#~]|~$|^__MACOSX$|\.(bak|backup|old|orig|rej|save|swp|tmp|temp)(\.\w+)?$`)

// scan lays the files of fsys over those already found.
func (l *loading) scan(fsys fs.FS, label string, override bool) {
	if label != "" {
		label = strings.TrimRight(label, `/\`) + "/"
	}
	found := map[string]file{}
	var walk func(dir string, depth int)
	walk = func(dir string, depth int) {
		entries, err := fs.ReadDir(fsys, dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			l.errorf(yamlfile.Start(label+dir), "cannot read the folder: %v", cause(err))
		}
		for _, entry := range entries {
			if leftover.MatchString(entry.Name()) {
				continue
			}
			name := path.Join(dir, entry.Name())
			f, slot := file{fsys: fsys, path: name, label: label + name, override: override}, slotOf(name)
			switch twin, taken := found[slot]; {
			case !isFolder(f, entry) && taken:
				l.errorf(f.start(), "%s is here too, and only one of them can be used; remove the other", path.Base(twin.path))
			case !isFolder(f, entry):
				found[slot] = f
				l.files[slot] = append(l.files[slot], f)
			case depth < maxFolderDepth:
				walk(name, depth+1)
			default:
				l.warnf(f.start(), "this folder is not read: it is more than %d deep", maxFolderDepth)
			}
		}
	}
	walk(".", 0)
}

func isFolder(f file, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := fs.Stat(f.fsys, f.path)
	return err == nil && info.IsDir()
}

// top returns the file that wins a slot.
func (l *loading) top(slot string) (file, bool) {
	files := l.files[slot]
	if len(files) == 0 {
		return file{}, false
	}
	return files[len(files)-1], true
}

// slots lists the slots with an extension.
func (l *loading) slots(ext string) []string {
	var slots []string
	for slot := range l.files {
		if path.Ext(slot) == ext {
			slots = append(slots, slot)
		}
	}
	slices.Sort(slots)
	return slots
}

// read returns a file of at most limit bytes, or reports why it cannot.
func (r *report) read(f file, limit int64) ([]byte, bool) {
	data, err := readUpTo(f, limit+1)
	switch {
	case err != nil:
		r.errorf(f.start(), "cannot read the file: %v", cause(err))
	case int64(len(data)) > limit:
		r.errorf(f.start(), "the file is larger than the limit of %d MiB", limit>>20)
	default:
		return data, true
	}
	return nil, false
}

func readUpTo(f file, limit int64) ([]byte, error) {
	// Opening a named pipe would wait for ever.
	if info, err := fs.Stat(f.fsys, f.path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	opened, err := f.fsys.Open(f.path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, limit))
}

// cause drops the path from a file error, since a problem starts with it.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// resolve returns the slot of a path written in from, or false if the path leaves
// the content folder.
func resolve(from file, written string) (string, bool) {
	written = strings.ReplaceAll(written, `\`, "/")
	joined := path.Join(path.Dir(from.path), written)
	return slotOf(joined), fs.ValidPath(joined) && !path.IsAbs(written) && !strings.Contains(written, ":")
}
