// Package pack reads and writes packs: zips of content, with a pack.yaml.
//
// A pack is only ever unpacked into memory, so no name in it reaches the disk.
package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"testing/fstest"
	"time"
)

// The limits of a pack.
const (
	MaxBytes         = 64 << 20
	MaxUnpackedBytes = 256 << 20
	MaxFiles         = 10_000
)

// contentFolder holds the content in a zip that Zip has made.
const contentFolder = "resources/"

// ErrTooLarge refuses an archive of more than MaxBytes.
var ErrTooLarge = fmt.Errorf("a pack has at most %d MiB", MaxBytes>>20)

// Pack is the contents of an archive. Nobody may change one that is shared.
type Pack struct {
	Manifest
	// Files holds the content, named as under resources/.
	Files fstest.MapFS
	// Notes holds what is for people to read, such as a licence's text, by its name in the zip that Zip makes.
	Notes map[string][]byte
}

// ReadManifest returns an archive's pack.yaml, and unpacks nothing else.
func ReadManifest(archive []byte, isContent func(name string) bool) (Manifest, error) {
	m, _, err := open(archive, isContent)
	return m, err
}

func open(archive []byte, isContent func(name string) bool) (m Manifest, sorted sortedEntries, err error) {
	if len(archive) > MaxBytes {
		return m, sorted, ErrTooLarge
	}
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // listEntries says which path it is
		return m, sorted, fmt.Errorf("it is not a zip file, or it is damaged or cut short (%w)", err)
	}
	entries, err := listEntries(reader.File)
	if err != nil {
		return m, sorted, err
	}
	if sorted, err = sortEntries(entries, isContent); err != nil {
		return m, sorted, err
	}
	text, err := unpack(sorted.manifest)
	if err == nil {
		m, err = ParseManifest(ManifestFile, text)
	}
	return m, sorted, err
}

// Read checks an archive and unpacks it. isContent tells the kinds of file that the game reads.
func Read(archive []byte, isContent func(name string) bool) (*Pack, error) {
	m, sorted, err := open(archive, isContent)
	if err != nil {
		return nil, err
	}
	p := &Pack{Manifest: m, Files: fstest.MapFS{}, Notes: map[string][]byte{}}
	for name, entry := range sorted.content {
		p.Files[name] = &fstest.MapFile{}
		if p.Files[name].Data, err = unpack(entry); err != nil {
			return nil, err
		}
	}
	for name, entry := range sorted.notes {
		if p.Notes[name], err = unpack(entry); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// unpack relies on the library to refuse more bytes than the entry declares, and a wrong checksum.
func unpack(entry *zip.File) ([]byte, error) {
	const encrypted = 1
	if entry.Flags&encrypted != 0 {
		return nil, fmt.Errorf("%.200q is protected by a password; zip it without one", entry.Name)
	}
	data := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
	opened, err := entry.Open()
	if err == nil {
		defer opened.Close()
		_, err = io.Copy(data, opened)
	}
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("%.200q is compressed in a way that cannot be read; zip it with Deflate, the usual method", entry.Name)
	} else if err != nil {
		return nil, fmt.Errorf("the zip is damaged at %.200q (%w)", entry.Name, err)
	}
	return data.Bytes(), nil
}

// Zip returns the pack as an archive. Equal packs give equal bytes.
func (p *Pack) Zip() ([]byte, error) {
	all := map[string][]byte{ManifestFile: p.Encode()}
	maps.Copy(all, p.Notes)
	for name, file := range p.Files {
		all[contentFolder+name] = file.Data
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		entry, err := writer.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(all[name])
		}
		if err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	if archive.Len() > MaxBytes {
		return nil, ErrTooLarge
	}
	return archive.Bytes(), nil
}
