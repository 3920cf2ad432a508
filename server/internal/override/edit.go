package override

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/content/load"
)

// Edit returns the smallest override that turns bundled (nil for a new
// definition) into want. It keeps the comments, key order and untouched
// spelling of existing (nil for none), and returns nil if no file is needed. A
// key that want leaves out keeps its bundled value. The comments of an item that
// has left its list go with it.
func Edit(bundled, existing []byte, want Value) ([]byte, error) {
	if want.Kind != Mapping && want.Kind != Null {
		return nil, errors.New("a definition is made of keys and their values")
	}
	base, err := parse("the bundled file", bundled)
	if err != nil {
		return nil, err
	}
	root, text, err := load.ParseYAML("the override", existing)
	if err != nil {
		return nil, err
	}
	target, doc := difference(base, want), newDocument(text)
	doc.forgetRemovedItems(root, merge(base, want), 0, len(doc.lines))
	comments := doc.commentsIn(0, len(doc.lines))
	switch {
	case len(target.Entries) == 0 && len(comments) == 0 && bundled != nil:
		return nil, nil
	case existing != nil && valueOf(root).Equal(target):
		return existing, nil
	}

	// Anchors, and braces around the whole file, can defeat an edit in place.
	afresh := slices.Clone(comments)
	for _, e := range target.Entries {
		afresh = append(afresh, writeEntry(e.Key, e.Value)...)
	}
	for _, lines := range [][]string{doc.edit(root, target), afresh} {
		written := strings.TrimRight(strings.Join(lines, "\n"), "\n") + "\n"
		read, err := parse("", []byte(written))
		if err != nil || !read.Equal(target) || slices.ContainsFunc(comments, func(c string) bool { return !strings.Contains(written, c) }) {
			continue
		}
		if bytes.Contains(existing, []byte("\r\n")) {
			written = strings.ReplaceAll(written, "\n", "\r\n")
		}
		return []byte(written), nil
	}
	return nil, errors.New("the definition cannot be written as YAML: it is too large, repeats a key, or has text that is not Unicode")
}

// Fill returns an override that also spells out, from defaults, the keys that only
// the other one sets, so that a comparison of the two has both values of each. It
// returns the file as it is if either cannot be read.
func Fill(file, other []byte, defaults Value) []byte {
	own, ownErr := parse("", file)
	like, otherErr := parse("", other)
	want := filled(own, like, defaults)
	if ownErr != nil || otherErr != nil || len(want.Entries) == 0 {
		return file
	}
	if full, err := Edit(nil, file, want); err == nil {
		return full
	}
	return file
}

// Comments returns those of a file, or none if it cannot be read.
func Comments(file []byte) []string {
	_, text, _ := load.ParseYAML("", file)
	doc := newDocument(text)
	return doc.commentsIn(0, len(doc.lines))
}
