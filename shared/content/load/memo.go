package load

import (
	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx"
)

// memo keeps what is slow to read, since fit may load the same files many times.
type memo struct {
	nodes    map[fileKey]reading[*yamlfile.Node]
	pictures map[fileKey]reading[[]byte]
	maps     map[fileKey]reading[mapReading]
}

func newMemo() *memo {
	return &memo{map[fileKey]reading[*yamlfile.Node]{}, map[fileKey]reading[[]byte]{}, map[fileKey]reading[mapReading]{}}
}

// fileKey tells apart the editions of a file, and whether one could still be set back.
type fileKey struct {
	path, release   string
	override, newer bool
}

type reading[T any] struct {
	value    T
	problems Problems
}

// mapReading is a map, or nil, with the loading in which it was read by itself.
type mapReading struct {
	tmx.Result
	from *loading
}

// recall reads a file only the first time, and reports its problems every time.
func recall[T any](l *loading, known map[fileKey]reading[T], f source.File, read func(*source.Report, source.File) T) T {
	_, newer := l.Fallbacks[f.Label]
	key := fileKey{f.Path, f.Release, f.Override, newer}
	if _, ok := known[key]; !ok {
		var r source.Report
		value := read(&r, f)
		known[key] = reading[T]{value, r.Problems}
	}
	l.Problems = append(l.Problems, known[key].problems...)
	return known[key].value
}
