// Package copies records which of a host's files a command wrote, so that those
// which are unchanged can be told from the host's own work.
package copies

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// File is the name of the record, at the top of the folder that it describes.
const File = "copies.sums"

const heading = "# These files were written by init or export. Until you change one, it gives way to newer bundled content and to packs.\n"

// Record holds the sum that each file had when it was written, by its path.
type Record map[string]string

// sumOf is the same after Git or an editor has changed a file's line ends.
func sumOf(data []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))))
}

// Add notes that a file is written with these bytes.
func (r Record) Add(name string, data []byte) { r[name] = sumOf(data) }

// Unchanged reports whether a file still has the bytes with which it was written.
func (r Record) Unchanged(name string, data []byte) bool {
	sum, listed := r[name]
	return listed && sum == sumOf(data)
}

// Parse skips a damaged line, so that the file which it was for counts as the host's own.
func Parse(text []byte) Record {
	r := Record{}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) == 2 && len(fields[0]) == 2*sha256.Size {
			r[fields[1]] = fields[0]
		}
	}
	return r
}

// Encode writes a line for each file.
func (r Record) Encode() []byte {
	text := []byte(heading)
	for _, name := range slices.Sorted(maps.Keys(r)) {
		text = fmt.Appendf(text, "%s  %s\n", r[name], name)
	}
	return text
}
