package gateway

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content"
)

// maxLentBytes is past the largest map and the browser client, unpacked.
const maxLentBytes = 256 << 20

// fileName names a file under /content/, or else under /static/.
type fileName struct {
	Static bool
	Name   string
}

// stock is the files that a node has.
type stock struct {
	// Shelf is the number of its shelf. Files is left out for one who has named that number.
	Shelf uint64
	Files []fileName
}

// loan is a file as it passes between nodes. It has no MediaType if the node lacks the file.
type loan struct {
	MediaType string
	Data      []byte
	// Packed is set if Data is gzip.
	Packed bool
}

// stockSince answers another node, which knows this one's shelf of a number.
func (g *Gateway) stockSince(known uint64) stock {
	shelf := g.shelf.Load()
	s := stock{Shelf: shelf.number}
	if known == shelf.number {
		return s
	}
	names := map[fileName]bool{}
	for name := range g.site.assets {
		names[fileName{Static: true, Name: name}] = true
	}
	for _, e := range shelf.editions {
		for name := range e.files {
			names[fileName{Name: name}] = true
		}
		for hash := range e.maps {
			names[fileName{Name: string(hash)}] = true
		}
	}
	s.Files = slices.Collect(maps.Keys(names))
	return s
}

// lend answers another node, and never with a file that is itself borrowed.
func (g *Gateway) lend(name fileName) loan {
	f := g.site.assets[name.Name]
	if !name.Static {
		switch found := g.shelf.Load().find(content.Hash(name.Name)).(type) {
		case *file:
			f = found
		case *mapFiles:
			f, _ = found.jsonFile() // nil on an error, which asking this node directly shows
		default:
			f = nil
		}
	}
	switch {
	case f == nil:
		return loan{}
	case f.gzipped() == nil:
		return loan{MediaType: f.mediaType, Data: f.plain}
	}
	data, err := io.ReadAll(fromStart(f.gzipped()))
	if err != nil {
		return loan{}
	}
	return loan{MediaType: f.mediaType, Data: data, Packed: true}
}

// as returns nil unless the loan has the hash that is in a name.
func (l loan) as(name fileName) *file {
	f := &file{mediaType: l.MediaType, caching: cacheForEver, policy: sandbox}
	want := name.Name
	if name.Static {
		stem := strings.TrimSuffix(name.Name, path.Ext(name.Name))
		want, f.policy = stem[max(0, len(stem)-staticDigits):], ""
	}
	matches := func(r io.Reader) bool {
		hash := sha256.New()
		_, err := io.Copy(hash, io.LimitReader(r, maxLentBytes))
		sum := hex.EncodeToString(hash.Sum(nil))
		return err == nil && (sum == want || name.Static && sum[:staticDigits] == want)
	}
	if !l.Packed {
		if f.plain = l.Data; matches(bytes.NewReader(l.Data)) {
			return f
		}
		return nil
	}
	f.packed = io.NewSectionReader(bytes.NewReader(l.Data), 0, int64(len(l.Data)))
	// A static file that was built packed is named for its packed bytes.
	if name.Static && matches(fromStart(f.packed)) {
		return f
	}
	if unpacked, err := gzip.NewReader(fromStart(f.packed)); err == nil && matches(unpacked) {
		return f
	}
	return nil
}
