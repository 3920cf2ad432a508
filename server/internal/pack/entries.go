package pack

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wildbond/wildbond/shared/content/load"
)

const longestName = 255

var (
	// clutter matches what Windows puts in folders unasked. The loader knows the rest.
	clutter = regexp.MustCompile(`(?i)^(thumbs\.db|desktop\.ini)$`)
	note    = regexp.MustCompile(`(?i)\.(txt|md)$|^(readme|licen[cs]e|copying|credits|authors|notice|changelog)$`)
	picture = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|webp)$`)
	// private matches a data folder's accounts and settings.
	private = regexp.MustCompile(`(?i)\.(db|db-wal|db-shm|sqlite3?)$|^server\.(ya?ml|lock)$`)
)

// IsNote reports whether a file is for people to read. The game would not.
func IsNote(name string) bool {
	return note.MatchString(path.Base(name)) && !load.SameSlot(path.Ext(strings.TrimSuffix(name, path.Ext(name))), ".yaml")
}

// listEntries returns an archive's files by their plain names, without what systems and editors leave behind.
func listEntries(all []*zip.File) (map[string]*zip.File, error) {
	entries, folded := map[string]*zip.File{}, map[string]bool{}
	var unpacked uint64
	for _, entry := range all {
		name, err := plainName(entry)
		if err != nil {
			return nil, fmt.Errorf("%.200q %w", entry.Name, err)
		}
		parts := strings.Split(name, "/")
		if name == "" || slices.ContainsFunc(parts, load.PassesOver) || clutter.MatchString(path.Base(name)) {
			continue
		}
		// Where letter case does not count, one would be unzipped over the other.
		if folded[strings.ToLower(name)] {
			return nil, fmt.Errorf("%.200q is in the zip twice", name)
		}
		entries[name], folded[strings.ToLower(name)] = entry, true
		if unpacked += min(entry.UncompressedSize64, MaxUnpackedBytes+1); unpacked > MaxUnpackedBytes {
			return nil, fmt.Errorf("it unpacks to more than the limit of %d MiB", MaxUnpackedBytes>>20)
		}
		if len(entries) > MaxFiles {
			return nil, fmt.Errorf("it has more than the limit of %d files", MaxFiles)
		}
	}
	for name := range entries {
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if folded[strings.ToLower(folder)] {
				return nil, fmt.Errorf("%.200q is in the zip twice, as a file and as a folder", folder)
			}
		}
	}
	return entries, nil
}

// plainName returns a file's path with forward slashes, or "" for a folder.
func plainName(entry *zip.File) (string, error) {
	name := strings.ReplaceAll(entry.Name, `\`, "/")
	switch mode := entry.Mode(); {
	case strings.HasPrefix(name, "/") || strings.Contains(name, ":") || slices.Contains(strings.Split(name, "/"), ".."):
		return "", errors.New("is a path that leaves the pack's folder")
	case mode&fs.ModeSymlink != 0:
		return "", errors.New("is a link, which could lead out of the pack's folder; zip the file itself")
	case mode.IsDir() || strings.HasSuffix(name, "/") || path.Clean(name) == ".":
		return "", nil
	case !mode.IsRegular():
		return "", errors.New("is not an ordinary file")
	case len(name) > longestName:
		return "", fmt.Errorf("is a path of more than %d bytes", longestName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return "", errors.New("has a name that cannot be printed; rename it with plain letters")
	}
	return path.Clean(name), nil
}

// sortedEntries has an archive's files by what they are for.
type sortedEntries struct {
	manifest       *zip.File
	content, notes map[string]*zip.File
}

// sortEntries finds pack.yaml, at any depth. The content is in resources/ beside it or, with no such folder, all around it.
func sortEntries(entries map[string]*zip.File, isContent func(string) bool) (sortedEntries, error) {
	names := slices.Sorted(maps.Keys(entries))
	manifests := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !load.SameSlot(strings.ToLower(path.Base(name)), ManifestFile) })
	if len(manifests) == 0 {
		return sortedEntries{}, errors.New("it has no " + ManifestFile + ", so it is not a pack")
	}
	// A deeper one may well be a definition, such as items/pack.yaml.
	manifest := slices.MinFunc(manifests, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	top, _ := path.Split(manifest)
	root := top
	if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, top+contentFolder) }) {
		root += contentFolder
	}
	sorted := sortedEntries{entries[manifest], map[string]*zip.File{}, map[string]*zip.File{}}
	for _, name := range names {
		switch inside, within := strings.CutPrefix(name, root); {
		case name == manifest:
		case private.MatchString(path.Base(name)) && (!isContent(name) || !within || !strings.Contains(inside, "/")):
			return sorted, fmt.Errorf("%q holds a server's accounts or settings, which do not belong in a pack", name)
		case within && isContent(name):
			sorted.content[inside] = entries[name]
		case within && IsNote(name):
			sorted.notes[contentFolder+inside] = entries[name]
		case !within && (IsNote(name) || picture.MatchString(name)):
			sorted.notes[strings.TrimPrefix(name, top)] = entries[name]
		case isContent(name):
			return sorted, fmt.Errorf("%q lies outside %s, where a pack's content is", name, root)
		default:
			return sorted, fmt.Errorf("%q is a kind of file that a pack cannot hold: it has content and notes in .txt or .md, and no code", name)
		}
	}
	return sorted, nil
}
