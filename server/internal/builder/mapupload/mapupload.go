// Package mapupload finds the place in the content folder of each file that is uploaded with a map.
package mapupload

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load"
)

// The limits of one upload, with its zips unpacked.
const (
	MaxBytes = 64 << 20
	MaxFiles = 2000
)

// File is one that was uploaded, or one that has been given its path.
type File struct {
	Name string
	Data []byte
	// zipped is set if it came out of a zip, which may hold more than the map needs.
	zipped bool
}

func extOf(name string) string { return strings.ToLower(path.Ext(name)) }

func isMap(f File) bool { return extOf(f.Name) == ".tmx" || extOf(f.Name) == ".tmj" }

var notInID = regexp.MustCompile(`[^a-z0-9_-]+`)

// Place returns the maps among the uploads, and then the files that they name, each under its
// path. A path that leaves the content folder is rewritten to one inside. Errors are for the uploader to read.
func Place(uploads []File) ([]File, error) {
	uploads, err := unzip(uploads)
	if err != nil {
		return nil, err
	}
	p := placing{uploads: uploads, paths: map[int]string{}}
	for i, f := range uploads {
		if isMap(f) {
			stem := strings.ToLower(strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)))
			id := strings.Trim(notInID.ReplaceAllString(stem, "_"), "_")
			if id == "" {
				return nil, fmt.Errorf("the name %q becomes the map's id, so it needs letters from a to z; rename the file", f.Name)
			}
			if err := p.put(i, "maps/"+id+extOf(f.Name)); err != nil {
				return nil, err
			}
		}
	}
	if p.order == nil {
		return nil, errors.New("choose a map that Tiled has saved, as .tmx or .tmj")
	}
	var placed []File
	// The order grows as each file names others.
	for n := 0; n < len(p.order); n++ {
		data, err := p.follow(p.order[n])
		if err != nil {
			return nil, err
		}
		placed = append(placed, File{Name: p.paths[p.order[n]], Data: data})
	}
	for i, f := range uploads {
		if p.paths[i] == "" && !f.zipped {
			return nil, fmt.Errorf("%q is not named by the map, its tilesets or its templates; leave it out, or add the file that names it", f.Name)
		}
	}
	return placed, nil
}

type placing struct {
	uploads []File
	// paths is by the index of an upload, and order lists those that have one.
	paths map[int]string
	order []int
}

func (p *placing) put(upload int, name string) error {
	if i := slices.IndexFunc(p.order, func(other int) bool { return load.SameSlot(p.paths[other], name) }); i >= 0 {
		return fmt.Errorf("%q and %q would both be %s; rename one", p.uploads[p.order[i]].Name, p.uploads[upload].Name, name)
	}
	p.paths[upload], p.order = name, append(p.order, upload)
	return nil
}

// follow places the uploads that one names, and returns its bytes with their paths as they now are.
func (p *placing) follow(upload int) ([]byte, error) {
	from, folder := p.uploads[upload], path.Dir(p.paths[upload])
	var failed error
	data := rewritePaths(from, func(written string) string {
		named := strings.ReplaceAll(written, `\`, "/")
		i := p.find(from.Name, named)
		if i < 0 {
			return written
		}
		want := path.Join(folder, named)
		if p.paths[i] == "" {
			to := want
			if path.IsAbs(named) || strings.Contains(named, ":") || strings.HasPrefix(want, "../") || load.CheckPath(want) != nil {
				to = "maps/" + path.Base(named)
			}
			failed = errors.Join(failed, p.put(i, to))
		}
		if p.paths[i] == want {
			return written
		}
		return relative(folder, p.paths[i])
	})
	return data, failed
}

// find returns the upload that a path in another means, or -1. A browser tells no folders, so a name alone will do.
func (p *placing) find(from, named string) int {
	if i := slices.IndexFunc(p.uploads, func(f File) bool { return f.zipped && f.Name == path.Join(path.Dir(from), named) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(p.uploads, func(f File) bool { return !isMap(f) && strings.EqualFold(path.Base(f.Name), path.Base(named)) })
}

func relative(folder, name string) string {
	if rest, inside := strings.CutPrefix(name, folder+"/"); inside || folder == "." {
		return rest
	}
	return "../" + relative(path.Dir(folder), name)
}

var errTooMuch = fmt.Errorf("an upload can hold %d files and %d MiB at most, once unpacked", MaxFiles, MaxBytes>>20)

func unzip(uploads []File) (all []File, err error) {
	left := int64(MaxBytes)
	for _, f := range uploads {
		if extOf(f.Name) != ".zip" {
			all, left = append(all, f), left-int64(len(f.Data))
			continue
		}
		archive, err := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
		if err != nil {
			return nil, fmt.Errorf("%q cannot be unpacked: %w", f.Name, err)
		}
		for _, entry := range archive.File {
			name := path.Clean(strings.ReplaceAll(entry.Name, `\`, "/"))
			if !entry.Mode().IsRegular() || slices.ContainsFunc(strings.Split(name, "/"), load.PassesOver) {
				continue
			}
			if len(all) >= MaxFiles || entry.UncompressedSize64 > uint64(max(left, 0)) {
				return nil, errTooMuch
			}
			data, err := readEntry(entry)
			if err != nil {
				return nil, fmt.Errorf("%q cannot be unpacked: %w", f.Name, err)
			}
			all, left = append(all, File{name, data, true}), left-int64(len(data))
		}
	}
	if left < 0 || len(all) > MaxFiles {
		return nil, errTooMuch
	}
	return all, nil
}

// readEntry reads no more than the entry says that it holds.
func readEntry(entry *zip.File) ([]byte, error) {
	opened, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(opened)
}
